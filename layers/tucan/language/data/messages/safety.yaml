# Warnings, and what a read-back says of the checks.
check.allergies: {en: "Checked against the recorded allergies: {names}.", de: "Geprüft gegen die erfassten Allergien: {names}."}
check.no_dose_rule: {en: "The dose was not checked.", de: "Die Dosis wurde nicht geprüft."}
check.unknown_drug: {en: "Dose and interactions were not checked.", de: "Dosis und Wechselwirkungen wurden nicht geprüft."}
check.unknown_others: {en: "Not checked against: {names}.", de: "Nicht geprüft gegen: {names}."}
check.unknown_allergies:
  en: "Not checked against these allergies, which I do not know: {names}."
  de: "Nicht geprüft gegen diese Allergien, die ich nicht kenne: {names}."
check.class_only:
  en: "The dose was not checked, and interactions only by the drug's class."
  de: "Die Dosis wurde nicht geprüft, Wechselwirkungen nur nach der Wirkstoffgruppe."
check.pieces_only:
  en: "The strength was not checked, only the number of doses."
  de: "Die Wirkstärke wurde nicht geprüft, nur die Zahl der Einzeldosen."
check.some_substances:
  en: "The dose was not checked for every substance."
  de: "Die Dosis wurde nicht für jeden Wirkstoff geprüft."
check.no_daily_dose:
  en: "The daily total was not checked, as the order sets none."
  de: "Die Tagesdosis wurde nicht geprüft, da die Verordnung keine festlegt."
check.no_age:
  en: "Age limits were not checked: no birth date is recorded."
  de: "Altersgrenzen wurden nicht geprüft: Es ist kein Geburtsdatum erfasst."
check.no_child_rule: {en: "The dose was not checked for a child.", de: "Die Dosis wurde nicht für ein Kind geprüft."}
check.no_weight:
  en: "The dose was not checked by weight: no recent one is recorded."
  de: "Die Dosis wurde nicht nach Gewicht geprüft: Es ist kein aktuelles erfasst."
check.weight:
  en: "Checked against a weight of {weight} kg on {day}."
  de: "Geprüft gegen ein Gewicht von {weight} kg am {day}."
check.no_kidneys:
  en: "Kidney function was not checked: there is no eGFR."
  de: "Die Nierenfunktion wurde nicht geprüft: Es gibt keine eGFR."
check.no_kidney_dose:
  en: "{source}, which calls for a lower dose. That was not checked."
  de: "{source}; das verlangt eine niedrigere Dosis. Diese wurde nicht geprüft."
check.no_pregnancy_rule:
  en: "A pregnancy is recorded, and the drug was not checked for use in it."
  de: "Eine Schwangerschaft ist erfasst; die Anwendung darin wurde nicht geprüft."
check.caution: {en: "Take care with {other}: {risk}.", de: "Vorsicht mit {other}: {risk}."}

checker.down:
  en: "Not checked by the clinic's drug checker: it is unavailable."
  de: "Vom Arzneimittelprüfdienst der Praxis nicht geprüft: Er ist nicht erreichbar."
checker.clear:
  en: "The clinic's drug checker has no objection."
  de: "Der Arzneimittelprüfdienst der Praxis hat keine Einwände."
checker.note: {en: "The clinic's drug checker notes: “{text}”", de: "Der Arzneimittelprüfdienst der Praxis merkt an: „{text}“"}
checker.more:
  en: "Further messages from the drug checker that are not shown: {count}."
  de: "Weitere Meldungen des Arzneimittelprüfdienstes, die nicht gezeigt werden: {count}."

alert.allergy:
  en: "Allergy to {allergen} is recorded, and {drug} is the same substance or a related one."
  de: "Eine Allergie gegen {allergen} ist erfasst, und {drug} ist derselbe oder ein verwandter Wirkstoff."
alert.allergy_unknown:
  en: "Allergy to {allergen} is recorded, and I cannot tell whether {drug} is related."
  de: "Eine Allergie gegen {allergen} ist erfasst, und ich kann nicht beurteilen, ob {drug} damit verwandt ist."
