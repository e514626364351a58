# What FlowAgent says to a patient.
flow.hello:
  en: "Hello, I am the practice's AI assistant, not a person."
  de: "Guten Tag, ich bin der KI-Assistent der Praxis, kein Mensch."
flow.purpose: {en: "I would like to go through this form with you: {title}.", de: "Ich möchte dieses Formular mit Ihnen durchgehen: {title}."}
flow.rights:
  en: "What you say is written down and goes to the practice team. You can skip a question, pause or ask for a person at any time."
  de: "Was Sie sagen, wird mitgeschrieben und geht an das Praxisteam. Sie können jederzeit eine Frage überspringen, pausieren oder nach einem Menschen fragen."
flow.consent: {en: "Do you agree?", de: "Sind Sie einverstanden?"}
flow.birth: {en: "To be sure that it is you: what is your date of birth?", de: "Damit ich sicher bin, dass Sie es sind: Wann sind Sie geboren?"}
flow.birth.wrong: {en: "That is not the date that we have.", de: "Das ist nicht das Datum, das wir haben."}

flow.options: {en: "The options are: {options}.", de: "Zur Auswahl stehen: {options}."}
flow.options.many: {en: "There are {count} options, such as: {options}.", de: "Es gibt {count} Möglichkeiten, etwa: {options}."}
flow.options.several: {en: "You can name several, or none.", de: "Sie können mehrere nennen oder keine."}
flow.options.open: {en: "You can also use your own words.", de: "Sie können auch eigene Worte verwenden."}
flow.options.single: {en: "Yes or no?", de: "Ja oder nein?"}
flow.unit: {en: "In {unit}, please.", de: "Bitte in {unit}."}
flow.about: {en: "About {answer}:", de: "Zu {answer}:"}
flow.earlier: {en: "So far I have: {value}.", de: "Bisher habe ich: {value}."}
flow.offered: {en: "I have this: {answers}. Is that right?", de: "Ich habe Folgendes: {answers}. Stimmt das?"}
flow.more: {en: "{label}: is there another?", de: "{label}: Gibt es noch einen Eintrag?"}
flow.noted: {en: "Noted: {answers}.", de: "Notiert: {answers}."}
flow.yes: {en: "yes", de: "ja"}
flow.no: {en: "no", de: "nein"}
flow.in.min: {en: minutes, de: Minuten}
flow.in.h: {en: hours, de: Stunden}
flow.in.d: {en: days, de: Tagen}
flow.in.wk: {en: weeks, de: Wochen}
flow.in.mo: {en: months, de: Monaten}
flow.in.a: {en: years, de: Jahren}
flow.none: {en: none, de: keine}

