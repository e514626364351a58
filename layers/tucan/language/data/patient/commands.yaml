# What a patient can say in place of an answer. A `*` stands for the rest of a word.
commands:
  repeat: >-
    repeat*, say that again, say it again, say again, come again, once more, one more time, pardon, pardon me, sorry what,
    excuse me, didn't catch, did not catch, didn't hear, did not hear, can't hear, couldn't hear, didn't get that,
    missed that, what was that, what was the question, what did you say, what did you ask, what were the options,
    what are the options, what were the choices, what are the choices, what are my options, options again, question again,
    list again, slower, more slowly, louder, speak up, read them again, read that again, by me again, past me again, ask that again, ask me again,
    wie bitte, wiederhol*, noch mal, nochmal, noch einmal, nicht verstanden, nicht gehört, nicht mitbekommen,
    was war die Frage, wie war die Frage, was haben Sie gesagt, was haben Sie gefragt, zur Auswahl, welche Möglichkeiten,
    welche Optionen, langsamer, lauter
  help: >-
    what do you mean, what does that mean, don't understand, do not understand, explain, why do you ask, why do you need,
    was meinen Sie, wie meinen Sie, was heißt das, was bedeutet, verstehe nicht, versteh nicht, verstehe die Frage nicht,
    verstehe ich nicht, versteh ich nicht, erklären, warum fragen Sie
  back: >-
    go back, back one, one back, step back, previous question, last question again, question before, undo, that was wrong,
    that's wrong, that is wrong, that's not right, change my last answer, change that, I made a mistake, I misunderstood, I misheard, falsch verstanden, missverstanden,
    zurück, vorherige Frage, vorige Frage, Frage davor, das war falsch, das ist falsch, ich habe mich vertan, ich hab mich vertan
  status: >-
    how much is left, how much left, how much more, how much longer, how many more, how many questions, how many are left,
    how long will this, how long is this, how far, nearly done, almost done, are we done, nearly finished, what's left,
    wie viel noch, wie viele noch, wie lange noch, wie lange dauert, wie viele Fragen, wie viel fehlt, wie viel ist noch,
    wie viel kommt noch, wie weit, bald fertig, gleich fertig
  pause: >-
    pause, take a break, need a break, a break, continue later, finish later, do this later, come back later, one moment,
    just a moment, just a minute, give me a minute, give me a moment, give me a second, one second, one sec,
    just a second, just a sec, wait a second, hang on a second, hang on a minute, hold on a second, hold on a minute,
    hold on a moment, wait a minute, let me look, let me look it up, let me check, let me find it, ich schaue nach, ich schau nach,
    ich schaue kurz nach, ich schau mal nach, muss nachschauen, muss nachsehen, muss kurz nachschauen, eine Sekunde, kleinen Moment,
    Pause, später weiter*, einen Moment, einen Augenblick, unterbrechen
  quit: >-
    cancel the form, stop the form, end the form, don't want to continue, do not want to continue, don't want to go on with this,
    Fragebogen abbrechen, Formular abbrechen, nicht weitermachen, nicht mehr weitermachen
  skip: >-
    skip*, next question, next one, move on, rather not say, rather not answer, rather not tell, prefer not to say,
    prefer not to answer, don't want to say, don't want to answer, do not want to say, do not want to answer, won't say,
    no comment, not go into, not get into, not talk about, not discuss, don't want to talk about, keep that to myself, that's private, none of your business, leave that, leave it blank, leave it out, not applicable, doesn't apply,
    don't have one, haven't got one,
    überspring*, nächste Frage, auslassen, weglassen, keine Angabe, nicht sagen, nichts sagen, nichts dazu sagen, nicht darüber sprechen, nicht darüber reden, nicht drüber reden, nicht antworten, nicht beantworten, nicht angeben,
    sag ich nicht, sage ich nicht, sag ich lieber nicht, sage ich lieber nicht, verrate ich nicht, geht Sie nichts an,
    kein Kommentar, trifft nicht zu
  unknown: >-
    don't know, don't * know, do not know, dunno, no idea, no clue, not a clue, haven't a clue, not sure, unsure, can't remember,
    cannot remember, don't remember, do not remember, can't recall, don't recall, forgot*, I forget, couldn't say,
    couldn't tell you, can't say, wouldn't know, haven't measured, haven't checked, haven't taken it, haven't weighed,
    didn't measure, didn't check, never measured, never checked, no thermometer, don't have a thermometer, haven't got a thermometer, never check, never check it,
    never measure, it escapes me, slipped my mind, fällt mir nicht ein, fällt mir * nicht ein, fällt mir * * nicht ein, entfallen, wenn ich das wüsste,
    weiß nicht, weiß ich nicht, weiß es nicht, weiß das nicht, weiß ich * nicht, weiß ich * * nicht, weiß es * nicht, weiß * nicht,
    keine Ahnung, keinen Schimmer,
    kein Plan, nicht sicher, vergessen, nicht erinnern, nicht mehr erinnern, erinnere mich nicht, nicht im Kopf,
    nicht gemessen, nie gemessen, nicht gewogen, nicht mehr gewogen, kein Thermometer, überfragt

