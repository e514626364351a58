# Small talk and endings
remark.greeting: {en: "Hello. What can I do for you?", de: "Hallo. Was kann ich für Sie tun?"}
remark.thanks: {en: "You're welcome.", de: "Gern."}
remark.help: {en: "Say what you need in one line.", de: "Sagen Sie in einer Zeile, was Sie brauchen."}
remark.yes: &nothing_open
  en: "No question was open when you sent this, so it confirmed nothing."
  de: "Als Sie das gesendet haben, war keine Frage offen. Es wurde nichts bestätigt."
remark.okay: *nothing_open
remark.no: &nothing_changed {en: "Nothing was changed.", de: "Es wurde nichts geändert."}
nothing_changed: *nothing_changed
own_words: {en: "(That is the model's own answer. Nothing was changed.)", de: "(Das ist die eigene Antwort des Modells. Es wurde nichts geändert.)"}
declined: {en: "Cancelled. Nothing was changed.", de: "Abgebrochen. Es wurde nichts geändert."}
no_answer: {en: "I have no answer to that from the chart.", de: "Darauf habe ich aus der Akte keine Antwort."}
examples: {en: "Commands like these always work:", de: "Solche Befehle funktionieren immer:"}
unknown_words: {en: "“{words}” is no patient, drug or test that I know.", de: "„{words}“ kenne ich weder als Patient noch als Medikament oder Messwert."}
stopped_too_late: {en: "Stop came after this was written.", de: "Der Stopp kam, als dies schon eingetragen war."}
emergency.call:
  en: "**This may be an emergency. Call 112 now.**"
  de: "**Das kann ein Notfall sein. Rufen Sie jetzt 112 an.**"
emergency.done:
  en: "I have left the practice an urgent message. Do not wait for their answer."
  de: "Ich habe der Praxis eine dringende Nachricht hinterlassen. Warten Sie nicht auf deren Antwort."
emergency.task: {en: "Possible emergency: contact the patient now", de: "Möglicher Notfall: Patient sofort kontaktieren"}
handover.done: {en: "I have passed this to the practice team.", de: "Ich habe das an das Praxisteam weitergegeben."}
handover.task: {en: "A request needs a person", de: "Eine Anfrage braucht eine Person"}

# Failures
fail.aborted: {en: "Stopped.", de: "Gestoppt."}
fail.deadline_exceeded: {en: "This took too long and was given up.", de: "Das hat zu lange gedauert und wurde abgebrochen."}
fail.internal_error:
  en: "Something went wrong. Only what is listed here was written. Please try again."
  de: "Etwas ist schiefgegangen. Eingetragen wurde nur, was hier steht. Bitte versuchen Sie es erneut."
fail.restricted:
  en: "The use of this patient's data is restricted. Nothing was shown or changed."
  de: "Die Verarbeitung der Daten dieser Person ist eingeschränkt. Es wurde nichts gezeigt oder geändert."
fail.stale_task: {en: "That question is no longer open.", de: "Diese Frage ist nicht mehr offen."}
fail.tool_unknown:
  en: "The model asked for a tool that does not exist. Nothing was changed."
  de: "Das Modell hat ein Werkzeug verlangt, das es nicht gibt. Es wurde nichts geändert."
fail.budget_exhausted:
  en: "This needed more steps than one request may take. Nothing was changed. Try it in parts."
  de: "Das braucht mehr Schritte, als eine Anfrage haben darf. Es wurde nichts geändert. Bitte teilen Sie es auf."
fail.model_unavailable:
  en: "I could not read this as a command, and this clinic has no model set. Nothing was changed."
  de: "Ich konnte das nicht als Befehl lesen, und für diese Praxis ist kein Modell eingerichtet. Es wurde nichts geändert."
model.unreachable:
  en: "The model could not be reached or did not answer in time. Nothing was changed."
  de: "Das Modell war nicht erreichbar oder hat nicht rechtzeitig geantwortet. Es wurde nichts geändert."
model.busy:
  en: "The model's provider is busy or failing. Nothing was changed."
  de: "Der Anbieter des Modells ist überlastet oder gestört. Es wurde nichts geändert."
model.rejected:
  en: "The model's provider refused the request: check the clinic's model URL, name and key. Nothing was changed."
  de: "Der Anbieter hat die Anfrage abgelehnt: Bitte URL, Name und Schlüssel des Modells prüfen. Es wurde nichts geändert."
model.over_budget:
  en: "This needs the model, and the clinic's budget for it is used up for this month. Nothing was changed."
  de: "Dafür wird das Modell gebraucht, und das Budget der Praxis für diesen Monat ist aufgebraucht. Es wurde nichts geändert."
