# A message under `to_patient.KEY` takes the place of KEY when a patient is spoken to.
to_patient.did.for: {en: "{did}", de: "{did}"}
to_patient.read_back.patient: {en: "", de: ""}
to_patient.assumed.practitioner: {en: "", de: ""}
to_patient.do.book: {en: "Book for you: {what}.", de: "Für Sie buchen: {what}."}
to_patient.do.move: {en: "Move {what}.", de: "Verschieben: {what}."}
to_patient.do.cancel: {en: "Cancel {what}.", de: "Absagen: {what}."}
to_patient.did.cancel: {en: "Cancelled", de: "Abgesagt"}
to_patient.confirm: {en: "Shall I go ahead?", de: "Soll ich das tun?"}
to_patient.declined: {en: "All right. Nothing was changed.", de: "In Ordnung. Es wurde nichts geändert."}
to_patient.remark.help: {en: "Tell me what you need.", de: "Schreiben Sie, was Sie brauchen."}
to_patient.examples: {en: "You can write, for example:", de: "Sie können zum Beispiel schreiben:"}
to_patient.unknown_words: {en: "", de: ""}
to_patient.appointments.none: {en: "You have no appointment booked.", de: "Sie haben keinen Termin gebucht."}
to_patient.appointments.which: {en: "Which appointment do you mean?", de: "Welchen Termin meinen Sie?"}
to_patient.appointments.lacks:
  en: "You have no appointment that fits “{text}”. Do you mean:"
  de: "Sie haben keinen Termin, der zu „{text}“ passt. Meinen Sie:"
to_patient.nothing: {en: "There is nothing here.", de: "Hier gibt es nichts."}
to_patient.message: {en: "{sender}: “{text}”", de: "{sender}: „{text}“"}
to_patient.title.appointments: {en: "Your appointments", de: "Ihre Termine"}
to_patient.title.past_appointments: {en: "Your past appointments", de: "Ihre vergangenen Termine"}
to_patient.title.medications: {en: "Your medication", de: "Ihre Medikamente"}
to_patient.title.allergies: {en: "Your allergies", de: "Ihre Allergien"}
to_patient.title.messages: {en: "Your messages", de: "Ihre Nachrichten"}
to_patient.title.released_results: {en: "Your results", de: "Ihre Werte"}
to_patient.title.released_documents: {en: "Your documents", de: "Ihre Dokumente"}
to_patient.released.none:
  en: "The practice has released nothing here yet."
  de: "Die Praxis hat dazu noch nichts freigegeben."
to_patient.refused.role: &not_here {en: "I cannot do that here.", de: "Das kann ich hier nicht tun."}
to_patient.refused.agent: *not_here
to_patient.fail.tool_unknown: *not_here
to_patient.refused.own_record:
  en: "I can only help with your own record. For somebody else, please call the practice."
  de: "Ich kann nur zu Ihrer eigenen Akte helfen. Für andere Personen rufen Sie bitte in der Praxis an."
to_patient.fail.model_unavailable: &not_understood
  en: "I did not understand that, and nothing was changed. I give no medical advice. In an emergency, call 112."
  de: "Das habe ich nicht verstanden, und es wurde nichts geändert. Ich gebe keinen medizinischen Rat. Im Notfall rufen Sie 112 an."
to_patient.no_answer: *not_understood
to_patient.model.unreachable: *not_understood
to_patient.model.busy: *not_understood
to_patient.model.rejected: *not_understood
to_patient.model.garbled: *not_understood

booking.choose: {en: "Which time suits you? Or name another day.", de: "Welcher Termin passt Ihnen? Oder nennen Sie einen anderen Tag."}
booking.too_many:
  en: "You have {count} appointments already. For another, please call the practice."
  de: "Sie haben bereits {count} Termine. Für einen weiteren rufen Sie bitte in der Praxis an."

do.ask_repeat: {en: "Ask the practice for a repeat prescription of {what}.", de: "Die Praxis um ein Folgerezept bitten: {what}."}
did.ask_repeat: {en: "Passed to the practice, where a doctor decides", de: "An die Praxis weitergegeben, dort wird ärztlich entschieden"}
repeat.which: {en: "Which medicine do you need?", de: "Welches Medikament brauchen Sie?"}
repeat.all: {en: "All of them", de: "Alle"}
repeat.nothing:
  en: "No medication is on record for you, so there is none to repeat. Please book an appointment."
  de: "Für Sie ist kein Medikament eingetragen, daher gibt es kein Folgerezept. Bitte buchen Sie einen Termin."
repeat.not_taken:
  en: "“{drug}” is not among your current medication, and only a doctor can prescribe something new. Please book an appointment."
  de: "„{drug}“ gehört nicht zu Ihrer aktuellen Medikation, und Neues wird nur ärztlich verordnet. Bitte buchen Sie einen Termin."
repeat.waiting:
  en: "The practice already has your request for {drugs}."
  de: "Ihre Anfrage zu {drugs} liegt der Praxis bereits vor."
repeat.open: {en: "with the practice", de: "liegt der Praxis vor"}
repeat.completed: {en: "dealt with", de: "bearbeitet"}
repeat.closed: {en: "closed, please ask the practice", de: "geschlossen, bitte fragen Sie in der Praxis nach"}
repeat.none: {en: "You have not asked for any.", de: "Sie haben keines angefragt."}
title.repeat_requests: {en: "Repeat prescriptions that you asked for", de: "Ihre Rezeptanfragen"}
title.assigned_forms: {en: "Forms to fill in", de: "Formulare zum Ausfüllen"}
forms.none: {en: "No form is waiting.", de: "Es wartet kein Formular."}
task.question: {en: "A question from the patient", de: "Eine Frage aus dem Patientenportal"}
question.offer:
  en: "I give no diagnosis or medical advice. In an emergency, call 112. I can pass this to the practice: “{text}”"
  de: "Ich stelle keine Diagnose und gebe keinen medizinischen Rat. Im Notfall rufen Sie 112 an. Ich kann dies an die Praxis weitergeben: „{text}“"
question.passed:
  en: "I have passed this to the practice. If it cannot wait, call them. In an emergency, call 112."
  de: "Ich habe das an die Praxis weitergegeben. Wenn es nicht warten kann, rufen Sie dort an. Im Notfall rufen Sie 112 an."

# For staff
do.release: {en: "release to the patient's portal: {what}.", de: "Im Patientenportal freigeben: {what}."}
did.release: {en: "Released", de: "Freigegeben"}
do.unrelease: {en: "take out of the patient's portal: {what}.", de: "Aus dem Patientenportal nehmen: {what}."}
did.unrelease: {en: "Taken out of the portal", de: "Aus dem Portal genommen"}
task.release: {en: "Released to the patient", de: "Im Patientenportal freigegeben"}
title.unreleased: {en: "Documents to release", de: "Dokumente zum Freigeben"}
title.unreleased_results: {en: "Results to release", de: "Werte zum Freigeben"}
title.released: {en: "In the patient's portal", de: "Im Patientenportal"}
title.released_results: {en: "Results in the patient's portal", de: "Werte im Patientenportal"}
title.released_documents: {en: "Documents in the patient's portal", de: "Dokumente im Patientenportal"}
released.note: {en: "Note: {title}", de: "Notiz: {title}"}
released.none: {en: "Nothing has been released.", de: "Es ist nichts freigegeben."}
