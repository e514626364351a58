"""Typed answers to a question: whether a text is one, and which option it picks."""

from collections.abc import Sequence

from tucan.language.phrases import DOSAGE_ARGUMENT, WHEN_ARGUMENT, read, understand
from tucan.language.smalltalk import is_nothing
from tucan.language.text import folded
from tucan.language.vocabulary import data
from tucan.models import Language

_FIELD_KINDS = {
    **dict.fromkeys(("dose", "frequency", "duration", "instructions"), DOSAGE_ARGUMENT),
    "drug": "drug",
    "when": WHEN_ARGUMENT,
    "patient": "person birth date amount for",
    "practitioner": "person with over",
    "readings": "amount reading",
}


def fills(field: str, text: str, about: str, language: Language) -> bool:
    """Whether the text is a value for this field. `about` names the measurement that was asked for."""
    if field == "instructions" and is_nothing(text):
        return True
    phrases = understand(text, _FIELD_KINDS.get(field, ""), language)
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


def completed(answer: str, earlier: str, language: Language) -> str:
    """A `when` with whichever of its day and time the answer does not replace."""
    new, old = (understand(text, WHEN_ARGUMENT, language) for text in (answer, earlier))
    if new is None or old is None:
        return answer
    kept = [old.text(kinds) for kinds in ("day date earliest", "clock part") if not new.has(kinds)]
    return ", ".join(filter(None, [answer, *kept]))
