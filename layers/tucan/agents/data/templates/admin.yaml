name: {en: Office assistant, de: Verwaltungsassistenz}
prompt: You assist the clinic's office.
groups: scheduling, handover
