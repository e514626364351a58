with_dosage: {en: "{product} ({dosage})", de: "{product} ({dosage})"}
from: {en: "from {day}", de: "vom {day}"}
pack: {en: "pack {size}", de: "Packung {size}"}
supply: {en: "supply for {days} days", de: "Bedarf für {days} Tage"}
replaces: {en: "It replaces {old}.", de: "Das ersetzt {old}."}
dose.then_ends:
  en: "After that the drug ends: the old dose does not come back."
  de: "Danach endet das Medikament: Die alte Dosis gilt nicht wieder."
dose.each_or_total:
  en: "Now it is {old}. How often is the whole of {dose} to be taken? For example once a day."
  de: "Bisher gilt {old}. Wie oft soll die ganze Dosis von {dose} genommen werden? Zum Beispiel einmal täglich."
held.open_ended: {en: "It stays on hold until it is resumed.", de: "Die Pause gilt, bis sie beendet wird."}
dose.only_today:
  en: "Only today, or for longer? For example 1 day, 7 days or ongoing."
  de: "Nur heute oder länger? Zum Beispiel 1 Tag, 7 Tage oder dauerhaft."
dose.of_one: {en: "How strong is each one? For example 500 mg.", de: "Welche Stärke hat ein Stück? Zum Beispiel 500 mg."}
dose.of_volume:
  en: "How many mg are in the whole {text}?"
  de: "Wie viel mg sind in den ganzen {text}?"
dose.how_many: {en: "How many at a time? For example 2 tablets.", de: "Wie viele auf einmal? Zum Beispiel 2 Tabletten."}
dose.many:
  en: "{count} at a time? Say the whole amount for one time, such as 40 mg."
  de: "{count} auf einmal? Bitte die ganze Menge für eine Einnahme nennen, etwa 40 mg."
dose.mixed:
  en: "“{text}” can be read in two ways. Say the dose with its unit, such as 4.5 mg or 1.5 tablets."
  de: "„{text}“ lässt sich auf zwei Arten lesen. Bitte die Dosis mit Einheit nennen, etwa 4,5 mg oder 1,5 Tabletten."
dose.mixed_scheme:
  en: "“{text}” can be read in two ways. For one and a half, give the order again as 1.5-0-0. Otherwise, how strong is each tablet?"
  de: "„{text}“ lässt sich auf zwei Arten lesen. Für eineinhalb bitte neu verordnen, etwa mit 1,5-0-0. Sonst: Welche Stärke hat eine Tablette?"
dose.of_liquid:
  en: "{text} of what? Say the dose with its unit, such as 5 mg or 20 drops."
  de: "{text} wovon? Bitte die Dosis mit Einheit nennen, etwa 5 mg oder 20 Tropfen."
dose.which_strength:
  en: "The strength was changed last time, so tablets are unclear. How strong is each one? For example 5 mg."
  de: "Die Stärke wurde zuletzt geändert, daher sind Tabletten unklar. Welche Stärke hat ein Stück? Zum Beispiel 5 mg."
refused.part_of_week:
  en: "{old} is also taken on other days, which this would end. Nothing was changed."
  de: "{old} wird auch an anderen Tagen genommen, die damit entfielen. Es wurde nichts geändert."
dosage.kept: {en: "The timing stays as it was.", de: "Die Einnahmezeiten bleiben."}
dosage.none: {en: "No dosage is recorded.", de: "Es ist keine Dosierung erfasst."}
only_ended: {en: "only those that have ended", de: "nur beendete"}
dose.wrong_way:
  en: "The patient takes {old}, so this would go the other way. What is the new dose?"
  de: "Bisher gilt {old}; das ginge in die andere Richtung. Wie lautet die neue Dosis?"
refused.part_of_day:
  en: "{old} is also taken at other times. Give the whole day's dosage, such as 1-0-½. Nothing was changed."
  de: "{old} wird auch zu anderen Zeiten genommen. Bitte das ganze Schema nennen, etwa 1-0-½. Es wurde nichts geändert."
refused.no_dosage:
  en: "No dosage is recorded for {drug}, so it cannot be repeated. Prescribe it with one. Nothing was changed."
  de: "Für {drug} ist keine Dosierung erfasst. Bitte mit Dosierung neu verordnen. Es wurde nichts geändert."
status.on-hold: {en: "on hold", de: "pausiert"}
status.stopped: {en: "stopped", de: "abgesetzt"}
status.completed: {en: "completed", de: "beendet"}
status.cancelled: {en: "cancelled", de: "storniert"}
status.draft: {en: "draft", de: "Entwurf"}
medications.not_taken: {en: "“{text}” is not in the current medication.", de: "„{text}“ ist nicht in der aktuellen Medikation."}
medications.others: {en: "That has: {names}.", de: "Darin stehen: {names}."}
check.no_warning:
  en: "The rules give no warning. That does not show it to be safe."
  de: "Die Regeln geben keine Warnung. Das belegt keine Unbedenklichkeit."
drug.which: {en: "Which drug: {names}?", de: "Welches Medikament: {names}?"}
taken.empty:
  en: "No medication is active, so there is no “{text}” to change."
  de: "Es ist keine Medikation aktiv, also auch kein „{text}“."
