en:
  all: all, all of them, all of those, all of these, all of the above, everything, the lot
  both: both, both of them
  none: none, not one, not a single one, nothing, neither, none of them, none of those, none of these, none of the above
  except: except, bar, save for, except for, apart from, other than, but not, besides
  not: without, nor, no longer
  position: {1: "first, earliest, former", 2: second, 3: third, 4: fourth, 5: fifth, 6: sixth, -1: "last, latest, latter",
    -2: "second to last, second last, last but one, next to last, penultimate", middle: middle}
  # After an option it takes the option back. Elsewhere it puts the answer in doubt.
  gone: is fine, is okay, is ok, is normal, is good, has gone, is gone, went away, I don't have, is better
  well: fine, okay now, normal, other, low, gone
  afterthought: yes, yeah
  number: number, option
  filler: >-
    to, one, the one, side, sides, hurts, hurt, definitely, mainly, probably, really bad, high, streaming, splitting, pounding, dry, since, days, for days, insured, insurance,
    knee, hip, shoulder, arm, leg, foot, hand, ear, eye, ankle, wrist, elbow, type 1, type 2, type one, type two, rotten, horrible, touch
de:
  all: alle, alles, alles davon, alle davon, sämtliche
  both: beide, beides, beiden
  none: nichts, nix, keins, keines, nichts davon, keine davon, keins davon, keines davon, weder noch, nichts von alledem, nichts von dem
  except: außer, bis auf, abgesehen von, nur nicht, nur kein, nur keine
  not: ohne, weder
  position: {1: "erste, ersten, erster, erstes, früheste, frühesten", 3: "dritte, dritten, dritter, drittes", -1: "letzte, letzten, letzter, letztes, späteste, spätesten",
    -2: "vorletzte, vorletzten, vorletzter, vorletztes", middle: "mittlere, mittleren, mittlerer"}
  gone: hab ich nicht, habe ich nicht, hab ich keins, habe ich keins, hab ich keinen, hab ich keine, ist normal, ist gut, ist in Ordnung, ist weg
  well: in Ordnung, weg, niedrig, niedriger, niedrigen, andere, anderen
  number: Nummer, Option, Antwort
  afterthought: ja, schon
  filler: nach, zahle, bezahle, Seite, Seiten, tut, weh, versichert, Termin, bekannt, Probleme, seit, Jahren, Tagen, leide, unter, davon, sonst, Typ 1, Typ 2, Typ eins, Typ zwei, zu hoch, Knie, Hüfte, Schulter, Arm, Bein, Fuß, Hand, Ohr, Auge, stinknormal

