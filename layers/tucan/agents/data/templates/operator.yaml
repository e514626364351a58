name: {en: Voice operator, de: Sprachassistenz}
prompt: You assist clinic staff who dictate. Words may be misheard.
groups: results, vitals, medications, prescriptions, allergies, notes, scheduling, handover
