# How a change is read back (`do`) and reported (`did`).
did: {en: "{did}: {what}.", de: "{did}: {what}."}
did.for: {en: "{did} for **{patient}**", de: "{did} für **{patient}**"}
do.record: {en: "record {what}.", de: "Eintragen: {what}."}
did.record: {en: "Recorded", de: "Eingetragen"}
do.register: {en: "register {what}.", de: "Neu aufnehmen: {what}."}
did.register: {en: "Registered", de: "Aufgenommen"}
do.correct: {en: "correct {what}.", de: "Korrigieren: {what}."}
did.correct: {en: "Corrected", de: "Korrigiert"}
do.remove: {en: "remove {what}.", de: "Entfernen: {what}."}
did.remove: {en: "Removed", de: "Entfernt"}
do.void: {en: "mark as entered in error: {what}.", de: "Als Fehleintrag markieren: {what}."}
did.void: {en: "Marked as entered in error", de: "Als Fehleintrag markiert"}
do.end: {en: "end {what}.", de: "Beenden: {what}."}
did.end: {en: "Ended", de: "Beendet"}
do.withdraw: {en: "record as withdrawn: {what}.", de: "Als widerrufen eintragen: {what}."}
did.withdraw: {en: "Withdrawn", de: "Widerrufen"}
do.resolve: {en: "mark as resolved: {what}.", de: "Als ausgeheilt markieren: {what}."}
did.resolve: {en: "Resolved", de: "Ausgeheilt"}
do.confirm: {en: "mark as confirmed: {what}.", de: "Als gesichert markieren: {what}."}
did.confirm: {en: "Confirmed", de: "Gesichert"}
do.rule_out: {en: "mark as ruled out: {what}.", de: "Als ausgeschlossen markieren: {what}."}
did.rule_out: {en: "Ruled out", de: "Ausgeschlossen"}
do.complete: {en: "mark as done: {what}.", de: "Als erledigt markieren: {what}."}
did.complete: {en: "Done", de: "Erledigt"}
do.review: {en: "mark as reviewed: {what}.", de: "Als gesichtet markieren: {what}."}
did.review: {en: "Reviewed", de: "Gesichtet"}
do.prescribe: {en: "prescribe {what}.", de: "Verordnen: {what}."}
did.prescribe: {en: "Prescribed", de: "Verordnet"}
do.renew: {en: "renew {what}.", de: "Erneut verordnen: {what}."}
did.renew: {en: "Renewed", de: "Erneut verordnet"}
do.change: {en: "change to {what}.", de: "Als neue Dosierung verordnen: {what}."}
did.change: {en: "Dose changed", de: "Dosis geändert"}
do.stop: {en: "stop {what}.", de: "Absetzen: {what}."}
did.stop: {en: "Stopped", de: "Abgesetzt"}
do.hold: {en: "put on hold {what}.", de: "Pausieren: {what}."}
did.hold: {en: "On hold", de: "Pausiert"}
do.resume: {en: "resume {what}.", de: "Fortsetzen: {what}."}
did.resume: {en: "Resumed", de: "Fortgesetzt"}
do.order: {en: "order {what}.", de: "Anfordern: {what}."}
did.order: {en: "Ordered", de: "Angefordert"}
do.cancel: {en: "cancel {what}.", de: "Stornieren: {what}."}
did.cancel: {en: "Cancelled", de: "Storniert"}
do.issue: {en: "issue: {what}.", de: "Ausstellen: {what}."}
did.issue: {en: "Issued", de: "Ausgestellt"}
do.sign: {en: "sign the note of {what}.", de: "Signieren: {what}."}
did.sign: {en: "Signed", de: "Signiert"}
do.book: {en: "book {what}.", de: "Buchen: {what}."}
did.book: {en: "Booked", de: "Gebucht"}
do.move: {en: "move {what}.", de: "Verschieben: {what}."}
did.move: {en: "Moved", de: "Verschoben"}
do.send: {en: "send {what}.", de: "Senden: {what}."}
did.send: {en: "Sent", de: "Gesendet"}
do.undo: {en: "undo {what}.", de: "Rückgängig machen: {what}."}
did.undo: {en: "Undone", de: "Rückgängig gemacht"}

