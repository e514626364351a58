name: {en: Clinical assistant, de: Klinische Assistenz}
prompt: You assist clinic staff with chart work.
groups: results, vitals, medications, prescriptions, allergies, notes, scheduling, handover
