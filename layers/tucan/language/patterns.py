"""Finding listed phrases in a text, whatever its case, accents and punctuation."""

import re
from collections.abc import Iterable
from functools import lru_cache

from tucan.language.text import fold, folded, words_of

_BREAK = re.compile(r"[,;:!?\n()]|\.(?![0-9])")


def flattened(text: str) -> str:
    """The folded words with a space between them, and a comma wherever a clause ends."""
    return " , ".join(filter(None, (" ".join(folded(clause)) for clause in _BREAK.split(text))))


def _phrase(phrase: str) -> str:
    def word(text: str) -> str:
        return r"\w*".join(" ".join(map(fold, words_of(part))) for part in text.split("*"))

    return " ".join(map(word, phrase.split()))


def any_of(phrases: str | Iterable[str]) -> re.Pattern[str]:
    """Finds any of these in flattened text, the longest first. A `*` stands for the rest of a word."""
    return _any_of(phrases if isinstance(phrases, str) else tuple(phrases))


@lru_cache(maxsize=1024)
def _any_of(phrases: str | tuple[str, ...]) -> re.Pattern[str]:
    listed = phrases.split(",") if isinstance(phrases, str) else phrases
    choices = sorted(filter(None, {_phrase(phrase) for phrase in listed}), key=lambda p: (-len(p), p))
    return re.compile(rf"\b(?:{'|'.join(choices) or '(?!)'})\b")