alert.weekly: {en: "{drug} is taken once a week, no more often.", de: "{drug} wird einmal pro Woche genommen, nicht öfter."}
alert.no_weight:
  en: "No weight is recorded for this child, so I cannot check {drug}."
  de: "Für dieses Kind ist kein Gewicht erfasst, daher kann ich {drug} nicht prüfen."
alert.too_young:
  en: "{drug} is not usually given under the age of {least}."
  de: "{drug} wird unter {least} Jahren üblicherweise nicht gegeben."
alert.pregnancy:
  en: "A pregnancy is recorded, and {drug} is avoided in it."
  de: "Eine Schwangerschaft ist erfasst, und {drug} wird darin gemieden."
alert.interaction: {en: "{drug} interacts with {other}: {risk}.", de: "{drug} wechselwirkt mit {other}: {risk}."}
alert.duplicate: {en: "{drug} repeats the current order {other}.", de: "{drug} doppelt die laufende Verordnung {other}."}
alert.checker:
  en: "The clinic's drug checker warns about {drug}: “{text}”"
  de: "Der Arzneimittelprüfdienst der Praxis warnt zu {drug}: „{text}“"
alert.single:
  en: "{drug} comes to {amount} at a time; the usual adult limit is {limit}. {slip}"
  de: "{drug} ergibt {amount} pro Gabe; die übliche Obergrenze für Erwachsene ist {limit}. {slip}"
alert.low:
  en: "{drug} comes to {amount} at a time; the smallest usual adult dose is {limit}. {slip}"
  de: "{drug} ergibt {amount} pro Gabe; die kleinste übliche Dosis für Erwachsene ist {limit}. {slip}"
alert.start:
  en: "{drug} comes to {amount} a day; for somebody who is not used to it, the usual start is at most {limit}."
  de: "{drug} ergibt {amount} am Tag; ohne Gewöhnung beginnt man üblicherweise mit höchstens {limit}."
alert.child_share:
  en: "{drug} comes to {amount} a day; the adult limit, scaled to this child's weight, is {limit}."
  de: "{drug} ergibt {amount} am Tag; die Obergrenze für Erwachsene, auf das Gewicht des Kindes umgerechnet, ist {limit}."
alert.washout:
  en: "{drug} needs a gap of {days} days after {other}: {risk}."
  de: "{drug} braucht nach {other} einen Abstand von {days} Tagen: {risk}."
alert.washout_by_inr:
  en: "{other} still acts. Start {drug} only once the INR is low enough: {risk}."
  de: "{other} wirkt noch. {drug} erst beginnen, wenn der INR niedrig genug ist: {risk}."
alert.said_reaction:
  en: "You mention an earlier reaction to {drug}."
  de: "Sie erwähnen eine frühere Reaktion auf {drug}."
alert.said_kidneys:
  en: "You mention a kidney disease, in which {drug} is avoided or limited."
  de: "Sie erwähnen eine Nierenerkrankung, bei der {drug} gemieden oder begrenzt wird."
alert.daily:
  en: "{drug} comes to {amount} a day; the usual adult limit is {limit}."
  de: "{drug} ergibt {amount} am Tag; die übliche Obergrenze für Erwachsene ist {limit}."
alert.week:
  en: "{drug} comes to {amount} a week; the usual limit is {limit}. Is the interval right?"
  de: "{drug} ergibt {amount} pro Woche; die übliche Obergrenze ist {limit}. Stimmt das Intervall?"
alert.change:
  en: "{drug} comes to {amount} at a time, and the dose so far was {limit}. Is it a tenfold slip?"
  de: "{drug} ergibt {amount} pro Gabe, bisher waren es {limit}. Ist das Komma um eine Stelle verrutscht?"
alert.pieces:
  en: "{drug} comes to {amount} tablets or puffs a day; the usual limit is {limit}."
  de: "{drug} ergibt {amount} Tabletten oder Hübe am Tag; die übliche Obergrenze ist {limit}."
alert.units:
  en: "{drug} is dosed in international units, not by weight."
  de: "{drug} wird in Internationalen Einheiten dosiert, nicht nach Masse."
