# Model-labelled. The concepts of signs.yaml in lay German. A `*` stands for the rest of a word.

# Who
person: >-
  er, sie, ihn, ihm, sein, seine, Mann*, Frau, Ehemann, Ehefrau, Partner*, Mutter, Mama, Mutti, Vater, Papa, Sohn, Tochter, Bruder, Schwester, Freund*, Oma, Opa, Großmutter, Großvater,
  Schwieger*, Nachbar*, Kolleg*, Mitbewohner*, jemand, Baby*, Kind, Kindes, Kleinkind, Kleine, Kleiner, Junge, Mädchen, Säugling*, Neugeborene*, Enkel*, Ex, Tante, Onkel, ihr
child: Baby*, Kind, Kindes, Kleinkind, Sohn, Tochter, Kleine, Kleiner, Junge, Mädchen, Enkel*, Säugling*, *jährige*
baby: Baby*, Säugling*, Neugeborene*, Wochen alt*, Monate alt*, Monat alt*, Tage alt*
newborn: Neugeborene*, Wochen alt*, Woche alt*, Tage alt*
young: Woche*, Tage alt*, einen Monat, zwei Monate, drei Monate, 2 Monate, 3 Monate, Säugling*
pregnant: "*schwanger*, SSW, in der * Woche, Entbindungstermin, in der * * Woche, mit Zwillingen, im * Monat"
after_birth: entbunden, Entbindung, nach der Geburt, seit der Geburt, Kaiserschnitt, Wochenbett
diabetic: Diabet*, zuckerkrank*, Typ 1, Insulin*
others: meine, meinen, meiner, Oma*, Opa*, Mama*, Papa*, fremde*

# Where
chest: Brust*, Thorax*, Herzgegend, Oberkörper, Rippen
heart: Herz, Herzen, Herzschmerz*, Herzstech*, Herzenge
throat: Hals, Kehle, Rachen, Kehlkopf, Gurgel
windpipe: Luftröhre, Atemweg*, Hals, Kehle, Rachen
tongue: Zunge*
lips: Lippe*, Mund
mouth: Mund*, Lippe*, Lächeln
face: Gesicht*, Wange, Backe, Augenlider
skin: Haut, Fingerspitzen
head: Kopf, Kopfverletzung, Kopfplatzwunde, Hinterkopf, Schädel*, Stirn, Schläfe
neck: Nacken*, Genick*, Hals, Wirbelsäule
back: Rücken*, Kreuz*, Wirbelsäule, Schulterblätter*, Bandscheibe*
belly: "*bauch*, Magen*, Unterleib*"
testicle: Hoden*
eye: Auge, Augen
one_eye: einem Auge, linke* Auge, rechte* Auge, gar nichts, nichts mehr, Hälfte, einer Seite
arm: Arm, Arme, Armen, Schulter*
left_arm: linke* Arm, linke* Oberarm, beide Arme
jaw: "*kiefer*"
limb: Arm, Arme, Bein, Beine, Hand, Hände, Fuß, Füße
limbs: Beine, Beinen, Arme, Arm und Bein, Körper
side: eine* Seite, linke* Seite, rechte* Seite, ganze Seite, *hälfte, halbseitig*, einseitig*, Körperseite, linksseitig*, rechtsseitig*, Arm und Bein, halbe* Gesicht, halbe* Körper
wrist: Pulsader*, Handgelenke, Adern, Unterarme
joint: Schulter*, Ellbogen, Ellenbogen, Knie*, Handgelenk, Hüfte, Gips, steif, Arthrose
saddle: zwischen den Beinen, Genital*, Gesäß, Intimbereich, Schritt
artery: "*schlagader*, Arterie*, Pulsader*"
bone: Knochen
whole_body: ganze* Körper, überall, Arme und Beine, Armen und Beinen, unkontrolliert*, Kopf bis Fuß
nose: durch die Nase, über die Nase, Nasenloch, Nasenlöcher*, Nase ist zu, Nase ist verstopft, verstopfte* Nase, Nase zu
glands: "*drüse*, Mandel*, Lymph*, Herpes, Zahnarzt"
dentist: Zahnarzt*, Zahnärzt*, Betäubung, Spritze
fontanelle: Fontanelle

# How much and when
severe: >-
  stark*, schwer*, schlimm*, heftig*, furchtbar*, fürchterlich*, schrecklich*, extrem*, massiv*, wahnsinnig*, höllisch*, unerträglich*, brutal*, irre, doll*, arg, sehr, total,
  gefährlich*, wie verrückt, wie Sau, wie ein Schwein, rasende*
