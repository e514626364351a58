"""English and German as clinic staff type and say them.

`tokens` looks words up, `rules` joins them into phrases, and `shorthand` makes tool calls from a line
whose every phrase it can account for. Tools read their arguments through the same `phrases`.
"""
