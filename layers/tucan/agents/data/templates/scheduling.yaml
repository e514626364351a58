name: {en: Scheduling assistant, de: Terminassistenz}
prompt: You assist clinic staff with appointments.
groups: scheduling, handover
