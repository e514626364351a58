# A `*` stands for the rest of a word.

# What the wording of a question says about its answer.
question:
  past: >-
    was, were, did, had, last, ever, since, start*, began, begin, given, onset, diagnosed, ago,
    seit, war, waren, hatten, wurde*, letzte*, zuletzt, jemals, schon einmal, schon mal, begann*, begonnen, Beginn, angefangen
  ever: ever, have you had, in the last, in the past, jemals, schon einmal, schon mal, hatten, in den letzten
  future: >-
    next, will, would, due, planned, plan, appointment, suit*, available, until, expire*, when are you, when can you,
    do you leave, do you depart, do you travel, do you fly, do you arrive, do you return, do you go, do you come, do you get back,
    do you need, do you want, nächste*, werden, möchten, geplant, *termin, passt, voraussichtlich, bis wann, wann können,
    wann reisen, wann fliegen, wann fahren, wann kommen, wann kehren, wann gehen, wann brauchen, wann wollen
  birth: birth*, born, DOB, geboren, Geburt*
  consent: >-
    agree*, consent*, permission, allow*, may we, can we, happy, ok, okay, all right, accept, would you like, shall,
    is that right, einverstanden, Einwilligung, willigen, stimmen Sie, zustimm*, dürfen, darf, erlaub*, in Ordnung,
    möchten Sie, stimmt das
  # "Yes" and "no problem" point opposite ways.
  inverted: mind, object*, refuse, dagegen, widersprechen, lehnen
  family: family, relative*, mother, father, parent*, partner, child*, son, daughter, contact, anyone, someone, somebody, sibling*, Geschwister, Person, Familie, Familien, Familienanamnese, Familiengeschichte, Familienmitglied*, Mutter, Vater, Eltern, Kind*, *kontakt, jemand*, Angehörige*
  habit: smok*, drink, alcohol, exercise, sport, vape, drugs, rauchen, trinken, Alkohol, Drogen
  taking: do you take, are you taking, are you on, do you use, nehmen Sie, benutzen Sie, verwenden Sie
  fasting: fast, fasted, fasting, to eat, eaten, nüchtern, gegessen
  trouble: problem*, trouble*, complication*, Komplikation*, Schwierigkeit*
  wellness: well, normally, normal, all right, enough, able, gut, genug
  somebody: someone, somebody, jemand*, Begleitperson
  allergy: allerg*
  medicines: medicine*, medication*, drug*, tablets, Medikament*, Arzneimittel*, Tabletten
  illness: >-
    condition*, illness*, disease*, ill, symptom*, problem*, complaint*, diagnos*, treat*, hospital*, operation*, surgery, doctor, anything,
    *krank*, Beschwerden, Symptom*, *problem*, *behandl*, operiert, Arzt, ärztlich*, etwas
  # No yes or no answers it.
  open: what, which, where, who, why, was führt, was ist, was wurde, was sind, welche*, wo, wer, warum, wogegen
  roughly: month and year, year is enough, roughly, approximately, which month, Monat und Jahr, Jahr genügt, ungefähr, welchem Monat
  self_harm: >-
    better off dead, hurting yourself, harming yourself, harming myself, harm yourself, self harm, killing yourself, kill yourself, ending your life, suicid*,
    wished you were dead, lieber tot, Leid zufügen, Leid zuzufügen, Schaden zuzufügen, etwas anzutun, das Leben zu nehmen, Suizid*, Selbstmord*
  surname: surname, last name, family name, Nachname*, Familienname*
  forename: first name, forename, given name, Vorname*
  place: city, town, country, Stadt, Wohnort, Ort, Geburtsort, Land
  name: name, surname, forename, *name, *namen, heißen, heißt
  email: email*, e mail*, Mailadresse
  phone: phone, telephone, mobile, fax, Telefon*, Handy*, Mobil*, Rufnummer
  code: postcode, postal code, post code, zip, Postleitzahl, PLZ, number, *nummer
  # It asks for more than one thing, so its answer has no fixed shape.
  compound: and, or, und, oder
  postcode: postcode, postal code, post code, zip, Postleitzahl, PLZ
  count: how many, wie viele, wie vielen, wieviele, number of, Anzahl
  change: lost, lose, loss, gain*, change*, abgenommen, zugenommen, *verlust, *zunahme, verloren
  Weight: weigh*, wiegen, wiegt, *gewicht
  Height: tall, height, groß, *größe
  Temperature: temperature, fever, *temperatur, Fieber
  Pulse: pulse, heart rate, *puls, Herzfrequenz
  INR: INR
  Glucose: blood sugar, glucose, *blutzucker*, *glukose

