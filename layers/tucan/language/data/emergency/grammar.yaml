# How a sign is denied or put in the past, in both languages. A `*` stands for the rest of a word.

# These hold a concept's word and do not mean it.
harmless: >-
  emergency contact*, emergency number, emergency inhaler, emergency pill, emergency contraception, in an emergency,
  in case of emergency, for emergencies, emergency room last, im Notfall, für den Notfall, für Notfälle, chest infection*,
  chest x ray, chest cold, Brustkrebs*, Brustwirbel*, Brustwarze*, Brustmuskel*, heat stroke, sun stroke, stroke of luck,
  don't want to die, do not want to die, nicht sterben, dying for, dying to, air conditioning, fresh air, frische* Luft,
  bad breath, breath smells bad, blood test*, blood work, blood result*, blood sample*, blood count, blood group, blood type, blood taken,
  blood drawn, give blood, gave blood, Blut abnehmen, Blut abgenommen, Blut spenden, I can't talk now, I can't talk right now,
  feel well, feel good, feel great, feel like, Gürtelrose, auf Holz, sore throat, food poisoning, sleep apnoea, cold sore*,
  fit note, keep fit, coughing fit*, feeling blue, feel blue, blue inhaler, blaue* Spray, pins and needles
# Each of these is one thing, and not the things that its words are.
terms: blood pressure, blood sugar*, blood thinner*, blood poisoning, blood clot*, blood glucose, blood oxygen, heart burn, heart attack, heart rate, back up

# Denial
not: >-
  no, not, without, neither, nor, don't, didn't, doesn't, haven't, hasn't, hadn't, isn't, wasn't, aren't, wouldn't, denies, deny, mean by, meinen Sie mit, was heißt, was bedeutet,
  kein, keine, keinen, keiner, keinem, keinerlei, nicht, nichts, ohne, weder
never: never, nie, niemals
not_after: >-
  nicht, keine, keinen, nein, none, is fine, is ok, is okay, are fine, feels fine, is normal, is good, ist in Ordnung,
  ist gut, ist normal, ist okay, ruled out, was ruled out, ausgeschlossen, wurde ausgeschlossen
# What may stand between a denial and the thing denied.
between: >-
  a, an, any, have, had, got, get, getting, having, been, feel, feeling, felt, really, more, longer, ever, real, signs, sign, of,
  in, my, the, history, want, to, going, severe, bad, sharp, crushing, sudden, heavy, thoughts, thought, about, plans, intention, experienced, noticed,
  ein, eine, einen, mehr, wirklich, richtigen, der, auf, hab, habe, hatte, starke*, plötzliche*, im, ich, noch, zum, Glück,
  auch, gar, überhaupt, mich, mir
or: or, nor, oder, noch
new_clause: I, I'm, I've, it, it's, he, she, my, just, only, and, but, ich, er, sie, es, mein, meine, mir, nur, und, aber
joint: and, but, however, because, und, aber, sondern, allerdings, weil
# With one of these, "never" denies nothing: "I've never had pain like this".
compared: >-
  like this, like it, like that, this bad, so bad, that bad, as bad, this strong, this severe, this much, such, anything like,
  solche*, so ein*, so was, so etwas, sowas, so schlimm*, so stark*, so heftig*, so doll*, so schlecht, derart*, wie noch nie, wie nie, wie jetzt, wie ich

# Failure, for `no:`
fails: >-
  no, not, can't, cannot, couldn't, won't, doesn't, don't, isn't, aren't, hasn't, haven't, unable, struggling, struggles, impossible, hardly, barely,
  scarcely, stopped, stops, quit, lost, losing, loss, kein, keine, keinen, keinerlei, nicht, nichts, kaum, aufgehört, unmöglich, ohne
fails_after: >-
  has stopped, stopped, stops, keeps stopping, has gone, is gone, went, gone, won't come, aren't coming, not coming, nicht, nichts, kaum,
  kein, keine, keinen, weg, verloren, setzt aus, ausgesetzt, aufgehört
fails_between: >-
  to, be, been, being, able, seem, seems, get, getting, catch, take, taking, draw, find, form, finish, say, make, a, an, any, the, enough, my, his, her,
  him, them, it, of, in, all, even, really, properly, longer, more, full, whole, proper, deep, much, ability, manage, keep, stay, felt, can, suddenly, completely,
  mehr, noch, richtig, richtige, genug, gut, so, ganz, ganzen, gar, überhaupt, einfach, fast, zu, zum, sich, mich, mir, ihm, ihr, ihn, sie, er, es, ich,
  ist, sind, hat, bleibt, kommen, kommt, auf, plötzlich, einmal, jetzt, gerade, seit, gestern, Stunden, Minuten, heute, eben, den, die, das, der, dem, mein*, sein*, ihre*, einem, linke*, rechte*,
  rein, raus, Arm, Arme, Bein, Beine, Hand, Seite, Auge, Kind, Baby, und, auch, leider, wieder, irgendwie