worst: schlimmste*, stärkste*, heftigste*, unerträglich*, nicht auszuhalten, kaum auszuhalten, vernicht*, höllisch*, schreit vor, schreie vor, krümm*
worsening: immer schlimmer, immer schlechter, immer mehr, immer schwerer, immer dicker, wird schlimmer, zunehmend*, rasch, schnell, schwillt
sudden: plötzlich*, auf einmal, schlagartig*, aus dem Nichts, heiterem Himmel, jetzt auf gleich, einen Schlag, einem Schlag, Sekunde auf die andere, Moment auf den anderen, abrupt*, mit einem Mal, blitzartig*, urplötzlich
now: jetzt, gerade, grad, heute, gleich, akut*, im Moment
recent: Minuten, Stunde*, *stunde, eben, soeben, vorhin, gerade, heute, letzte Nacht, seit dem Frühstück, seit dem Aufstehen, seit dem Aufwachen
long: "Stunde, Stunden, zwanzig Minuten, 20 Minuten, 30 Minuten, ganze Nacht"
minutes: "Minuten, halben Stunde, einer Stunde, Viertelstunde, gerade, eben, soeben, vorhin"
imminent: gleich, ständig, immer wieder, dauernd, fast, beinahe, jeden Moment, kurz davor
resting: in Ruhe, im Sitzen, im Liegen
urgently: schnell, sofort, beeil*
lots: viel, viele, Menge, Unmengen, Haufen, Handvoll, Hand voll, literweise, Liter, Schwall*, Klumpen, etliche, mehrere, alle, sämtliche, Packung, Schachtel, Flasche
large: groß*, ganze*, halbe*, überall, tief*, verkohlt, dritten Grades, löst sich, Fetzen, hängt
deep: tief*, klafft, klaffend*, bis auf den Knochen, bis zum Knochen
trouble: schwer, schwerer, schlecht, schlechter, *problem*, *beschwerden, Mühe, mühsam, Schwierigkeit*, knapp, wenig, anstrengend, komisch*, seltsam*
unable: "kann nicht, kann * nicht, nicht mehr, kaum"
meter: "*gerät, Sensor, Libre, Dexcom, Zucker, Blutzucker*"
off_scale: zeigt hi, zeigt lo, zeigt * hi, zeigt * lo, zeigt * * hi, zeigt * * lo, steht hi, steht lo, steht * hi, steht * lo
low: niedrig*, tief, im Keller, abgesackt, sackt, fällt, gefallen, sinkt, abgestürzt, unten
high: hoch, hohe*, entgleist, nicht mehr messbar
compared: solche*, so ein*, so was, sowas, so etwas, so schlimm*, so stark*, so heftig*, so doll*, derart*, wie noch nie, wie nie, wie ich, wie jetzt
never: nie, niemals
turning: wird, werden, werde, geworden, läuft, laufen, angelaufen, verfärb*

# Calling for help
alarm: >-
  Notfall, Notarzt, Notärztin, Notruf, Krankenwagen, Rettungswagen, Rettungsdienst, Rettung, Sanitäter, Lebensgefahr, lebensgefährlich, ich sterbe, stirbt, sterbe gleich, Todesangst,
  112 rufen, 112 anrufen, ruf* * 112, ruf* * * 112, Hilfe Hilfe, zu Hilfe, ich verrecke, ich krepiere, muss sterben, sterben muss, werde sterben, dass ich sterbe, geht zu Ende, überlebe das nicht
rescue: Hilfe, helfen, helft

# Breathing
breath: Luft, atmen, atme, atmet, Atem, Atmung, durchatmen, einatmen, Luftholen, schnaufen, schnauft, Atemzug, Atemprobleme, Atembeschwerden
breathless: Atemnot, Luftnot, kurzatmig*, atemlos, außer Atem, Erstickungs*, Lufthunger
labouring: ring*, kämpf*, schnapp*, japs*, röchel*, rassel*, brodel*, flach, ganz langsam, sehr langsam, unregelmäßig, ganz schnell, sehr schnell, Aussetzer, Strohhalm, immer schlimmer, immer schlechter, ganz schlecht, ganz schwer, abgeschnürt, schnürt
fast_breath: atme* schnell, atme* * schnell, schnelle Atmung, atme* tief, atme* * tief, hechel*
gasping: erstick*, röchel*, japs*, Schnappatmung, Atemstillstand, Atemaussetzer*
choking: würgt und, am Würgen, sich verschluckt und, sich * verschluckt und, sich an * verschluckt, sich an * * verschluckt
wheeze: pfeif*, keuch*, giem*, fiep*
grunting: stöhn*, Einziehungen, zieht sich * ein, ziehen sich * ein, Nasenflügel*
snoring: "schnarcht komisch, gurgel*, röchel*, komische Geräusche"
stuck: steckt, stecken*, feststeck*, festgesteckt, verschluckt, hängt * fest, blockiert
inhaler: "*spray*, Inhalator, Salbutamol, Asthma*, Nitro*"
asthma: Asthma*, COPD
attack: "*anfall, *attacke"
helps: hilft, helfen, wirkt, wirken, bringt, nützt, geholfen, Wirkung, Besserung, besser
sentence: Satz, Sätze*, geraden Satz
lie: liegen, hinlegen, flach liegen
blue: blau, blauen, bläulich*, lila, violett, grau, gräulich
bruise: Fleck*, Bluterguss, Haare, Auge, Ader*
swallow: schlucken, schluckt, runterschlucken
saliva: sabber*, Speichel*, Spucke
drowning: ertrunken, ertrink*, unter Wasser, aus dem Wasser gezogen, aus dem Pool, aus dem Teich, in den Teich, in den Pool, im Wasser getrieben
hoarse: heiser*, Stimme