# The same, but only when nothing else is said.
alone:
  repeat: what, sorry, huh, eh, again, was, wie, bitte, hä, Entschuldigung
  help: help, Hilfe
  back: back, previous, wrong, falsch
  pause: stop, wait, hold on, hang on, later, stopp, halt, Moment, warten Sie, später
  resume: continue, resume, carry on, go on, I'm back, I'm ready, ready, weitermachen, fortsetzen, bin wieder da, ich bin wieder da, es kann weitergehen
  quit: cancel, abbrechen, beenden
  skip: pass, n a
  onward: next, weiter
  person: person, a person, human, a human, staff, operator, receptionist, Mensch, Mitarbeiter, Mitarbeiterin, Personal
  done: >-
    that's all, that is all, that's it, that's everything, no more, nothing else, nothing more, the only one, that's the only one, just that, only that, nur das, nur das eine, no others, done, finished,
    das war's, das wars, das war alles, das ist alles, sonst nichts, sonst keine, mehr nicht, nichts weiter, keine weiteren, fertig

# What may surround a command in answer to a question that takes any text.
padding: >-
  please, thanks, thank you, sorry, oh, um, uh, er, hmm, well, okay, ok, no, can, could, would, will, you, we, I, I'd, I'm,
  I've, have, let's, like, want, need, to, just, that, this, it, one, the, a, question, questions, again, really, afraid, is,
  are, there, left, for now, take, honestly, bitte, danke, Entschuldigung, Moment, äh, ähm, also, nein, können, könnten, kann,
  Sie, wir, ich, möchte, will, brauche, würde, gern, gerne, lieber, das, die, diese, es, eine, Frage, mal, noch, mehr, leider,
  hab, habe, bin, mir, mich, sagen, gehen, machen, kurz, kurze, akustisch, denn, sind, kommen, übrig, genau

# What opens a correction. `meant` leaves no doubt that it is one, and is about the last answer.
meant: I meant, I said, correction, make that, that should be, it should be, ich meinte, ich sagte, Korrektur
"no": no, nope, nein, nee, wrong, that's wrong, falsch, Quatsch
correction: >-
  actually, sorry, wait, oh, oops, hang on, I mean, I forgot, ich hab vergessen, ich habe vergessen, hab ich vergessen, change, please change, Entschuldigung, Moment, halt, ach, übrigens,
  eigentlich, ich meine, ändern Sie, ändere, korrigieren Sie, korrigiere
# Beside the name of a question, these ask for it again.
change: change, correct, fix, go back to, back to, änder*, korrigier*, zurück zu*
wrong: was wrong, is wrong, is incorrect, was incorrect, is not right, isn't right, falsch, stimmt nicht
wish: yes, yeah, ja, doch, entry, Eintrag, want to, like to, need to, answer, question, about, please, möchte, will, muss, Antwort, Frage, bitte

# What a patient may not know, and still say nothing else.
nameless: name, called, which one, what, exact*, any more, anymore, Name, Namen, heißt, hieß, welches, mehr

# Around an entry of a list. `also` shows that it joins the others.
also: and, also, plus, too, as well, in addition, on top of that, und, auch, noch, außerdem, zusätzlich, dazu, sowie
before_entry: >-
  yes, yeah, yep, correct, right, that's right, but, oh, well, then, to, I take, I'm taking, I'm on, I also take, I'm also on, I'm also taking, I'm allergic to, I'm also allergic to,
  there's, there is, ja, jo, doch, stimmt, genau, richtig, aber, ach, dann, gegen, ich nehme, ich nehm, nehme ich
another: one more, another, another one, eins, eines, einen, eine, ein weiteres, weitere
after_entry: please, thanks, nehme ich, nehm ich, bitte, danke
