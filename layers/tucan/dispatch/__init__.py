"""The dispatcher: one message in; FHIR reads, FHIR writes and events out.

`accept` stores a message and starts `statemachines/turn.asl.json`, which alone defines the order of the
`stages`. `engine` runs one stage and persists what it decided.
"""
