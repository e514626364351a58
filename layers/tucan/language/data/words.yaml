# The words that rules and commands are built from: `kind: words`, or `kind: {value: words}`.
# Case, accents, hyphens and full stops do not matter.
#
# A word may stand under several kinds. A rule or a command takes the one that it has a place for.
# `filler` is dropped. `hedge`, `negation` and `other` have no place in any command.
# A word that is not listed can only be a name, and the line stands only if a patient has that name.

# Shared words that show a line to be German, so that the reply is too.
german: Frau, Herr, Herrn, geb, wiegt, Fieber, Saft, BZ, RR, Milligramm, Rö

# Error-prone short forms that a read-back spells out, by the key of their meaning's message.
spelt_out: {daily: "qd, od", bedtime: qhs, subcutaneous: "sc, sq", four_times: "qid, qds"}

shared:
  unit:
    mg: mg, milligram, milligrams, Milligramm
    ug: µg, mcg, microgram, micrograms, Mikrogramm
    g: g, gram, grams, Gramm
    mL: ml, millilitre, millilitres, milliliter, milliliters
    dL: dl
    L: l
    mol: mol
    umol: µmol, umol
    nmol: nmol
    pmol: pmol
    ng: ng
    pg: pg
    U: U
    kU: kU
    "m[IU]": mU, mIU, mIE
    fL: fl
    "[in_i]": inch, inches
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
    min: min, mins, minute, minutes, Minute, Minuten
  degree: degrees, Grad
  feet: ft, foot, feet
  stone: stone, stones
  title:
    woman: Mrs, Frau, Fr, Madam
    female: Ms, Miss
    man: Mr, Mister, Herr, Herrn
    doctor: Dr, Doctor, Doktor, Prof, Dr med
  patient: patient, patients, Patientin, Patienten, pt, Pat
  number: number, Nr, Nummer, MRN, ID
  born: born, born on, born in, DOB, date of birth, birthday, birth date, Geburtsdatum, Geburtstag, geb, geb am, geboren, geboren am, Jahrgang, Jg
  doses:
    1: od, qd, o d, q d, once daily
    2: bid, bd, b i d, b d
    3: tid, tds, t i d, t d s
    4: qid, qds, q i d, q d s
  hourly: {4: q4h, 6: q6h, 8: q8h, 12: q12h, 24: q24h}
  prn: prn, p r n
  max: max, maximum, maximal, höchstens, at most, up to, bis zu, no more than, bis maximal, bis max, up to a maximum of
  times: x
  # Each has been misread with grave results, so it is asked about.
  risky: qod, q o d, tiw, biw, hs, cc, MSO4, MgSO4, MS, D C, ss, qn
  route:
    oral: po, p o, oral, orally, by mouth, per os
    subcutaneous: sc, s c, sq, subcut, subcutaneously, subkutan
    intramuscular: intramuscular, intramuscularly, intramuskulär, i m
    intravenous: iv, i v, intravenous, intravenously, intravenös
    inhaled: inhaled, inhalativ, inhalieren
    rectal: rectal, rectally, rektal
    topical: topical, topically, topisch, äußerlich
    sublingual: sublingual, s l, under the tongue, unter die Zunge
  form: >-
    syrup, suspension, liquid, inhaler, modified release, slow release, MR, XR, Saft, Sirup, retard, ret,
    Dosieraerosol, Zäpfchen, suppository, suppositories, cream, ointment, gel, spray, Salbe, Creme, Lösung,
    nasal spray, Nasenspray, eye drops, Augentropfen
  pack: {N1: N1, N2: N2, N3: N3}
  each: Stück, Stk
  dispense: dispense, disp, qty, quantity, mitte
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
  diagnose: dx, Dg, Diag
  suspected:
    thought: V a, VA, Verdacht, Verdacht auf, Verdachtsdiagnose, VD, suspected, suspect, possible, probable, likely, query
    to_exclude: r o, rule out, to rule out, zum Ausschluss
  soap: SOAP
  messenger: WhatsApp, Telegram, messenger
  email: email, e-mail, mail, email address, e-mail address, Mailadresse, E-Mail-Adresse, Emailadresse
  phone:
    phone: phone, phone number, telephone, telephone number, tel, contact number, Telefon, Telefonnummer, Rufnummer
    mobile: mobile, mobile number, cell, cell number, cell phone, mobile phone, Handy, Handynummer, mobil, Mobilnummer
    home: landline, home number, Festnetz, Festnetznummer
    work: work number, work phone, dienstlich, Dienstnummer
  gender: {female: "female, weiblich", male: "male, männlich", other: "diverse, divers, non-binary"}
  no_allergies:
    all: NKA, no known allergies, no allergies, keine Allergien, keine bekannten Allergien, keine Allergien bekannt
    drugs: NKDA, no known drug allergies, keine bekannten Arzneimittelallergien
  no_show: no-show, DNA, did not attend, nicht erschienen, nicht gekommen, didn't show up, didn't turn up
  recall: recall, recalls, Recall-Liste, recall list
  batch: lot, batch, Charge, Chargennummer, Ch-B
  urgent: urgent, urgently, dringend, dringende, dringlich, eilig, cito, eilt, notfallmäßig
  # HL7 role codes.
  relative:
    MTH: mother, mum, mom, mother's, mum's, Mutter, Mama
    FTH: father, dad, father's, dad's, Vater, Vaters, Papa
    PRN: parent, parents, Eltern
    WIFE: wife, wife's, Ehefrau
    HUSB: husband, husband's, Ehemann, Ehemanns, Ehemannes, Mann, Mannes
    DOMPART: partner, partner's, Partnerin, Lebensgefährte, Lebensgefährtin
    SONC: son, son's, Sohn, Sohnes, Sohns
    DAUC: daughter, daughter's, Tochter
    CHILD: child, child's, baby, baby's, kid, kid's, Kind, Kindes, Kinds
    SIS: sister, sister's, Schwester
    BRO: brother, brother's, Bruder, Bruders
    GRMTH: grandmother, grandmother's, grandma's, grandma, Oma, Großmutter
    GRFTH: grandfather, grandfather's, grandpa's, Großvaters, grandpa, Opa, Großvater
    AUNT: aunt, aunt's, Tante
    UNCLE: uncle, uncle's, Onkel, Onkels
    COUSN: cousin, Cousine
    FRND: friend, friend's, Freund, Freundes, Freundin
    NBOR: neighbour, neighbor, Nachbar, Nachbarin
    FAMMEMB: family, relative, Familie, Angehörige, Angehöriger
    GUARD: guardian, legal guardian, Vormund, Betreuer, Betreuerin, Sorgeberechtigte, Sorgeberechtigter
  # These add a sense to words that have another first.
  liquid: syrup, suspension, liquid, Saft, Sirup, Lösung, solution
  purpose:
    blood: blood test, bloods, Blutabnahme, Blutentnahme, Labortermin
    vaccination: vaccination, Impfung, Impftermin

