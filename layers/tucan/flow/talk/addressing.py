"""Which items an utterance answers: the open one, several in one breath, or an earlier one again."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from tucan.flow.form.plan import Item, Plan, Value
from tucan.flow.form.sheet import Slot
from tucan.flow.form.values import NUMERIC
from tucan.flow.talk.progress import Progress
from tucan.flow.talk.reading import Rejected, asked_for, is_free_text, read, wording_of
from tucan.language.patient.choices import place_in
from tucan.language.patient.commands import (
    asks_for_change,
    calls_wrong,
    correction_in,
    denies_next_word,
    subject_of,
)
from tucan.language.patient.numbers import amounts_in, is_its_measure
from tucan.language.patient.words import cues_in, hear, keywords, of
from tucan.language.patient.yesno import subjects_in
from tucan.models import LANGUAGES

_MOST_CLAUSES = 16
_LONGEST_CLAUSE = 3
"""In pieces, since an "and" or a comma may belong to a number or a date."""
_JOINT = re.compile(r"([;,](?!\d)|(?<=[^\W\d]{3})\. |\b(?:and|und|but|aber)\b|(?<=\w )(?:of|von)\b)", re.I)
_NAMED = re.compile(
    r"(.{1,120}?)(?:\s(?:is|was|to|should be|ist|war|auf|zu|lautet)\s|\s?[:=]\s)\s*(.+)", re.I | re.S
)
_OPENING_YES_NO = re.compile(r"(?:yes|yeah|yep|no|nope|ja|doch|nein|nee)\b", re.I)
_FURTHERMORE = re.compile(r"(?:and|but|also|und|aber|außerdem)\b", re.I)

Answer = tuple[Slot, list[Value] | Rejected]


@lru_cache(maxsize=4096)
def _keywords(item: Item) -> frozenset[str]:
    return keywords(
        " . ".join([*(wording_of(item, language) for language in LANGUAGES), *item.overlay.words])
    )


@lru_cache(maxsize=16)
def _index(plan: Plan) -> dict[str, list[Item]]:
    index: dict[str, list[Item]] = {}
    for item in plan.items.values():
        for word in _keywords(item) if item.is_sayable else ():
            index.setdefault(word, []).append(item)
    return index


def _slots(progress: Progress, items: Iterable[Item]) -> list[Slot]:
    """In a repeating group, the repeat that is being asked about. Outside of it, every repeat."""
    here = progress.current
    item, scope = (here.item, here.scope) if here else (progress.plan.top[0], ())
    return [slot for wanted in items for slot in progress.sheet.near(wanted, item, scope)]


def _worded(progress: Progress, text: str) -> list[Item]:
    """The items whose wording holds all that a text says. Of several, those with least beside it."""
    words, language = keywords(text), progress.state.language
    rarest = min((_index(progress.plan).get(word, []) for word in words), key=len, default=[])
    items = [item for item in rarest if words <= _keywords(item)]
    labels = {item: [item.labels[language]] for item in items}
    for item in items:
        if item.repeaters and item.repeaters[-1].children[0] is item:
            labels[item].append(item.repeaters[-1].labels[language])
    exact = [item for item in items if words in map(keywords, labels[item])]
    return exact if _slots(progress, exact) else items


def all_named_by(progress: Progress, text: str) -> list[Slot]:
    """In a repeating group there may be several, unless the text says "the second" or "the last"."""
    subject = subject_of(text)
    if slots := _slots(progress, _worded(progress, subject)):
        return slots
    place, rest = place_in(subject, progress.state.language)
    items = _worded(progress, rest) if place else []
    repeats = [slot for slot in progress.sheet.walk() if [slot.item] == items and slot.scope] if items else []
    return repeats[place - 1 : place] if place > 0 else repeats[place:][:1]


def named_by(progress: Progress, text: str) -> Slot | None:
    found = all_named_by(progress, text)
    return found[0] if len(found) == 1 else None


def _best_fitting(progress: Progress, words: frozenset[str]) -> list[Slot]:
    index = _index(progress.plan)
    scores = {item: len(words & _keywords(item)) for word in words for item in index.get(word, [])}
    best = max(scores.values(), default=0)
    return _slots(progress, (item for item in scores if scores[item] == best))


def taken_up_by(progress: Progress, text: str) -> Slot | None:
    """The earlier item that an utterance is about, where it is about neither the open one nor a later one."""
    current = progress.current
    if current is None or not current.item.is_question or is_free_text(current.item, progress.state.language):
        return None
    subjects = subjects_in(text, asked_for(progress, current))
    earlier = [slot for slot in _best_fitting(progress, subjects) if progress.is_handled(slot)]
    earlier = [slot for slot in earlier if slot is not current and not _follows(slot.item, current.item)]
    # Of a question and its follow-ups, the question.
    return earlier[0] if earlier and all(_follows(s.item, earlier[0].item) for s in earlier[1:]) else None


def _follows(item: Item, question: Item) -> bool:
    return question in (item.parent, *(condition.question for condition in item.conditions))


def gate_of(progress: Progress, slot: Slot) -> Slot | None:
    """The question whose yes has led to this one."""
    owners = [*slot.item.ancestors[-1:], slot.item]
    items = [*slot.item.ancestors[-1:], *(c.question for owner in owners for c in owner.conditions)]
    gates = [gate for gate in _slots(progress, items) if gate.values == [{"valueBoolean": True}]]
    return gates[0] if len(gates) == 1 and gates[0].item.is_sayable else None


def _only(progress: Progress, slots: Sequence[Slot], text: str) -> Answer | None:
    """The one slot that the text is an answer to, with nothing left over."""
    tried = ((slot, read(progress, slot, text, strict=True)) for slot in slots[:_MOST_CLAUSES])
    answers = [(slot, values) for slot, values in tried if values is not None]
    return answers[0] if len(answers) == 1 and len(slots) <= _MOST_CLAUSES else None


def _by_name(progress: Progress, text: str) -> Answer | None:
    """As in "my surname is Berg"."""
    match = _NAMED.fullmatch(text)
    slot = named_by(progress, match[1]) if match else None
    values = read(progress, slot, match[2]) if slot and match else None
    return None if slot is None or values is None else (slot, values)


def _by_keyword(progress: Progress, text: str) -> Answer | None:
    """As in "I weigh 82" and "I don't smoke"."""
    return _only(progress, _best_fitting(progress, keywords(text)), text)


def _by_unit(progress: Progress, text: str, upcoming: Slot | None) -> Answer | None:
    """As in "82 kilos", or "ten a day" when the next question counts by the day."""
    if upcoming and upcoming.item.type in NUMERIC:
        asked = asked_for(progress, upcoming)
        if cues_in(text, "per") & cues_in(asked.text, "per"):
            return _only(progress, [upcoming], text)
    some = upcoming or next(progress.sheet.walk())
    if not any(amount.unit for amount in amounts_in(text, asked_for(progress, some))):
        return None
    waiting = [
        need.slot for need in progress.needs() if need.slot.item.type in NUMERIC and need.slot.item.unit
    ]
    fitting = [
        slot for slot in waiting[:_MOST_CLAUSES] if isinstance(read(progress, slot, text, strict=True), list)
    ]
    return _only(progress, fitting, text)


def _follows_up(progress: Progress, text: str) -> Answer | None:
    """As in "yes, the left one", where the yes has enabled one further question."""
    last = progress.sheet.paths.get(progress.taken[-1]) if progress.taken else None
    if last is None or _OPENING_YES_NO.match(text):
        return None
    enabled = [slot for _, slot in progress.needs() if _follows(slot.item, last.item)]
    return _only(progress, enabled, text) if len(enabled) == 1 and enabled[0].item.type != "string" else None


def _elsewhere(progress: Progress, text: str) -> Answer | None:
    if calls_wrong(text):
        return None
    upcoming = next((need.slot for need in progress.needs() if need.prompt == "question"), None)
    return (
        _by_name(progress, text)
        or _by_keyword(progress, text)
        or _by_unit(progress, text, upcoming)
        or _follows_up(progress, text)
    )


def _clause(progress: Progress, text: str, current: Slot | None) -> Answer | None:
    if current and (values := read(progress, current, text, strict=True)) is not None:
        return current, values
    answer = _elsewhere(progress, text)
    if answer is None or answer[0].path in progress.taken:
        return None
    # "My sugar was 60 last week" is another reading, and no correction of the one that was given.
    if progress.is_handled(answer[0]) and answer[0].item.type in NUMERIC and _dates_back(progress, text):
        return None
    # One entry could be meant to replace a list or to join it.
    return None if answer[0].item.repeats and answer[0].values else answer


def _dates_back(progress: Progress, text: str) -> bool:
    return bool(of(hear(text, "numbers", progress.state.language), "past ago before"))


def _counts(progress: Progress, text: str) -> bool:
    return bool(of(hear(text, "numbers", progress.state.language), "num"))


def _in_clauses(progress: Progress, text: str, current: Slot | None) -> Progress | Rejected | None:
    """Each clause has to be an answer. Only the first may be to the open question without naming it."""
    pieces = _JOINT.split(text.strip(" .!"))
    count, at, progress = (len(pieces) + 1) // 2, 0, progress.copy()
    while at < count <= _MOST_CLAUSES:
        if not pieces[2 * at].strip():
            at += 1
            continue
        for end in range(min(count, at + _LONGEST_CLAUSE), at, -1):
            clause = "".join(pieces[2 * at : 2 * end - 1]).strip()
            # A named text would swallow the clauses after it.
            if (
                end > at + 1
                and pieces[2 * end - 3] not in ("of", "von")
                and _NAMED.fullmatch(pieces[2 * end - 2].strip())
            ):
                continue
            answer = _clause(progress, clause, None if progress.taken else current)
            # A yes or no would swallow the numbers around it.
            if answer and not (
                end > at + 1 and answer[0].item.type == "boolean" and _counts(progress, clause)
            ):
                break
        else:
            return None
        if isinstance(answer[1], Rejected):
            return answer[1]
        progress.answer(answer[0], answer[1])
        at = end
    return progress if at >= count and progress.taken else None


def _taken(
    progress: Progress, slot: Slot, values: list[Value] | Rejected | None
) -> Progress | Rejected | None:
    if not isinstance(values, list):
        return values
    progress = progress.copy()
    progress.answer(slot, values)
    return progress


def _with_extras(progress: Progress, slot: Slot, text: str) -> Progress | Rejected | None:
    """A yes or no, and whatever else can be placed: "yes, ten a day"."""
    opening = _OPENING_YES_NO.match(text)
    rest = text[opening.end() :].strip(" ,.;!") if opening else ""
    if not (opening and rest) or denies_next_word(text):
        return None
    if of(hear(rest, "yesno", progress.state.language), "sorry unsure"):
        return None
    verdict = read(progress, slot, opening[0])
    first = _taken(progress, slot, verdict)
    both = _in_clauses(first, rest, None) if isinstance(first, Progress) else None
    other = both.sheet.paths.get(both.taken[1]) if isinstance(both, Progress) else None
    if other is None or _FURTHERMORE.match(rest) or _follows(other.item, slot.item):
        return both
    # The "no" of "no, my weight is 85" and the "yes" of "yes, I'm allergic" belong to what follows them.
    theirs = progress.is_handled(other) or other.values == verdict
    return _in_clauses(progress, rest, None) if theirs else both


def _names_an_item(progress: Progress, text: str) -> bool:
    return bool(_by_name(progress, text) or _by_keyword(progress, text) or named_by(progress, text))


def _is_a_correction(before: Progress, after: Progress | Rejected | None, text: str) -> bool:
    changed = before.sheet.paths.get(after.taken[0]) if isinstance(after, Progress) else None
    if changed is None or changed is before.current or _FURTHERMORE.match(text):
        return False
    return before.is_handled(changed)


def _corrected(progress: Progress, text: str) -> Progress | Rejected | None:
    """An earlier answer again: "actually my weight is 83", or "no, 83" right after it was read back."""
    opener, rest = correction_in(text)
    current, last = progress.current, progress.sheet.paths.get(progress.state.noted)
    if opener is None:
        return None
    free = current is not None and is_free_text(current.item, progress.state.language)
    rivals = current is not None and read(progress, current, rest, strict=True) is not None
    if current and opener == "no" and is_its_measure(rest, asked_for(progress, current)) and not rivals:
        return None
    if last and last.path != progress.state.path and last.values and not last.item.repeats:
        numeric = last.item.type in (*NUMERIC, "date", "dateTime", "time")
        values = read(progress, last, rest, strict=opener != "meant" or free)
        if values is not None and (opener == "meant" or numeric) and not _names_an_item(progress, rest):
            return Rejected("") if rivals and opener == "correction" else _taken(progress, last, values)
    # A "no" is the answer, if the open question can take one.
    answers_no = opener == "no" and current is not None and read(progress, current, "no") is not None
    placed = None if rivals else _in_clauses(progress, rest, None)
    if answers_no and not free and not _is_a_correction(progress, placed, rest):
        return None
    return placed


def _taken_up(progress: Progress, slot: Slot, text: str) -> Progress | Rejected | None:
    """An answer to an earlier item, in more words than could be placed one by one."""
    values = read(progress, slot, correction_in(text).rest) if slot.item.type == "boolean" else None
    changes = isinstance(values, list) and not asks_for_change(text) and values != slot.values
    return _taken(progress, slot, values) if changes else None


def answers_in(progress: Progress, text: str) -> Progress | Rejected | None:
    """The progress with the utterance's answers taken. None if it has none that are clear."""
    current, text = progress.current, text.strip()
    if correction := _corrected(progress, text):
        return correction
    if current is None or not current.item.is_question:
        return _in_clauses(progress, text, None)
    if is_free_text(current.item, progress.state.language):
        return _taken(progress, current, read(progress, current, text))
    if isinstance(extras := _with_extras(progress, current, text), Progress):
        return extras
    several = current.item.type in ("boolean", "string") and _JOINT.search(text)
    values = None if several else read(progress, current, text, strict=True)
    if values is not None and not (current.item.type == "string" and _NAMED.fullmatch(text)):
        return _taken(progress, current, values)
    earlier = taken_up_by(progress, text)
    placed = _in_clauses(progress, text, current)
    if earlier and not placed:
        return _taken_up(progress, earlier, text)
    # After "wait" or "sorry", a yes amid strange words may be meant for any question.
    strict = (
        current.item.type == "boolean"
        and bool(progress.state.noted)
        and correction_in(text).opener in ("meant", "correction")
    )
    return placed or _taken(progress, current, read(progress, current, text, strict=strict))
