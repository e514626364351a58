# The words that rules and commands are built from: `kind: words`, or `kind: {value: words}`.
# Case, accents, hyphens and full stops do not matter.
#
# `filler` is dropped. `other` has no place in any command, so a line with one goes to the model.
# A word that is not listed can only be a name, and the line stands only if a patient has that name.

# Shared words that show a line to be German, so that the reply is too.
german: Frau, Herr, Herrn, geb, wiegt, Fieber, Saft, BZ, RR, Milligramm

shared:
  unit:
    mg: mg, milligram, milligrams, Milligramm
    ug: µg, mcg, microgram, micrograms, Mikrogramm
    g: g, gram, grams, Gramm
    mL: ml, millilitre, millilitres, milliliter, milliliters
    dL: dl
    L: l
    mmol: mmol
    "[iU]": IU, IE, I E, units, Einheiten
    kg: kg, kilo, kilos, kilogram, kilograms, Kilogramm
    "[lb_av]": lb, lbs, pounds
    cm: cm, centimetres, centimeters, Zentimeter
    m: m, metres, meters, Meter
    Cel: C, Celsius
    "[degF]": F, Fahrenheit
    "mm[Hg]": mmHg, mm Hg
    /min: bpm
    "%": percent, per cent, Prozent
    min: min, minute, Minute
  degree: degrees, Grad
  title:
    woman: Mrs, Frau, Fr, Madam
    female: Ms, Miss
    man: Mr, Mister, Herr, Herrn
    doctor: Dr, Doctor, Doktor, Prof, Dr med
  patient: patient, Patientin, Patienten, pt, Pat
  number: number, Nr, Nummer, MRN, ID
  born: born, born on, born in, DOB, date of birth, geb, geb am, geboren, geboren am, Jahrgang, Jg
  doses:
    1: od, qd, o d, q d, once daily
    2: bid, bd, b i d, b d
    3: tid, tds, t i d, t d s
    4: qid, qds, q i d, q d s
  hourly: {4: q4h, 6: q6h, 8: q8h, 12: q12h, 24: q24h}
  prn: prn, p r n
  max: max, maximum, maximal, höchstens, at most, up to, bis zu, no more than
  times: x
  route:
    oral: po, p o, oral, orally, by mouth, per os
    subcutaneous: sc, s c, subcut, subcutaneously, subkutan
    inhaled: inhaled, inhalativ
    rectal: rectal, rectally, rektal
  form: >-
    syrup, suspension, liquid, inhaler, modified release, Saft, Sirup, retard, Dosieraerosol,
    Zäpfchen, suppository
  month:
    1: January, Januar, Jan
    2: February, Februar, Feb
    3: March, März, Mar
    4: April, Apr
    5: Mai
    6: June, Juni, Jun
    7: July, Juli, Jul
    8: August, Aug
    9: September, Sep, Sept
    10: October, Oktober, Oct, Okt
    11: November, Nov
    12: December, Dezember, Dec, Dez
  prescribe: Rx, Rp
  medications: meds, Medis

