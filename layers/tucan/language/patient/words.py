"""From a patient's answer to tokens, and what the wording of the question says about its answer."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from functools import cache, cached_property, lru_cache
from itertools import takewhile

from text_to_num import text2num

from tucan.language.grammar import Pass
from tucan.language.patterns import any_of, flattened
from tucan.language.text import WORD, fold, folded
from tucan.language.tokens import Spoken, Token, joined, scan
from tucan.language.vocabulary import data
from tucan.models import LANGUAGES, Language

_LONGEST = 7
_MOST_DIGITS = 15
_SHAPES = ("num", "grouped", "date", "clock", "slash", "dot", "comma")
_PIECE = re.compile(
    rf"(?P<word>{WORD})|(?P<digits>[0-9]+\. [0-9]+\. ?[0-9]+|[.,]?[0-9]+(?:[.,:/-][0-9]+)*|[½¼¾])"
    r"|(?P<dot>(?<=[0-9])\.)"
    r"|(?P<sign>(?<=[0-9])['’\"”]|[%<>]|(?<!\w)[-−](?=[0-9])|(?<=[0-9]) ?[-–] ?(?=[0-9]))"
    r"|(?P<question>\?)|(?P<comma>[,;.!:()\n])"
)
_SIGNS = {"'": "ft", "’": "ft", '"': "inches", "”": "inches", "%": "percent", "<": "under", ">": "over"}
_COMPOUNDS = [
    (re.compile(r"(?i)\b(\w+?)(?:und)?einhalb\b"), r"\1 und einhalb"),
    (re.compile(r"(?i)(viertel)(liter|stunde)"), r"\1 \2"),
    (re.compile(r"(?i)\b(eins)(\w+zig)\b"), r"\1 \2"),
    (re.compile(r"(?i)\b([0-9])(m|ft)([0-9]+)"), r"\1 \2 \3"),
]
_GERMAN_ORDINAL = re.compile(r"(\w+?)(?:(?<=ig)s)?te[nmrs]?")


@cache
def _cues(group: str) -> dict[str, re.Pattern[str]]:
    return {name: any_of(phrases) for name, phrases in data("patient/cues")[group].items()}


@lru_cache(maxsize=4096)
def cues_in(text: str, group: str = "question") -> frozenset[str]:
    flat = flattened(text)
    return frozenset(name for name, pattern in _cues(group).items() if pattern.search(flat))


def stem(word: str) -> str:
    """Of a folded word: enough to match "smoke" with "smoking" and "rauche" with "Rauchen"."""
    return re.sub(r"(?<=\w{3})(ing|ies|en|er|es|ed|st|[estny])$", "", word)[:8]


@lru_cache(maxsize=8192)
def keywords(text: str) -> frozenset[str]:
    """What a text is about: the stems of its content words, with one name for words that mean the same."""
    flat, topics = flattened(text), cues_in(text, "topic")
    for topic in topics:
        flat = _cues("topic")[topic].sub("", flat)
    words = flat.replace(",", "").split()
    return topics | {
        stem(w) for w in words if all((w,) not in _lexicon("common", lang) for lang in LANGUAGES)
    }


@dataclass(frozen=True)
class Asked:
    text: str
    language: Language
    now: datetime
    strict: bool = False
    """The answer was not asked for, so each of its words has to be accounted for."""
    again: bool = False
    """A first answer was not exact enough."""
    ahead: int = 0
    """1 if the form takes no day before today, and -1 if it takes none after."""

    @cached_property
    def cues(self) -> frozenset[str]:
        return cues_in(self.text)

    def mentions(self, token: Token) -> bool:
        return keywords(token.text) <= keywords(self.text)

    def strays(self, tokens: Sequence[Token]) -> bool:
        """Whether there are words that neither the lexicon nor the question has."""
        return any(token.kind == "word" and not self.mentions(token) for token in tokens)

    def is_about_others(self, tokens: Sequence[Token]) -> bool:
        """As "my wife" is, said to a question about the patient, or to one about their parents."""
        if "family" not in self.cues:
            return bool(of(tokens, "relative"))
        wanted = cues_in(self.text, "kin")
        return bool(wanted - {"self"}) and not cues_in(joined(tokens), "kin") <= wanted

    def alternatives(self) -> list[frozenset[str]]:
        """What each half of "chest pain or trouble breathing" is about. None for any other question."""
        halves = re.split(r"(?i)\b(?:or|oder)\b", self.text.split(" . ")[0])
        return list(filter(None, map(keywords, halves))) if halves[1:] else []

    def unsettles(self, tokens: Sequence[Token], value: Token, reach: int = 3) -> bool:
        """A stray word near a value may say what it is, as in "three glasses" and "I started at sixteen"."""
        at = next(at for at, token in enumerate(tokens) if token is value)
        before = takewhile(lambda token: token.kind != "comma", tokens[max(at - reach, 0) : at][::-1])
        after = takewhile(lambda token: token.kind != "comma", tokens[at + 1 : at + 1 + reach])
        return self.strays(tokens if self.strict else [*before, *after])


@cache
def _lexicon(topic: str, language: Language) -> dict[tuple[str, ...], tuple[str, str]]:
    """A topic's words come before the common ones."""
    found = {} if topic == "common" else dict(_lexicon("common", language))
    for section in ("shared", language):
        for kind, entry in data(f"patient/{topic}").get(section, {}).items():
            for value, phrases in entry.items() if isinstance(entry, dict) else [(kind, entry)]:
                found |= {folded(phrase): (kind, value) for phrase in phrases.split(",")}
    return found