# Heart
pain: "*schmerz*, weh, *weh, wehtun, wehtut, sticht, stechen*, *stechen, Stich, Stiche, Messer*, krampf*, zieht, Ziehen"
pressure: >-
  Druck*, drück*, *druck, eng, enge*, *enge, enger, beklemm*, Beklommenheit, *schnür*, Zentner*, Stein, Felsbrocken, Last, Gewicht, Ring, Gürtel, Band, Panzer, Faust, Tonne*, *gequetscht, quetsch*,
  press*, zusammengepresst, zusammengedrückt, sitzt, säße, sitzen, steht, stünde, stehen, kniet, liegt, läge, zieht sich * zusammen, Gurt, gezurrt, Korsett, Klammer, Reifen
burning: brenn*, Feuer
crushing: Elefant*, Schraubstock, zerreiß*, zerquetsch*, zerdrück*, Vernichtung*, explodier*, zerspring*
spreading: "*strahl*, zieht in, zieht bis, zieht * in, zieht * bis, zieht * * in, ziehen in, ziehen bis, wandert, bis in"
tearing: reißend*, zerreiß*, zerrissen
clutching: fasst sich, greift sich, hält sich, packt sich, gefasst, gegriffen, krallt
sweat: "*schweiß*, schwitz*, klatschnass, nassgeschwitzt, läuft das Wasser, schweißgebadet, pitschnass, klitschnass"
cold_sweat: kalte* Schweiß*, kaltschweißig*
pale: "*blass*, *bleich, aschfahl, fahl, grau, weiß wie, ganz weiß, kalkweiß, käseweiß, und weiß"
odd_colour: "komische Farbe, komische Gesichtsfarbe, keine Farbe"
cold: kalt, eiskalt*
nausea: übel, Übelkeit, speiübel, kotzübel, ist schlecht, erbrech*
racing: Herzrasen, Herz rast, Herz * rast, rast * Herz, Puls rast, Herz hämmert, Herz stolpert, Herzstolpern, Herz schlägt * schnell, Herz schlägt wie, Herz spielt verrückt
skipping: "Herz setzt, Herz * aussetzt, Herzaussetzer, Herz bleibt"
arrest: Herzstillstand, Kreislaufstillstand, Herz steht, Herz schlägt nicht, reanim*, wiederbeleb*, Herzdruckmassage, Herzmassage, kein Lebenszeichen
pulse: Puls, Herzschlag, Herzfrequenz
blood_pressure: Blutdruck*
oxygen: Sauerstoff*, Sättigung
defibrillator: Defi, Defibrillator, ICD
shock: "*schock*, ausgelöst, löst"
clot: Thrombose, Wade, Flug
infarct: Herzinfarkt, Infarkt, Herzanfall, Herzattacke, Herzkasper
embolism: "*embolie, Aneurysma * geplatzt, Blinddarmdurchbruch"