taken.lacks:
  en: "“{text}” is not among what the patient takes: {names}. Which drug?"
  de: "„{text}“ gehört nicht zur laufenden Medikation: {names}. Welches Medikament?"
held.empty: {en: "Nothing is on hold, so there is no “{text}” to resume.", de: "Es ist nichts pausiert, also auch kein „{text}“."}
held.lacks:
  en: "“{text}” is not among what is on hold: {names}. Which drug?"
  de: "„{text}“ gehört nicht zu dem, was pausiert ist: {names}. Welches Medikament?"
refused.on_hold:
  en: "{drug} is on hold. Resume it first. Nothing was changed."
  de: "{drug} ist pausiert. Bitte erst fortsetzen. Es wurde nichts geändert."
refused.unknown_product:
  en: "I cannot tell which one substance {drug} is. Stop it and prescribe anew. Nothing was changed."
  de: "Ich kann {drug} keinem einzelnen Wirkstoff zuordnen. Bitte absetzen und neu verordnen. Es wurde nichts geändert."
dose.risky: {en: "“{text}” is easily misread. Please spell it out.", de: "„{text}“ wird leicht verlesen. Bitte schreiben Sie es aus."}
dose.spelt_out: {en: "I read “{text}” as {meaning}.", de: "„{text}“ habe ich als {meaning} gelesen."}
abbreviation.daily: {en: "once a day", de: "einmal täglich"}
abbreviation.four_times: {en: "four times a day", de: "viermal täglich"}
abbreviation.bedtime: {en: "at bedtime", de: "zur Nacht"}
abbreviation.subcutaneous: {en: "subcutaneous", de: "subkutan"}
abbreviation.naked_point: {en: "less than one", de: "weniger als eins"}
abbreviation.trailing_zero: {en: "a whole number, not ten times that", de: "ganze Zahl, nicht als das Zehnfache"}
medications.none: {en: "No current medication is recorded.", de: "Es ist keine aktuelle Medikation erfasst."}
prescription.no_end: {en: "It has no end date.", de: "Ohne Enddatum."}
drug.misspelt: {en: "I read “{text}” as {name}.", de: "„{text}“ habe ich als {name} gelesen."}
drug.look_alikes: {en: "“{text}” could be {names}. Which drug?", de: "„{text}“ könnte {names} sein. Welches Medikament?"}
drug.unknown: {en: "I do not know “{text}” and store it as text.", de: "„{text}“ kenne ich nicht und speichere es als Text."}
dose.unclear:
  en: "That dose could be {large} or {small}. Give it without a thousands separator."
  de: "Diese Dosis könnte {large} oder {small} sein. Bitte ohne Tausendertrennzeichen angeben."

# A dosage in words
times: {en: "{times}× {every}", de: "{times}× {every}"}
each.s: {en: a second, de: pro Sekunde}
each.min: {en: a minute, de: pro Minute}
each.h: {en: an hour, de: stündlich}
each.d: {en: a day, de: täglich}
each.wk: {en: a week, de: wöchentlich}
each.mo: {en: a month, de: monatlich}
each.a: {en: a year, de: jährlich}
every.s: {en: "every {period} seconds", de: "alle {period} Sekunden"}
every.min: {en: "every {period} minutes", de: "alle {period} Minuten"}
every.h: {en: "every {period} hours", de: "alle {period} Stunden"}
every.d: {en: "every {period} days", de: "alle {period} Tage"}
every.wk: {en: "every {period} weeks", de: "alle {period} Wochen"}
every.mo: {en: "every {period} months", de: "alle {period} Monate"}
every.a: {en: "every {period} years", de: "alle {period} Jahre"}
for.d: {en: "for {count} days", de: "für {count} Tage"}
for.d.one: {en: for 1 day, de: für 1 Tag}
for.wk: {en: "for {count} weeks", de: "für {count} Wochen"}
for.wk.one: {en: for 1 week, de: für 1 Woche}
for.mo: {en: "for {count} months", de: "für {count} Monate"}
for.mo.one: {en: for 1 month, de: für 1 Monat}
when.MORN: {en: morning, de: morgens}
when.NOON: {en: midday, de: mittags}
when.AFT: {en: afternoon, de: nachmittags}
when.EVE: {en: evening, de: abends}
when.NIGHT: {en: at night, de: zur Nacht}
single_dose: {en: once only, de: einmalig}
as_needed: {en: as needed, de: bei Bedarf}
at_most: {en: "at most {amount} a day", de: "höchstens {amount} am Tag"}
route.oral: {en: by mouth, de: oral}
route.subcutaneous: {en: subcutaneous, de: subkutan}
route.inhaled: {en: inhaled, de: inhalativ}
route.rectal: {en: rectal, de: rektal}
route.intramuscular: {en: "intramuscular", de: "intramuskulär"}
route.intravenous: {en: "intravenous", de: "intravenös"}
route.topical: {en: "on the skin", de: "äußerlich"}
route.sublingual: {en: "under the tongue", de: "sublingual"}
