# Follow-ups, each a shorthand command. `after` lists the tools that make one likely.
allergies: {tool: list-allergies, after: list-medications, en: Allergies, de: Allergien}
medications: {tool: list-medications, after: "create-prescription, list-allergies, latest-result", en: Current medication, de: Aktuelle Medikation}
note: {tool: list-clinical-notes, after: "latest-result, list-medications", en: Last note, de: Letzter Eintrag}
follow-up: {tool: book-appointment, after: "create-prescription, record-vitals, list-appointments", en: Book a follow-up next week, de: Buche Kontrolle nächste Woche}
appointments: {tool: list-appointments, after: book-appointment, en: Upcoming appointments, de: Zeig Termine}
pressure: {tool: latest-result, after: record-vitals, en: Last blood pressure, de: Letzter Blutdruck}
kidneys: {tool: latest-result, after: create-prescription, en: Last eGFR and creatinine, de: Letzte eGFR und Kreatinin}
weight: {tool: latest-result, after: record-vitals, en: Last weight, de: Letztes Gewicht}
a1c: {tool: latest-result, en: Last HbA1c, de: Letzter HbA1c}
notes: {tool: list-clinical-notes, after: list-clinical-notes, en: Recent notes, de: Letzte Einträge}
slots-tomorrow: {tool: find-slots, after: find-slots, en: Free slots tomorrow, de: Freie Termine morgen}
slots-next-week: {tool: find-slots, after: find-slots, en: Free slots next week, de: Freie Termine nächste Woche}
slots-today: {tool: find-slots, en: Free slots today, de: Freie Termine heute}
slots-this-week: {tool: find-slots, en: Free slots this week, de: Freie Termine diese Woche}
slots-afternoon: {tool: find-slots, en: Free slots tomorrow afternoon, de: Freie Termine morgen Nachmittag}
slots-next-month: {tool: find-slots, en: Free slots next month, de: Freie Termine nächsten Monat}