model.garbled:
  en: "The model's answer was not usable. Nothing was changed."
  de: "Die Antwort des Modells war nicht brauchbar. Es wurde nichts geändert."
refused.role: {en: "Your role may not do this.", de: "Ihre Rolle darf das nicht."}
refused.seemingly:
  en: "This seems to be about something that your role may not see or do. Nothing was changed."
  de: "Das scheint etwas zu betreffen, das Ihre Rolle nicht sehen oder tun darf. Es wurde nichts geändert."
refused.agent: {en: "This assistant cannot do that.", de: "Diese Assistenz kann das nicht."}
refused.own_record: {en: "I can only help with your own record.", de: "Ich kann nur zu Ihrer eigenen Akte helfen."}
refused.deceased:
  en: "{patient} is recorded as deceased. Nothing was changed."
  de: "{patient} ist als verstorben eingetragen. Es wurde nichts geändert."
refused.not_now:
  en: "This would be entered as of now, but you said “{when}”. Nothing was changed."
  de: "Das würde für jetzt eingetragen, aber Sie sagten „{when}“. Es wurde nichts geändert."
refused.too_many:
  en: "That is too much for one request. Nothing was changed. Try it in parts."
  de: "Das ist zu viel für eine Anfrage. Es wurde nichts geändert. Bitte teilen Sie es auf."

# Questions
ask.patient: {en: "Which patient?", de: "Für welchen Patienten?"}
ask.drug: {en: "Which drug?", de: "Welches Medikament?"}
ask.dose: {en: "What dose? For example 500 mg.", de: "Welche Dosis? Zum Beispiel 500 mg."}
ask.frequency: {en: "How often? For example twice a day or 1-0-1.", de: "Wie oft? Zum Beispiel zweimal täglich oder 1-0-1."}
ask.duration: {en: "For how long? For example 7 days, or ongoing.", de: "Wie lange? Zum Beispiel 7 Tage oder dauerhaft."}
ask.instructions: {en: "What are the instructions for taking it? Or say none.", de: "Wie lauten die Einnahmehinweise? Sonst: keine."}
ask.when: {en: "Which day and time? For example tomorrow at 11.", de: "An welchem Tag und wann? Zum Beispiel morgen um 11."}
ask.practitioner: {en: "With whom?", de: "Bei wem?"}
ask.readings: {en: "{about}: what is the value?", de: "{about}: Wie lautet der Wert?"}
ask.reading: {en: "{about}: what is the right value?", de: "{about}: Wie lautet der richtige Wert?"}
ask.day: {en: "Which day?", de: "An welchem Tag?"}
ask.period: {en: "Which day or period? For example last 6 months.", de: "Welcher Tag oder Zeitraum? Zum Beispiel letzte 6 Monate."}
ask.due: {en: "For when?", de: "Für wann?"}
ask.until: {en: "Until which day, or for how long?", de: "Bis zu welchem Tag, oder wie lange?"}
charge.only_today:
  en: "This adds a charge for today. Which fee code or service?"
  de: "Damit wird eine Leistung für heute erfasst. Welche Ziffer oder Leistung?"
ask.count: {en: "How many? Up to 100.", de: "Wie viele? Bis zu 100."}
ask.tests: {en: "Which test?", de: "Welcher Wert?"}
ask.test: {en: "Which test?", de: "Welcher Wert?"}
ask.text: {en: "What should it say?", de: "Wie lautet der Text?"}
ask.reason: {en: "What is the reason? Or say none.", de: "Was ist der Grund? Sonst: keine."}
ask.name: {en: "What is the given and family name?", de: "Wie lauten Vor- und Nachname?"}
ask.born: {en: "What is the birth date, with the whole year?", de: "Wie lautet das Geburtsdatum, mit vollem Jahr?"}
ask.gender: {en: "Female, male or diverse?", de: "Weiblich, männlich oder divers?"}
ask.address:
  en: "What is the address? For example Lindenweg 3, 10827 Berlin."
  de: "Wie lautet die Adresse? Zum Beispiel Lindenweg 3, 10827 Berlin."