en:
  filler: please, pls, plz, thanks, thank you, um, umm, uh, er, erm, ok, okay, kindly, hi, hello, hey, Tucan, just, quickly, quick, little, right then, alright
  sorry: sorry, I mean, I meant, correction, make that, make it, no wait, rather, actually
  "no": "no"
  polite: >-
    can you, could you, will you, can I get, can I have, I would like to, I'd like to, I'd like, I want to, let's, let
    us, go ahead and, we need to, I need to, need to, I'll, we'll, would you please, would you mind
  negation: not, don't, do not, never, won't, shouldn't, instead of, rather than, didn't, doesn't, isn't, hasn't, can't, cannot, without, none, nor, neither
  after: past
  edge: {after: after, before: before}
  past: last night, previously, formerly, earlier, used to, past, in the past, before, ever, old, former
  hedge: >-
    if, unless, whether, should, might, maybe, perhaps, consider, considering, why, but, or, except, although, though,
    however, otherwise, wrong, forget, ignore, scratch, scrap, leave, keep, wait, hang on, hold on, never mind, think,
    thinking, wonder, wondering, unsure, sure, later on, once she, once he, pending, mistake, error, oops, oh, after
    all, kidding, declined, declines, refused, hypothetically, example, test patient, scratch that, cancel that,
    forget it, forget that, wrong patient, wrong chart, ignore that, delete that
  other: >-
    were, used, took, already, target, aim, oldest, highest, lowest, someone, they, their, you, says, said, reckons,
    thinks, wants, asks, will, schedule for, first
  would: would, could
  a: a, an, some, another
  the: the
  and: and, plus, as well as
  then: then, also, afterwards, instead
  for: for
  of: of
  "on": "on"
  in: in, into
  at: at
  to: to
  onto: to, onto, over to, up to, down to, back to
  with: with, to see, in to see
  by: by, due by, no later than
  from: from, starting, starting from, as of
  until: until, till, til, through, up until, through to, due
  inclusive: inclusive, including, and including
  since: since
  ago: ago
  as: as
  about: about, re, regarding, concerning
  it: it, that, this, them, that one
  that: {that: "that, saying", to: to}
  because: because, because of, due to, owing to, as, since, cos
  per: per
  every: every, each
  over: over, during
  is: is, be, it's, are
  has: has, have, has got, had
  meridiem: {am: "am, a m", pm: "pm, p m"}
  we: I, we, am I, are we, I've, we've, am
  point: point
  half: half
  quarter: quarter
  oclock: o'clock, oclock, hrs
  ordinal: st, nd, rd, th
  pronoun:
    female: she, her, she's, hers
    male: he, him, his, he's
    anyone: this patient, the patient, the patient's, patient's
    self: my, me, myself, I, am I, do I
  times: times, time
  repeats: {1: once, 2: twice, 3: thrice}
  span: {h: "hour, hours, h, hr", d: "day, days, d", wk: "week, weeks, wk, wks", mo: "month, months", a: "year, years"}
  regularly: {h: hourly, d: daily, wk: weekly, mo: monthly}
  single: stat, single dose, as a single dose, once only, one-off, one dose, as a one-off
  fortnight: a fortnight, fortnight
  other_day: every other day, on alternate days
  part:
    MORN: morning, mornings, in the morning, in the mornings, every morning, each morning, mane, with breakfast
    NOON: at lunchtime, lunchtime
    AFT: afternoon, in the afternoon
    EVE: evening, evenings, in the evening, in the evenings, every evening, with dinner
    NIGHT: at night, every night, nightly, nocte, at bedtime, before bed, qhs
  piece:
    "{tbl}": tablet, tablets, tab, tabs, capsule, capsules, cap, caps, pill, pills
    "{puff}": puff, puffs, sprays, inhalation, inhalations
    "[drp]": drop, drops
  prn: as needed, as required, when needed, when required, if needed, if required, if necessary, when necessary
  ongoing: ongoing, long term, until further notice, indefinitely
  course: course, supply, short course
  advice: >-
    with food, with meals, after meals, before meals, after food, before food, on an empty stomach, before breakfast,
    with water, with plenty of water
  fasting: fasting, fasted
  qualifier: acute, chronic, mild, moderate, severe, recurrent, viral, bacterial, early, uncomplicated, diabetic, persistent
  side: {left: left, right: right, both: "both, bilateral"}
  views: views, view, planes
  detail: with contrast, without contrast, PA and lateral, AP and lateral, weight bearing
  month: {5: May}
  weekday:
    0: Monday, Mon
    1: Tuesday, Tue, Tues
    2: Wednesday, Wed
    3: Thursday, Thu, Thur, Thurs
    4: Friday, Fri
    5: Saturday
    6: Sunday
  each_week: {0: Mondays, 1: Tuesdays, 2: Wednesdays, 3: Thursdays, 4: Fridays, 5: Saturdays, 6: Sundays}
  today: today, today's
  now: now, right now, for now, for the moment, for the time being, at the moment, currently
  from_now: >-
    from today, from now on, as of today, immediately, straight away, for good, completely, altogether, from here on
  yesterday: {1: "yesterday, yesterday's", 2: "day before yesterday, the day before yesterday"}
  offset: {1: "tomorrow, tomorrow's, tmrw", 2: "day after tomorrow, the day after tomorrow"}
  weeks: {0: "rest of the week, the rest of the week, the end of the week", 2: "week after next, the week after next"}
  noon: noon, midday
  next: next
  this: this, this coming
  easter: {-3: Maundy Thursday, -2: Good Friday, 1: Easter Monday}
  after_easter: after Easter
  earliest: >-
    first available, next available, earliest, earliest available, first free, next free, asap, soonest, as soon as
    possible, first thing, earliest possible
  same_time: same time, the same time, at the same time, same slot
  direction: {later: "later, back, postpone, push back, push, delay, put back", earlier: "earlier, sooner, bring forward"}
  exactly: exactly
  double_slot: {30: "double appointment, double slot"}
  softener: so, well, also, too, go on, as well, simply, anyway, right
  particle: up, down, in, out, off
  urgent: stat, asap, as soon as possible, right away, emergency
  wishes: wants, would like
  retraction: >-
    scratch that, cancel that, forget it, forget that, wrong patient, wrong chart, never mind, ignore that, delete
    that
  upward: increase, raise, up, bump, bump up, uptitrate, step up, up to, lift
  downward: decrease, reduce, lower, cut, step down, down, down to, drop, taper, bring down
  routine: routine, non-urgent, not urgent, routinely, no rush

  # Verbs
  prescribe: >-
    prescribe, start, put, commence, begin, script, prescription, new prescription, write a prescription, write up,
    give, issue, try, write
  prescribe_start: start
  script: script, prescription, scrip
  give: give, get, find, offer, fit, squeeze
  put: put, set, pop
  take: take, taking
  "off": "off"
  stop: stop, discontinue, cease, withdraw, d c, end, deprescribe, come off, can come off
  hold: hold, pause, on hold, withhold, suspend
  resume: resume, restart, recommence, unpause, off hold
  renew: >-
    renew, repeat, refill, reissue, re-issue, renewal, represcribe, repeat prescription, repeat script, refills,
    another script, another prescription, more of, top up, reorder, new script for her, new script for his, repeat of,
    same again
  run_out: out of, is out of, has run out of, run out of, ran out of, running out of, running low on
  again: again, once more, more
  same: same, same dose, as before, as usual, unchanged, same as before, usual, regular, same doctor
  continuing: still, continue
  change: >-
    change, increase, decrease, reduce, raise, lower, up, bump, bump up, adjust, titrate, uptitrate, cut, step up,
    step down, update, go, up to, down to, down, drop, push, lift, taper, bring down
  factor: {"0.5": "halve, half", "2": double}
  switch: switch, swap, change
  dose: dose, dosage, strength, doses
  safe: safe, be ok, be okay, ok for, okay for, ok with, ok to, be fine, contraindicated, can I give, can I prescribe, can she have, can he have, can she take, can he take
  send: send, send off, fax, forward
  pharmacy: pharmacy, chemist, pharmacist
  repeat_request: repeat request, refill request, prescription request
  print: print, print out, issue, generate, create, prepare
  write: write, write up, do
  draft: draft
  record: record, enter, log, add, chart, document, save, vitals, obs, code, note
  taken: measured, taken
  document: document, note, note down, write down, make a note, jot down
  done: done, given, completed, administered, performed, complete
  mark: mark
  correct: correct, fix
  delete: delete, remove, retract, strike
  rule_out: disproved, ruled out
  resolved: resolved, resolve, healed, cleared up
  confirm: confirm
  certain: confirmed
  diagnose: diagnose, diagnosis, diagnosed with, diagnose with, new diagnosis, new problem, impression
  allergic: {allergy: "allergic, allergy, reacts to, anaphylactic to", intolerance: "intolerant, intolerance, can't tolerate, cannot tolerate, doesn't tolerate"}
  reacts: reaction, causes, gets, comes out in, reacted with, reacts with, gives her, gives him
  order: >-
    order, request, get a, get an, recheck, draw, run, repeat, test, test for, bloods for, send for, take bloods, put
    in a, put in for, get me a, get me an, check a, add on, to be done, get some
  do: do
  refer: refer, referral, referrals, needs to see, need to see
  sick_note: sick note, sick notes, fit note, sick leave, sick certificate, medical certificate, off work, off sick, work note
  sign_off: >-
    sign off, sign her off, sign him off, signed off work, sign her off work, sign him off work, sign off work, sign
    her off sick, sign him off sick
  certificate: {first: "first certificate, initial", follow-up: "extension, follow-up certificate, extend"}
  link: link, code, link code, connect
  release: release, share
  released: released, shared
  portal: portal, patient portal
  letter: letter
  sign: sign, countersign
  amend: addendum, amend
  reviewed: reviewed, seen
  book: book, schedule, rebook
  arrange: arrange, make, set up, create, organise, organize
  needs: needs, need, I need, we need, requires
  cancel: >-
    cancel, call off, scrub, has cancelled, has canceled, wants to cancel, would like to cancel, needs to cancel
  move: move, reschedule, postpone, push, shift, bump, bring forward, push back, put back, delay, change, switch, rebook
  excuse: >-
    can't do, cannot do, can't make, cannot make, can't make it, cannot make it, can't come, cannot come, is ill,
    is sick, is unwell, not tolerated, doesn't tolerate it, can't tolerate it, isn't tolerating it, not working,
    isn't working, doesn't help, isn't helping, no longer needed, not needed, no longer needs it, side effects,
    run out, ran out, running out, running low
  aside: >-
    is on the phone, on the phone, is at the desk, at the desk, rang, called, phoned, is asking, wants to know,
    forgotten, has forgotten, forgot, I wonder, do you know, do we know
  check_in: check in, checked in, has arrived, arrived, is here, has checked in
  check: check
  start: start, begin
  open: open
  close: close, end, finish
  questionnaire: >-
    form, questionnaire, intake form, intake questionnaire, anamnesis form, medical history form, consent form,
    triage form, triage questionnaire, diabetes form, diabetes questionnaire, diabetes follow-up form
  accept: accept
  undo: undo, take back, take that back, revert
  register: register, new patient
  moved: moved, has moved, moved house, has moved house, now lives at, lives at, moved to, has moved to, is now living at
  task: task, to-do, todo, reminder
  remind: remind
  delegate: ask, get, have, tell
  message: message, tell, text, let
  charge: charge, bill
  flag: flag, alert
  absent: away, absent, on holiday, on leave, on vacation, off sick, holiday, leave, absence, absences, annual leave, is off
  works: works, working hours, hours, working, opening hours
  new: new, fresh
  calculate: calculate, work out, compute
  search: search, find, look up, search for, look for

  # Nouns
  appointment: appointment, appt, visit, slot
  visit: visit, consultation, encounter
  reason: >-
    follow-up, followup, check-up, checkup, review, diabetes review, medication review, consultation, blood test,
    bloods, vaccination, physical, check, screening, assessment, annual review, results discussion, wound check
  desk: reception, front desk, the desk, receptionist
  chart: chart, record, records, file, on file, on record, in the chart, in the notes
  show: >-
    show, show me, list, tell me, give me, get, get me, read, read me, read out, pull up, bring up, look up, display,
    find, check, see, let me see, look at, need, I need, what, what's, whats, what were, which, how, how much, how's,
    how about, what about, where, where's, when, when's, what time, any, are, was, were, do, does, did, has, have,
    have we got, is there, are there, there, got, been, current, active, known, upcoming, like, come back, came back,
    say, says, it, listed, recorded, documented, can, exactly, again, so far, up, out, from, as, happens, tell, give,
    pull, bring, remind me of, look, looking for, want, I want, know, on file, that, this, these, those, ones,
    there's, day, date, time, kind of, sort of, type of, boy, girl, lady, gentleman, guy, into, please tell me, out
    at, at all, regularly, actually, being, done, me, us, our, since then, registered, down, measured, taken, checked,
    weighed, shown, showed, showing, open, remind me what, remind me when
  results: result, results, value, values, level, levels, reading, readings, numbers, figures, function, test, tests, measurement, measurements, count
  last: last, latest, most recent, recent, recently, newest, last time, lately
  had: did, got, had, was, were, given, received, took
  stopped: stopped, discontinued, ended
  prescribed: prescribed
  history: history, previous
  all: all, every, everything, full, whole, complete
  anything: anything, something
  still: still, left, else, remaining, yet
  often: how often, how many times
  doing: doing, looking, look, going, been doing, holding up
  high: high, low, elevated, normal, raised, in range
  trend: >-
    trend, trends, trending, history, over time, progression, course, previous, series, changed, graph, plot,
    timeline, developed, evolution, trajectory, track, last few, past few, last couple of, recent ones, compared,
    coming down, going up, going down, improving, rising, falling
  average: average, mean, avg, on average
  abnormal: abnormal, out of range, flagged, abnormalities
  unreviewed: unreviewed, unseen, unread, to review
  labs: labs, lab, bloods, blood work, bloodwork, blood tests, lab results, blood results, lab work, blood
  vitals: vitals, vital signs, obs, observations
  medications: medication, medications, medicines, medicine, drugs, drug, med list, medication list, drug list, prescriptions, medication plan, regular meds, repeats
  taking: taking, take, takes, using, use, uses, get, prescribed, on any
  allergies: allergies, intolerances, allergy list, allergy status
  tolerates: tolerate, react to
  problems: >-
    problems, problem list, diagnoses, conditions, diagnosis list, comorbidities, medical history, past medical
    history, PMH, illnesses, suffer from, health problems, diagnosed with, wrong with, conditions list, condition
  family_history: family history, FHx, FH
  social_history: social history, SHx
  habit:
    smoking: smoke, smokes, smoker, smoking, smoking status, cigarettes, tobacco, non-smoker, ex-smoker
    alcohol: alcohol, drink, drinks, beer, wine
    drugs: cannabis, cocaine, heroin
    occupation: job, occupation, retired, works as, unemployed
  immunisations: immunisations, immunizations, vaccinations, vaccines, jabs, shots, vaccination status, vaccinated
  procedures: procedures, operations, surgeries, surgical history
  care_plan: care plan, care plans
  goal: goal, goals, targets
  orders: orders, requests, ordered, referrals
  outstanding: outstanding, awaited, open orders, pending orders
  note: note, clinical note, entry, progress note, consultation note
  notes: notes, clinical notes, entries, progress notes, list clinical notes
  wrote: wrote, write, written, noted
  mentions: mention, mentions, mentioning, containing
  unsigned: unsigned
  letters: letters, documents
  visit_summary: visit summary, after-visit summary
  referral_letter: referral letter
  summary: summary, overview, chart summary
  brief: brief, briefing, pre-visit brief, brief me
  contacts: contacts, next of kin, emergency contact, contact person
  reach: reach, contact, call, ring
  name: name
  address: address, live, lives, home address, postcode, living
  age: age, how old, old
  demographics: demographics, details, contact details, GP, personal details
  coverage: insurance, insurer, insured, coverage
  consents: consents, consent
  consent: {permit: "consents, consent, agrees, agreed, yes, permit, consented", deny: "refuses, refused, declines, declined, objects, deny"}
  flags: flags, alerts
  charges: charges, billed, billing
  visits: visits, consultations, encounters
  here: here, seen, came in
  appointments: appointments, appts, bookings
  slots: slots, availability, openings, gaps, space, room, opening, gap
  free: free, available, open slots, open appointments
  can: can do, do, can offer, can fit
  who: who, who's, whom, which patients
  how_many: how many
  diary: diary, schedule, day list, agenda, calendar, clinic list, list for, today's list, patient list, on the list, my list
  seeing: seeing, see, sees, seen
  coming: coming, coming in, coming back, due back, come, back, due, expected, seeing us, came
  booked: booked, scheduled
  due: due, overdue
  waiting: waiting
  waiting_room: waiting room
  waiting_list: waiting list, waitlist, wait list, cancellation list
  holidays: public holidays, public holiday, bank holidays, bank holiday, holidays
  staff_list: staff, team, doctors
  tasks: tasks, to-dos, todos, to-do list, task list, reminders
  messages: messages, inbox

