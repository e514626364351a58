name: {en: Document assistant, de: Dokumentenassistenz}
prompt: You assist clinic staff with notes and documents.
groups: notes, results, medications, allergies, handover
