"""A frame: which phrases make one tool call, and where each goes."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import dropwhile, pairwise
from typing import Literal

from tucan.language.calendar import Ahead, Period, Weekday
from tucan.language.phrases import Phrases, read_person
from tucan.language.shorthand.directory import Directory
from tucan.language.tokens import Token, joined
from tucan.language.values import Person
from tucan.models import Json, Language

SOMEBODY = "?"
"""As a command's patient. It is nobody's name, so staff are asked who is meant, and a patient is refused."""
WHO = "person pronoun"
ORDERING = "polite question a the now softener"
"""Has a place in any write. A question mark counts only after "can you"."""
ASKING = f"show has had we about aside results chart last is of for with over on onto in at to and {ORDERING}"
"""Has a place in any read."""
VERBS = ("prescribe", "order", "refer", "book", "record", "enter", "diagnose", "move", "change", "send")
GOVERNING = ("stop", "hold", "resume", "renew", "cancel", "off", "switch")
"""In "stop ramipril and amlodipine 5 mg daily", such a verb may reach over the "and"."""


@dataclass(frozen=True)
class Command:
    tool: str
    args: Json
    language: Language
    free_text: str = ""
    """Words among the arguments that were taken as they stand."""


@dataclass(frozen=True)
class Slot:
    kinds: str
    takes: Literal["one", "all", "list", "each", "meaning"] = "all"
    """`each` makes a call for every phrase; `meaning` is `all` without the "for" of an indication."""

    def filled(self, line: Phrases) -> str | list[str]:
        tokens = line.of(self.kinds)
        if self.takes == "meaning":
            tokens = [replace(t, text=t.value) if t.kind == "indication" else t for t in tokens]
        texts = [token.text.removesuffix("-") for token in tokens]
        return texts if self.takes in ("list", "each") else joined(tokens).removesuffix("-")


def one(kinds: str) -> Slot:
    return Slot(kinds, "one")


def listed(kinds: str) -> Slot:
    return Slot(kinds, "list")


def each(kinds: str) -> Slot:
    return Slot(kinds, "each")


REASON = Slot("indication diagnosis suspected qualifier", "meaning")


def names_a_complaint(reason: Phrases) -> bool:
    return reason.can_have("diagnosis indication")


def is_no_excuse(reason: Phrases) -> bool:
    """ "Not needed" explains why something ends, but takes back what would begin."""
    return not reason.can_have("excuse")


def is_anything(reason: Phrases) -> bool:
    return True


@dataclass(frozen=True)
class Frame:
    tool: str
    needs: str
    """Kinds that must all be there; `|` separates alternatives."""
    args: Mapping[str, Slot | str] = field(default_factory=dict)
    """A string is `Slot(kinds)`. The kind `staff` is a person who works here."""
    allows: str = ""
    """Kinds that add nothing."""
    writes: bool = True
    single: tuple[str, ...] = ()
    """Groups of kinds of which there may be one phrase."""
    patient: bool = True
    by_staff: bool = False
    """In it, "my" and "me" are the colleague who speaks, so a patient's words never fit."""
    prepare: Callable[[Phrases], Phrases] | None = None
    holds: Callable[[Phrases], bool] | None = None
    dictated: str = ""
    """The argument for the text after a colon or a word such as "that", without which it does not stand."""
    explained: str = ""
    """The argument for a reason after a comma or "because"."""
    explains: Callable[[Phrases], bool] = is_no_excuse
    """Whether the words are such a reason. Others could be part of a dosage, or take the order back."""
    details: Callable[[Phrases, Directory], Json | None] | None = None
    """Arguments that the dictated text gives, or None if it leaves them unclear."""
    needs_no_verb: bool = False
    """So that after another command's verb, it could be more of that command."""
    yields_to_reads: Callable[[Phrases], bool] | None = None
    """Whether, with no patient named and no chart open, the line is rather a question."""
    before: "Frame | None" = None
    """A call that the same phrases make first."""

    @cached_property
    def slots(self) -> dict[str, Slot]:
        return {name: Slot(slot) if isinstance(slot, str) else slot for name, slot in self.args.items()}

    @cached_property
    def needed(self) -> list[frozenset[str]]:
        return [frozenset(group.split("|")) for group in self.needs.split()]

    @cached_property
    def kinds(self) -> str:
        """All that it has a place for. A word with several senses is taken in the earliest."""
        slots = [slot.kinds for frame in (self, self.before) if frame for slot in frame.slots.values()]
        patient = f"{WHO} date" if self.patient else ""
        common = ORDERING if self.writes else ASKING
        return " ".join([self.needs.replace("|", " "), *slots, self.allows, patient, common])

    def _places(self, line: Phrases, *takes: str) -> list[int]:
        kinds = {kind for slot in self.slots.values() if slot.takes in takes for kind in slot.kinds.split()}
        return [at for at, token in enumerate(line.tokens) if token.kind in kinds]

    def _pools(self, line: Phrases) -> bool:
        """In "penicillin anaphylaxis and latex rash", each has its own reason, which a call cannot share."""
        items = self._places(line, "each")
        return bool(items) and any(items[0] < at < items[-1] for at in self._places(line, "meaning"))

    def _changes_patient(self, line: Phrases) -> bool:
        """As "bp 150/95 and Emil temp 38.5" does in the middle of its list."""
        items = self._places(line, "each", "list")
        inside = [t for t in line.tokens[items[0] : items[-1]] if t.kind != "for"] if items else []
        return any(a.kind in ("and", "comma") and b.kind == "person" for a, b in pairwise(inside))

    def _fits(self, line: Phrases) -> bool:
        ones = [slot.kinds for slot in self.slots.values() if slot.takes == "one"]
        return (
            all(line.has(" ".join(group)) for group in self.needed)
            and line.only(self.kinds)
            and line.at_most_one(*ones, *self.single)
            and not self._pools(line)
            and not (self.writes and self._changes_patient(line))
            and not (self.writes and line.has("question") and not line.has("polite"))
            and (self.holds is None or self.holds(line))
        )

    def _calls(self, line: Phrases, patient: str) -> list[Command]:
        filled: Json = {name: slot.filled(line) for name, slot in self.slots.items()}
        variants = [
            {name: text} for name, slot in self.slots.items() if slot.takes == "each" for text in filled[name]
        ]
        calls = ({"patient": patient} | filled | variant for variant in variants or [{}])
        return [Command(self.tool, {k: v for k, v in args.items() if v}, line.language) for args in calls]

    def _patient_in(self, line: Phrases, people: Directory) -> str | None:
        """The words for the one patient, or empty. A date that no argument takes is their birth date."""
        taken = {kind for slot in self.slots.values() for kind in slot.kinds.split()}
        named, dates = line.of("person"), [] if "date" in taken else line.of("date")
        if not self.patient:
            return ""
        if len(named) > 1 or len(dates) > len(named):
            return None
        pronouns = sorted(line.of("pronoun"), key=lambda token: token.value == "self")
        text = joined([*named, *dates] or pronouns[:1])
        person = read_person(text, line.language) if named else None
        if person and "doctor" in person.titles and people.is_staff(person):
            return None
        return text if person is None or people.could_be_patient(person) else None

    def match(self, line: Phrases, people: Directory) -> list[Command]:
        if self.by_staff and not people.staff_speaks:
            return []
        line = _trimmed(line).preferring(self.kinds)
        if _has_a_letter(line):
            return []
        if "staff" in self.kinds.split():
            line = _with_staff(line, people)
        line = _myself_as_staff(line) if self.by_staff else line
        line = self.prepare(line) if self.prepare else line
        patient = self._patient_in(line, people) if self._fits(line) else None
        if patient is None or (
            self.yields_to_reads and self.yields_to_reads(line) and not (patient or people.has_open_chart)
        ):
            return []
        return [*(self.before._calls(line, patient) if self.before else []), *self._calls(line, patient)]