# Brain
stroke: Schlaganfall, Hirnschlag, Hirnblutung, Gehirnblutung, Lähmung*
drooping: häng*, *hängend*, schief*, verzogen, verzieht, verrutscht, runter, herunter, herab*, nach unten, schlaff, läuft * * aus dem, läuft * aus dem
paralysed: gelähmt, lahm, hängt, gehorch*, wie tot, schlaff, leblos, ohne Kraft, kraftlos, macht nicht mit, macht nicht mehr mit, funktioniert nicht, zieht * nach, geht nicht hoch, geht nicht mehr, baumelt, wie Blei, wie Pudding, gehört nicht, versagt
numb: taub*, gefühllos, kein Gefühl, pelzig*, kribbel*
weak: schwach, Schwäche, keine Kraft, kraftlos, lahm, schlaff, knick*, weggeknickt
speech: Sprache, Sprach*, spricht, spreche, sprechen, redet, rede, reden, Worte, Wörter, klingt, Aussprache
speak: sprechen, spricht, reden, Wort, Worte, Wörter, Sprache, Ton
garbled: verwaschen*, wirr*, undeutlich*, komisch*, seltsam*, lall*, Kauderwelsch, unverständlich*, Unsinn, durcheinander, verdreh*, falsch*, nuschel*, betrunken, zusammenhanglos*, keinen Sinn, Sprachstörung*, Blödsinn, Quatsch, Stuss, dummes Zeug
slurring: lall*, verwaschen*, Wortfindung*
topic: über, darüber, drüber, Deutsch, Englisch, Türkisch, Arabisch, lange, laut, mit, Telefon, Mail*, Nachricht*, Anruf*, Brief*
understand: versteh*
recognise: erkennt, erkennen, erkenne, weiß nicht wo, weiß nicht mehr wo
move: beweg*, heben, hebt, anheben, hochheben, spür*, fühlen, Gefühl, greifen, benutzen, Kraft, rühren
balance: Gleichgewicht, laufen, gehen, stehen, geradeaus
sight: sehe, sehen, sieht, seh, Sicht, Sehkraft, Sehvermögen, Augenlicht, Sehstörung*, *flimmer*, Blitze, Blickfeld, Sichtfeld
glasses: Brille, Linsen, Sinn, Grund, Problem, Termin, Bildschirm, aus
blind: blind, erblindet
curtain: Vorhang, Schatten, Schleier, Rußregen, alles schwarz, alles dunkel, Licht ausgegangen, Licht aus, schwarz geworden, dunkel geworden, schwarzer Fleck
double_vision: Doppelbild*, seh* doppelt, seh* * doppelt, seh* * * doppelt, sieht doppelt, sieht * doppelt, alles doppelt
headache: "*kopfschmerz*, Kopfweh, Migräne, Schmerz* im Kopf, Schmerz* im Hinterkopf, Kopf tut, Kopf platzt, platzt der Kopf, platzt mir der Kopf, Kopf explodiert, im Kopf, Schädel, in meinem Kopf"
bursting: Donnerschlag*, explo*, platzt, geplatzt, zerspring*, Hammer*, Blitz, Knall, wie ein Schlag, Peitschen*
confused: verwirrt*, wirr*, desorientiert, orientierungslos, durcheinander, Delir*, fantasier*, phantasier*, halluzin*, neben sich, nicht bei sich, weiß nicht wo, weiß nicht mehr wo, weggetreten, wie betrunken, dieselbe Frage, das Gleiche, erkennt mich nicht, redet Blödsinn, redet Unsinn, redet Quatsch, redet Stuss
drowsy: schläfrig*, benommen*, apathisch*, teilnahmslos*, dämmer*, döst, weggetreten, schwer zu wecken, schwer weckbar, schläft * ein, schläft nur, nickt * weg, eingetrübt, wach halten, wach bleiben, Augen offen halten
incontinent: eingenässt, in die Hose, inkontinen*, Urin nicht, Wasser nicht, Blase nicht, Stuhl nicht

# Consciousness
respond: reagiert, Reaktion mehr, ansprechbar, antwortet, Bewusstsein, zu sich, weckbar, erweckbar, Antwort, Lebenszeichen, Mucks
treatment: Behandlung, *tabletten, Antibiot*, Medikament*, Therapie, Salbe, App, allergisch, Seite
wake: wach, wacht, *wecken, aufwachen, aufgewacht, aufzuwecken, wachzukriegen, wachkriegen, Augen auf
stir: rührt, bewegt, regt
rise: aufstehen, hoch, hochkommen, aufrichten, auf die Beine, steht
lifeless: leblos*, reglos*, regungslos*, ist bewusstlos, liegt bewusstlos, im Koma, zusammengesackt, sackt zusammen, weggesackt, ist umgekippt, gerade umgekippt, einfach umgefallen, zusammengesunken, in sich zusammen*, nicht bei sich
floppy: schlaff, schlapp wie, apathisch, wie eine Puppe
on_floor: lieg* am Boden, lieg* auf dem Boden, lieg* * am Boden, lieg* * auf dem Boden, am Boden gefunden, auf dem Boden gefunden, lieg* auf dem *boden, lieg* im Bad, lieg* im Flur
faint: schwindel*, schwindlig, schwarz vor, Kreislauf*, ohnmächtig, Ohnmacht, umkippen, kipp* um, kipp* * um, kipp* * * um, fall* * um, klapp* * zusammen, schummrig, auf den Beinen, wacklig*, weiche Knie
collapse: bewusstlos*, ohnmächtig, zusammengebrochen, bricht zusammen, kollabier*, *kollaps, umgekippt, zusammengeklappt, kurz weg, weggewesen, weg gewesen, Bewusstsein verloren, Blackout
seizure: Krampfanfall, Krampfanfälle, epileptische* Anfall, Fieberkrampf, gekrampft, Grand mal, einen Anfall, irgendeinen Anfall, Art Anfall, wieder Anfall
convulsing: er krampft, sie krampft, Kind krampft, Baby krampft, Sohn krampft, Tochter krampft, Mann krampft, Frau krampft, krampft seit, krampft gerade, krampft immer, krampft und, und krampft, am Krampfen, zu krampfen, Status epilepticus
jerking: zuck, zuckt, zucken, zucke, Zuckung*, krampft, verkrampft, ganz steif, schüttelt, zappelt, schlägt um sich, Krämpfe, Krampf, krampfen
eyes_rolled: Augen verdreht, verdreht * Augen, verdrehte* Augen, Augen * verdreht
foam: Schaum, schäumt
shaking: zitter*, zittrig*