# What is changed
one.contacts: {en: "the contact {text}", de: "Kontakt {text}"}
one.coverage: {en: "the insurance {text}", de: "Versicherung {text}"}
one.consents: {en: "{text}", de: "{text}"}
one.flags: {en: "the alert “{text}”", de: "Hinweis „{text}“"}
one.death: {en: "death on {day}", de: "Tod am {day}"}
one.problems: {en: "the diagnosis {text}", de: "Diagnose {text}"}
one.allergies: {en: "the allergy {text}", de: "Allergie {text}"}
one.family: {en: "in the family history, {text}", de: "In der Familienanamnese {text}"}
one.social: {en: "{text}", de: "{text}"}
one.immunisations: {en: "the vaccination {text}", de: "Impfung {text}"}
one.procedures: {en: "the procedure {text}", de: "Maßnahme {text}"}
one.care_plans: {en: "the care plan {text}", de: "Behandlungsplan {text}"}
one.goals: {en: "the goal {text}", de: "Ziel {text}"}
one.outside: {en: "{text}, as taken without a prescription from here", de: "{text} als Fremd- oder Selbstmedikation"}
one.orders: {en: "the order {text}", de: "Anforderung {text}"}
one.notes: {en: "the note “{text}”", de: "Notiz „{text}“"}
one.soap: {en: "the unsigned SOAP note {text}", de: "Unsignierte SOAP-Notiz {text}"}
one.appointment: {en: "the appointment {text}", de: "Termin {text}"}
one.hours:
  en: "the hours of {name}: {hours}, in slots of {minutes} minutes"
  de: "Sprechzeiten von {name}: {hours}, im Takt von {minutes} Minuten"
one.waiting_list: {en: "the waiting list entry: {text}", de: "Wartelisteneintrag: {text}"}
one.visits: {en: "the start of a visit: {text}", de: "Beginn eines Besuchs: {text}"}
one.open_visits: {en: "the visit: {text}", de: "Besuch: {text}"}
one.tasks: {en: "the task {text}", de: "Aufgabe {text}"}
one.messages: {en: "the message {text}", de: "Nachricht {text}"}
one.charges: {en: "the charge {text}", de: "Leistung {text}"}
addendum: {en: "an addendum “{text}” to the note {note}", de: "Nachtrag „{text}“ zur Notiz {note}"}
from_to: {en: "{old} to {new}", de: "{old} auf {new}"}

# Remarks in a read-back
as_said: {en: "(given as {value})", de: "(genannt: {value})"}
done_on: {en: "It is dated {day}.", de: "Datiert auf {day}."}
beside: {en: "The chart also has: {names}.", de: "In der Akte steht außerdem: {names}."}
similar: {en: "Possibly the same person: {names}.", de: "Möglicherweise dieselbe Person: {names}."}
allergies.replaces_none: {en: "The chart says “no known allergies”; this entry takes precedence.", de: "In der Akte steht „keine bekannten Allergien“; dieser Eintrag geht vor."}
allergies.still_taken: {en: "**The patient is on {names}.**", de: "**Aktuell verordnet: {names}.**"}
order.other_side:
  en: "Check the side: the reason names the other one."
  de: "Seite prüfen: Die Begründung nennt die andere."
order.outstanding: {en: "Already outstanding: {names}.", de: "Bereits ausstehend: {names}."}

# Why not
refused.none: {en: "{title}: there are none. Nothing was changed.", de: "{title}: Es gibt keine. Es wurde nichts geändert."}
refused.recorded:
  en: "That is recorded already: {what}. Nothing was changed."
  de: "Das ist schon eingetragen: {what}. Es wurde nichts geändert."
refused.registered:
  en: "{patient} is registered already. Nothing was changed."
  de: "{patient} ist bereits aufgenommen. Es wurde nichts geändert."
refused.has_allergy:
  en: "An allergy is recorded: {what}. It would have to be ruled out first. Nothing was changed."
  de: "Es ist eine Allergie erfasst: {what}. Sie müsste erst ausgeschlossen werden. Es wurde nichts geändert."
refused.needs:
  en: "That needs a value for {test}, in a unit that I know, and the chart has none."
  de: "Dafür fehlt in der Akte ein Wert für {test} in einer bekannten Einheit."
refused.no_result:
  en: "I found no such value for {test}. Nothing was changed."
  de: "Für {test} habe ich keinen solchen Wert gefunden. Es wurde nichts geändert."