def asking(tool: str, needs: str, args: Mapping[str, Slot | str] | None = None, **more: object) -> Frame:
    return Frame(tool, needs, args or {}, writes=False, **more)  # type: ignore[arg-type]


def _trimmed(line: Phrases) -> Phrases:
    """Without the "and then we" that it opens with or the "dazu" that ends it. Inside a line, they count."""
    tokens = list(dropwhile(lambda t: t.kind in ("then", "and", "softener", "comma"), line.tokens))
    if len(tokens) > 1 and tokens[0].kind == "we" and tokens[1].can_be(*VERBS, *GOVERNING, "put"):
        del tokens[0]
    while tokens and tokens[-1].kind in ("then", "comma", "dot"):
        tokens.pop()
    # The other half of "write him up" and "schreib … auf".
    verb = any(
        token.can_be("prescribe", "write", "record", "enter", "order", "book", "put") for token in tokens
    )
    return replace(
        line,
        tokens=tuple(
            _as_softener(token) if verb and _is_particle(tokens, at) else token
            for at, token in enumerate(tokens)
        ),
    )


def _has_a_letter(line: Phrases) -> bool:
    """The "A" of "vitamin A" and "C50.9 A" is no article, and may not be dropped as one."""
    tokens, shouted = line.tokens, joined(line.tokens).isupper()
    capital = any(token.kind == "a" and token.text == "A" for token in tokens[1:]) and not shouted
    return capital or (bool(tokens) and tokens[-1].kind == "a" and tokens[-1].text.lower() == "a")