alert.child:
  en: "{drug} comes to {amount} a day; the usual limit for a child of {weight} kg ({day}) is {limit}."
  de: "{drug} ergibt {amount} am Tag; die übliche Obergrenze für ein Kind mit {weight} kg ({day}) ist {limit}."
alert.child_single:
  en: "{drug} comes to {amount} at a time; the usual limit for a child of {weight} kg ({day}) is {limit}."
  de: "{drug} ergibt {amount} pro Gabe; die übliche Obergrenze für ein Kind mit {weight} kg ({day}) ist {limit}."
alert.child_flat:
  en: "{drug} comes to {amount} a day; the usual limit for a child is {limit}."
  de: "{drug} ergibt {amount} am Tag; die übliche Obergrenze für ein Kind ist {limit}."
alert.old_weight:
  en: "This child's last weight, {weight} kg on {day}, is too old to dose {drug} by."
  de: "Das letzte Gewicht dieses Kindes, {weight} kg am {day}, ist zu alt, um {drug} danach zu dosieren."
alert.kidneys:
  en: "{source}, and {drug} is avoided below an eGFR of {below}."
  de: "{source}, und {drug} wird unter einer eGFR von {below} gemieden."
alert.kidneys_dose:
  en: "{source}, so the usual limit for {drug} is {limit} a day."
  de: "{source}; die übliche Obergrenze für {drug} ist dann {limit} am Tag."
alert.same_class:
  en: "{drug} does the same work as the current order {other}."
  de: "{drug} wirkt wie die laufende Verordnung {other}."

slip.unit:
  en: "That is a usual dose in a unit a thousand times apart. Is the unit right?"
  de: "In einer um den Faktor 1000 anderen Einheit wäre das eine übliche Dosis. Stimmt die Einheit?"
slip.point: {en: "Is it a tenfold slip?", de: "Ist das Komma um eine Stelle verrutscht?"}

egfr.reported: {en: "The last eGFR is {egfr} ({day})", de: "Die letzte eGFR ist {egfr} ({day})"}
egfr.estimated:
  en: "The last creatinine ({day}) gives an eGFR of {egfr}"
  de: "Das letzte Kreatinin ({day}) ergibt eine eGFR von {egfr}"
egfr.diagnosed: {en: "The chart lists {name}", de: "Die Akte nennt {name}"}

risk.bleeding: {en: "risk of bleeding", de: "Blutungsgefahr"}
risk.marrow: {en: "risk of bone marrow suppression", de: "Gefahr einer Knochenmarkdepression"}
risk.muscle: {en: "risk of rhabdomyolysis", de: "Gefahr einer Rhabdomyolyse"}
risk.pressure: {en: "risk of severe hypotension", de: "Gefahr eines schweren Blutdruckabfalls"}
risk.potassium: {en: "risk of hyperkalaemia", de: "Gefahr einer Hyperkaliämie"}
risk.heart: {en: "risk of arrhythmia or heart block", de: "Gefahr von Rhythmus- oder Leitungsstörungen"}
risk.serotonin: {en: "risk of serotonin syndrome", de: "Gefahr eines Serotoninsyndroms"}
risk.breathing: {en: "risk of respiratory depression", de: "Gefahr einer Atemdepression"}
risk.toxicity: {en: "risk of toxic drug levels", de: "Gefahr toxischer Wirkspiegel"}
risk.swelling: {en: "risk of angioedema", de: "Gefahr eines Angioödems"}
risk.vessels: {en: "risk of vasospasm", de: "Gefahr von Gefäßspasmen"}
risk.skull: {en: "risk of raised intracranial pressure", de: "Gefahr eines erhöhten Hirndrucks"}
risk.sugar: {en: "risk of hypoglycaemia", de: "Gefahr einer Hypoglykämie"}
risk.failure: {en: "one of them may stop working", de: "eines von beiden kann seine Wirkung verlieren"}
risk.kidneys: {en: "risk of kidney injury", de: "Gefahr einer Nierenschädigung"}
risk.tendon: {en: "risk of tendon rupture", de: "Gefahr einer Sehnenruptur"}