# Blood
blood: Blut, blute, blutet, bluten, blutend*, blutig*, *blutung, *blutungen, geblutet, *bluten, Blutverlust, Blutlache, Bluthusten, Bluterbrechen, verblut*, durchgeblutet, blutüberströmt
stop: hört, hören, aufhör*, aufzuhör*, stillen, gestillt, stoppen, gestoppt, stoppt, Stillstand, weniger
spurting: spritzt, sprudelt, schießt, pulsiert
gushing: spritz*, ström*, *überströmt, schießt, pulsier*, sprudel*, pump*, läuft, Lache, Blutlache, Pfütze, überall, voller, durchgeblutet, durchtränkt, durchgeweicht, durchnässt, verblut*, jede Stunde, stündlich, *nass, tropft, sickert, vollgesogen, suppt, durch alles, durch den Verband, durch das Handtuch, blutet * durch, blutet durch, voll, alles rot
vomit: "*erbrech*, erbrochen*, erbricht, übergeb*, übergibt, kotz*, gekotzt, spuck*, gespuckt, gebrochen, breche, bricht, brechen"
cough: "*hust*, spuck*, gespuckt"
stool: "*stuhl*, Kot, Durchfall"
tarry: "*schwarz*, Teer*, pechschwarz"
coffee_grounds: Kaffeesatz*, wie Kaffee*, Teer*, schwarze* Zeug, schwarze Flüssigkeit
thinner: Blutverdünn*, Marcumar, Falithrom, Eliquis, Xarelto, Apixaban, Rivaroxaban, Lixiana, Gerinnungshemmer

# Allergy
swelling: "*schwill*, *schwell*, *schwoll*, dick, dicke, dicker, aufgequollen, aufgedunsen, riesig, doppelt so, passt kaum, passt nicht, zu groß"
closing: "*schnür*, geht zu, geht * zu, geht * * zu, macht zu, macht * zu, zieht sich zu, zieht sich * zu, ist zu, ist * zu, wie zu, Hals zu, Kehle zu, eng, enger, verengt, dicht"
sting: Wespe*, Biene*, Hornisse*, Insektenstich*, gestochen
allergen: Erdn*, *nuss, *nüsse*, Garnele*, Meeresfrüchte*, Krabben, Sesam, allergische* Reaktion
rash: "*ausschlag, Quaddel*, *flecken, Punkte, Pünktchen, Pusteln"
hives: Quaddel*, Nesselsucht, Nesselausschlag
reaction: allergische* Reaktion
adrenaline: Epipen, Adrenalin*, Notfallpen, Fastjekt, Jext
used: benutzt, gegeben, verwendet, gesetzt, musste
anaphylaxis: Anaphyla*, allergische* Schock

# Poison
swallowed: "*genommen, *schluckt, getrunken, ausgetrunken, trinkt, gegessen, aufgegessen, gefuttert, genascht, eingeworfen, gekaut, zerbissen, gelutscht, geleckt, genippt, Schluck, intus, erwischt, gegeben, im Mund, in den Mund, runtergespült, hinuntergespült, geknabbert, genuckelt, gekippt, runtergekippt, probiert, reingezogen, geext, verschlungen"
taking: "nehme, nehm, nehmen, schlucke, schluck, schlucken, spritze, spritzen, einwerfen, einnehmen"
gulped: geschluckt, runtergeschluckt, eingeworfen
injected: gespritzt, injiziert, verabreicht
inhaled: eingeatmet, inhaliert, geschnüffelt, gemischt, zusammengekippt
poison: >-
  Gift*, *gift, *reiniger, Reinigungsmittel, *putzmittel, *spülmittel, Spülmaschinen*, *tab, *tabs, Waschmittel*, Entkalker, Bleiche, Bleichmittel, Chlor*, Desinfektionsmittel, Frostschutz*, Benzin, Diesel, Petroleum,
  Lampenöl, Duftöl, ätherische* Öl, *anzünder, Terpentin, Verdünner, Verdünnung, Lösungsmittel, Spiritus, Methanol, Nagellack*, Unkraut*, Pflanzenschutz*, Schneckenkorn, Dünger, Chemikalie*, Lauge, Säure, Salzsäure, Abflussfrei, Rohrfrei,
  *batterie*, Knopfzelle*, Magnet, Magnete, Magnetkugel*, Liquid, Knollenblätter*, Fliegenpilz*, gesammelte* Pilze, Pilze aus dem, Waldpilze, Beeren aus dem, Beeren vom, unbekannte Beeren, Tollkirsche*, Eibe*, Fingerhut, Goldregen, Eisenhut, Maiglöckchen,
  Dämpfe, Rauchgas*, viel Rauch, Rasierklinge*, Scherbe*, WC Stein, Klostein, *pods, Waschkapsel*, Mottenkugel*, Parfüm, Mundwasser, Kleber, Zigarettenkippe*, unter der Spüle
chemical: "*säure, Lauge, *reiniger, Chemikalie*, Kalk, Chlor*, verätzt, *splitter"
poisoned: vergiftet, Kohlenmonoxid*, Rauchvergiftung, Alkoholvergiftung, Pilzvergiftung, überdosiert, verätzt
gas: Gasgeruch, nach Gas, Gastherme, Abgase, Dämpfe
pills: >-
  *tablette*, *pille*, Kapsel*, *medikament*, *mittel, Antidepressiva, *dosis, Menge, Tropfen, *saft, Paracetamol, Ibuprofen, Ibus, Aspirin, *azepam, Tavor, Valium, Zopiclon, Zolpidem,
  Tramadol, Tilidin, Lithium, Betablocker, Blutdrucksenker, Marcumar, Methotrexat, Stück, davon
