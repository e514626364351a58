"""From a line to its commands: one frame, a frame with free text, or several in a row."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from tucan.language.addresses import address_in
from tucan.language.phrases import Phrases, read, read_person, readings_of
from tucan.language.shorthand import medication, office, orders, reads, records, releases, scheduling
from tucan.language.shorthand.directory import Directory
from tucan.language.shorthand.frames import GOVERNING, SOMEBODY, VERBS, Command, Frame, opens_with
from tucan.language.shorthand.free_text import OPENS_A_REASON, begins_text, is_reason
from tucan.language.text import folded
from tucan.language.vocabulary import lexicon
from tucan.models import LANGUAGES, Language

MAX_LENGTH = 400
"""Of all but dictated text."""

FRAMES = [
    frame
    for part in (releases, medication, records, orders, scheduling, office, reads)
    for frame in part.FRAMES
]

_MOST_CLAUSES = 5
_MOST_BREAKS = 14
_LONGEST_HEAD = 160
_HEAD_WORDS = 18
_GAP = re.compile(r"\s*[,;:]\s*|(?<=[^\W\d_]{3})\.\s+|\s+(?:[-–—]\s+)?")
_BREAK = re.compile(r"\s*[,;+](?!\d)\s*|[.!?]\s+|\s+(?:[-–—]\s+)?")
_OPPOSITE = {"male": "female", "female": "male"}
_MADE = ("staff", "old", "end", "name", "drug", "allergic", "onto", "weekdays")
"""Kinds that a line can lack until a frame has prepared it."""


@dataclass(frozen=True)
class _Clause:
    commands: list[Command]
    frame: Frame
    line: Phrases

    @property
    def patient(self) -> str:
        return str(self.commands[0].args.get("patient", ""))

    def with_text(self, name: str, text: str) -> "_Clause":
        """Free text goes to the last call, after what the frame put there."""
        *others, last = self.commands
        args = last.args | {name: ", ".join(filter(None, [last.args.get(name), text]))}
        return replace(self, commands=[*others, replace(last, args=args, free_text=text)])

    def about(self, reason: Phrases) -> "_Clause":
        """The "he" of "stop metformin, he has diarrhoea" has to fit the patient."""
        first = reason.tokens[0]
        if not self.frame.patient or first.kind != "pronoun" or first.value not in ("male", "female"):
            return self
        return replace(
            self, commands=[replace(c, args={"patient": first.text} | c.args) for c in self.commands]
        )

    @property
    def is_bare(self) -> bool:
        """It has no verb or noun of its own that says what to do."""
        if not self.frame.writes:
            # "Check his uric acid" and "get a potassium" may well be orders.
            doubtful = any(token.can_be("had", "check", "needs", "give") for token in self.line.tokens[:2])
            asks = opens_with(self.line, "show polite") and not doubtful
            return not (asks or self.line.has("last question"))
        return self.frame.needs_no_verb and not self.line.has(" ".join(VERBS))


class _Parser:
    def __init__(self, language: Language, people: Directory) -> None:
        self.language, self.people = language, people
        self.clause, self.clauses = cache(self._clause), cache(self._clauses)

    def _senses(self, word: str) -> dict[str, Any]:
        """In either language, since dictated text need not be in that of its head."""
        return dict(sense for language in LANGUAGES for sense in lexicon(language).get(folded(word), ()))

    def _framed(self, text: str, usable: Callable[[Frame], object]) -> _Clause | None:
        lines = list(readings_of(text, self.language)) if len(text) <= MAX_LENGTH else []
        # A word that the other language knows, such as "nicht" or "mother", is no name.
        for line in (line for line in lines if line.unknown_words == lines[0].unknown_words):
            kinds = {*_MADE, *(kind for t in line.tokens for kind in t.kinds)}
            for frame in filter(usable, FRAMES):
                possible = all(group & kinds for group in frame.needed)
                if possible and (commands := frame.match(line, self.people)):
                    return _Clause(commands, frame, line.preferring(frame.kinds))
        return None

    def _dictated(self, text: str) -> _Clause | None:
        """A frame, then text that is only text. A colon is the surest place to split."""
        gaps = list(_GAP.finditer(text, 0, _LONGEST_HEAD))[:_HEAD_WORDS]
        for gap in sorted(gaps, key=lambda gap: ":" not in gap[0]):
            opener, _, rest = text[gap.end() :].partition(" ")
            lead = None if ":" in gap[0] else self._senses(opener).get("that")
            body = (rest if lead else text[gap.end() :]).strip()
            if not body or not (gap[0].strip() or lead or address_in(body)):
                continue
            head = self._framed(text[: gap.start()], lambda frame: frame.dictated)
            if head and begins_text(head.frame, head.line, gap[0].strip(), lead, body):
                return self._with_body(head, body)
        return None

    def _with_body(self, head: _Clause, body: str) -> _Clause | None:
        details = head.frame.details(read(body, self.language), self.people) if head.frame.details else {}
        if details is None:
            return None
        commands = [replace(command, args=details | command.args) for command in head.commands]
        return replace(head, commands=commands).with_text(head.frame.dictated, body)

    def _afterthought(self, text: str) -> _Clause | None:
        """Text, and then what to do with it: "…, add that as a task"."""
        body, comma, head = text.rpartition(",")
        found = self._framed(head, lambda frame: frame.dictated == "text") if comma and body.strip() else None
        return self._with_body(found, body.strip()) if found and found.line.has("as") else None

    def _explained(self, text: str) -> _Clause | None:
        for gap in reversed(list(_GAP.finditer(text))[: 2 * _HEAD_WORDS]):
            tail = text[gap.end() :].strip(" .!")
            set_off, opener = bool(gap[0].strip()), self._senses(tail.partition(" ")[0])
            reason = read(tail, self.language) if set_off or OPENS_A_REASON & opener.keys() else None
            if reason and is_reason(reason, set_off=set_off):
                found = self._framed(text[: gap.start()], lambda frame: frame.explained)
                if found and found.frame.explains(reason):
                    return found.about(reason).with_text(found.frame.explained, tail)
        return None

    def _clause(self, text: str) -> _Clause | None:
        # First, so that "note: record bp 120/80" is a note.
        return self._dictated(text) or self._framed(text, lambda frame: not frame.dictated)

    def _splits(self, text: str) -> Iterator[tuple[str, str]]:
        """At each comma, full stop or "and", the last first."""
        found = []
        for gap in _BREAK.finditer(text, 0, MAX_LENGTH):
            words = text[gap.end() :].split(" ", 2)
            joining = [bool({"then", "and"} & self._senses(word).keys()) for word in words[:-1]]
            skipped = next((at for at, joins in enumerate(joining) if not joins), len(joining))
            if gap[0].strip() or skipped:
                found.append((text[: gap.start()] + "?" * ("?" in gap[0]), " ".join(words[skipped:])))
        return reversed(found[:_MOST_BREAKS])

    def _clauses(self, text: str, room: int) -> tuple[_Clause, ...]:
        if whole := self.clause(text):
            return (whole,)
        for head, rest in self._splits(text) if room > 1 else ():
            first = self._framed(head, lambda frame: not frame.dictated) or self._explained(head)
            # The question mark of "can you … and …?" is the first clause's.
            rest = rest.rstrip("? ") if first and first.line.has("polite") else rest
            if first and (others := self.clauses(rest, room - 1)) and _are_apart([first, *others]):
                return (first, *others)
        last = self._explained(text) if len(text) <= MAX_LENGTH else None
        return (last,) if last else ()

    def parse(self, text: str) -> Sequence[_Clause]:
        return self.clauses(text, _MOST_CLAUSES) or list(filter(None, [self._afterthought(text)]))


def _ends_ambiguously(clauses: Sequence[_Clause]) -> bool:
    """A duration after two drugs may be that of both. "V.a. Pneumonie, Röntgen" may be the order's reason."""
    *others, last = (clause.commands[-1] for clause in clauses)
    undated = any(other.tool == last.tool and "duration" not in other.args for other in others)
    ordered = last.tool in ("order-labs", "order-imaging", "refer-patient")
    suspected = opens_with(clauses[0].line, "suspected") and clauses[0].frame.tool == "add-problem"
    return (undated and "duration" in last.args and clauses[-1].is_bare) or (suspected and ordered)


