"""Picking options: by their words, by everyday words for them, by position, time or number."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import time
from functools import cache, lru_cache
from itertools import pairwise

from tucan.language.patient.dates import times_in
from tucan.language.patient.numbers import read_amount
from tucan.language.patient.words import Asked, corrected, hear, keywords, of
from tucan.language.patient.yesno import read_yes_no
from tucan.language.patterns import any_of, flattened
from tucan.language.text import folded
from tucan.language.tokens import Token, joined
from tucan.language.vocabulary import data
from tucan.models import Language

Options = tuple[tuple[str, ...], ...]
"""Each option's names: its text first, then its translations and the clinic's own words for it."""

_CLOCK = re.compile(r"(\d{1,2}):(\d\d)(?::00)?(?: Uhr)?")
_SPAN = re.compile(r"(\d+)(?: ?(?:or|to|oder|bis|-|–) ?(\d+)| ?(\+|or more|oder mehr))?(?: [^\d]*)?")
_NO_SIDE = re.compile(
    r"^right (?:, |so |well |okay |ok |um |er )+(?=\w)|\b(?:all|thats|youre) right\b|\bright now\b"
)


def _bare(text: str) -> str:
    return " ".join(folded(text))


@cache
def _same() -> list[frozenset[str]]:
    return [frozenset(map(_bare, line.split(","))) for line in data("patient/choices")["same"]]


def _synonyms(name: str) -> frozenset[str]:
    return frozenset({name}).union(*(line for line in _same() if name in line))


@lru_cache(maxsize=256)
def _names(options: Options) -> tuple[re.Pattern[str], dict[str, int]]:
    """An option's own text comes before another's synonym. A name that two options share is dropped."""
    own: dict[str, set[int]] = {}
    similar: dict[str, set[int]] = {}
    for index, names in enumerate(options):
        for name in filter(None, map(_bare, names)):
            own.setdefault(name, set()).add(index)
            for synonym in _synonyms(name):
                similar.setdefault(synonym, set()).add(index)
    found = {name: min(indices) for name, indices in (similar | own).items() if len(indices) == 1}
    # An option's own text may have a comma in it.
    return re.compile(any_of(found).pattern.replace(" ", " (?:, )?")), found


def named_exactly(text: str, options: Options) -> int | None:
    same = [i for i, names in enumerate(options) if text.strip().casefold() in map(str.casefold, names)]
    # Folding drops signs, and so would make "< 5" of "5".
    signed = any(re.search(r"[<>≤≥+]|(?<!\w)-\d|\d[.,]\d", said) for said in (text, *(n[0] for n in options)))
    return same[0] if len(same) == 1 else None if signed else _names(options)[1].get(_bare(text))


def _tokens(text: str, options: Options, asked: Asked) -> list[Token]:
    pattern, names = _names(options)
    flat, tokens, at = _NO_SIDE.sub("", flattened(text)), [], 0
    for match in pattern.finditer(flat):
        tokens += hear(flat[at : match.start()], "choices", asked.language)
        tokens.append(Token("option", names.get(match[0].replace(" ,", "")), match[0]))
        at = match.end()
    tokens += hear(flat[at:], "choices", asked.language)
    return _without_lasting_past(tokens) if of(tokens, "was") else tokens


def _sorted_out(tokens: Sequence[Token]) -> tuple[list[int], list[int]] | None:
    """The options that are affirmed and those that are denied. None if a denial's reach is unclear."""
    kinds = ["", *(token.kind for token in tokens), ""]
    if any(
        k == "gone" and (kinds[at - 1] != "option" or kinds[at + 1] == "option") for at, k in enumerate(kinds)
    ):
        return None
    chosen: list[int] = []
    denied: list[int] = []
    denying = listing = waiting = False
    for at, token in enumerate(tokens):
        if token.kind == "option":
            (denied if denying else chosen).append(token.value)
            waiting = False
            following = of(tokens[at + 1 : at + 2], "or and") or _is_nor(tokens[at + 1 : at + 2])
            if denying and not listing and of(tokens[at + 1 : at + 3], "and option")[1:]:
                return None  # "No fever and cough"
            denying = denying and (listing or bool(following))
        elif token.kind == "gone" and chosen:
            denied.append(chosen.pop())
        elif token.kind in ("not", "except", "none") or (token.kind == "no" and _denies(tokens, at)):
            denying, waiting, listing = True, token.kind != "none", listing or token.kind == "except"
        elif token.kind in ("but", "comma", "and") and not listing:
            if waiting:
                return None
            denying = False
    return None if waiting else (chosen, denied)


def _is_nor(tokens: Sequence[Token]) -> bool:
    return [token.text for token in tokens] == ["noch"]


def _denies(tokens: Sequence[Token], at: int) -> bool:
    """The English "no" denies an option that it stands right before."""
    return tokens[at].text == "no" and bool(of(tokens[at + 1 : at + 2], "option"))