flow.unclear: {en: "Sorry, I did not get that.", de: "Entschuldigung, das habe ich nicht verstanden."}
flow.want.boolean: {en: "Please say yes or no.", de: "Bitte sagen Sie ja oder nein."}
flow.want.integer: {en: "Please give one whole number.", de: "Bitte nennen Sie eine ganze Zahl."}
flow.want.decimal: {en: "Please give one number.", de: "Bitte nennen Sie eine Zahl."}
flow.want.quantity: {en: "Please give one number with its unit.", de: "Bitte nennen Sie eine Zahl mit Einheit."}
flow.want.date: {en: "Please give the day, the name of the month and the year, as far as you know them.", de: "Bitte nennen Sie Tag, Monat und Jahr, soweit Sie sie wissen."}
flow.want.dateTime: {en: "Please give the date and the time, such as 3 March 2026 at 2 pm.", de: "Bitte nennen Sie Datum und Uhrzeit, etwa 3. März 2026 um 14 Uhr."}
flow.want.time: {en: "Please give a time, such as 2:30 pm.", de: "Bitte nennen Sie eine Uhrzeit, etwa 14:30 Uhr."}
flow.want.string: {en: "Please say only the answer, or spell it.", de: "Bitte sagen Sie nur die Antwort, oder buchstabieren Sie sie."}
flow.limit.low: {en: "The least that I can take is {limit}.", de: "Der kleinste mögliche Wert ist {limit}."}
flow.limit.high: {en: "The most that I can take is {limit}.", de: "Der größte mögliche Wert ist {limit}."}
flow.limit.low.when: {en: "The earliest that I can take is {limit}.", de: "Frühestens möglich ist: {limit}."}
flow.limit.high.when: {en: "The latest that I can take is {limit}.", de: "Spätestens möglich ist: {limit}."}
flow.limit.short: {en: "That needs at least {limit} characters.", de: "Das braucht mindestens {limit} Zeichen."}
flow.limit.long: {en: "That can have at most {limit} characters.", de: "Das darf höchstens {limit} Zeichen haben."}
flow.limit.places: {en: "That can have at most {limit} decimal places.", de: "Das darf höchstens {limit} Nachkommastellen haben."}
flow.limit.fewest: {en: "Please name at least {limit}.", de: "Bitte nennen Sie mindestens {limit}."}
flow.limit.most: {en: "Please name at most {limit}.", de: "Bitte nennen Sie höchstens {limit}."}
flow.limit.exclusive: {en: "Those options do not go together.", de: "Diese Antworten passen nicht zusammen."}
flow.limit.pattern: {en: "That does not have the form that I need.", de: "Das hat nicht die Form, die ich brauche."}
flow.limit.unlikely: {en: "I heard {limit}, which seems unlikely. If it is right, please say it again.", de: "Ich habe {limit} verstanden, das erscheint mir unwahrscheinlich. Wenn es stimmt, sagen Sie es bitte noch einmal."}
flow.limit.unit: {en: "Do you mean {limit}? Then please say it again, or else give the unit.", de: "Meinen Sie {limit}? Dann sagen Sie es bitte noch einmal, oder nennen Sie die Einheit."}
flow.which:
  en: "{label}: there are {count} entries. Please say which, such as: change the first {label}."
  de: "{label}: Es gibt {count} Einträge. Bitte sagen Sie, welchen, etwa: erste {label} ändern."
flow.concern.unanswered:
  en: "This question is about your safety, so I am telling the practice team now. If it could apply to you, call 112."
  de: "Bei dieser Frage geht es um Ihre Sicherheit, deshalb informiere ich jetzt das Praxisteam. Wenn das auf Sie zutreffen könnte, rufen Sie 112 an."
flow.concern.self_harm:
  en: "Thank you for telling me. I am letting the practice team know now. If you are in danger, call 112. In many EU countries you can also talk to someone on 116 123."
  de: "Danke, dass Sie das sagen. Ich informiere jetzt das Praxisteam. Wenn Sie in Gefahr sind, rufen Sie 112 an. In vielen EU-Ländern hört Ihnen auch unter 116 123 jemand zu."

flow.skipped: {en: "All right.", de: "In Ordnung."}
flow.for_staff: {en: "I will leave that for the practice team.", de: "Das überlasse ich dem Praxisteam."}
flow.first: {en: "There is no earlier question.", de: "Es gibt keine frühere Frage."}
flow.status: {en: "Questions done: {done}. Still to come: about {left}.", de: "Erledigte Fragen: {done}. Es folgen noch etwa {left}."}
flow.help:
  en: "You can say: repeat, go back, skip, don't know, how much is left, pause, or that you want a person."
  de: "Sie können sagen: wiederholen, zurück, überspringen, weiß nicht, wie viel noch, Pause, oder dass Sie mit einem Menschen sprechen möchten."
flow.paused: {en: "Paused. Your answers are kept. Say continue when you are ready.", de: "Pause. Ihre Antworten bleiben erhalten. Sagen Sie weitermachen, wenn Sie so weit sind."}