en:
  filler: please, pls, plz, thanks, thank you, um, uh, er, erm, ok, okay, kindly, hi, hello, hey, Tucan, just
  sorry: sorry, I mean, correction, make that, no wait, rather, actually
  "no": "no"
  polite: can you, could you, would you, will you, I would like to, I'd like to, I want to, let's
  negation: not, don't, do not, never, won't, shouldn't, instead of, rather than
  past: ago, yesterday, last night, last week, last month, last year, last time, previously, formerly, earlier, used to
  other: >-
    none, without, didn't, doesn't, isn't, can't, cannot, stop, stopped, cancel, cancelled, hold, pause,
    discontinue, delete, remove, undo, move, reschedule, change, increase, decrease, reduce, renew, repeat, order,
    instead, but, or, except, until, before, after, since, if, unless, when, whether, should, would, could, might,
    maybe, perhaps, consider, why, can, will, had, were, used, took, already, still, again, target, goal, aim,
    average, trend, oldest, highest, lowest, mother, mum, mom, father, dad, wife, husband, partner, son, daughter,
    sister, brother, child, baby, grandmother, grandfather, aunt, uncle, friend, family, someone, I, we, they, their,
    you, it, that, says, said, reckons, thinks, wants, asks, declined, refused, wrong, forget, schedule for, about,
    from, by
  a: a, an
  the: the
  and: and, plus
  for: for
  of: of
  "on": "on"
  in: in
  at: at
  to: to
  with: with
  per: per
  every: every, each
  over: over
  is: is
  point: point
  half: half
  quarter: quarter
  after: past
  oclock: o'clock, oclock, hrs
  meridiem: {am: "am, a m", pm: "pm, p m"}
  ordinal: st, nd, rd, th
  pronoun:
    female: she, her
    male: he, him, his
    anyone: this patient, the patient, the patient's
    self: my, me, myself
  times: times, time
  repeats: {1: once, 2: twice, 3: thrice}
  span: {h: "hour, hours, h", d: "day, days, d", wk: "week, weeks, wk, wks", mo: "month, months"}
  regularly: {h: hourly, d: daily, wk: weekly, mo: monthly}
  single: stat, single dose, as a single dose, once only, one-off
  fortnight: in a fortnight
  other_day: every other day, on alternate days
  part:
    MORN: morning, mornings, in the morning, every morning, mane
    NOON: at lunchtime
    AFT: afternoon, in the afternoon
    EVE: evening, in the evening, every evening
    NIGHT: at night, every night, nightly, nocte, at bedtime, qhs
  piece: tablet, tablets, tab, tabs, capsule, capsules, cap, caps, puff, puffs
  prn: as needed, as required, when needed, when required, if needed, if required, if necessary
  ongoing: ongoing, long term, until further notice
  advice: with food, with meals, after meals, before meals, after food, before food, on an empty stomach
  symptom: >-
    pain, headache, headaches, migraine, nausea, cough, wheeze, itch, insomnia, heartburn, back pain, otitis media,
    tonsillitis, sinusitis, bronchitis, pneumonia, UTI, cystitis, cellulitis, hypertension, gout, hay fever
  month: {5: May}
  weekday:
    0: Monday, Mon
    1: Tuesday, Tue, Tues
    2: Wednesday, Wed
    3: Thursday, Thu, Thur, Thurs
    4: Friday, Fri
    5: Saturday
    6: Sunday
  today: today
  now: now, right now
  offset: {1: "tomorrow, tmrw", 2: "day after tomorrow, the day after tomorrow"}
  weeks: {2: "week after next, the week after next"}
  noon: noon, midday
  next: next
  this: this, this coming, coming
  easter: {-3: Maundy Thursday, -2: Good Friday, 1: Easter Monday}
  after_easter: after Easter
  earliest: first available, next available, earliest, earliest available, first free, next free, asap, as soon as possible
  prescribe:
    prescribe: prescribe, start, put, commence, script, prescription, new prescription, write a prescription
    give: give
  record: record, enter, log, add, chart, document, save, vitals, obs
  book: book, schedule, book in
  arrange: arrange, make, set up
  needs: needs
  appointment: appointment, appt, visit
  reason: follow-up, followup, check-up, checkup, review, diabetes review, medication review, consultation, blood test, vaccination, physical
  show: >-
    show, show me, list, tell me, give me, get, get me, read, read me, pull up, bring up, look up, display, find,
    what, what's, whats, which, how much, how is, how's, any, all, are, was, do, does, did, has, have, have we got,
    do we have, is there, are there, there, got, current, currently, active, known, at the moment, when is, when's, when was,
    result, results, value, values, level, levels, reading, readings, upcoming
  last: last, latest, most recent, recent, newest
  medications: medication, medications, medicines, medicine, drugs, med list, medication list, prescriptions
  taking: taking, take, takes
  allergies: allergies, allergy, allergic to anything
  note: note, clinical note, entry, progress note
  notes: notes, clinical notes, entries, progress notes, list clinical notes
  appointments: appointments, next appointment
  slots: slots, free slots, open slots, available slots, free appointments, available appointments, availability