def _is_doubtful(tokens: Sequence[Token], asked: Asked) -> bool:
    bygone = of(tokens, "past was") and "past" not in asked.cues
    return bool(
        bygone or asked.is_about_others(tokens) or of(tokens, "unsure well") or _turns_round(tokens, asked)
    )


def _turns_round(tokens: Sequence[Token], asked: Asked) -> bool:
    """The "never" of "I never take them" is about taking, whatever was asked."""
    words = data("patient/choices")
    is_frequency = any(any_of(words["frequencies"]).match(token.text) for token in of(tokens, "option"))
    said = any_of(words["predicates"]).findall(flattened(joined([t for t in tokens if t.kind != "option"])))
    return is_frequency and not set(said) <= set(folded(asked.text))


def _index(place: object, count: int) -> int | None:
    if place == "middle":
        return 1 if count == 3 else None
    number = int(str(place)) if re.fullmatch(r"-?\d+", str(place)) else 0
    return (number - 1 if number > 0 else count + number) if 1 <= abs(number) <= count else None


def place_in(text: str, language: Language) -> tuple[int, str]:
    """The 2 of "the second operation", or -1 for the last and 0 for none, and the other words."""
    tokens = hear(text, "choices", language)
    places = [token for token in of(tokens, "position nth") if token.value != "middle"]
    rest = joined([token for token in tokens if token not in places])
    return int(places[0].value) if len(places) == 1 else 0, rest


def _placed(tokens: Sequence[Token], count: int) -> list[Token] | None:
    """With "the third" and "the last two" as the options that they stand for. None if there are no such."""
    placed: list[Token] = []
    for at, token in enumerate(tokens):
        after_a_place = of(tokens[max(at - 1, 0) : at], "position")
        if token.kind in ("num", "both") and after_a_place:
            size, edge = 2 if token.kind == "both" else int(token.value), placed.pop().value
            if edge not in (0, count - 1) or size > count:
                return None
            placed += [Token("option", abs(edge - step), token.text) for step in range(size)]
        elif token.kind in ("position", "nth"):
            if (index := _index(token.value, count)) is None:
                return None
            placed.append(Token("option", index, token.text))
        else:
            placed.append(token)
    return placed


def _without_lasting_past(tokens: list[Token]) -> list[Token]:
    """The "had" of "I had a stroke" does not take the stroke back."""
    lasting = any_of(data("patient/choices")["lasting"])

    def is_lasting(at: int) -> bool:
        beside = of(tokens[at + 1 : at + 4], "option and comma")[:1] or of(
            tokens[max(at - 1, 0) : at], "option"
        )
        return any(lasting.fullmatch(token.text) for token in beside)

    return [token for at, token in enumerate(tokens) if token.kind != "was" or not is_lasting(at)]


def _by_position(tokens: Sequence[Token], options: Options) -> int | None:
    numbered = any(re.search(r"\d", names[0]) for names in options) and not of(tokens, "number")
    places = of(tokens, "position nth" if numbered else "position nth num")
    if (
        len(places) != 1
        or of(tokens, "not no except or gone both all a")
        or of(tokens, "word num nth") not in ([], places)
    ):
        return None
    # A bare number is a position only when it is typed, as after a numbered list, or called one.
    if places[0].kind == "num" and not (of(tokens, "number") or places[0].text.isdigit()):
        return None
    return _index(places[0].value, len(options))


def _by_value(text: str, options: Options, asked: Asked) -> list[int] | None:
    """Among times or numbers. None if the options are neither or no such value was said."""
    clocks = [_CLOCK.fullmatch(names[0]) for names in options]
    if all(clocks) and (times := times_in(text, asked)):
        return [
            i for i, c in enumerate(clocks) if c and int(c[1]) < 24 and time(int(c[1]), int(c[2])) in times
        ]
    spans = [_SPAN.fullmatch(names[0]) for names in options]
    wording = replace(asked, text=" ".join([asked.text, *(names[0] for names in options)]))
    amount = read_amount(text, wording, None) if all(spans) else None
    if amount is None or amount.unit:
        return None
    bounds = [(int(s[1]), float("inf") if s[3] else int(s[2] or s[1])) for s in spans if s]
    return [index for index, (low, high) in enumerate(bounds) if low <= amount.number <= high]


def _by_yes_no(text: str, options: Options, asked: Asked) -> int | None:
    yes, no = (_names(options)[1].get(word) for word in ("yes", "no"))
    if yes is None or no is None:
        return None
    said = read_yes_no(text, asked)
    return None if said is None else yes if said else no


