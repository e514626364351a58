# Model-labelled. How patients ask for things. Case, accents and apostrophes do not matter, `*` stands for
# the rest of a word, and `...` for up to seven words.

short_forms: {appt: appointment, appts: appointments, apt: appointment, app: appointment, tmr: tomorrow, tmw: tomorrow,
  tomoz: tomorrow, pls: please, plz: please, u: you, ur: your, wanna: want to, gotta: have to, nxt: next, wk: week,
  doc: doctor, gp: doctor, n: and, nen: einen, nen': einen, rx: prescription, weds: Wednesday, tonight: today evening}

# A word that is one or two slips from one of these, and no word of its own, is read as it.
often_mistyped: >-
  appointment, appointments, prescription, prescriptions, medication, medications, medicine, tablets, cancel, repeat,
  refill, reschedule, results, documents, available, tomorrow, afternoon, morning, Monday, Tuesday, Wednesday,
  Thursday, Friday, Termin, Termine, absagen, stornieren, verschieben, vereinbaren, Rezept, Folgerezept, Medikamente,
  Tabletten, Ergebnisse, Laborwerte, Blutwerte, Dienstag, Mittwoch, Donnerstag, Freitag, Nachmittag, Vormittag

# Regular expressions, applied in order.
rewrites:
  'good (?:morning|afternoon|evening|day)|guten (?:morgen|tag|abend)|schönen (?:tag|abend)|have a \w+ (?:day|week|weekend)': ","
  '^(?:morning|afternoon|morgen)(?=,)|hallo|moin|servus|sorry|leider|unfortunately|one day(?= next| this)': ""
  '(?:dear|liebe[rs]?(?= (?:frau|herr|dr|doktor|praxis|team))|sehr geehrte[rs]?) [^,\n]{1,40}(?=[,\n])': ""
  '(?:(?:kind|best|warm) )?regards[\s\S]{0,40}$|best wishes[\s\S]{0,40}$': ""
  '(?:mit )?(?:(?:viele|liebe|beste|freundliche|herzliche)n? )?grü(?:ß|ss)en?[\s\S]{0,40}$|(?:mfg|lg|vg)\b[\s\S]{0,40}$': ""
  '(\w+day|tomorrow|today)[''’]s': '\1'
  '(?:between|zwischen) (\d[\d:.]*) ?(?:am|pm|uhr)? (?:and|und) \d[\d:.]*(?: ?(?:am|pm))?': 'after \1'
  '(\w+day|\w+tag|mittwoch|tomorrow|today|morgen|heute) (\d{1,2})\.(00|1[3-9]|[2-5]\d)': '\1 \2:\3'
  'is (\d{1,2})(?= (?:possible|free|ok|available))': 'is at \1'
  'für (januar|februar|märz|april|mai|juni|juli|august|september|oktober|november|dezember)': 'im \1'
  '(?:around|about)(?= \d)': at
  '(\w+day|tomorrow|today) (\d{1,2})(?![\d:.]| ?(?:[ap]\.?m|st|nd|rd|th|o.clock|[A-Za-z]{3}))': '\1 at \2'
  '(\d[\d:]*(?: ?[ap]m| o.clock)?) to (\d{1,2})(?![\d:.]| ?(?:[ap]\.?m|st|nd|rd|th|[A-Za-z]{3}))': '\1, move to at \2'
  '(\d[\d:]*(?: ?[ap]m| o.clock)?) to (?=\d)(\S+)': '\1, move to \2'
  'gegen (\w+) impfen lassen': 'zur \1impfung kommen'
  '(can|could|may) I have an(?= appointment)': '\1 I get an'
  '(brauche|bräuchte|benötige|möchte|komme|komme jetzt|komme nun) aber': '\1'
  '(komme|komm|klappt)((?: \w+){0,2}) doch(?! nicht)': '\1\2, trotzdem'
  'lieber|besser': eher
  '(?<=bitte )einmal|einmal(?= bitte)': ""
  '(vor|nach)mittags': '\1mittag'
  '(montag|dienstag|mittwoch|donnerstag|freitag)s?-?(vormittag|nachmittag|morgen|früh|termin)': '\1 \2'
  '(montag|dienstag|mittwoch|donnerstag|freitag|monday|tuesday|wednesday|thursday|friday)s': '\1'

cues:
  joins:
    en: and, but, because, so, as, since, although, though, cos
    de: und, aber, weil, denn, deshalb, daher, sondern, deswegen
  "not":
    en: >-
      not, don't, doesn't, didn't, won't, wouldn't, shouldn't, never, no need, no longer, isn't, can't, cannot,
      haven't, hasn't, except, without, no appointment, no repeat
    de: nicht, kein, keine, keinen, keins, nie, außer, ohne
  unsure:
    en: >-
      don't know, do not know, can't remember, cannot remember, don't remember, not sure, can't find, forgot*, haven't
      got my, haven't had my, haven't received, haven't heard, not received, not arrived, didn't get
    de: >-
      weiß nicht, weiß nicht mehr, weiß ich nicht, nicht sicher, vergessen, finde nicht, noch nicht, noch keine, noch
      kein
  any_chance:
    en: >-
      any chance, is it possible, would it be possible, can I, could I, can we, could we, may I, can you, could you,
      how about, what about, would work, works, would suit, suits, would be better, would be great, would be good, any
      way, I could, is there a way, are you able, will you, would you, do you have, have you got, possible
    de: >-
      kann ich, könnte ich, können wir, könnten wir, können Sie, könnten Sie, geht es, geht, ginge, gehts, wäre,
      möglich, darf ich, passt, würde, könnte, gibt es, haben Sie, hätten Sie, ließe, lässt sich, klappt
  # No names and no slips, however they are spelt.
  common:
    en: >-
      that, there, here, let, doctor, nurse, practice, team, work, Easter, Christmas, table, mourning, repent, like,
      looking, latest, current, currently, recent, exactly, again, moment, wondering, wondered, wanted, back, yet,
      morning, online, anywhere, anything, supposed, meant, level, dear, hiya, hey, possible, really, still, already,
      been, being, doing, does, did, lost
    de: >-
      Frage, Dank, Praxis, Arbeit, Anfrage, Bitte, Team, Ostern, Weihnachten, abgeben, ansagen, abfragen, abtragen,
      eigentlich, aktuell*, momentan, denn, nochmal, kurz, kurze, fragen, wollte, gerade, alles, Hilfe, Ihnen, Ihre,
      Ihrer, Voraus, Info, Tag, Doktor, Arzt, Ärztin, genau, gewesen, liegt, hoch
  mine:
    en: I, I'm, I've, me, my, mine
    de: ich, mir, mich, mein, meine, meinen, meinem, meiner, meines
  the_one:
    en: >-
      my appointment*, my booking*, my visit*, my slot, my check*, the appointment, our appointment, that appointment,
      this appointment, existing, move my, my * appointment*, my * * appointment*, my * * * appointment*, I have an
      appointment, I have got an appointment, I've got an appointment
    de: >-
      mein* *termin*, mein* * Termin*, den Termin, der Termin, unser* Termin, diesen Termin, meine Kontrolle, ich habe
      ... Termin, ich hab ... Termin
  # Not asked for now.
  put_off:
    en: >-
      will call, I'll call, will ring, I'll ring, be in touch, get back, will book, I'll book, I'll rebook, will
      rebook, book ... later, rebook ... later, call ... later, ring ... later, reschedule ... later, when I know
    de: melde mich, später ... vereinbaren, später ... buchen, später ... ausmachen, melde ich mich, rufe ... an
  maybe:
    en: >-
      might, may have to, may need to, maybe, perhaps, possibly, thinking about, thinking of, what happens, what if,
      fee, charge, policy
    de: vielleicht, eventuell, evtl, möglicherweise, überlege, was passiert, kostet, Gebühr
  thanks:
    en: for the prescription, for the letter, for the results, for sending, for sorting
    de: für das Rezept, für den Brief, für die Ergebnisse
  want:
    en: >-
      need, needs, want, wants, would like, I'd like, like to, can I get, can I have, could I get, could I have, may I
      have, can I please, can you give, can you get, can you send, could you send, can you do, can you write, can you
      issue, get me, give me, looking for, require, request*, order, ask for, asking for, after, have to, must,
      should, any chance, hoping, hope to, is it possible, would it be possible, prescribe, take the, wondering if,
      was hoping, keen to, due for, due a, due my, told me to, asked me to, send, sort out, do me, time for, could I
      please have
    de: >-
      brauch*, bräucht*, benötig*, möcht*, will, wollte, hätte gern*, hätt gern*, gern, gerne, bestell*, bitte um,
      bekomme ich, kriege ich, bekommen, kriegen, muss, müsste, sollte, suche, anfordern, anfragen, ausstellen,
      verschreiben, aufschreiben, schicken, haben Sie, hätten Sie, gibt es, nehme den, soll ... vereinbaren, würde
      gern*, wünsche, fällig, brauch, Zeit für
  a_new:
    en: >-
      an appointment, a new, new, another, a slot, a check*, a visit, a consultation, urgent, earliest, soonest, asap
    de: einen, ein, neuen, neues, neuer, dringend, Terminanfrage, Terminwunsch, Rezeptwunsch, Rezeptanfrage
  another:
    en: another day, another time, another one, other day, new one, new appointment, different day, different time
    de: anderen Tag, anderen Termin, andere Zeit, neuen, Ersatztermin, Ausweichtermin, wann anders
  show:
    en: >-
      show, see my, see the, view, list, what, what's, which, when, how much, how many, how often, tell me, know,
      check, look at, remind me, where, overview, download
    de: >-
      zeig*, anzeigen, sehen, einsehen, ansehen, liste, was, welche*, wann, wie viel, wie viele, wie oft, wissen, wo,
      Übersicht, herunterladen, *plan, *liste
  when:
    en: when, what time, which day, what day, is, are
    de: wann, wie viel Uhr, welchem Tag, ist, sind, steht
  others:
    en: >-
      son, sons, daughter*, wife*, husband*, partner*, mother*, mum*, mom*, father*, dad*, child, childs, children*,
      kid, kids, baby, sister*, brother*, grand*, aunt, uncle, friend*, neighbour*, neighbor*, girlfriend*,
      boyfriend*, little one, my boy, my girl, he, him, his, she, her, hers, their, patients, another patient, other
      patient, someone else*, somebody else*, everyone*, everybody*, who else, who is, who has, every patient, each
      patient, which patient, any patient
    de: >-
      Sohn*, Tochter, meine Frau, meiner Frau, Ehefrau, Mann, Mannes, Ehemann*, Partner*, Mutter, Mama, Vater*, Papa,
      Kind, Kindes, Kinder*, Baby, Schwester, Bruder*, Oma, Opa, Enkel*, Tante, Onkel, Freund, Freundin, Freundes,
      Nachbar*, Schwieger*, ihn, ihm, seine*, Patienten, jemand ander*, wer, jeden Patient*, welche Patient*
  # Somebody else is spoken of, and it is still the patient's own matter.
  on_behalf:
    en: >-
      see him, see her, with him, with her, is he, is she, does he, does she, has he, has she, can he, can she, my ...
      driving me, my ... drive me, my ... bringing me, my ... bring me, my ... taking me, my ... take me, my * died, my *
      passed away, my * is coming with me
    de: >-
      bei ihm, zu ihm, ihn absagen, ihn verschieben, ihn stornieren, ihn auf, ihn gern*, ihn nicht, ihn bitte, mein* *
      fährt mich, mein* * bringt mich, mein* * begleitet mich, mein* * kann mich, mein* * ist ... gestorben

  # Appointments
  appointment:
    en: >-
      appointment*, booking*, slot, slots, consultation, visit, visits, check-up, checkup, reservation, follow-up,
      followup, check up, review
    de: >-
      *termin, *termins, *termine, *terminen, Termin*, Sprechstunde, Kontrolle, Vorsorge, Besuch, Besuche, Buchung,
      Nachkontrolle, Check-up
  come_in:
    en: >-
      come in, see the doctor, see a doctor, see my doctor, see doctor, see dr, see the nurse, see a nurse, see
      someone, see somebody, be seen, get seen, fit me in, squeeze me in, pop in, get in, see me, can I come, could I
      come, may I come, to come, come back, come by, come round, come over, come on, I come in, see a * doctor, see
      the * doctor, speak to the doctor, speak to a doctor, talk to the doctor, talk to a doctor, see * Dr, looked at,
      checked out, checked over, get ... checked, have ... checked, get ... tested, get ... jab, get vaccinated,
      attend
    de: >-
      kommen, vorbeikommen, vorbei, reinkommen, zum Arzt, zur Ärztin, zum Doktor, zu Dr, zu Frau, zu Herrn, in die
      Praxis, drankommen, vorstellen, wiederkommen, vorbeischauen, mit dem Arzt sprechen, mit der Ärztin sprechen,
      untersuchen, anschauen lassen, impfen lassen, Blut abnehmen lassen, zur Impfung, kontrollieren lassen, checken
      lassen, messen lassen, wahrnehmen, erscheinen
  book:
    en: >-
      book, schedule, arrange, reserve, make an appointment, make a booking, set up, put me down, fit me in, squeeze
      me in, put me in, get me in, sign me up, pencil me
    de: >-
      buch, buche, buchen, vereinbar*, ausmachen, reservier*, Termin machen, tragen Sie mich, mich eintragen,
      Terminvereinbarung, Termin ... machen, Termin ... bekommen, Termin ... geben, tragen Sie ... ein, trag ... ein
  booked:
    en: >-
      booked, scheduled, am I due, am I coming, am I seeing, am I in, am I next, do I see, do I come, do I have to
      come, do I need to come, am I supposed, am I meant, next appointment, upcoming, cancelled, canceled, confirm, my
      schedule, got anything booked, have anything booked, supposed to be there, meant to be there, need to be there,
      should I be there, have to be there, when should I come, what time should I come, going ahead, am I down for,
      expecting me, when am I, have I got ... appointment*, do I have ... appointment*, do I have anything on, do I
      have anything coming, what time is it on, what time ... again, when is it, when do I come, when do I need to, my
      appointment ... still on, is ... still on
    de: >-
      gebucht, bin ich dran, wann muss ich, wann soll ich, wann bin ich, wann habe ich, wann hab ich, nächster Termin,
      anstehende*, kommende Termine, abgesagt, bestätig*, wann komme ich, da sein, dort sein, eingetragen, dran, wann
      ist mein*, steht ... noch, bleibt es bei, hab* ich ... Termin*, wann ... kommen soll, wann ... kommen muss, wann
      ... wieder kommen
  free:
    en: >-
      free, available, availability, opening, openings, slots, have anything, got anything, anything on, anything
      next, anything this, anything tomorrow, anything today, any appointments, any times, any space, any room, what
      times, which times, have something, got something, have time, has time, any gaps, a gap, next opening, is ...
      doctor in, is ... doctor working, is ... Dr ... in, is Dr * in
    de: >-
      frei, freie, freien, freier, verfügbar*, Lücke, noch was, noch etwas, Platz, hätte ... Zeit, hat ... Zeit, haben
      ... Zeit, welche Zeiten, welche Termine gibt, welche Uhrzeiten, was frei, ist ... Arzt ... da, ist ... Dr ...
      da, Sprechstunde hat
  cancel:
    en: >-
      cancel, cancelling, canceling, cancellation, call off, delete, scrap, drop, take me off, remove, give up my,
      release my slot, won't need, will not need, take ... out of the diary, take ... off the list
    de: >-
      absagen, abzusagen, absage, stornier*, Storno, streichen, löschen, lösche, canceln, cancel, abmelden,
      Terminabsage, rausnehmen, sag* ... ab, nehmen Sie ... raus, freigeben, zurückgeben
  cannot_come:
    en: >-
      can't make, cannot make, can not make, can't come, cannot come, can not come, can't attend, cannot attend, can't
      do, cannot do, won't make, won't be able to, will not be able to, not able to, unable to, not going to make,
      won't be coming, not coming, won't be there, won't come, doesn't work, does not work, no longer works, doesn't
      suit, no good, not gonna make, can't be there, cannot be there, can't get there, can't get in, can't manage,
      cannot manage, can't keep, won't manage, will miss, going to miss, have to miss, can no longer, can't ...
      anymore, no longer able, doesn't fit, isn't going to work, not going to work, won't work, clashes, not be able,
      will not make, will not be coming, no longer need ... appointment, not going to be able, better not come,
      shouldn't come, not come in, not be coming, don't need my appointment, don't need the appointment, don't need
      *day appointment, don't need tomorrow appointment, don't need that appointment, can't ... attend, not ... able
      to attend
    de: >-
      nicht kommen, nicht wahrnehmen, nicht einhalten, nicht erscheinen, nicht schaffen, verhindert, dazwischen*,
      schaff* ... nicht, kann ... nicht, passt ... nicht, klappt ... nicht, geht ... nicht, komme ... nicht, werde ...
      nicht, wird ... nichts, brauch* ... Termin ... nicht, Termin ... nicht mehr, hat sich erledigt, fällt ... aus
  # "I was going to cancel, but I'll come after all."
  meant_to:
    en: wanted to, was going to, was about to, was gonna, thought, had planned
    de: wollte, dachte, hatte vor
  after_all:
    en: after all, anyway, changed my mind, never mind, still coming, keep it, can make it, can come, will come, I'll come
    de: anders überlegt, bleibt dabei, trotzdem
  away:
    en: away, on holiday, on vacation, abroad, out of town
    de: Urlaub, verreist, weg, unterwegs
  move:
    en: >-
      move, reschedule, rearrange, rebook, postpone, change, push, shift, swap, switch, bring forward, put back, make
      it ... instead, come ... later, come ... earlier, bring ... forward, put ... back, earlier appointment, later
      appointment, earlier time, later time, earlier slot, later slot, different day, different time, amend, alter,
      moving, changing, swapping, switching, shifting, pushing, rescheduling, postponing, anything earlier, anything
      later, something earlier, something later, anything sooner, earlier than, sooner than, brought forward, moved
      to, moved forward, be moved, be changed, be rescheduled, be postponed, pushed back
    de: >-
      *verschieb*, verleg*, umbuch*, ändern, vorziehen, vorverlegen, umlegen, tauschen, schieben, Terminänderung, auf
      ... legen, später ... kommen, früher ... kommen, früheren Termin, späteren Termin, ändere, umplanen, nach
      hinten, nach vorne, was früheres, etwas Früheres, früher als, verschoben werden, verlegt werden, vorgezogen
  rebook:
    en: reschedule, rebook, rearrange, postpone, cancel
    de: umbuch*, verschieb*, absagen, stornier*
  onto:
    en: to, for, until, till, onto, back to
    de: auf, zum
  instead:
    en: instead, rather, better
    de: stattdessen, eher, dafür
  instead_of:
    en: instead of, rather than
    de: statt, anstatt, anstelle
  past:
    en: past, previous, last appointment*, last visit, last seen, last time, was my last, history
    de: vergangen*, frühere, letzter, letzte, letzten, zuletzt, bisherige*
  recounting:
    en: started, began, fell, happened, woke, had, was, took, went, working, work, away, holiday, got to work
    de: begonnen, angefangen, gestürzt, gefallen, hatte, war, passiert, arbeiten, arbeite, Urlaub
  around_a_time:
    en: >-
      on, at, in, the, for, with, then, or, maybe, perhaps, instead, rather, better, how, what, about, would, be, is,
      it, good, great, fine, best, works, work, suits, me, I, I'd, I'll, take, prefer, like, can, could, do, you, we,
      yes, no, possible, sometime, some, time, any, anything, ideally, preferably, let's, make, if, one, that
    de: >-
      am, um, im, in, der, den, für, bei, dann, oder, vielleicht, eher, wie, wäre, es, mit, ist, gut, super, passt,
      mir, ich, nehme, geht, ginge, auch, ja, nein, möglich, irgendwann, gern, gerne, würde, besten, was

  # The record
  medication:
    en: >-
      medication*, medicine*, meds, tablet, tablets, pill, pills, drugs, capsules, inhaler*, cream, drops, spray,
      pens, test strips
    de: >-
      *medikament*, Medikation*, Medis, *tablette*, Arznei*, Pille, Pillen, Kapseln, *spray, Salbe, Tropfen,
      Teststreifen
  taking:
    en: >-
      am I taking, do I take, I'm taking, I am taking, am I on, supposed to take, meant to take, my dose, my dosage,
      supposed to be taking, meant to be taking, should I be taking, do I have to take, do I need to take, how ...
      should I take, when should I take, what dose, been prescribed, was I prescribed
    de: >-
      nehme ich, muss ich nehmen, muss ich einnehmen, ich einnehmen, meine Dosis, Dosierung, wie ... nehmen, wie ...
      einnehmen, wann ... nehmen, wann ... einnehmen, was ... nehmen, welche ... nehmen, welche Dosis, bekomme ich für
  prescription:
    en: prescription*, script, scripts, prescribe, prescribed
    de: >-
      *rezept*, Verordnung*, verschreiben, verschrieben
  a_prescription:
    en: prescription, a prescription, script
    de: Rezept, ein Rezept
  repeat:
    en: >-
      repeat, repeats, refill*, renew*, reorder, re-order, top up, reissue, more of my, out of my, low on my,
      prescription ... expired, script ... expired
    de: >-
      Folgerezept*, Wiederholungsrezept*, Dauerrezept, Folgeverordnung, nachbestell*, Nachschub, Rezeptbestellung,
      Rezeptwunsch, verlänger*, erneuer*, Rezept ... abgelaufen
  more:
    en: more, another, some, again
    de: mehr, neue, neues, neuen, wieder, noch, nochmal, Packung
  running_out:
    en: >-
      run out, running out, ran out, runs out, out of, running low, low on, nearly out, almost out, left, used up,
      last pack*, last box, last few, nearly finished, almost finished, finished my, empty, don't have any, haven't
      got any, don't have enough, not enough, lost my, down to my, down to the, need extra, only have, only got, only
      enough, not got any, none left, no more, won't last, last until, lasts until, getting low, short of, short on,
      lost the
    de: >-
      ist alle, sind alle, fast alle, bald alle, leer, aufgebraucht, ausgegangen, bald aus, geh* zur Neige, zur Neige,
      zu Ende, nur noch, letzte Packung, knapp, verloren, geh* ... aus, kein* ... mehr, reich* ... nicht, reich* nur,
      reich* ... bis, fast keine, letzte Tablette*, letzten Tabletten
  enough:
    en: enough, plenty, still have, fine for, ok for, received, was given, was sent
    de: genug, reicht noch, reichen noch, habe ich noch, hab ich noch, ausreichend, habe ... bekommen, hab ... bekommen
  # "No more" can also mean that none is left.
  no_more:
    en: no more
    de: kein* ... mehr
  having:
    en: have, got, left, there are, there is, there's, need, can I, could I, repeat, prescription
    de: habe, hab, haben, da, übrig, bräucht*, benötig*, *rezept
  all:
    en: all, everything, usual, regular
    de: alle meine, alles, all meine, allen, sämtliche*, üblichen, Dauermedika*, für alle
  progress:
    en: >-
      ready, status, been sent, been done, been issued, been approved, been signed, gone through, come through,
      collect, where is, where's, did you get, have you got my, happened, any news, requests, my request, did I order,
      did I ask, approve*, did the doctor, has the doctor, been processed, prescription request, pick up, picked up
    de: >-
      fertig, Status, Stand, abholen, abholbereit, schon, bereit, wo bleibt, angekommen, unterwegs, meine
      Rezeptanfrage*, bestellt, genehmigt, bearbeitet, ausgestellt
  results:
    en: >-
      result*, lab, labs, blood test*, bloods, blood work, bloodwork, test, tests, values, levels, readings, numbers,
      lab report*, test report*
    de: >-
      *ergebnis*, *werte, *werten, Wert, Labor*, *befund*, Blutbild, Bluttest, Blutuntersuchung
  bloods:
    en: blood test*, bloods, blood work, bloodwork, blood results, blood taken, blood drawn, gave blood, sample
    de: Blutwerte, Bluttest, Blutuntersuchung, Blutabnahme, Blutentnahme, Blut abgenommen
  documents:
    en: >-
      document*, letter, letters, sick note*, fit note*, certificate*, referral*, paperwork, pdf*, summary, files,
      report, reports
    de: >-
      Dokument*, *brief, *briefe, Unterlagen, *bescheinigung*, Krankschreibung, Krankmeldung, AU, Attest,
      Überweisung*, *bericht, *berichte, PDF
  forms:
    en: form, forms, questionnaire*, fill in, fill out, survey
    de: >-
      *formular*, *bogen, ausfüllen, auszufüllen
  messages:
    en: >-
      messages, inbox, any message, new message, sent me, written to me, wrote to me, messaged me, any reply, replied,
      my message
    de: >-
      Nachrichten, Posteingang, Postfach, neue Nachricht, Mitteilungen, mir ... geschrieben, mir ... geschickt,
      geantwortet, eine Antwort
  allergies:
    en: allergies, allergy list, am I allergic, I allergic
    de: Allergien, bin ich allergisch, ich allergisch, Unverträglichkeiten

  # What only a person answers
  advice:
    en: >-
      should I take, should I stop, should I be, should I do, should I worry, should I keep, should I continue, can I
      take, could I take, may I take, can I stop, can I drink, can I eat, can I drive, can I double, can I increase,
      can I skip, is it safe, is it normal, is that normal, is this normal, normal, dangerous, serious, worried,
      worry, worrying, mean, means, explain, bad, too high, too low, good or, is that good, side effect*, interact*,
      diagnose, wrong with, could it be, could this be, what is this, do I have a, advice, advise, recommend*, higher
      dose, lower dose, stronger, increase, reduce, double, stop taking, come off, missed a dose, missed my, forgot to
      take, forgot my tablet*, what helps, what can I do, treat, cure, am I ill, am I sick, isn't working, not
      working, not helping, doesn't help, do I need, should I, can I have ... with, wine, beer, alcohol, together,
      stand for, a good, healthy, accidentally, by mistake, wrong tablet*, wrong dose, too many, took two, overdue,
      instead of my, alternative*, switch to, broken, contagious, dying, what should, how long does, how long will,
      safe, risk*, at the same time as, halve, half a, split, crush, skip, stop the, stop my, fasting, do I have to
      fast, fast before, what is ... for, what's ... for, what are ... for, stopped taking, stopped my, stopped the,
      quit taking
    de: >-
      soll ich tun, soll ich machen, soll ich nehmen, sollte ich, darf ich, zusammen mit, kann ich tun, gefährlich,
      schlimm, normal, bedenklich, Sorgen, bedeute*, heißt das, erklär*, zu hoch, zu niedrig, schlecht, Nebenwirkung*,
      Wechselwirkung*, was fehlt mir, was habe ich, könnte das sein, kann das sein, Rat, empfehl*, höhere Dosis,
      niedrigere Dosis, stärker*, erhöhen, reduzieren, verdoppeln, absetzen, weglassen, was hilft, hilft nicht, wirkt
      nicht, vertrage, vertragen, Alkohol, zu nehmen vergessen, einzunehmen, kann ich ... nehmen, kann ich ...
      einnehmen, kann man, soll ich ... nehmen, brauche ich ein*, muss ich mir, *tablette* ... vergessen, vergessen
      ... nehmen, was nun, was jetzt, versehentlich, aus Versehen, doppelt, zu viel*, wofür steht, was ist ein*, in
      Ordnung, gesund, ansteckend, gebrochen, Bier, Wein, Risiko, gleichzeitig, nüchtern, halbieren, teilen, wofür,
      wozu, wogegen, verträgt, vereinbar, abgesetzt, nehme ... nicht mehr
  symptom:
    en: >-
      pain*, hurt*, ache*, aching, *ache, sore, swollen, swelling, itch*, dizzy, dizziness, nausea*, feel, feeling,
      felt, unwell, fever, cough*, rash, lump, spots, bleed*, vomit*, throwing up, diarrh*, tired, can't sleep,
      symptom*, burning, infect*, a cold, flu, pregnan*, anxious, depressed, numbness, numb, mole, cancer, cramp*,
      waking up, toilet, sick, poorly, ill, blurr*, tingl*, palpitation*, wheez*, discharge, blister*, bruis*, injur*,
      sprain*, bite, bitten, stung, weak, sweat*, lost weight, losing weight, constipat*, bloat*, heartburn, get up,
      can't walk, can't stand
    de: >-
      *schmerz, *schmerzen, schmerzt, weh, *weh, geschwollen, Schwellung, juck*, schwindel*, schwindlig, übel*, fühle,
      fühl, Fieber, Husten, huste, Ausschlag, Knoten, Flecken, blutet, erbrech*, Durchfall, müde, nicht schlafen,
      Beschwerden, Symptom*, brennt, Brennen, entzünd*, Erkältung, erkältet, schwanger, Angst, taub*, Muttermal,
      Krebs, *husten, *krämpfe, Krampf, krank, kribbel*, Herzrasen, Herzstolpern, Ausfluss, Blase, verletzt,
      verstaucht, Stich, Biss, Zecke*, schwach, schwitz*, abgenommen, Verstopfung, Sodbrennen, schlaf*, geht es *
      schlecht, aufstehen, nicht laufen
  running_late:
    en: >-
      running late, running ... late, be late, be ... late, minutes late, mins late, stuck in traffic, on my way,
      missed my appointment, missed ... appointment
    de: >-
      Minuten später, verspät*, komme ... zu spät, im Stau, bin unterwegs, Termin verpasst, Termin ... verpasst,
      Termin verschlafen
  to_practice:
    en: >-
      a question, tell the doctor, tell dr, tell my doctor, ask the doctor, ask dr, ask my doctor, let the doctor
      know, message for, message to, send a message, need a sick note, need a referral, need a certificate, need a
      letter, get a sick note, get a referral, have a sick note, have a referral, like a referral, my address, my
      phone number, my new number, opening hours, are you open, new address, moved house, change ... address, change
      ... number, my email, my insurance, complain*, invoice, bill, home visit, log in, login, password
    de: >-
      eine Frage an, Frage an, ausrichten, Nachricht an, Nachricht für, brauche eine Krankschreibung, brauche eine AU,
      brauche eine Überweisung, benötige eine Überweisung, bräuchte eine Überweisung, brauche ein Attest,
      krankschreiben, meine Adresse, neue Adresse, meine Telefonnummer, umgezogen, Öffnungszeiten, geöffnet, Adresse,
      Handynummer, Krankenkasse, Versichertenkarte, beschweren, Rechnung, Hausbesuch, einloggen, anmelden, Passwort
  why:
    en: why
    de: warum, wieso, weshalb
  # Whatever follows is for a person.
  relay:
    en: tell the practice, message for the practice, message to the practice
    de: Nachricht an die Praxis, Nachricht für die Praxis
  # Commands of staff's that would else pass for a patient's.
  staff_only:
    en: release, record, unreviewed, sign, discontinue, TID, BID, QID, clinical notes
    de: freigeben, ungesichtet*, signieren, verordne, verordnen