ask.phone: {en: "What is the phone number, with its area code?", de: "Wie lautet die Telefonnummer, mit Vorwahl?"}
ask.email: {en: "What is the email address?", de: "Wie lautet die E-Mail-Adresse?"}
ask.relation: {en: "Which relative?", de: "Welche Angehörige, welcher Angehörige?"}
ask.insurer: {en: "Which insurer?", de: "Welche Krankenkasse?"}
ask.decision: {en: "Do they consent or refuse?", de: "Willigt die Person ein oder lehnt sie ab?"}
ask.diagnosis: {en: "Which diagnosis?", de: "Welche Diagnose?"}
ask.substance: {en: "Allergic to what?", de: "Allergisch wogegen?"}
ask.vaccine: {en: "Which vaccine?", de: "Welche Impfung?"}
ask.lot: {en: "What is the lot number?", de: "Wie lautet die Chargennummer?"}
ask.study: {en: "Which examination?", de: "Welche Untersuchung?"}
ask.site: {en: "Of which part of the body?", de: "Von welcher Körperregion?"}
ask.side: {en: "{site}: left, right or both?", de: "{site}: links, rechts oder beidseits?"}
ask.specialty: {en: "To which specialty?", de: "Zu welcher Fachrichtung?"}
ask.urgency: {en: "Is it urgent or routine?", de: "Ist es dringend oder Routine?"}
ask.certainty: {en: "Is it suspected or confirmed?", de: "Ist es ein Verdacht oder gesichert?"}
ask.pack: {en: "Which pack? For example N2.", de: "Welche Packung? Zum Beispiel N2."}
ask.minutes: {en: "How many minutes? From 5 to 120.", de: "Wie viele Minuten? Von 5 bis 120."}
ask.days: {en: "On which weekdays?", de: "An welchen Wochentagen?"}
ask.hours: {en: "Which hours? For example 8-12 and 14-16, or off.", de: "Welche Zeiten? Zum Beispiel 8-12 und 14-16, oder frei."}
ask.owner: {en: "For whom?", de: "Für wen?"}
ask.to: {en: "To whom, or to what?", de: "An wen, oder wozu?"}
ask.appointment: {en: "Which appointment?", de: "Welcher Termin?"}
ask.other: {en: "What should “{field}” be?", de: "Wie soll „{field}“ lauten?"}
unreadable: {en: "I could not read “{text}”.", de: "„{text}“ konnte ich nicht lesen."}
conflicting: {en: "“{text}” does not go together.", de: "„{text}“ passt nicht zusammen."}
confirm: {en: "Shall I go ahead?", de: "Soll ich das eintragen?"}
warning: {en: "**Warning. Nothing has been written.**", de: "**Warnung. Es wurde nichts eingetragen.**"}
override:
  en: "To go on anyway, answer “override” and your reason."
  de: "Um dennoch fortzufahren, antworten Sie mit „trotzdem“ und Ihrer Begründung."
which_question: {en: "Several questions are open. Which do you mean?", de: "Mehrere Fragen sind offen. Welche meinen Sie?"}

# Patients
patient: {en: "{name}, born {born}", de: "{name}, geb. {born}"}
for: {en: "{what} for {patient}", de: "{what} für {patient}"}
patient.not_found: {en: "I found no patient “{name}”. Who do you mean?", de: "„{name}“ habe ich nicht gefunden. Wen meinen Sie?"}
patient.not_found_born:
  en: "I found no patient “{name}” with that birth date. Who do you mean?"
  de: "„{name}“ habe ich mit diesem Geburtsdatum nicht gefunden. Wen meinen Sie?"
patient.too_many:
  en: "Too many patients match “{name}”. Give the full name with the birth date."
  de: "Zu viele Patienten passen zu „{name}“. Bitte nennen Sie den vollen Namen mit Geburtsdatum."
patient.which: {en: "Which “{name}” do you mean?", de: "Wen meinen Sie mit „{name}“?"}
patient.near: {en: "Nobody matches “{name}” exactly. Do you mean:", de: "Niemand passt genau zu „{name}“. Meinen Sie:"}
doubt.closest: {en: "This is the closest match for “{name}”.", de: "Das ist der nächste Treffer für „{name}“."}
doubt.pronoun: {en: "This is the open chart. Is that who you mean?", de: "Das ist die offene Akte. Ist diese Person gemeint?"}
doubt.in_text:
  en: "The text names this patient. Is that whose chart it belongs in?"
  de: "Der Text nennt diese Person. Gehört er in deren Akte?"
doubt.other_chart: {en: "This is not the open chart.", de: "Das ist nicht die offene Akte."}

# Read-backs and checks
read_back.patient: {en: "{patient}:", de: "{patient}:"}
read_back.unused: {en: "You also said {words}, which is not part of this.", de: "Sie sagten auch {words}; das ist hier nicht enthalten."}
quoted: {en: "“{text}”", de: "„{text}“"}
read_back.overridden: {en: "{warning} Overridden: {reason}", de: "{warning} Übergangen: {reason}"}
assumed.unit: {en: "No unit was given, so {unit} is assumed.", de: "Keine Einheit genannt, angenommen ist {unit}."}