had: intus, drin
counted: "*tabletten, *pillen, Kapseln, Stück, davon, von meinen, von seinen, von ihren, von den, meiner, von * *tabletten, von Mamas, von Papas, von Omas, von Opas, von meiner, von meinem"
insulin: "*insulin*, Einheiten"
narcotic: Heroin, Fentanyl*, Opiat*, Opioid*, Morphi*, Oxycodon, Methadon, Kokain, Koks, Ecstasy, MDMA, Ketamin, Drogen, K O Tropfen
alcohol: Wodka, Schnaps, Whisky, Alkohol, Flasche Wein
excess: >-
  zu viel, zu viele, zuviel*, viel mehr, zu hohe, dreifache*, vierfache*, fünffache*, zehnfache*, zwanzigfache*, mehrfache*, vielfache*, mal so viel, *mal so viel, Überdosis, auf einmal, Handvoll, Hand voll, Haufen, Unmengen,
  Wochenration, Monatsration, ganze Woche, alle Schlaftabletten, alle * Schlaftabletten, alle Schmerztabletten, sämtliche
whole_pack: >-
  ganze* Packung*, ganze* Schachtel*, ganze* Flasche, ganze* Fläschchen, ganze* Blister, ganze* Streifen, ganze* Dose, ganze* Röhrchen, ganze* *box, ganze* Wochenration, ganze* Wochendosis, ganze* Dosette, ganze* Vorrat, komplette* Packung, komplette* Schachtel, halbe Packung, halbe Schachtel,
  zwei Packungen, drei Packungen, zwei Schachteln, drei Schachteln, zwei Blister, drei Blister, Überdosis, zwei Riegel, drei Riegel, zwei Streifen, drei Streifen, mehrere Packungen, mehrere Schachteln, mehrere Blister
everything: "alle meine *tabletten, alle *tabletten, alle meine Pillen, alle meine Medikamente, das ganze Insulin, alles auf einmal, alle auf einmal, Überdosis"
food: Wasser, Wein, Bier, Saft, Milch, Cola, Kekse, Chips, Schokolade, Pralinen, Zigaretten, Luft, Antibiotik*, wie verordnet
mistaken: Versehen, versehentlich, falsche*, statt, anstatt, verwechselt, vertauscht, doppelt*, zweimal
found: gefunden, erwischt, rangekommen, drangekommen, gekommen, aufgemacht, gespielt
empty: leer*
container: "*packung*, *schachtel*, *flasche*, *blister*, Röhrchen"
venom: "*schlange*, Kreuzotter, Viper, Skorpion"
bite: gebissen, *biss, gestochen
overdose: Überdosis

# Harm to oneself or others
suicide_act: >-
  mich umbringen, mich * umbringen, mich * * umbringen, sich umbringen, sich * umbringen, umzubringen, bring mich um, bringe mich um, bring mich * um, bringe mich * um, bring mich * * um, bringe mich * * um, bring* ich mich um, bring* ich mich * um, Leben nehmen, Leben zu nehmen, nehm* mir das Leben, nehm* mir * das Leben,
  nehm* mir * * das Leben, nehm* ich mir das Leben, mich töten, mich zu töten, *was antun, *was anzutun, *was angetan, tu* mir *was an, tu* mir * *was an, tu* ich mir *was an, erhäng*, mich aufhängen, aufzuhängen, sich aufgehängt, häng* mich auf, häng* mich * auf,
  mich erschießen, erschieß* mich, vor den Zug, vor einen Zug, vor die Bahn, vor die U Bahn, vor die S Bahn, auf die Gleise, gegen einen Baum fahren, Abschiedsbrief*, lebensmüde, lieber tot, besser tot, allem ein Ende, Schluss mit allem, mit allem Schluss,
  nie mehr aufwachen, nie wieder aufwachen, nicht mehr aufwachen, nicht mehr aufzuwachen, für immer einschlafen, für immer schlafen, für immer verschwinden, nicht mehr da sein, morgen nicht mehr da, morgen gibt es mich nicht, aus dem Leben scheiden, Freitod, Suizidversuch, nicht mehr auf dieser Welt, nicht mehr unter euch, von dieser Welt gehen, Gefahr für mich, für nichts garantieren, Nacht überlebe, Nacht nicht überleben, den Morgen nicht, mich wegmachen, mir die Kugel, ins Wasser gehen, den Strick nehmen, zu meine* verstorbenen, ich mich umbringe, ich mich * umbringe, ich mich töte, ich mich aufhänge, Leben nehme, *was antue, ich mich erschieße