def _pieces(text: str, language: Language) -> Iterator[Token]:
    text = unicodedata.normalize("NFC", text)
    for pattern, spelt_out in _COMPOUNDS:
        text = pattern.sub(spelt_out, text)
    for match in _PIECE.finditer(text):
        kind, piece = str(match.lastgroup), match.group()
        if piece.isdigit() and piece.isascii() and len(piece) <= _MOST_DIGITS:
            yield Token("num", Decimal(piece), piece)
        elif kind == "digits":
            yield from (
                t if t.kind in _SHAPES else Token("other", t.text, t.text) for t in scan(piece, language)
            )
        elif kind in ("word", "sign"):
            word = piece if kind == "word" else _SIGNS.get(piece, "minus")
            yield Token("word", fold(word), word)
        else:
            yield Token(kind, piece, piece)


def _cardinal(said: str, language: Language) -> Spoken | None:
    try:
        return Spoken(text2num(said.lower().replace("fuenf", "fünf").replace("zwoelf", "zwölf"), language))
    except ValueError:
        return None


def _number(words: Sequence[Token], language: Language) -> tuple[int, str, Decimal] | None:
    first = words[0].text
    if (opening := _cardinal(first, language)) is None and first.lower() != "ein":
        ordinal = _GERMAN_ORDINAL.fullmatch(first.lower()) if language == "de" else None
        place = _cardinal(ordinal[1], language) if ordinal else None
        return (1, "nth", place) if place else None
    # "Zero five" is two digits, and "twenty and five" two numbers.
    for length in range(1 if opening == 0 else len(words), 0, -1):
        number = _cardinal(joined(words[:length]), language)
        if number is not None and (number > 100 or all(word.value != "and" for word in words[:length])):
            return length, "num", number
    return None


def _next(words: Sequence[Token], topic: str, language: Language) -> tuple[int, str, object]:
    lexicon, number = _lexicon(topic, language), _number(words, language)
    for length in range(len(words), number[0] - 1 if number else 0, -1):
        if meaning := lexicon.get(tuple(word.value for word in words[:length])):
            kind, value = meaning
            return length, kind, Spoken(value) if kind in ("num", "nth") else value
    return number or (1, "word", words[0].value)


@lru_cache(maxsize=256)
def _scan(text: str, topic: str, language: Language) -> list[Token]:
    pieces = list(_pieces(text, language))
    tokens: list[Token] = []
    at = 0
    while at < len(pieces):
        ahead = pieces[at : at + _LONGEST]
        words = ahead[: next((i for i, piece in enumerate(ahead) if piece.kind != "word"), len(ahead))]
        length, kind, value = _next(words, topic, language) if words else (1, ahead[0].kind, ahead[0].value)
        tokens.append(Token(kind, value, joined(ahead[:length])))
        at += length
    return tokens


def hear(text: str, topic: str, preferred: Language, rules: Sequence[Pass] = ()) -> list[Token]:
    """The text's phrases, in the language that knows more of its words."""
    tokens = _scan(text, topic, preferred)
    if unknown := len(of(tokens, "word")):
        other = _scan(text, topic, next(language for language in LANGUAGES if language != preferred))
        tokens = other if 2 * len(of(other, "word")) < unknown else tokens
    tokens = [token for token in tokens if token.kind != "um"]
    for rule in rules:
        tokens = rule(tokens)
    return tokens


def of(tokens: Sequence[Token], kinds: str) -> list[Token]:
    wanted = kinds.split()
    return [token for token in tokens if token.kind in wanted]


def corrected(tokens: Sequence[Token], kinds: str) -> list[Token]:
    """What follows the last "no, sorry" that has a value of these kinds on both sides."""
    places = [at for at, token in enumerate(tokens) if of([token], kinds)]
    between = range(places[0] + 1, places[-1]) if places else ()
    return list(tokens[max((at + 1 for at in between if tokens[at].kind in ("sorry", "no")), default=0) :])


def undenied(tokens: Sequence[Token], kinds: str) -> list[Token]:
    """Of "fifteen, not fifty" keep "fifteen"."""
    kept: list[Token] = []
    for token in tokens:
        lead = kept[-2:-1] if of(kept[-1:], "the a on at") else kept[-1:]
        if of(lead, "not") and of([token], kinds):
            del kept[-1 if kept[-1] is lead[0] else -2 :]
        else:
            kept.append(token)
    return kept
