"""Typed answers to a question: whether a text is one, and which option it picks."""

from collections.abc import Sequence

from tucan.language.calendar import Period, Weekday
from tucan.language.phrases import DOSAGE_ARGUMENT, WHEN_ARGUMENT, Phrases, read, understand
from tucan.language.shorthand import Anybody, parse
from tucan.language.smalltalk import is_nothing
from tucan.language.text import folded
from tucan.language.values import Frequency
from tucan.language.vocabulary import data
from tucan.models import Language

_DAY = f"{WHEN_ARGUMENT} period until from duration stretch"
_FIELD_KINDS = {
    **dict.fromkeys(("dose", "frequency", "duration", "instructions"), f"{DOSAGE_ARGUMENT} stretch factor"),
    **dict.fromkeys(("when", "appointment"), WHEN_ARGUMENT),
    **dict.fromkeys(("day", "due", "start", "until", "period"), _DAY),
    **dict.fromkeys(("readings", "reading"), "amount reading unit"),
    **dict.fromkeys(("tests", "test"), "measure panel"),
    "drug": "drug class amount form",
    "site": "side site",
    "born": "date birth",
    "phone": "digits phone",
    "email": "mailbox",
}
_PEOPLE = {
    "patient": "person birth date amount for",
    **dict.fromkeys(("practitioner", "owner"), "person pronoun desk with over for"),
}
"""Any unknown word passes for a name, so only the question that was just asked may take one."""


def fills(field: str, text: str, about: str, language: Language, *, just_asked: bool) -> bool:
    """Whether the text is a value for this field. `about` names the measurement that was asked for."""
    if field in ("instructions", "reason") and is_nothing(text):
        return True
    kinds = _FIELD_KINDS.get(field) or (just_asked and _PEOPLE.get(field))
    if not kinds:
        # Free text, unless it is a question or a command of its own.
        return just_asked and "?" not in text and (field == "study" or not parse(text, language, Anybody()))
    phrases = understand(text, kinds, language)
    if phrases is None or not phrases.tokens:
        return False
    asked = read(about, language).values("measure")
    return all(reading.measure in asked for reading in phrases.values("reading"))


def picked(text: str, labels: Sequence[str]) -> int | None:
    """The one option that the text names, by its position or by words of its label."""
    positions = data("choices")
    padding = folded(positions["padding"])
    words = [word for word in folded(text) if word not in padding]
    for index, names in enumerate(positions["positions"][: len(labels)]):
        if len(words) == 1 and words[0] in folded(names):
            return index
    matching = [index for index, label in enumerate(labels) if words and set(words) <= set(folded(label))]
    return matching[0] if len(matching) == 1 else None


def with_unit(earlier: str, answer: str, language: Language) -> str:
    """The earlier value with the answer as its unit, if a unit is all that the answer is."""
    unit = understand(answer, "unit", language)
    return f"{earlier} {answer}" if unit and unit.tokens else ""


def _weekday_in(said: Phrases, *which: str | None) -> str:
    named = (t.text for t in said.of("day") if isinstance(t.value, Weekday) and t.value.which in which)
    words = (word for text in named for word in text.split())
    return next((word for word in words if read(word, said.language).has("day")), "")


def _week_in(said: Phrases) -> str:
    return next((t.text for t in said.of("day") if isinstance(t.value, Period) and t.value.unit == "wk"), "")


def narrowed(answer: str, earlier: str, language: Language) -> str:
    """A week and a weekday belong together, whichever of them is the answer."""
    new, old = read(answer, language), read(earlier, language)
    if (day := _weekday_in(new, None)) and (week := _week_in(old)):
        return answer.replace(day, f"{day} {week}")
    if (day := _weekday_in(old, "next")) and (week := _week_in(new)):
        return answer.replace(week, f"{day} {week}")
    is_weekly = new.values("frequency") == [Frequency(1, 1, "wk")] and not new.has("weekdays")
    return f"{answer} {old.text('weekdays')}".strip() if is_weekly else answer


def completed(answer: str, earlier: str, language: Language) -> str:
    """A `when` with whichever of its day and time the answer does not replace."""
    new, old = (understand(text, WHEN_ARGUMENT, language) for text in (answer, earlier))
    if new is None or old is None:
        return answer
    kept = [old.text(kinds) for kinds in ("day date earliest", "clock part") if not new.has(kinds)]
    return ", ".join(filter(None, [answer, *kept]))