de:
  filler: bitte, danke, äh, ähm, öh, ok, okay, hallo, Tucan, doch, denn, eigentlich, mal bitte, bitte mal
  sorry: sorry, ich meine, Korrektur, Quatsch, Entschuldigung, pardon, besser
  "no": nein, nee
  polite: kannst du, könntest du, können Sie, könnten Sie, würden Sie, ich möchte
  negation: nicht, kein, keine, keinen, keiner, keinesfalls, auf keinen Fall, nie, niemals, statt, anstatt
  past: gestern, vorgestern, früher, damals, letzte Woche, letzten Monat, letztes Jahr
  other: >-
    ohne, nichts, absetzen, abgesetzt, stoppen, stopp, pausieren, stornieren, absagen, löschen, verschieben, ändern,
    erhöhen, reduzieren, senken, weiter, aber, oder, außer, bis, seit, ab, wenn, falls, ob, soll, sollte, sollen,
    könnte, kann, darf, würde, wäre, vielleicht, eventuell, evtl, ggf, warum, wann, hatte, hatten, schon, bereits,
    noch, wieder, Ziel, Zielwert, Verlauf, Durchschnitt, angeblich, Mutter, Vater, Ehefrau, Ehemann, Mann, Partner,
    Sohn, Tochter, Schwester, Bruder, Kind, Oma, Opa, Tante, Onkel, Freund, Freundin, Familie, ich, wir, man, es,
    dass, sagt, meint, will, abgelehnt, falsch, falscher, vergiss, abnehmen, bestimmen, aus
  a: ein, eine, einen, einem, einer, ne, nen
  the: der, die, das, den, dem, des
  and: und, sowie, plus
  for: für, über, zur, zum, wegen
  of: von, vom
  "on": am, auf
  in: in, im
  at: um, gegen
  to: vor
  with: bei, beim, mit
  per: pro, je
  every: alle, jeden, jede
  over: zu
  is: ist, beträgt
  point: Komma
  num: {1.5: "anderthalb, eineinhalb", 2.5: zweieinhalb}
  half: halbe, halben
  half_to: halb
  quarter: viertel
  three_quarters: dreiviertel, drei viertel
  after: nach
  oclock: Uhr
  pronoun:
    female: sie, ihr, ihre, ihren, die Patientin, der Patientin
    male: er, ihn, ihm, sein, seine, seinen, der Patient, den Patienten
    self: mein, meine, meinen, mich, mir
  times: mal
  repeats: {1: einmal, 2: zweimal, 3: dreimal, 4: viermal, 5: fünfmal, 6: sechsmal}
  span:
    h: Stunde, Stunden, Std, h
    d: Tag, Tage, Tagen, d
    wk: Woche, Wochen
    mo: Monat, Monate, Monaten
  regularly: {h: stündlich, d: "täglich, tgl, tägl", wk: wöchentlich, mo: monatlich}
  single: einmalig, Einmalgabe, als Einmalgabe, Einmaldosis
  other_day: jeden zweiten Tag
  part:
    MORN: morgens, früh, Vormittag, vormittags, am Morgen, am Vormittag, jeden Morgen
    NOON: mittags
    AFT: Nachmittag, nachmittags, am Nachmittag
    EVE: Abend, abends, am Abend, jeden Abend
    NIGHT: nachts, zur Nacht, z N
  piece: Tablette, Tabletten, Tbl, Tabl, Kapsel, Kapseln, Kps, Hub, Hübe
  prn: bei Bedarf, b B, nach Bedarf
  ongoing: dauerhaft, als Dauermedikation, bis auf Weiteres
  advice: nüchtern, zum Essen, nach dem Essen, vor dem Essen, zu den Mahlzeiten
  symptom: >-
    Schmerzen, Kopfschmerzen, Migräne, Übelkeit, Husten, Atemnot, Juckreiz, Sodbrennen, Rückenschmerzen,
    Otitis media, Tonsillitis, Sinusitis, Bronchitis, Pneumonie, Harnwegsinfekt, HWI, Hypertonie, Gicht, Heuschnupfen
  weekday:
    0: Montag, Mo
    1: Dienstag, Di
    2: Mittwoch, Mi
    3: Donnerstag, Do
    4: Freitag
    5: Samstag, Sonnabend
    6: Sonntag
  today: heute
  now: jetzt
  morgen: morgen
  offset: {2: übermorgen}
  weeks: {2: übernächste Woche}
  next: nächste, nächsten, nächster, kommende, kommenden
  this: diese, diesen, dieser
  easter: {-3: Gründonnerstag, -2: Karfreitag, 1: Ostermontag}
  after_easter: nach Ostern
  earliest: >-
    nächstmöglich, nächstmöglichen, frühestmöglich, frühestmöglichen, frühesten, ersten freien, erster freier,
    nächsten freien, so bald wie möglich
  prescribe:
    prescribe: >-
      verordne, verordnen, verschreibe, verschreiben, verschreib, Rezept, Verordnung, ansetzen, aufschreiben,
      schreib, schreibe, rezeptieren, starten, neu, ausstellen
    give: geben, gib
  record: dokumentiere, dokumentieren, notiere, notieren, erfasse, erfassen, speichern, gemessen, Vitalwerte
  enter: eintragen, trag, trage
  book: buche, buchen, vereinbare, vereinbaren, einbestellen
  arrange: einplanen, plane, planen, machen, mach, ausmachen
  needs: braucht
  appointment: {appointment: Termin, reason: "Kontrolltermin, Folgetermin, Impftermin"}
  reason: >-
    Kontrolle, Nachkontrolle, Verlaufskontrolle, Check-up, Blutabnahme, Impfung,
    Besprechung, Befundbesprechung, Wiedervorstellung
  show: >-
    zeig, zeige, zeigen, zeig mir, zeige mir, zeig mal, zeig mir mal, anzeigen, liste, auflisten, nenne, sag mir,
    gib mir, lies, was, wie, wie viel, wieviel, wie hoch, welche, welcher, welches, sind, war, hat, habe, gibt es,
    aktuell, aktuelle, aktueller, aktuelles, aktuellen, zurzeit, bekannt, bekannte, steht, wann ist, wann hat, wann war,
    Wert, Werte, Ergebnis, Spiegel, habe ich, nehme ich
  last: letzte, letzter, letztes, letzten, neueste, neuester, neuestes, zuletzt
  medications: Medikamente, Medikation, Medikamentenliste, Medikationsplan, Medikationsliste, Dauermedikation, Arzneimittel
  taking: nimmt, bekommt
  allergies: Allergien, Allergie, Unverträglichkeiten
  note: Notiz, Eintrag, Verlaufsnotiz
  notes: Notizen, Einträge, Verlaufsnotizen, Karteieinträge
  appointments: Termine
  slots: freie Termine, freien Termine, freie Zeiten
