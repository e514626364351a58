"""Ranking tools for a request, so that a model is shown only a few.

A request and a tool are both bags of word stems and of phrase kinds. What they share counts for more the
fewer tools have it. A wrong guess costs a call to `find-tools` at most.
"""

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

from tucan.agents.intents import Purpose, context_for, intent_of, purpose_of_tools, registry, usage_of
from tucan.language.phrases import read
from tucan.language.text import fold, folded
from tucan.models import LANGUAGES, Language
from tucan.tools.registry import Tool, catalogue

MAX_OFFERED = 12

_MIN_OFFERED = 6
_WORTH_OFFERING = 0.3
"""The share of the best tool's rank that a further one needs."""
_STEM = 5
_RANKED_CHARACTERS = 1000
_KIN = 0.35
"""The share of its best tool's score that each tool of an intent gets."""
_COMMON = 2.0
_CLOSE = 0.7
_SURE = 6.0
_WITH_CONTEXT = 2
_EMPTY_KINDS = ("person", "other", "hedge", "polite", "softener", "then", "now")
_KIND = 4.0
"""For each kind of phrase that a tool declares and the request holds."""


def _stems(text: str) -> set[str]:
    words = (word for word in folded(text) if not word.isdigit() and word not in _empty_words())
    return {word[:_STEM] for word in words}


@cache
def _empty_words() -> frozenset[str]:
    return frozenset(folded(registry().empty))


def _features(text: str, language: Language) -> set[str]:
    """Also the kind of each word that the grammar knows, which stands for all its synonyms."""
    tokens = read(text, language).tokens
    known = (token for token in tokens if token.kind not in _EMPTY_KINDS and _stems(token.text))
    return _stems(text) | {f"<{token.kind}>" for token in known}


def _parts(text: str) -> set[str]:
    """What could be the stem of a later part of a German compound."""
    return {word[at : at + _STEM] for word in folded(text) for at in range(3, len(word) - _STEM + 1)}


@cache
def _profile(name: str, description: str) -> frozenset[str]:
    features = _stems(f"{name} {description}")
    if usage := usage_of(name):
        features |= _stems(usage.words)
        features.update(*(_features(usage.example(language), language) for language in LANGUAGES))
    return frozenset(features)


@lru_cache(maxsize=16)
def _weights(profiles: tuple[frozenset[str], ...]) -> dict[str, float]:
    counts = Counter(feature for profile in profiles for feature in profile)
    return {feature: math.log(1 + len(profiles) / count) for feature, count in counts.items()}


def _scores(tools: Iterable[Tool], text: str, language: Language) -> dict[str, float]:
    text = text[:_RANKED_CHARACTERS]
    profiles = {tool.name: _profile(tool.name, tool.description) for tool in tools}
    weights = _weights(tuple(profiles.values()))
    asked = _features(text, language) | (_parts(text) if language == "de" else set())
    kinds = {kind for token in read(text, language).tokens for kind in token.kinds}

    def score(name: str) -> float:
        usage = usage_of(name)
        declared = len(kinds.intersection(usage.kinds if usage else ()))
        return sum(weights[shared] for shared in profiles[name] & asked) + _KIND * declared

    return {name: score(name) for name in profiles}


def ranks(allowed: Mapping[str, Tool], text: str, language: Language) -> dict[str, float]:
    """By name, the likeliest first."""
    scores = _scores(allowed.values(), text, language)
    kin = {name: intent_of(name) or name for name in scores}
    best = {kin[name]: scores[name] for name in sorted(scores, key=scores.__getitem__)}

    def rank(name: str) -> float:
        return scores[name] + _KIN * best[kin[name]] + _COMMON * (name in registry().common)

    return {name: rank(name) for name in sorted(scores, key=rank, reverse=True)}


def select_tools(allowed: Mapping[str, Tool], text: str, language: Language) -> list[Tool]:
    """The plainer it is what a request wants, the fewer."""
    ranked = ranks(allowed, text, language)
    best = max(ranked.values(), default=0)
    least = _WORTH_OFFERING * best if best >= _SURE else 0
    count = max(sum(rank >= least for rank in ranked.values()), _MIN_OFFERED)
    return [allowed[name] for name in list(ranked)[: min(count, MAX_OFFERED)]]


def _leaders(text: str, language: Language) -> list[str]:
    """The tools of the whole catalogue that score about as well as the best."""
    scores = _scores(catalogue().values(), text, language)
    top = max(scores.values())
    ranked = sorted(scores, key=scores.__getitem__, reverse=True)
    return [name for name in ranked if scores[name] >= max(top * _CLOSE, _SURE)]


def best_match(text: str, language: Language) -> Tool | None:
    return next((catalogue()[name] for name in _leaders(text, language)), None)


def purpose_of(text: str, language: Language) -> Purpose:
    kinds, words = {token.kind for token in read(text, language).tokens}, set(folded(text))
    verbs = {verb for intent in registry().intents.values() for verb in intent.verbs}
    leaders = _leaders(text, language)
    return purpose_of_tools(leaders).but(
        context=context_for(leaders[:_WITH_CONTEXT]),
        writes=tuple(sorted(kinds & verbs)),
        conditional=not words.isdisjoint(map(fold, registry().conditional)) and "prn" not in kinds,
        open_question=not words.isdisjoint(map(fold, registry().open)),
        compound=bool(kinds & {"and", "comma", "then"}),
    )