refused.egfr:
  en: "The formula is for adults whose sex and birth date are recorded."
  de: "Die Formel gilt für Erwachsene, deren Geschlecht und Geburtsdatum erfasst sind."
refused.not_author:
  en: "Only its author or a doctor may sign this note."
  de: "Diese Notiz darf nur signieren, wer sie verfasst hat oder ärztlich tätig ist."
refused.empty_day:
  en: "Nothing was entered on {day}, so there is nothing to put together."
  de: "Am {day} wurde nichts eingetragen, daher gibt es nichts zusammenzustellen."
order.not_a_lab_test: {en: "“{text}” is not a lab test. Which test?", de: "„{text}“ ist kein Laborwert. Welcher Wert?"}
which.several: {en: "{title}: which one?", de: "{title}: Welcher Eintrag?"}
which.none: {en: "{title}: none fits “{text}”. Do you mean:", de: "{title}: Nichts passt zu „{text}“. Meinen Sie:"}
which.of: {en: "Which of these: {options}?", de: "Was davon: {options}?"}
sick_note.start:
  en: "A sick note can begin at most {days} days from today, and {day} is further. From which day?"
  de: "Eine AU kann höchstens {days} Tage vor oder nach heute beginnen, nicht am {day}. Ab welchem Tag?"
sick_note.end:
  en: "{day} is past or more than three months away. Until which day?"
  de: "{day} ist vorbei oder über drei Monate entfernt. Bis zu welchem Tag?"
undo.nothing: {en: "You have changed nothing in the last 24 hours.", de: "Sie haben in den letzten 24 Stunden nichts geändert."}
undo.done_already:
  en: "Your last change was an undo, which cannot be undone."
  de: "Ihre letzte Änderung war bereits ein Rückgängigmachen."
undo.changed_since:
  en: "Something of your last change has been changed again since, so it cannot be undone."
  de: "An Ihrer letzten Änderung wurde inzwischen erneut etwas geändert, daher lässt sie sich nicht rückgängig machen."
undo.several_patients:
  en: "That changed several patients' medication. Change each one back by itself."
  de: "Das betraf die Medikation mehrerer Personen. Bitte ändern Sie jede einzeln zurück."

# What is stored
note.title: {en: "Progress note", de: "Verlaufsnotiz"}
note.addendum: {en: "Addendum, {day}, {author}:", de: "Nachtrag, {day}, {author}:"}
referral: {en: "Referral: {to}", de: "Überweisung: {to}"}
desk: {en: "Reception", de: "Anmeldung"}
task.review: {en: "Lab results reviewed", de: "Laborwerte gesichtet"}
task.recall: {en: "Recall", de: "Recall"}
task.repeat: {en: "Repeat prescription requested: {drug}", de: "Folgerezept gewünscht: {drug}"}
task.pharmacy: {en: "to send the prescription for {drugs} to {pharmacy}", de: "Rezept über {drugs} an {pharmacy} senden"}
task.script: {en: "Send the prescription to {pharmacy}", de: "Rezept an {pharmacy} senden"}
pharmacy.unknown: {en: "the patient's pharmacy, which is not on record", de: "die Stammapotheke (nicht hinterlegt)"}
habit.smoking: {en: "Smoking", de: "Rauchen"}
habit.alcohol: {en: "Alcohol", de: "Alkohol"}
habit.drugs: {en: "Drugs", de: "Drogen"}
habit.occupation: {en: "Occupation", de: "Beruf"}
habit.other: {en: "Social history", de: "Sozialanamnese"}
vitals.unreadable:
  en: "I cannot record “{text}”. Give a vital sign with its value, such as pulse 72."
  de: "„{text}“ kann ich nicht eintragen. Nennen Sie einen Vitalwert mit Zahl, etwa Puls 72."
vitals.implausible:
  en: "“{text}” is not plausible or not clear. {about}: what is the value, with its unit ({units})?"
  de: "„{text}“ ist nicht plausibel oder nicht eindeutig. {about}: Wie lautet der Wert mit Einheit ({units})?"
vitals.first: {en: "There is no earlier value to compare with.", de: "Es gibt keinen früheren Wert zum Vergleich."}
vitals.jump: {en: "The last value was {value} on {day}.", de: "Der letzte Wert war {value} am {day}."}
