padding:
  en: please, Tucan
  de: bitte
greeting:
  en: hi, hello, hey, hi there, hello there, good morning, good afternoon, good evening, morning
  de: hallo, guten Morgen, guten Tag, guten Abend, moin, servus, grüß Gott
thanks:
  en: thanks, thank you, thanks a lot, many thanks, thank you very much, cheers, great thanks, ok thanks, bye, goodbye
  de: danke, dankeschön, danke schön, danke sehr, vielen Dank, super danke, tschüss, auf Wiedersehen
help:
  en: help, what can you do, commands
  de: Hilfe, was kannst du, was können Sie, Befehle
"yes":
  en: yes, y, yep, yeah, confirm, confirmed, approve, approved, correct, go ahead, do it, yes go ahead, yes thanks, yes confirm, yes correct
  de: ja, j, jawohl, bestätigen, bestätigt, richtig, stimmt, passt, ja genau, ja danke, ja passt, ja richtig
# Approves only the question of the turn just before; later it could mean "noted".
okay:
  en: ok, okay, sure, fine
  de: gut, genau, in Ordnung
"no":
  en: no, n, nope, cancel, stop, wrong patient, no thanks, don't, do not, reject, never mind, forget it
  de: nein, nee, abbrechen, stopp, halt, falscher Patient, trotzdem nicht, nein danke, doch nicht, lieber nicht, vergiss es
# Answers a question about something optional.
nothing:
  en: none, nothing, no instructions
  de: keine, nichts, keine Hinweise
negation:
  en: no, not, without, never, don't, haven't, denies
  de: kein, keine, keinen, nicht, ohne, nie
# Model-labelled: no clinician has reviewed this list.
emergency:
  en: >-
    emergency, chest pain, chest pains, pain in my chest, chest hurts, chest is tight, chest feels tight, tight chest,
    pressure in my chest, pressure on my chest, heart attack, stroke, can't breathe, cannot breathe,
    can not breathe, can hardly breathe, not breathing, short of breath, shortness of breath, trouble breathing,
    difficulty breathing, struggling to breathe, unconscious, passed out, collapsed, seizure, bleeding heavily,
    heavy bleeding, won't stop bleeding, coughing up blood, vomiting blood, overdose, overdosed, too many pills,
    too many tablets, suicide, suicidal, kill myself, end my life, want to die, don't want to live, hurt myself,
    throat is swelling, throat is closing, face is drooping, slurred speech, anaphylaxis
  de: >-
    Notfall, Brustschmerzen, Brustschmerz, Schmerzen in der Brust, Druck auf der Brust, Engegefühl in der Brust,
    Brust tut weh, Herzinfarkt, Schlaganfall, keine Luft, kaum Luft, schlecht Luft, Atemnot, Luftnot, nicht atmen,
    atmet nicht, bewusstlos, ohnmächtig, zusammengebrochen, Krampfanfall, starke Blutung, blute stark, blutet stark,
    huste Blut, Blut erbrochen, Überdosis, zu viele Tabletten, Selbstmord, Suizid, Suizidgedanken, umbringen,
    umzubringen, nicht mehr leben, das Leben nehmen, will sterben, Hals schwillt zu, gelähmt, Lähmung
person:
  en: >-
    talk to a person, speak to a person, talk to a human, speak to a human, talk to someone, speak to someone,
    speak with someone, real person, call me back
  de: >-
    mit einem Menschen, mit jemandem sprechen, mit einer Person sprechen, mit einem Mitarbeiter, um Rückruf,
    rufen Sie mich zurück
