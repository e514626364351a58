"""The grammar of phrases. Order matters: an earlier rule gets the first pick of the tokens."""

from tucan.language.grammar import Pass
from tucan.language.rules import dates, dosage, numbers, people

RULES: list[Pass] = [
    *numbers.NUMBERS,
    *dosage.SCHEMES,
    *numbers.AMOUNTS,
    numbers.drop_corrected,
    *numbers.READINGS,
    *dates.DISTANCES,
    *dosage.TIMINGS,
    *dates.DATES,
    *people.DETAILS,
    *dates.CLOCKS,
    *dates.DAYS,
    numbers.drop_corrected,
    *people.PEOPLE,
    *numbers.BARE,
]