# What the words around a yes or no say of it.
answer:
  concession: well, actually, at most, höchstens, also, naja, na ja, wobei
  until: until, till, up to, bis
  untroubled: >-
    no problem*, no trouble, no issues, without problem*, without any problem*, was fine, went fine, went well,
    kein* Problem*, ohne Problem*, problemlos, ging gut, lief gut

# Whom a question or an answer is about.
kin:
  self: myself, I have, I've got, I had, you or, you and, selbst, selber, ich habe, ich hab, ich hatte, Sie oder, Ihnen oder
  parents: parent*, mother*, father*, mum*, mom*, dad*, Eltern*, Mutter, Vater, Mama, Papa
  siblings: sibling*, brother*, sister*, Geschwister*, Bruder, Brüder, Schwester*
  children: child*, son, sons, daughter*, kids, Kind*, Sohn, Söhne, Tochter, Töchter
  partner: wife*, husband*, partner*, spouse, girlfriend, boyfriend, Frau, Mann, Ehe*, Freund*
  grandparents: grandp*, grandm*, grandf*, grandad, gran, granny, nan, Großeltern, Großmutter, Großvater, Oma, Opa
  further: aunt*, uncle*, cousin*, niece, nephew, in law, Tante, Onkel, Nichte, Neffe, Schwieger*

# The unit that a question asks for, where the form gives none.
unit:
  kg: kg, kilos, kilograms, Kilo, Kilogramm
  cm: cm, centimetres, centimeters, Zentimeter*
  L: litres, liters, Liter
  min: many minutes, in minutes, viele Minuten, in Minuten
  h: many hours, in hours, viele Stunden, in Stunden
  d: many days, in days, viele Tage, vielen Tagen, in Tagen
  wk: many weeks, in weeks, viele Wochen, vielen Wochen
  mo: many months, in months, viele Monate, vielen Monaten
  a: many years, in years, how old, age, viele Jahre, vielen Jahren, wie alt, Alter

# The period that a question counts in, or an answer.
per:
  d: a day, per day, each day, every day, daily, a night, per night, each night, every night, am Tag, pro Tag, jeden Tag, täglich, pro Nacht, jede Nacht
  wk: a week, per week, each week, every week, weekly, pro Woche, die Woche, in der Woche, jede Woche, wöchentlich, weekend*, Wochenende*
  mo: a month, per month, each month, every month, monthly, pro Monat, im Monat, jeden Monat, monatlich
  a: a year, per year, each year, every year, past year, pro Jahr, im Jahr, jedes Jahr, jährlich

# Words that name the same thing, so that "I weigh 82" finds the question "Weight".
topic:
  "#weight": weigh, weighs, weight, wiege, wieg, wiegen, Gewicht, Körpergewicht, schwer
  "#height": tall, height, groß, Größe, Körpergröße
  "#birth": born, birth, birthday, birthdate, date of birth, DOB, geboren, Geburtsdatum, Geburtstag
  "#child": child, children, kid, kids, Kind, Kinder
  "#age": age, old, Alter, alt
  "#smoke": smoke, smokes, smoked, smoking, smoker, rauche, rauch, rauchen, raucht, geraucht, Raucher, Raucherin
  "#cigar": pipe, cigar, cigars, cigarillos, Pfeife, Zigarre, Zigarren, Zigarillos
  "#breath": breath, breathe, breathing, breathless, air, Luft, Luftnot, Atem, Atemnot, atmen, Atmung, kurzatmig
  "#speech": speak, speaking, speech, words, talk, talking, sprechen, Sprache, Sprachstörung, Worte, Wörter, reden
  "#weak": weak, weakness, schwach, Schwäche
  "#numb": numb, numbness, taub, taube, Taubheit, Taubheitsgefühl
  "#allergy": allergic, allergy, allergies, allergisch, Allergie, Allergien
  "#medicine": medicine, medicines, medication, medications, meds, tablets, pills, Medikament, Medikamente, Medikamenten, Tabletten
  "#surname": surname, last name, family name, Nachname, Nachnamen, Familienname
  "#forename": first name, forename, given name, Vorname, Vornamen
  "#phone": phone, phone number, telephone, telephone number, Telefon, Telefonnummer, Rufnummer
  "#email": email, e mail, email address, e mail address, e mail Adresse, Mailadresse
  "#postcode": postcode, post code, postal code, zip code, Postleitzahl, PLZ
  "#temperature": temperature, temp, Temperatur
  "#pulse": pulse, heart rate, Puls, Ruhepuls