def _is_particle(tokens: list[Token], at: int) -> bool:
    ends = at == len(tokens) - 1 or tokens[at + 1].can_be("comma", "for", "as", "question")
    return tokens[at].can_be("particle") and ends and not tokens[at].can_be("off")


def _as_softener(token: Token) -> Token:
    return replace(token, senses=(*token.senses, ("softener", "softener")))


def _sorted_out(token: Token, *, introduced: bool, people: Directory) -> list[Token]:
    """A colleague is called Dr, is on the staff, or follows "with" and is no patient."""
    person, colleague = token.value, replace(token, kind="staff")
    if token.kind == "pronoun":
        return [colleague if person == "self" and introduced else token]
    if "doctor" in person.titles and len(person.words) < 3:
        return [colleague]
    if people.is_staff(person):
        return [colleague if introduced or not people.is_patient(person) else token]
    *rest, last = person.words or [""]
    if (
        rest
        and token.text.endswith(last)
        and people.is_staff(Person((last,)))
        and not people.is_patient(person)
    ):
        patient = Token("person", replace(person, words=tuple(rest)), token.text.removesuffix(last).strip())
        return [patient, Token("staff", Person((last,)), last)]
    return [token]


def _with_staff(line: Phrases, people: Directory) -> Phrases:
    tokens: list[Token] = []
    for before, token in pairwise([Token("start", None, ""), *line.tokens]):
        if token.kind not in ("person", "pronoun"):
            tokens.append(token)
            continue
        introduced = before.can_be("with", "over")
        found = _sorted_out(token, introduced=introduced, people=people)
        stranger = (
            introduced and found == [token] and token.kind == "person" and not people.is_patient(token.value)
        )
        tokens += [replace(token, kind="staff")] if stranger else found
    return replace(line, tokens=tuple(tokens))


def relabel(line: Phrases, kinds: str, new: str, *, before: str = "", after: str = "") -> Phrases:
    """Give the phrases of some kinds another: all, or those before the last or after the first marker."""
    marks = [at for at, token in enumerate(line.tokens) if token.kind in f"{before} {after}".split()]
    if (before or after) and not marks:
        return line
    first, last = marks[0] if after else 0, marks[-1] if before else len(line.tokens)
    tokens = (
        replace(token, kind=new) if token.kind in kinds.split() and first <= at < last else token
        for at, token in enumerate(line.tokens)
    )
    return replace(line, tokens=tuple(tokens))


def _myself_as_staff(line: Phrases) -> Phrases:
    tokens = (
        replace(t, kind="staff") if (t.kind, t.value) == ("pronoun", "self") else t for t in line.tokens
    )
    return line if line.has("staff") else replace(line, tokens=tuple(tokens))


def opens_with(line: Phrases, kinds: str) -> bool:
    return bool(line.tokens) and line.tokens[0].kind in kinds.split()


def is_asked(line: Phrases) -> bool:
    """ "Penicillin allergy" or "she smokes" may be meant for the chart, so a list would be no answer."""
    return line.has("show question") or opens_with(line, "is has had")


def is_ahead(line: Phrases) -> bool:
    """Whether it names a day that can only be to come."""
    return any(
        (isinstance(day, Ahead) and day.count > 0)
        or (isinstance(day, Period) and day.ahead > 0)
        or (isinstance(day, Weekday) and day.which in ("next", 1, 2))
        for day in line.values("day")
    )


def is_open_ended(line: Phrases) -> bool:
    """ "From Monday" is not Monday alone."""
    return line.has("day date") and line.can_have("from from_now") and not line.has("end duration stretch")


def is_stated(line: Phrases) -> bool:
    """Not "is she allergic" or "braucht er", which ask with or without a question mark."""
    inverted = opens_with(line, "needs") and line.language == "de" and line.tokens[1:2] != ()
    return not (opens_with(line, "is") or (inverted and line.tokens[1].kind in WHO.split()))
