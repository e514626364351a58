"""Every word that Tucan knows: the bundled terms and words, and those of the clinic that is being served."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from typing import Any

from tucan.language.terms import KINDS, Drug, Measure, Term, Terms
from tucan.language.text import fold, folded, is_slip
from tucan.models import LANGUAGES, Language, load_yaml

DATA = files("tucan.language") / "data"
_LETTERED = re.compile(r" [A-Z]\d*$")
"""No slip leads to such a name: vitamin A is one letter from vitamin D."""

Meaning = tuple[str, object]
"""A token's kind and value."""
Entry = tuple[tuple[str, ...], Meaning]
Lexicon = dict[tuple[str, ...], tuple[Meaning, ...]]


@cache
def data(name: str) -> Any:
    return load_yaml(DATA / f"{name}.yaml")


def _words(section: str) -> Iterator[Entry]:
    for kind, entry in data("words")[section].items():
        for value, phrases in entry.items() if isinstance(entry, dict) else [(kind, entry)]:
            for phrase in phrases.split(","):
                yield folded(phrase), (kind, value)


def _lexicon(entries: Iterable[Entry]) -> Lexicon:
    """Of a word's meanings of one kind, the first."""
    lexicon: Lexicon = {}
    for words, meaning in entries:
        known = lexicon.get(words, ())
        if not known or all(kind != meaning[0] for kind, _ in known):
            lexicon[words] = (*known, meaning)
    return lexicon


@dataclass(frozen=True, eq=False)
class Vocabulary:
    terms: Terms

    @cached_property
    def lexicons(self) -> dict[Language, Lexicon]:
        """Each known word or run of words, folded, with its meanings. The language's own come first."""
        named = (
            (folded(name), (kind, term))
            for field, kind in KINDS.items()
            for term in getattr(self.terms, field)
            for name in term.names
        )
        shared = _lexicon((*_words("shared"), *named))

        def of(language: Language) -> Lexicon:
            own = list(_words(language))
            others = ((words, meaning) for words, _ in own for meaning in shared.get(words, ()))
            return shared | _lexicon((*own, *others))

        return {language: of(language) for language in LANGUAGES}

    @cached_property
    def measures_by_code(self) -> dict[str, Measure]:
        """Of two with one code, the earlier."""
        return {code: measure for measure in reversed(self.terms.measures) for code in measure.loinc}

    @cached_property
    def german_words(self) -> frozenset[str]:
        """Words that both lexicons know but that show a line to be German."""
        terms: list[Term] = [
            term for field in KINDS if field != "drugs" for term in getattr(self.terms, field)
        ]
        english = {word for term in terms for word in folded(term.en)}
        return frozenset({fold(term.de) for term in terms} - english).union(folded(data("words")["german"]))


def _merged(bundled: tuple[Term, ...], added: tuple[Term, ...]) -> tuple[Term, ...]:
    """An entry with a bundled one's English name adds its words to that one."""
    terms = {fold(term.en): term for term in bundled}
    for term in added:
        known = terms.get(fold(term.en))
        terms[fold(term.en)] = known.but(also=(*known.also, term.de, *term.also)) if known else term
    return tuple(terms.values())


@lru_cache(maxsize=16)
def _vocabulary(additions: str) -> Vocabulary:
    if not additions:
        return Vocabulary(Terms.model_validate({field: data(f"terms/{field}") for field in KINDS}))
    bundled, added = _vocabulary("").terms, Terms.model_validate_json(additions)
    return Vocabulary(bundled.but(**{f: _merged(getattr(bundled, f), getattr(added, f)) for f in KINDS}))


_additions = ContextVar("additions", default="")


@contextmanager
def extended_by(additions: str) -> Iterator[None]:
    """Read with a clinic's own `Terms`, given as JSON, for the length of the block."""
    before = _additions.set(additions)
    try:
        yield
    finally:
        _additions.reset(before)


def vocabulary() -> Vocabulary:
    """Anything that is cached from it must be keyed by it."""
    return _vocabulary(_additions.get())


def drugs() -> tuple[Drug, ...]:
    return vocabulary().terms.drugs


def measures() -> tuple[Measure, ...]:
    return vocabulary().terms.measures


def measure_named(english: str) -> Measure:
    return next(measure for measure in measures() if measure.en == english)


def lexicon(language: Language) -> Lexicon:
    return vocabulary().lexicons[language]


def near_drugs(word: str) -> set[Drug]:
    """The drugs that a misspelt word could be, for a person to confirm.

    One has to be a single slip away. Two slips turn clonazepam into lorazepam and digitoxin into digoxin,
    so at that distance a drug only counts as a rival.
    """
    typed = fold(word)
    names = ((drug, fold(name)) for drug in drugs() for name in drug.names if not _LETTERED.search(name))
    near = [(drug, name) for drug, name in names if is_slip(typed, name)]
    return {drug for drug, _ in near} if any(is_slip(typed, name, most=1) for _, name in near) else set()