def _are_apart(clauses: Sequence[_Clause]) -> bool:
    """Whether no clause could be more of another's objects."""
    bare = [at for at, clause in enumerate(clauses) if clause.is_bare]
    if not any(clause.frame.writes for clause in clauses):
        return True
    if _ends_ambiguously(clauses):
        return False
    if any(not clauses[at].frame.writes for at in bare):
        return False  # "Order bloods, HbA1c" does not ask for the last HbA1c.
    for at, clause in enumerate(clauses):
        governs = not clause.frame.writes or clause.line.has(" ".join(GOVERNING))
        closed = clause.line.tokens[-1].kind in (*GOVERNING, "question")
        if governs and any(other < at or not closed for other in bare):
            return False
    return True


def _shares_the_name(clause: _Clause, naming: _Clause, people: Directory, *, comes_first: bool) -> bool:
    """In "bp 140/90, Mr Garcia is here", the reading is more likely the open chart's."""
    person = read_person(naming.patient, naming.line.language)
    pronoun = read_person(clause.patient, clause.line.language) if clause.patient else None
    if person is None:
        return True
    if pronoun and pronoun.pronoun in _OPPOSITE and people.genders_of(person) == {_OPPOSITE[pronoun.pronoun]}:
        return False
    listed = clause.frame.tool == naming.frame.tool and naming.line.tokens[-1].kind in ("person", "date")
    doubtful = comes_first and clause.frame.writes and not listed and people.has_open_chart
    return not doubtful or people.is_open_chart(person)


def _about_one_patient(clauses: Sequence[_Clause], people: Directory) -> list[Command]:
    """A clause that names nobody is about the one whom another names, or else asks."""
    naming = [at for at, c in enumerate(clauses) if read(c.patient, clauses[0].line.language).has("person")]
    commands = []
    for at, clause in enumerate(clauses):
        whose = {}
        if clause.frame.patient and naming and at not in naming:
            if len({clauses[each].patient for each in naming}) > 1:
                return []
            first = clauses[naming[0]]
            shares = _shares_the_name(clause, first, people, comes_first=at < naming[0])
            whose = {"patient": first.patient if shares else SOMEBODY}
        commands += [replace(command, args=command.args | whose) for command in clause.commands]
    return commands


def parse(text: str, preferred: Language, people: Directory) -> list[Command]:
    """The commands that account for the whole text, or none."""
    text = text.strip()
    clauses = _Parser(read(text[:MAX_LENGTH], preferred).language, people).parse(text)
    return _about_one_patient(clauses, people)