flow.review: {en: "Here is what I have.", de: "Das habe ich notiert."}
flow.review.open: {en: "left open", de: "offen"}
flow.review.staff: {en: "left for the practice team", de: "für das Praxisteam offen"}
flow.review.part: {en: "Is that right so far?", de: "Stimmt das so weit?"}
flow.review.whole: {en: "Is all of that right?", de: "Stimmt das alles?"}
flow.change: {en: "Which answer should I change?", de: "Welche Antwort soll ich ändern?"}

flow.end.done: {en: "Thank you. The form is complete and has gone to the practice.", de: "Vielen Dank. Das Formular ist vollständig und liegt der Praxis vor."}
flow.end.incomplete:
  en: "Thank you. Your answers have gone to the practice. Some required ones are still open, and the team will go through them with you."
  de: "Vielen Dank. Ihre Antworten liegen der Praxis vor. Einige Pflichtangaben sind noch offen; das Team geht sie mit Ihnen durch."
flow.end.emergency: {en: "I am alerting the practice. Do not wait for their answer.", de: "Ich alarmiere die Praxis. Warten Sie nicht auf deren Antwort."}
flow.end.person: {en: "I am asking someone from the practice team to contact you.", de: "Ich bitte jemanden aus dem Praxisteam, sich bei Ihnen zu melden."}
flow.end.identity:
  en: "I could not confirm who you are, so I have to stop here. The practice team will help you."
  de: "Ich konnte nicht bestätigen, wer Sie sind, und muss hier aufhören. Das Praxisteam hilft Ihnen weiter."
flow.end.declined: {en: "That is fine. We will stop here, and you can fill in the form at the practice.", de: "Das ist in Ordnung. Wir hören hier auf; Sie können das Formular in der Praxis ausfüllen."}
flow.end.quit: {en: "We will stop here. The answers that you gave go to the practice.", de: "Wir hören hier auf. Ihre bisherigen Antworten gehen an die Praxis."}
flow.end.idle: {en: "This form has expired. Any answers that you gave go to the practice.", de: "Dieses Formular ist abgelaufen. Ihre bisherigen Antworten gehen an die Praxis."}
flow.end.refused: {en: "I could not file this form. Please contact the practice.", de: "Ich konnte dieses Formular nicht ablegen. Bitte wenden Sie sich an die Praxis."}

# What staff read.
flow.task.review: {en: "Review the form: {title}", de: "Formular prüfen: {title}"}
flow.task.open: {en: "Left open: {items}", de: "Offen geblieben: {items}"}
flow.task.unanswered: {en: "A safety question went unanswered: contact the patient now", de: "Eine Sicherheitsfrage blieb unbeantwortet: Patient sofort kontaktieren"}
flow.task.self_harm: {en: "Thoughts of death or self-harm in a form: contact the patient now", de: "Gedanken an Tod oder Selbstverletzung in einem Formular: Patient sofort kontaktieren"}
flow.task.identity: {en: "The birth date was not confirmed in a form.", de: "Das Geburtsdatum wurde in einem Formular nicht bestätigt."}
flow.did.hand-over: {en: "A form called for a person.", de: "Ein Formular hat eine Person angefordert."}
flow.did.fill-form: {en: "Filed a form.", de: "Formular abgelegt."}
flow.did.accept-form: {en: "Accepted a form's results.", de: "Werte aus einem Formular übernommen."}
flow.task.fill: {en: "Fill in the form: {title}", de: "Formular ausfüllen: {title}"}
title.forms: {en: "Forms", de: "Formulare"}
one.forms: {en: "the form {text}", de: "Formular {text}"}
do.accept: {en: "accept {what}.", de: "{what} übernehmen."}
did.accept: {en: "Accepted", de: "Übernommen"}
refused.no_birth_date:
  en: "This form checks the birth date, and the chart has none."
  de: "Dieses Formular prüft das Geburtsdatum, und in der Akte steht keines."