suicidal: Suizidgedanken, Selbstmordgedanken, suizidal*, Todeswunsch, Todessehnsucht
suicide: Suizid, Selbstmord*
wish: will, möchte, werde, wünsch*, Wunsch, beschlossen, entschieden, entschlossen, Plan, plane, geplant, vorhab*, hab* vor, denk*, Gedanke*, überleg*, am liebsten, versucht, Drang, kurz davor, gleich, Zeit
dying: sterben, tot sein, tot zu sein, wäre tot, tot wäre, nie geboren, nicht mehr existieren
natural: zu Hause, Angst, Hospiz, irgendwann, er, sie
live: mehr leben, weiterleben, weiterzuleben, weiter leben, zu leben, mehr auf der Welt, mehr hier sein, Lebenswille*, Lebensmut
dwelling: allein, alleine, zusammen, Wohnung, Heim, Schmerzen
unwilling: will nicht, will * nicht, will * * nicht, möchte nicht, möchte * nicht, mag nicht, mag * nicht, mag * * nicht, kann nicht, kann so nicht, keine Lust, keinen Grund, keine Kraft, kein*, verloren
life: Leben, weiterleben, weiterzumachen
pointless: keinen Sinn, sinnlos, lebenswert, satt, abgeschlossen, wertlos, lohnt sich nicht, ertrage * nicht, ertrag * nicht, genug vom
ending: beenden, beende, ein Ende, Schluss
end_it: Schluss machen, Schluss zu machen, mach* * Schluss, mach* Schluss, es beenden, es zu beenden, alles beenden, alles zu beenden, ein Ende machen, ein Ende setzen, ein Ende zu
better_without: ohne mich besser, besser ohne mich, ohne mich * besser, besser dran ohne mich, niemand * mich vermissen, keiner * mich vermissen, mich * niemand vermissen, mich * keiner vermissen, mich nicht mehr gäbe, mich nicht mehr gibt, ich nicht mehr da bin, ich nicht mehr da wäre, nicht mehr zur Last
farewell: Abschied*, verabschiedet, lebt wohl, leb wohl, alles geregelt, Testament, verschenkt, letzten Willen
written: Brief*, geschrieben, von allen, für immer
despair: will nicht mehr, will * nicht mehr, kann nicht mehr, kann * nicht mehr, keinen Sinn mehr, keinen Ausweg, halt* * nicht mehr aus, hoffnungslos, aufgegeben, am Ende, alles vorbei, alles aufhört, alles vorbei ist, es aufhört, ertrage es nicht, ertrag das nicht, schaffe es nicht mehr
quitting: "Rauchen, Trinken, Beziehung, mit ihm, mit ihr, Freund*, Arbeit, Therapie"
doubt: "nicht"
keep_safe: "auf mich aufpassen, mir selbst trauen, mir selbst nicht"
plan: einen Plan, heute Nacht, heute Abend, weiß wie, weiß auch wie, weiß schon wie
means: Strick, Seil, Schlinge, Waffe, Pistole, Gewehr, *klinge*, Messer, Brücke, Gleis*, Motor läuft, Abgas*, Schlauch, Schienen, Klippe
readied: gesammelt, gehortet, bereitgelegt, zurechtgelegt, liegen bereit, liegt bereit, liegen vor mir, liegt vor mir, vor mir liegen, abgezählt, um den Hals, geladen, geknüpft, beisammen, besorgt, bereit, zusammengespart, beiseite, zur Seite gelegt, vorbereitet
jumping: springen, spring, springe, runterspringen, runterzuspringen, runterstürzen, mich stürzen, zu stürzen
standing: steh* auf, steh* * auf, steh* am, steh* an, sitze auf
self_harm: mich * verletzen, mich verletzen, mich * zu verletzen, mich selbst verletzt, verletze mich, ritz*, geritzt, Selbstverletz*, mir wehtun, mir weh tun, mir wehzutun
voices: Stimmen, eine Stimme
commanding: sagen, sagt, befehl*, befiehl*, wollen, soll
killing: umbringen, umzubringen, töten, ermorden, abstechen, erschießen, bringt mich um, bringt uns um, mich kalt, kaltmachen, mich fertig, totschlagen, mich tot, anzünden