# Model-labelled. If an option's text is on a line, the line's other phrases name it too.
same:
  - "yes, ja"
  - "no, nein"
  - don't know, do not know, unknown, not sure, unsure, no idea, asked but unknown, weiß nicht, weiß ich nicht, unbekannt, keine Ahnung
  - other, something else, andere, anderes, sonstige, sonstiges, etwas anderes
  - none, none of these, none of the above, nothing, keine, nichts, nichts davon, keine davon
  - female, woman, weiblich, Frau
  - male, man, männlich, Mann
  - left, left side, links, linke, linken, linker, linkes
  - right, right side, rechts, rechte, rechten, rechter, rechtes
  - both, the two of them, both sides, either side, left and right, right and left, bilateral, beide, beides, beiden, beidseitig, beidseits, links und rechts, rechts und links
  - never, nie, niemals
  - not at all, never, überhaupt nicht, gar nicht, nie
  - nearly every day, almost every day, almost daily, beinahe jeden Tag, fast jeden Tag, fast täglich
  - daily, every day, täglich, jeden Tag
  - mild, slight, leicht, leichte
  - moderate, medium, mäßig, mittel, mittelstark
  - severe, stark, starke, schwer
  - >-
    gesetzlich, gesetzlich versichert, gesetzliche, gesetzlichen, Kasse, Kassenpatient, Kassenpatientin, Krankenkasse, GKV, familienversichert,
    pflichtversichert, AOK, TK, Techniker, Barmer, DAK, IKK, BKK, KKH, HKK, HEK, SBK, Knappschaft, statutory, public, state insurance
  - privat, privat versichert, private, privaten, Privatpatient, Privatpatientin, privatversichert, PKV, Debeka, DKV, private Krankenkasse, private Kasse, privately
  - >-
    Selbstzahler, Selbstzahlerin, zahle selbst, zahl selbst, zahle selber, zahl selber, zahle das selbst, zahl das selbst, zahle das selber,
    zahl das selber, bezahle selbst, bezahle das selbst, selbst zahlen, selbst bezahlen, selber zahlen, aus eigener Tasche,
    self-pay, pay myself, paying myself, pay for it myself, out of pocket
  - diabetes, diabetes mellitus, diabetic, sugar, Zucker, Zuckerkrankheit, zuckerkrank, Diabetiker, Diabetikerin, Alterszucker
  - >-
    high blood pressure, hypertension, blood pressure, Bluthochdruck, Hypertonie, hoher Blutdruck, hohen Blutdruck, Hochdruck,
    Blutdruck, zu hoher Blutdruck, zu hohen Blutdruck, erhöhter Blutdruck, erhöhten Blutdruck
  - asthma, asthmatic, Asthma bronchiale, Asthmatiker, Asthmatikerin
  - >-
    thyroid disease, thyroid disorder, thyroid, underactive thyroid, overactive thyroid, Schilddrüsenerkrankung, Schilddrüse,
    Schilddrüsenunterfunktion, Schilddrüsenüberfunktion, Hashimoto, Basedow
  - heart disease, heart condition, heart trouble, heart problems, Herzerkrankung, Herzkrankheit, herzkrank, Herzprobleme
  - kidney disease, kidney problems, kidneys, Nierenerkrankung, Nieren, nierenkrank
  - cancer, tumour, Krebs, Krebserkrankung, Tumor
  - cough, coughing, Husten, huste
  - fever, temperature, feverish, running a temperature, Fieber, Temperatur, erhöhte Temperatur, fiebrig
  - >-
    sore throat, throat, throat is sore, throat's sore, scratchy throat, throat is killing me, Halsschmerzen, Halsweh, Hals, Halskratzen
  - headache, head, head ache, head is killing me, Kopfschmerzen, Kopfweh, Kopf
  - runny nose, blocked nose, stuffy nose, Schnupfen, laufende Nase
  - nausea, nauseous, feel sick, feeling sick, queasy, Übelkeit, übel
  - vomiting, throwing up, threw up, Erbrechen, erbrochen
  - diarrhoea, diarrhea, the runs, Durchfall
  - dizziness, dizzy, light-headed, Schwindel, schwindelig, schwindlig
  - tiredness, fatigue, tired, exhausted, Müdigkeit, müde, erschöpft

# With one of these `predicates` that the question lacks, such an option answers another question.
frequencies: never, rarely, seldom, sometimes, often, usually, always, nie, niemals, selten, manchmal, oft, häufig, meistens, immer
predicates: bad, before, much, heavily, viel, stark, schlimm, take, good, fine, great, well, like, can, nehme, nehm, nehmen, gut, prima, kann, gern, gerne

# One who has had these has them for good.
lasting: stroke, heart attack, cancer, thrombosis, embolism, Schlaganfall, Herzinfarkt, Krebs, Thrombose, *embolie

# Options that a yes or no about smoking decides between.
smoking:
  never: never smoked, never smoker, never, nie geraucht, Nieraucher, nie
  former: former smoker, ex-smoker, former, ehemaliger Raucher, Ex-Raucher, früher geraucht
  current: current smoker, smoker, current, Raucher, aktueller Raucher, rauche aktuell