def _by_smoking(text: str, options: Options, asked: Asked) -> int | None:
    names = _names(options)[1]
    never, former, current = (
        next((names[n] for n in map(_bare, phrases.split(",")) if n in names), None)
        for phrases in data("patient/choices")["smoking"].values()
    )
    if former is None or "#smoke" not in keywords(" ".join([asked.text, options[former][0]])):
        return None
    tokens = hear(text, "yesno", asked.language)
    if of(tokens, "relative"):
        return None
    if of(tokens, "quitting") and not of(tokens, "quit past was"):
        return current
    if re.search(r"\b(never|nie|niemals)\b", _bare(text)):
        return (
            None
            if of(tokens, "quit past habit narrow but except trying") or re.search("stop|aufhor", _bare(text))
            else never
        )
    if of(tokens, "was") and not of(tokens, "now not no habit") and "#smoke" in keywords(text):
        return former
    smokes = read_yes_no(text, replace(asked, text="Do you smoke?"))
    over = of(tokens, "quit past ago") and not re.search(r"non smoker|nichtraucher", _bare(text))
    return current if smokes else former if smokes is False and over else None


def _by_keywords(tokens: Sequence[Token], options: Options, asked: Asked) -> int | None:
    """The one option whose text holds every content word that was said, and nothing that denies it."""
    said = frozenset().union(*(keywords(token.text) for token in of(tokens, "word"))) - keywords(asked.text)
    fitting = [i for i, names in enumerate(options) if said and any(said <= keywords(n) for n in names)]
    if len(fitting) != 1 or of(tokens, "not no none except num or gone"):
        return None
    return None if of(hear(options[fitting[0]][0], "choices", asked.language), "not no") else fitting[0]


def _is_taken_back(tokens: Sequence[Token]) -> bool:
    """A correction follows the option, in words that name no other: "never, no wait, most days"."""
    after = tokens[tokens.index(of(tokens, "option")[-1]) + 1 :]
    return bool(of(after, "sorry no") and of(after, "word"))


def read_choice(text: str, options: Options, asked: Asked) -> int | None:
    if (exact := named_exactly(text, options)) is not None:
        return exact
    if (valued := _by_value(text, options, asked)) is not None:
        return valued[0] if len(valued) == 1 else None
    for reader in (_by_yes_no, _by_smoking):
        if (index := reader(text, options, asked)) is not None:
            return index
    tokens = _tokens(text, options, asked)
    if of(tokens, "sorry") or not all(_denies(tokens, at) for at, t in enumerate(tokens) if t.kind == "no"):
        tokens = corrected(tokens, "option position nth")
    if of(tokens, "past was") and (now := of(tokens, "now")) and of(tokens[tokens.index(now[0]) :], "option"):
        tokens = tokens[tokens.index(now[0]) :]
    if _is_doubtful(tokens, asked) or (asked.strict and asked.strays(tokens)):
        return None
    if not of(tokens, "option"):
        place = _by_position(tokens, options)
        return _by_keywords(tokens, options, asked) if place is None else place
    chosen, denied = _sorted_out(tokens) or ([], [])
    # A number or a plain yes that is an option has had its own reader, which knew better.
    loose = any(t.text in ("yes", "no", "ja", "nein") or t.text[0].isdigit() for t in of(tokens, "option"))
    clear = len(set(chosen)) == 1 and chosen[0] not in denied and not of(tokens, "both all")
    clear = clear and not _is_taken_back(tokens)
    clear = clear and not any(asked.unsettles(tokens, token, reach=2) for token in of(tokens, "option"))
    return chosen[0] if clear and not (loose and len(of(tokens, "option word num")) > 1) else None


def read_choices(text: str, options: Options, asked: Asked) -> list[int] | None:
    """Every word has to be understood, since one that is not may be a further option."""
    if (exact := named_exactly(text, options)) is not None:
        return [exact]
    tokens = _tokens(text, options, asked)
    if _is_doubtful(tokens, asked) or asked.strays(tokens) or of(tokens, "sorry"):
        return None
    # "Zucker ja Asthma nein" puts each verdict after its option.
    if any(
        a.kind == "option" and b.kind in ("no", "none", "afterthought") and not _denies(tokens, at)
        for at, (a, b) in enumerate(pairwise(tokens), 1)
    ):
        return None
    if of(tokens, "position nth") and not of(tokens, "option"):
        tokens = _placed(tokens, len(options)) or []
        if not tokens or of(tokens, "num") or (of(tokens, "both") and len(options) > 2):
            return None
    everything = of(tokens, "all") or (of(tokens, "both") and len(options) == 2)
    if not of(tokens, "option") and not everything:
        if of(tokens, "none no not") and not of(tokens, "except but position nth num both"):
            return []
        place = _by_position(tokens, options)
        return None if place is None else [place]
    nothing = _names(options)[1].get("none")
    says_none = of(tokens, "none") or any(token.value == nothing for token in of(tokens, "option"))
    if of(tokens, "position nth") or (says_none and of(tokens, "except")):
        return None
    if everything:
        if tokens[0].kind == "not":
            return None
        tokens = [Token("except", None, "") if token.kind == "but" else token for token in tokens]
    parts = _sorted_out(tokens)
    if parts is None or set(parts[0]) & set(parts[1]) or (of(tokens, "or") and not parts[1]):
        return None
    chosen = set(range(len(options))) - {nothing, *parts[1]} if everything else set(parts[0])
    return sorted(chosen) if chosen and not (nothing in chosen and len(chosen) > 1) else None
