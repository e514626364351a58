# An intent is recognised by the kinds of phrase in a request and by its words. It only ranks tools and
# picks context; a wrong guess costs a model call at most.
#
# `verbs` are phrase kinds that ask for a write. `replans` defaults to 1.
intents:
  prescribe:
    tools: create-prescription
    verbs: prescribe
    kinds: drug, frequency, scheme, prn
    context: list-allergies, list-medications
    example: {en: "amoxicillin 500 mg TID for 7 days for Mrs. Garcia", de: "Frau Garcia Amoxicillin 500 mg 1-1-1 für 7 Tage"}
  record-vitals:
    tools: record-vitals
    verbs: record
    kinds: reading
    words: measured, gemessen
    example: {en: "bp 138/84 pulse 72", de: "RR 138/84 Puls 72"}
  book:
    tools: book-appointment, find-slots
    verbs: book
    kinds: appointment, reason, earliest, clock
    context: list-appointments
    example: {en: "book a follow-up next week", de: "Kontrolle nächste Woche buchen"}
  results:
    tools: latest-result
    kinds: measure
    words: result, results, labs, bloods, Labor, Laborwerte, Befund, Werte
    example: {en: "last HbA1c", de: "letzter HbA1c"}
  medications:
    tools: list-medications
    kinds: medications, taking
    example: {en: "list medications", de: "zeig die Medikamente"}
  allergies:
    tools: list-allergies
    kinds: allergies
    words: allergic, allergisch, verträgt
    example: {en: "any allergies?", de: "Allergien?"}
  notes:
    tools: list-clinical-notes
    kinds: note, notes
    words: wrote, written, documented, geschrieben, dokumentiert, Akte
    example: {en: "show the last note", de: "zeig den letzten Eintrag"}
  appointments:
    tools: list-appointments
    kinds: appointments
    example: {en: "upcoming appointments", de: "zeig die Termine"}
  free-slots:
    tools: find-slots
    kinds: slots
    words: free, available, frei
    example: {en: "free slots tomorrow", de: "freie Termine morgen"}
  overview:
    words: summary, summarise, summarize, overview, brief, Zusammenfassung, zusammen, Überblick
    context: list-medications, list-allergies, list-clinical-notes

# The model has to see results before it can finish a request with one of these words.
conditional: if, unless, otherwise, depending, whichever, wenn, falls, sofern, sonst, andernfalls
# A request with one of these wants an answer in prose, not a list.
open: >-
  why, explain, summary, summarise, summarize, compare, interpret, doing, warum, wieso, erkläre, erklären,
  Zusammenfassung, zusammen, zusammenfassen, vergleiche, bewerte
