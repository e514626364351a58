"""A patient's message as clauses, each with its phrases and the cues that it holds."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise

from tucan.language.patterns import any_of, flattened
from tucan.language.phrases import Phrases, read, readings_of
from tucan.language.shorthand import Command, Directory
from tucan.language.shorthand.frames import SOMEBODY
from tucan.language.text import WORD, fold, folded, is_slip
from tucan.language.tokens import Token, joined
from tucan.language.values import Person
from tucan.language.vocabulary import data, lexicon
from tucan.models import LANGUAGES, Language

MAX_LENGTH = 1500

_SHORT_FORMS = ("dr", "fr", "hr", "mr", "ms", "mo", "di", "mi", "do", "ca", "mrs", "med", "prof")
_SENTENCE = re.compile(
    r"(?i)(?<=[!?\n])|(?<=[^\W\d_]{2}\.)" + "".join(rf"(?<!\b{word}\.)" for word in _SHORT_FORMS) + r"\s"
)
_GAP = r" (?:\w+ ){0,7}?"
_POSSESSIVE = re.compile(rf"({WORD})['’`´]s\b")


@cache
def _cue(name: str, language: Language) -> re.Pattern[str]:
    """In a cue, "..." stands for a few words, such as those between the two parts of a German verb."""
    phrases = data("portal")["cues"][name][language].split(",")
    whole = any_of(phrase for phrase in phrases if "..." not in phrase).pattern
    split = (
        [any_of([part]).pattern for part in phrase.split("...")] for phrase in phrases if "..." in phrase
    )
    return re.compile("|".join([*(_GAP.join(parts) for parts in split), whole]))


@dataclass(frozen=True)
class Clause:
    phrases: Phrases

    @cached_property
    def flat(self) -> str:
        return flattened(joined(self.phrases.tokens)).replace(" ,", "")

    def without(self, cues: str) -> str:
        """Its folded words, with a comma in place of each of these cues."""
        text = self.flat
        for name in cues.split():
            text = _cue(name, self.phrases.language).sub(",", text)
        return text

    def has(self, cues: str, *, outside: str = "") -> bool:
        text = self.without(outside)
        return any(_cue(name, self.phrases.language).search(text) for name in cues.split())

    @property
    def is_denied(self) -> bool:
        return self.has("not", outside="cannot_come running_out unsure any_chance")

    @cached_property
    def strange_words(self) -> list[str]:
        """Those that neither the vocabulary nor any cue knows."""
        left = self.without(" ".join(_all_cues())).split()
        return [
            word for person in self.phrases.values("person") for word in person.words if fold(word) in left
        ]


@dataclass(frozen=True)
class Letter:
    text: str
    language: Language
    clauses: tuple[Clause, ...]
    people: Directory

    def having(self, cues: str) -> list[Clause]:
        return [clause for clause in self.clauses if clause.has(cues)]

    def _is_a_stranger(self, before: Token, token: Token) -> bool:
        """Any unknown word passes for a name, so it takes a title, an 's or capitals to make it one."""
        person: Person = token.value
        owners = set(_POSSESSIVE.findall(self.text))
        owning = person.words[-1:] and person.words[-1] in owners and not _is_common(person.words[-1])
        names = tuple(word for word in person.words if (word.istitle() or owning) and not _is_common(word))
        named = Person(names[:1] if person.titles else names, person.titles, number=person.number)
        sure = (
            person.titles
            or person.number
            or owning
            or len(names) > 1
            or (names and (before.can_be("of") or (before.can_be("for", "book") and self.language == "en")))
        )
        known = "doctor" in person.titles or self.people.is_staff(named) or self.people.is_patient(named)
        return bool(sure and (named.words or named.number)) and not known

    def speaks_of_another(self, clause: Clause) -> bool:
        pairs = pairwise([Token("start", None, ""), *clause.phrases.tokens])
        strangers = (self._is_a_stranger(before, token) for before, token in pairs if token.kind == "person")
        return clause.has("others", outside="on_behalf") or any(strangers)

    def command(self, tool: str, about: Sequence[Clause], **args: str | list[str]) -> Command:
        """`about` are the clauses that say whose it is."""
        whose = {"patient": SOMEBODY} if any(map(self.speaks_of_another, about)) else {}
        return Command(tool, {name: value for name, value in args.items() if value} | whose, self.language)


def _is_common(word: str) -> bool:
    return any(_cue(name, language).fullmatch(fold(word)) for language in LANGUAGES for name in _all_cues())


def _all_cues() -> list[str]:
    return list(data("portal")["cues"])


@cache
def _spellings() -> dict[str, str]:
    return {fold(word): word.strip() for word in data("portal")["often_mistyped"].split(",")}


def _respelt(match: re.Match[str]) -> str:
    typed = fold(match[0])
    if typed in data("portal")["short_forms"]:
        return str(data("portal")["short_forms"][typed])
    near = [
        word for key, word in _spellings().items() if typed[:1] == key[0] and is_slip(typed, key, shortest=5)
    ]
    known = near and (any((typed,) in lexicon(language) for language in LANGUAGES) or _is_common(typed))
    return near[0] if near and not known else match[0]


def _tidied(text: str) -> str:
    """Spelt as the lexicon has it, and without courtesies such as "guten Morgen", which gives no time."""
    text = re.sub(WORD, _respelt, text)
    for pattern, replacement in data("portal")["rewrites"].items():
        text = re.sub(rf"(?i)\b(?:{pattern})(?!\w)", replacement, text)
    return text


def _language_of(text: str, preferred: Language) -> Language:
    flat = flattened(text)
    found = {
        language: len({m.start() for name in _all_cues() for m in _cue(name, language).finditer(flat)})
        for language in LANGUAGES
    }
    return (
        max(found, key=found.__getitem__) if len(set(found.values())) > 1 else read(text, preferred).language
    )


def _clauses(sentence: str, language: Language) -> Iterator[Clause]:
    phrases = next(reading for reading in readings_of(sentence, language) if reading.language == language)
    runs: list[list[Token]] = [[]]
    for token in phrases.tokens:
        if token.kind in ("comma", "colon", "dot") or _cue("joins", language).fullmatch(
            " ".join(folded(token.text))
        ):
            runs.append([])
        else:
            runs[-1].append(token)
    return (Clause(Phrases(tuple(run), language)) for run in runs if run)


def read_letter(text: str, preferred: Language, people: Directory) -> Letter:
    tidy = _tidied(text)
    language = _language_of(tidy, preferred)
    clauses = (clause for sentence in _SENTENCE.split(tidy) for clause in _clauses(sentence, language))
    return Letter(text.strip(), language, tuple(clauses), people)