# Injury
injury: "*verletz*, gestoßen, *geschlagen, geknallt, geprallt, Schlag, *sturz, gestürzt, *gefallen, *unfall, Tritt, Kopfsprung, Lenker, geflogen"
fall: "*gestürzt, *gefallen, Sturz, fiel, stürzte, abgeworfen, ausgerutscht, über den Lenker"
height: "*dach, Leiter, Balkon, Fenster, *gerüst, Baum, Pferd, Brücke, Klippe, Höhe, Meter*, Stock, Stockwerk, Wickeltisch, Wickelkommode, Hochbett, Gleis*, Geländer"
stairs: "*treppe*, Stufen, Fahrrad, Rad"
crash: Unfall, Autounfall, Verkehrsunfall, Motorradunfall, Fahrradunfall, Zusammenstoß, überschlagen, verunglückt
run_over: überfahren, angefahren, überrollt, vom Auto erfasst, von einem * erfasst, eingeklemmt unter, ist eingeklemmt, verschüttet unter
trapped: eingeklemmt, eingequetscht, komm* nicht raus
protruding: ragt, guckt, schaut, steht raus, steht heraus, steht * raus, durch die Haut, sieht man, man sieht, sehe, sichtbar, offen*
severed: abgetrennt, Finger abgeschnitten, Daumen abgeschnitten, abgesägt, abgehackt, Finger abgerissen, Finger ist ab, Daumen ist ab, Kettensäge, Kreissäge, Motorsäge, aufgespießt, offene* Bruch
wound: "*wunde, Schnitt, geschnitten, aufgeschnitten, aufgerissen, *geschlitzt"
cut: "*geschnitten, aufschneiden, aufzuschneiden, *geschlitzt, geöffnet, getroffen, verletzt"
stabbed: niedergestochen, angestochen, erstochen, abgestochen, Messerstich*, Stichwunde, Stichverletzung, angeschossen, Schusswunde, Schussverletzung, Messer steckt, Messer * gestochen, Messer * * * gestochen
burn: verbrannt, Verbrennung*, verbrüht, Verbrühung*, Brandwunde*
blister: "*blasen, Haut"
oneself: über sich, über mich, übergekippt, übergeschüttet
scalding: kochend*, heiße* Öl, heiße* Fett, heiße* Wasser, heiße* Tee, heiße* Kaffee, Wasserkocher, Frittierfett, Fritteuse, Bratfett, Dampf, siedend*
on_fire: Feuer gefangen, in Flammen, Wohnung brennt, Haus brennt, Küche brennt, Explosion, voller Rauch
electrocuted: Stromschlag, Stromunfall, Starkstrom, in die Steckdose, vom Blitz, Blitzschlag, unter Strom
assault: angegriffen, überfallen, mich geschlagen, mich * geschlagen, verprügelt, misshandelt, getreten, missbraucht
assaulting: vergewaltig*, mich gewürgt, mich * gewürgt, würgt mich, schlägt mich, schlägt uns, schlägt auf mich, prügelt, zusammengeschlagen, greift mich an, geht auf mich los, tritt die Tür, Angst um mein Leben, Hände um den Hals, Hände an den Hals, hält mich fest, lässt mich nicht raus, hat mich eingesperrt
threat: "*droh*, er hat, er will, sie will, fuchtelt, verfolgt, steht mit, hat gesagt, er sagt, er wird"
weapon: Messer, Waffe, Pistole, Axt
afraid: Angst, versteck*, eingeschlossen, eingesperrt, Hilfe
overheated: Hitze*, Hitzschlag, Sonne*, überhitzt, Sauna
frozen: unterkühl*, eiskalt, im Schnee, in der Kälte

# Pregnancy and infants
labour: "*wehen, Pressdrang"
fluid: Fruchtwasser*, Flüssigkeit
waters: Fruchtblase, Fruchtwasser*, Blasensprung
broken: geplatzt, gesprungen, geht ab, abgegangen, läuft, verliere, Blasensprung
birth_now: Baby kommt, Kind kommt jetzt, Köpfchen, Nabelschnur hängt, Presswehen, Geburt geht los, Wehen alle, Wehen kommen
quickening: Kindsbewegung*
kicks: bewegt, *bewegung*, tritt, Tritte, strampel*, spür*, gespürt, rührt, regt
drink: trinkt, trinken, getrunken, nasse Windel*, Flasche, bei sich, die Brust
dry: trocken*, eingefallen*, eingesunken*, keine Tränen
shrill: schrill*, wimmer*, nicht zu beruhigen, nicht beruhigen

# Infection and sugar
fever: Fieber*, *fieber, fiebr*, Temperatur, glüht
infection: "*infekt*, *entzünd*, *wunde, Abszess, eitert"
sepsis: Sepsis, Blutvergiftung, Meningitis, Hirnhautentzündung
shivering: Schüttelfrost, schlotter*, zitter*
stiff: "*steif*, starr, *starre, nicht beugen, nicht mehr beugen, nicht bewegen, nicht mehr bewegen"
fade: wegdrück*, wegzudrück*, verblass*, verschwind*, blasser
stays: "bleib*, noch da, noch zu sehen"
glass: "Glas"
mottled: marmoriert*, fleckig und kalt
purple_spots: lila Flecken, violette* Flecken, dunkle Flecken, dunkelrote* Flecken, dunkelrote* Punkte, *einblutung*, Petechien, dunkelrote* Pünktchen, rote* Pünktchen, blutunterlaufen*, schwarze Flecken
light_hurts: lichtempfindlich*, lichtscheu, Licht
chemotherapy: Chemo*, *transplant*
urine: Urin, Wasser lassen, Wasser gelassen, pinkeln, gepinkelt
red_streak: rote* Strich, rote* Streifen, rote Linie
rigid: bretthart*, steinhart*, hart wie, wie ein Brett
sugar: Zucker, Blutzucker*, Zuckerwert*, Glukose
hypo: Unterzucker*, Hypo, Hypoglyk*
rising: steigt, hoch, rauf, ansteigen
acetone: Keton*, Azeton*, Aceton*, Ketoazid*