de:
  filler: bitte, danke, äh, ähm, öh, hm, ok, okay, hallo, Tucan, doch, denn, eigentlich, mal bitte, bitte mal, kurz, schnell, eben, gleich mal, kleine, kleinen, also, gern, gerne
  sorry: sorry, ich meine, Korrektur, Quatsch, Entschuldigung, pardon, besser, lieber, ach nein, ach nee
  "no": nein, nee
  polite: >-
    kannst du, könntest du, können Sie, könnten Sie, ich möchte, ich hätte gern, lass uns, ich würde gern, würden Sie
    bitte, würdest du bitte
  negation: nicht, nichts, kein, keine, keinen, keiner, keinem, keinesfalls, auf keinen Fall, nie, niemals, statt, anstatt, ohne, weder
  past: früher, damals, frühere, früheren, vorher, zuvor, jemals, schon mal, Z n, Zustand nach, alte, alten, bisher, bisherige
  hedge: >-
    wenn, falls, sofern, ob, soll, sollte, sollen, sollten, könnte, würde, wäre, vielleicht, eventuell, evtl, ggf,
    warum, aber, oder, außer, jedoch, obwohl, sonst, angeblich, falsch, falscher, falsche, vergiss, vergessen Sie,
    lassen, lass, warte, warten, Moment, abwarten, überlegen, erwägen, nachdenken, abgelehnt, lehnt, Irrtum, Versehen,
    egal, ach, später mal, Beispiel, falscher Patient, falsche Patientin, vergiss es, vergiss das, doch nicht, streich
    das
  other: bereits, Ziel, Zielwert, man, sagt, meint, will, möchte, war schon, wurde
  would: geht, ginge
  a: ein, eine, einen, einem, einer, ne, nen, n
  the: der, die, das, den, dem, des
  and: und, sowie, plus
  then: dann, dazu, außerdem, danach, zusätzlich, dafür, stattdessen, noch, auch, anschließend
  for: für, fürs, über, zur, zum
  because: wegen, weil, da, aufgrund, wg, mit der Frage nach, mit Frage nach, Frage nach, Fragestellung, Frage
  of: von, vom
  "on": am
  after: nach
  onto: auf, aufs, nach, an, ans, in die, in den
  in: in, im, ins
  at: um, gegen
  to: vor
  with: bei, beim, mit
  by: spätestens, bis spätestens, fällig
  from: ab, von, vom, aus
  until: bis, bis zum, bis einschließlich, bis einschl, bis inklusive, bis inkl, bis Ende
  inclusive: einschließlich, inklusive, einschl, inkl
  since: seit, seit dem
  as: als
  about: bezüglich, bzgl, betreffend
  it: es, das, dies
  that: {that: dass}
  per: pro, je
  every: alle, jeden, jede
  over: zu, zum, zur
  is: ist, beträgt, lautet, sind
  has: hat, haben, hatte
  we: ich, wir, uns, hab ich, habe ich, haben wir
  point: Komma
  num: {1.5: "anderthalb, eineinhalb", 2: beiden, 2.5: zweieinhalb}
  half: halbe, halben
  half_to: halb
  quarter: viertel
  three_quarters: dreiviertel, drei viertel
  edge: {after: nach, from: ab, before: vor}
  oclock: Uhr
  pronoun:
    female: sie, ihr, ihre, ihren, ihrem, ihrer, die Patientin, der Patientin
    male: er, ihn, ihm, sein, seine, seinen, seinem, seiner, der Patient, den Patienten, dem Patienten, des Patienten
    self: mein, meine, meinen, meinem, meiner, mich, mir, ich
  times: mal
  repeats: {1: einmal, 2: zweimal, 3: dreimal, 4: viermal, 5: fünfmal, 6: sechsmal}
  span:
    h: Stunde, Stunden, Std, h
    d: Tag, Tage, Tagen, d
    wk: Woche, Wochen
    mo: Monat, Monate, Monaten, Monats
    a: Jahr, Jahre, Jahren, Jahres
  regularly: {h: stündlich, d: "täglich, tgl, tägl", wk: "wöchentlich, wöchentl, wtl", mo: monatlich}
  single: einmalig, Einmalgabe, als Einmalgabe, Einmaldosis, als Einmaldosis
  other_day: jeden zweiten Tag
  part:
    MORN: morgens, früh, Vormittag, vormittags, am Morgen, am Vormittag, jeden Morgen, in der Früh, zum Frühstück
    NOON: mittags, Mittag
    AFT: Nachmittag, nachmittags, am Nachmittag
    EVE: Abend, abends, am Abend, jeden Abend
    NIGHT: nachts, zur Nacht, vor dem Schlafen, vor dem Schlafengehen, vorm Schlafen
  piece:
    "{tbl}": Tablette, Tabletten, Tbl, Tabl, Kapsel, Kapseln, Kps, Filmtabletten
    "{puff}": Hub, Hübe, Sprühstoß, Sprühstöße
    "[drp]": Tropfen, gtt, Trpf
  prn: bei Bedarf, b B, bB, nach Bedarf, b Bed, bedarfsweise, als Bedarf, wenn nötig, falls nötig
  ongoing: dauerhaft, als Dauermedikation, bis auf Weiteres, als Dauertherapie, auf Dauer
  course: lang, Packung, Kur
  advice: nüchtern, zum Essen, nach dem Essen, vor dem Essen, zu den Mahlzeiten, vor dem Frühstück, mit Wasser
  fasting: nüchtern
  qualifier: >-
    akut, akute, akuter, akutes, akuten, chronisch, chronische, chronischer, chronisches, chronischen, chron, leichte,
    leichter, leichtes, leichten, schwere, schwerer, schweres, starke, starken, rezidivierende, rezidivierender,
    viraler, virale, bakterielle, bakterieller, unkomplizierte, unkomplizierter
  side:
    left: links, li, linke, linker, linkes, linken
    right: rechts, re, rechte, rechter, rechtes, rechten
    both: beidseits, beidseitig, bds, beide, beider
  views: Ebenen, Ebene, Eb
  detail: mit Kontrastmittel, mit KM, ohne Kontrastmittel, ohne KM, nativ, im Stehen
  weekday:
    0: Montag, Mo
    1: Dienstag, Di
    2: Mittwoch, Mi
    3: Donnerstag, Do
    4: Freitag
    5: Samstag, Sonnabend
    6: Sonntag
  each_week: {0: montags, 1: dienstags, 2: mittwochs, 3: donnerstags, 4: freitags, 5: samstags, 6: sonntags}
  today: heute, heutige, heutigen, heutiger
  now: jetzt, nun, erstmal, erst mal, vorerst, vorläufig, zunächst, momentan, zurzeit, gerade, derzeit, im Moment, aktuell, soeben
  from_now: ab heute, ab sofort, ab jetzt, sofort, ganz, komplett
  yesterday: {1: "gestern, gestrige, gestrigen", 2: vorgestern}
  morgen: morgen, morgige, morgigen
  offset: {2: übermorgen}
  weeks: {0: "Rest der Woche, den Rest der Woche, Ende der Woche", 2: "übernächste Woche, übernächsten Woche"}
  next: nächste, nächsten, nächster, nächstes, kommende, kommenden
  this: diese, diesen, dieser, dieses, diesem
  easter: {-3: Gründonnerstag, -2: Karfreitag, 1: Ostermontag}
  after_easter: nach Ostern
  earliest: >-
    nächstmöglich, nächstmöglichen, nächstmöglicher, frühestmöglich, frühestmöglichen, frühestmöglicher, frühesten,
    früheste, frühester, frühestens, ersten freien, erster freier, erste freie, nächsten freien, nächster freier,
    nächste freie, so bald wie möglich, so früh wie möglich, schnellstmöglich, baldmöglichst
  same_time: gleiche Uhrzeit, gleiche Zeit, selbe Uhrzeit, selbe Zeit, gleichen Uhrzeit, gleichen Zeit, selben Zeit, dieselbe Uhrzeit
  direction: {later: "später, nach hinten", earlier: "früher, nach vorne, nach vorn, vorziehen, vorverlegen"}
  exactly: genau, exakt
  double_slot: {30: Doppeltermin}
  softener: mal, noch, gleich, einfach, ruhig, so, auch, jetzt mal, ja, nur noch, daran
  particle: auf, ein, an, aus, raus, rein, fest, vor
  say: sag, sage, sagt
  ago_first: vor
  sick: krank
  wishes: möchte, will, hätte gern, hätte gerne
  retraction: falscher Patient, falsche Patientin, vergiss es, vergiss das, doch nicht, streich das
  upward: erhöhen, erhöhe, erhöh, steigern, steigere, hoch, rauf, hochsetzen, aufdosieren
  downward: reduzieren, reduziere, reduzier, senken, senke, runter, runtersetzen, verringern
  routine: Routine, nicht dringend, nicht eilig, elektiv, routinemäßig
  cave: Cave

  # Verbs
  prescribe: >-
    verordne, verordnen, verschreibe, verschreiben, verschreib, Rezept, Verordnung, ansetzen, aufschreiben, schreib,
    schreibe, schreiben, rezeptieren, starten, starte, beginnen, neu, ausstellen, geben, gib, einstellen, bekommt ab heute
  prescribe_start: ansetzen, starten, beginnen, aufnehmen
  script: Rezept, Verordnung
  give: geben, gib
  put: setz, setze, setzen, stell, stelle
  take: setz, setze, nimm, nehmen
  "off": ab, raus
  stop: absetzen, stoppen, stopp, beenden, weglassen, streichen, ex, raus, weg, kann weg, kann raus, absetze, stoppe
  hold: pausieren, pausiere, Pause, aussetzen, unterbrechen
  resume: fortsetzen, fortführen, wiederaufnehmen, weitergeben, reaktivieren
  renew: >-
    Folgerezept, Wiederholungsrezept, Folgeverordnung, weiterverordnen, weiter verordnen, nachverordnen, verlängern,
    erneuern, wiederholen, neues Rezept, weiterverschreiben, nachrezeptieren, Dauerrezept, verlängere, verlänger,
    erneuere, Nachschub, neues Rezept für, Folgerezepte
  again: wieder, nochmal, noch mal, nochmals, erneut, noch einmal
  same: wie gehabt, wie bisher, wie immer, wie zuletzt, unverändert, gleiche Dosis, gleiche Dosierung, selbe Dosis, in gleicher Dosis
  continuing: weiter, weiterhin, bleibt
  change: >-
    ändern, ändere, erhöhen, erhöhe, erhöh, steigern, steigere, reduzieren, reduziere, reduzier, senken, senke, hoch,
    rauf, runter, hochsetzen, runtersetzen, anpassen, verringern, aufdosieren, umstellen, aktualisieren, geändert
  factor: {"0.5": "halbieren, halbiere", "2": "verdoppeln, verdopple"}
  switch: umstellen, wechseln, umsetzen
  dose: Dosis, Dosierung, Stärke, dosiert
  safe: darf, kann ich, möglich, kontraindiziert, in Ordnung, unbedenklich
  send: schicken, schick, schicke, senden, sende, faxen, einschicken, übermitteln
  pharmacy: Apotheke, Stammapotheke
  repeat_request: Rezeptwunsch, Rezeptanfrage, Rezeptbestellung
  print: drucken, drucke, druck, ausdrucken, erstellen, erstelle, ausstellen
  write: schreiben, schreib, schreibe
  draft: entwerfen, Entwurf
  record: >-
    dokumentiere, dokumentieren, notiere, notieren, erfasse, erfassen, speichern, Vitalwerte, aufnehmen, hinzufügen,
    ergänzen, vermerken, anlegen, kodieren, codieren, hinterlegen, dokumentier, notier, erfass, nimm, füge, füg,
    hinzu, ergänze, leg, lege
  enter: eintragen, trag, trage
  taken: gemessen
  document: >-
    dokumentiere, dokumentieren, notiere, notieren, notier, vermerke, vermerken, Vermerk, festhalten, halte fest,
    Doku, dokumentier, vermerk, halt fest
  done: erledigt, gegeben, durchgeführt, geimpft, verabreicht, erfolgt
  mark: markieren, markiere
  correct: korrigieren, korrigiere, berichtigen
  delete: löschen, lösche, entfernen, entferne, streichen
  rule_out: widerlegt, ausgeschlossen
  resolved: ausgeheilt, abgeheilt, abgeklungen
  confirm: bestätigen, bestätige
  certain: gesichert, gesicherte, G
  diagnose: Diagnose, Dauerdiagnose, diagnostizieren, ICD, Akutdiagnose
  allergic: {allergy: "Allergie, allergisch", intolerance: "Unverträglichkeit, Intoleranz, verträgt kein, verträgt keine"}
  reacts: reagiert, Reaktion, bekommt, kriegt, macht, reagiert mit
  order: >-
    anordnen, anfordern, abnehmen, bestimmen, kontrollieren, veranlassen, anmelden, bestellen, nachfordern,
    mitbestimmen, mitmachen, ordern, Anforderung, Blutabnahme, Blutentnahme, BE, testen, checken, fordere, forder,
    bestimme, kontrolliere, melde, meld, veranlasse, bestell, bestelle, einschicken, ansetzen, mit abnehmen, Blut
    abnehmen
  do: machen, mach, schreiben, anlegen
  refer: Überweisung, überweisen, überweise, ÜW, vorstellen, überweis, Überweisungsschein
  sick_note: AU, eAU, Krankschreibung, Krankmeldung, Arbeitsunfähigkeit, Arbeitsunfähigkeitsbescheinigung, AU-Bescheinigung, arbeitsunfähig, gelber Schein
  sign_off: krankschreiben, krank schreiben
  certificate: {first: Erstbescheinigung, follow-up: "Folgebescheinigung, Folge, verlängern"}
  link: Code, verbinden, verknüpfen
  release: freigeben, freischalten
  released: freigegebene, freigegeben
  portal: Portal, Patientenportal, im Portal, fürs Portal, ins Portal
  letter: Brief, Dokument, Bescheinigung
  sign: unterschreiben, signieren, freigeben, abzeichnen
  amend: Nachtrag, Ergänzung
  reviewed: gesehen, vidiert, vidieren, gesichtet
  book: >-
    buche, buchen, buch, vereinbare, vereinbaren, einbestellen, einbuchen, vormerken, reservieren, bestell, bestelle
  arrange: einplanen, plane, planen, machen, mach, mache, ausmachen, fertig, fertigmachen, machen Sie, machen Sie mir, mach mir, anlegen, leg, lege, vorbereiten
  needs: >-
    braucht, brauche, brauchen, benötigt, ich brauche, wir brauchen, bräuchte
  cancel: >-
    stornieren, storniere, storno, absagen, streichen, löschen, canceln, sagt ab, hat abgesagt, rausnehmen, austragen,
    möchte absagen, muss absagen, will absagen
  move: verschieben, verschiebe, verschieb, verlegen, verlege, umbuchen, umlegen, schieben, vorziehen, vorverlegen, legen
  excuse: >-
    kann nicht, kann nicht kommen, schafft es nicht, ist krank, ist verhindert, verhindert, verträgt es nicht,
    nicht vertragen, wirkt nicht, hilft nicht, nicht mehr nötig, Nebenwirkungen, aufgebraucht, ist alle, ist leer
  aside: ist am Telefon, am Telefon, ruft an, hat angerufen, fragt, will wissen, möchte wissen, hat vergessen, weißt du, wissen wir, weiß nicht mehr
  check_in: einchecken, ist da, ist angekommen, eingetroffen, angekommen, ist hier
  start: starten, beginnen, starte, beginne
  open: öffnen, öffne, eröffnen, offene, offenen, offen
  close: schließen, beenden, abschließen, beende
  questionnaire: >-
    Formular, Fragebogen, Aufnahmebogen, Anamnesebogen, Einwilligungsbogen, Einwilligungsformular, Triagebogen,
    Diabetesbogen, Diabetes-Fragebogen
  accept: übernehmen, übernimm, annehmen
  undo: rückgängig, zurücknehmen
  register: registrieren, neuer Patient, neue Patientin, neuen Patienten, Neuaufnahme, Neupatient
  moved: umgezogen, ist umgezogen, wohnt jetzt, wohnt nun, wohnt jetzt in der, wohnt ab sofort, Umzug, ist umgezogen nach
  task: Aufgabe, To-do, Todo, Erinnerung, Wiedervorlage
  remind: erinnere, erinner, erinnern
  message: Nachricht, Mitteilung, Info, sag, schreib, schreibe, ausrichten
  charge: abrechnen, Ziffer, Abrechnungsziffer
  flag: Warnhinweis, Hinweis, Merker
  absent: Urlaub, im Urlaub, abwesend, Fortbildung, auf Fortbildung, Abwesenheit, Abwesenheiten, nicht da
  works: arbeitet, Sprechzeiten, Sprechzeit, Arbeitszeiten, Arbeitszeit
  new: neu, neue, neuer, neues, neuen
  calculate: berechne, berechnen, ausrechnen, errechnen
  search: suche, such, suchen, finde

  # Nouns
  appointment: {appointment: "Termin, Slot", reason: "Kontrolltermin, Folgetermin, Impftermin, Labortermin"}
  visit: Besuch, Konsultation, Behandlung, Kontakt
  reason: >-
    Kontrolle, Nachkontrolle, Verlaufskontrolle, Check-up, Blutabnahme, Impfung, Besprechung, Befundbesprechung,
    Wiedervorstellung, Laborbesprechung, Wundkontrolle, Vorsorge, Abklärung, Mitbeurteilung, Mitbehandlung, Screening, DMP
  desk: Anmeldung, Empfang, Rezeption
  chart: Akte, Kartei, Karteikarte, Patientenakte
  show: >-
    zeig, zeige, zeigen, zeig mir, zeige mir, anzeigen, liste, auflisten, nenne, sag, sag mir, sagen, gib mir, lies,
    vorlesen, aufrufen, schau, guck, nachschauen, nachsehen, sehen, was, wie, wie viel, wieviel, wie hoch, wo, wann,
    welche, welcher, welches, welchen, was für, sind, war, waren, hat, habe, haben, gibt es, gibt's, liegt, liegen,
    lag, aktuelle, aktueller, aktuelles, aktuellen, bekannt, bekannte, steht, stehen, stand, sieht, aus, mal, so, da,
    es, schon, nochmal, noch mal, genau, sich, irgendwelche, eingetragen, dokumentiert, hinterlegt, brauche, ich
    brauche, drin, gleich, vor, hab, hast, hast du, du, welchem, Tag, Datum, Uhrzeit, um wie viel Uhr, wieviel Uhr,
    wieviele, wie viele, viel, nenn, nenn mir, nennen, gib, geben, hol, ruf, lesen, lies mir, denn so, sonst, bis
    jetzt, eigentlich, überhaupt, regelmäßig, bekannten, aktuellem, aktuellste, aktuellsten, aktuellster, vorhanden,
    gemessen, gewogen, bestimmt, worden, ausgefallen, Junge, Mädchen, Dame, wissen, möchte wissen, ausgeben, sieht es,
    gewesen, laufende, laufenden, dagegen
  results: Wert, Werte, Werten, Ergebnis, Ergebnisse, Spiegel, Befund, Befunde, Messung, Messungen, Messwerte, Funktion
  last: letzte, letzter, letztes, letzten, neueste, neuester, neuestes, neuesten, zuletzt, vergangenen, vergangene, letztes Mal, letzten Mal, das letzte Mal
  had: hatte, hatten, bekommen, bekam, gehabt, genommen, gegeben, wurde, wurden, war
  stopped: abgesetzt, abgesetzte, abgesetzten, beendet, gestoppt
  prescribed: verordnet, verschrieben
  history: Historie, Verlauf
  all: alle, alles, sämtliche, komplette, ganze
  anything: irgendwas, etwas, irgendetwas
  still: noch, sonst noch, übrig
  often: wie oft
  doing: machen, macht, aussehen
  high: hoch, niedrig, erhöht, normal
  trend: >-
    Verlauf, Verläufe, Trend, Entwicklung, entwickelt, Kurve, Historie, vorletzte, vorletzter, verändert, gestiegen,
    gesunken, gefallen, Tendenz, letzten paar, verlaufen, Vorwerte, Vorwert
  average: Durchschnitt, Schnitt, Mittelwert, Mittel, durchschnittlich, durchschnittliche, durchschnittlicher, durchschnittliches, mittlerer
  abnormal: auffällig, auffällige, auffälligen, Auffälligkeiten, pathologisch, pathologische
  unreviewed: ungesichtete, ungelesene, ungesehene, unvidierte
  labs: Labor, Laborwerte, Blutwerte, Laborergebnisse, Laborbefund, Laborbefunde, Blut
  vitals: Vitalwerte, Vitalzeichen, Vitalparameter
  medications: >-
    Medikamente, Medikament, Medikamenten, Medikation, Medikamentenliste, Medikationsplan, Mediplan, Medikamentenplan,
    Medikationsliste, Dauermedikation, Dauermedikamente, Arzneimittel, Verordnungen, Rezepte
  taking: nimmt, nehme, bekommt, kriegt, einnehmen, nehmen, benutzt, ein
  allergies: Allergien, Unverträglichkeiten, Allergiepass
  tolerates: verträgt, irgendwas nicht, etwas nicht, was nicht
  problems: Diagnosen, Dauerdiagnosen, Diagnoseliste, Diagnosenliste, Vorerkrankungen, Erkrankungen, Krankheiten, Problemliste, Probleme, Grunderkrankungen, leidet, woran
  family_history: Familienanamnese
  social_history: Sozialanamnese
  habit:
    smoking: raucht, Raucher, Raucherin, Raucherstatus, Zigaretten, Nikotin, Nichtraucher, Nichtraucherin, Ex-Raucher
    alcohol: Alkohol, trinkt, Bier, Wein
    drugs: Drogen, Cannabis, Kokain
    occupation: Beruf, Rentner, Rentnerin, arbeitet als, arbeitslos
  immunisations: Impfungen, Impfstatus, Impfpass, geimpft
  procedures: Operationen, OPs, Eingriffe, Voroperationen
  care_plan: Behandlungsplan, Therapieplan, Pflegeplan, Behandlungspläne
  goal: Therapieziel, Therapieziele, Behandlungsziel, Behandlungsziele, Ziele
  orders: Anforderungen, Aufträge, Anordnungen, Überweisungen, angefordert
  outstanding: ausstehend, ausstehende, ausstehenden
  note: Notiz, Eintrag, Verlaufsnotiz, Karteieintrag, Aktennotiz, Verlaufseintrag, Akteneintrag, Telefonnotiz
  notes: Notizen, Einträge, Einträgen, Verlaufsnotizen, Karteieinträge
  wrote: geschrieben, notiert, aufgeschrieben
  mentions: erwähnt, erwähnen
  unsigned: unsignierte, unsigniert
  letters: Briefe, Dokumente, Bescheinigungen
  visit_summary: Besuchszusammenfassung, Patientenbrief
  referral_letter: Überweisungsbrief, Überweisungsschreiben, Begleitbrief
  summary: Übersicht, Überblick, Kurzübersicht
  brief: Briefing, Vorbereitung
  contacts: Kontaktperson, Kontaktpersonen, Notfallkontakt, Kontakte
  reach: erreiche, erreichen, erreichbar, anrufen, unter
  name: Name, heißt
  address: Adresse, Anschrift, wohnt, Wohnort, Postleitzahl, PLZ
  age: Alter, alt, wie alt
  demographics: Stammdaten, Kontaktdaten, Hausarzt
  coverage: Privatpatient, Privatpatientin, Kassenpatient, Kassenpatientin, Selbstzahler, Krankenkasse, Kasse, Versicherung, versichert, Versichertennummer
  consents: Einwilligungen, Einwilligung
  consent: {permit: "willigt ein, einverstanden, stimmt zu, ja, eingewilligt", deny: "lehnt ab, widerspricht, abgelehnt, verweigert"}
  flags: Warnhinweise, Hinweise
  charges: Leistungen, Abrechnung, abgerechnet, Ziffern
  visits: Besuche, Konsultationen
  here: hier, da, bei uns, in der Praxis
  appointments: Termine
  slots: Zeiten, Lücke, Lücken, Platz, Slots
  free: frei, freie, freien, freier, verfügbar
  can: kann, geht, ginge, möglich, Zeit
  who: wer, wen, welche Patienten
  how_many: wie viele, wieviele
  diary: Tagesliste, Terminplan, Tagesplan, Kalender, Terminkalender, Sprechstunde, Terminliste, Plan, Patientenliste
  seeing: sieht, sehe, behandelt, dran
  coming: kommt, kommen, komme, dran, wieder da, erwartet, kam
  booked: gebucht, eingeplant, bestellt, einbestellt
  due: fällig, fällige, überfällig
  waiting: wartet
  waiting_room: Wartezimmer
  waiting_list: Warteliste
  holidays: Feiertage, Feiertag
  staff_list: Team, Mitarbeiter, Ärzte
  tasks: Aufgaben, To-dos, Todos, Aufgabenliste
  messages: Nachrichten, Posteingang