# "No breathing problems" is no failure.
complaint: problem*, trouble*, difficult*, issue*, pain*, exercises, *probleme, *beschwerden, *schmerz*, weh, Schwierigkeit*, schwer, schlecht, Mühe

# Time
now: >-
  now, at the moment, currently, today, tonight, this morning, this afternoon, this evening, this minute, minute ago, minutes, an hour, hours, still,
  as we speak, this second, this very moment, just had, has just, have just, I've just, moment ago, it's back, happening again,
  jetzt, gerade, grad, im Moment, momentan, zurzeit, aktuell, heute, eben, soeben, vorhin, Minuten, Stunde, Stunden, Augenblick, in diesem Moment, immer noch, akut*
ongoing: having, I'm getting, bekomm*, krieg*
again: it's back, happening again, same again, same now, feels the same, another one, schon wieder, jetzt wieder, wie damals
year: 19*, 200*, 201*, 202*
lately: yesterday, last night, earlier, think, maybe, might, may have, has had, gestern, letzte Nacht, glaub*, vielleicht, Verdacht, wohl
long_ago: >-
  years ago, year ago, months ago, month ago, weeks ago, years back, last year, last month, last summer, last winter, last spring, last autumn,
  as a child, as a kid, as a teenager, when I was a, when I was little, when I was young*, used to, in the past, history of, in 19*, in 200*, in 201*, in 202*,
  vor Jahren, vor * Jahren, vor * * Jahren, vor Monaten, vor * Monaten, vor * Wochen, vor * Jahr, vor * Monat, letzte* Jahr, letzten Sommer, letzten Winter, als Kind, als Jugendliche*, früher, damals
# With one of these, what began long ago goes on.
lasting: started, began, since, than, seit, angefangen, begann, begonnen, fing, als früher, wie früher
past: >-
  had, was, were, did, suffered, survived, swelled, got a, couldn't, gave me, made me, once, last time,
  hatte, hatten, gehabt, war, waren, erlitt*, bekam, konnte, schwoll, wurde, mal, vor * Jahren, vor Jahren, als Kind, damals
habitual: sometimes, occasionally, when I, whenever, if I, I get, gives me, makes my, makes me, causes, swells, swell, closes, manchmal, ab und zu, gelegentlich, beim, bei, wenn, davon
present: >-
  am, I'm, is, are, it's, he's, she's, there's, I have, I've got, have, has, having, hurts, feels, can't, cannot, won't,
  ist, sind, bin, habe, hab, hat, tut, kann, krieg*, bekomm*, wird, werden, schwillt, schwellen, drückt, schnürt, geht
# Beside an event, these make it the subject of a visit.
subject: >-
  prevent*, avoid*, risk*, follow up, followup, check up, checkup, review, died, passed away,
  recover*, rehab*, tablets, pills, medication*, medicine*, meds, prescription*, clinic, nurse, unit, diary, free, disorder, runs in, family, information, to stop, gegen, the warning signs,
  advice, question about, know about, worried about, afraid of, scared of, what to do, in case, survivor,
  vorbeug*, vorzubeug*, verhinder*, vermeid*, *risiko, *nachsorge, *vorsorge, *kontrolle, gestorben, verstorben, starb, Reha, *tabletten, *medikament*, *rezept,
  Familie, Beratung, Information*, Frage zu*, Angst vor
# What is kept at hand for a sign does not show it.
standby: for when, for if, in case of, in case I get, für den Fall, falls ich
after: after, since, following, post, nach, seit

# Numbers
daily: a day, per day, daily, every day, a week, a month, am Tag, pro Tag, täglich, jeden Tag, pro Woche, im Monat
no_reading: year*, month*, week*, day*, hour*, minute*, gram*, g, mg a, percent of, Jahr*, Monat*, Woche*, Tag*, Stunde*, Minute*, Gramm, Löffel, spoon*, teaspoon*, Stück

# In a question
history: >-
  ever, history, have you had, did you have, in the last, in the past, over the last, over the past, previous*, past,
  known, diagnosed, conditions, illnesses, family, parents, reaction, react, jemals, schon einmal, schon mal, hatten, letzten,
  vergangenen, früher*, bekannt*, *erkrankungen, Vorgeschichte, Familie*, Reaktion, reagier*
allergy: allerg*

# In its answer
"yes": yes, yeah, yep, I do, I am, ja, doch, jawohl
"no": no, nope, nah, not, never, none, neither, I don't, I haven't, nein, nee, nö, nicht, nie, kein, keine, weder
only: just, only, but, more, more like, bit, slight, some, kind, sort, bit of, nur, bloß, aber, eher, so, leichte*, bisschen, etwas
over: went away, gone, stopped, is over, fine now, vorbei, weg, aufgehört, wieder gut

# What a scenario's own red flag can do without.
small: >-
  a, an, the, my, his, her, is, are, was, were, has, have, had, been, of, in, on, at, with, to, ein, eine, einen, der, die, das, den, dem,
  mein*, ist, sind, hat, habe, haben, im, am, beim, mit, von
