"""What a patient's message wants done about an appointment. It is one thing at most."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise

from tucan.language.calendar import Month
from tucan.language.phrases import WHEN, Phrases, bounds_a_day, read
from tucan.language.portal.clauses import Clause, Letter
from tucan.language.shorthand import Command
from tucan.language.text import fold
from tucan.language.tokens import Token, joined
from tucan.language.values import Person

_SOONEST = {"en": "earliest", "de": "frühestens"}
_ABOUT_ONE = "appointment come_in book cancel move cannot_come free"
_OTHER_MATTERS = "medication prescription repeat documents forms"
_DAYS = "day date period"
_NO_QUESTION = "cancel move documents advice"
_SHIFT = "duration stretch minutes direction"


def _is_time(token: Token) -> bool:
    """Also "in April", but not "since Monday", nor a "before" with no hour after it."""
    if token.kind == "period":
        return isinstance(token.value, Month)
    return token.kind in WHEN.split() and not (token.kind == "edge" and isinstance(token.value, str))


def _times(tokens: Iterable[Token]) -> list[Token]:
    said = list(tokens)
    bounds = {id(pair[0]) for pair in pairwise(said) if bounds_a_day(pair) and _is_time(pair[1])}
    return [token for token in said if _is_time(token) or id(token) in bounds]


def _words(times: Sequence[Token]) -> str:
    """ "As soon as possible" adds nothing to a day, and a time that is repeated is said once."""
    dated = any(token.kind in _DAYS.split() for token in times)
    kept = {token.text.lower(): token for token in times if not (dated and token.kind == "earliest")}
    return joined(list(kept.values()))


def _is_about_one(clause: Clause) -> bool:
    """Also a clause that only gives a time, but not "I fell this morning"."""
    if clause.has(_ABOUT_ONE):
        return True
    rest = (token for token in clause.phrases.tokens if token.kind not in WHEN.split())
    only_a_time = not Clause(replace(clause.phrases, tokens=tuple(rest))).has(
        "symptom running_out recounting"
    )
    return (
        bool(_times(clause.phrases.tokens))
        and only_a_time
        and not clause.phrases.has("diagnosis reading drug")
    )


def _doctor(letter: Letter, clauses: Sequence[Clause]) -> str:
    for person in (p for clause in clauses if not clause.is_denied for p in clause.phrases.values("person")):
        known = [word for word in person.words if letter.people.is_staff(Person((word,)))]
        if known or ("doctor" in person.titles and "".join(person.words[:1]).istitle()):
            return " ".join(known or ["Dr", person.words[0]])
    return ""


def _reason(letter: Letter) -> str:
    """The complaints and purposes that the vocabulary knows, in the patient's words."""
    affirmed = (clause.phrases for clause in letter.clauses if not clause.has("not others"))
    found = [token for phrases in affirmed for token in phrases.of("diagnosis indication reason vaccine")]
    return ", ".join(dict.fromkeys(t.value if t.kind == "indication" else t.text for t in found))


def _old_and_new(clause: Clause) -> tuple[list[Token], list[Token]]:
    """The times that tell which appointment, and those that say where it should go."""
    tokens = list(clause.phrases.tokens)

    def last(cue: str) -> int | None:
        marks = (at for at, t in enumerate(tokens) if Clause(Phrases((t,), clause.phrases.language)).has(cue))
        return next((at for at in reversed(list(marks)) if _times(tokens[at + 1 :])), None)

    if (at := last("instead_of")) is not None:
        given_up = _times(tokens[at:])
        days = [n for n, token in enumerate(given_up) if token.kind == given_up[0].kind]
        cut = days[1] if days[1:] else len(given_up)  # "statt Mittwoch lieber Freitag"
        return given_up[:cut], [*_times(tokens[:at]), *given_up[cut:]]
    if clause.has("move") and (at := last("onto")) is not None:
        return _times(tokens[:at]), _times(tokens[at:])
    gives_up = clause.has("cancel cannot_come not") or (
        clause.has("the_one move") and not clause.has("instead")
    )
    return (_times(tokens), []) if gives_up else ([], _times(tokens))


def _move(letter: Letter, about: Sequence[Clause], clauses: Sequence[Clause]) -> Command:
    halves = [_old_and_new(clause) for clause in clauses]
    old, new = ([token for half in halves for token in half[side]] for side in (0, 1))
    shift = next((c.phrases.preferring(_SHIFT).text(_SHIFT) for c in about), "")
    by = shift if read(shift, letter.language).has("duration stretch minutes") else ""
    # "My appointment with Dr Huber" tells which; "with Dr Neumann instead" changes who.
    doctor = _doctor(letter, [clause for clause in clauses if not clause.has("the_one cancel cannot_come")])
    old, new = ([*old, *new], []) if by else (old, new)
    when = _words(new) or ("" if by or doctor else _SOONEST[letter.language])
    return letter.command(
        "move-appointment", about, appointment=_words(old), when=when, by=by, practitioner=doctor
    )


def _is_about_more(clause: Clause) -> bool:
    """ "Ich kann morgens nicht schlafen" and "change my address" give up no appointment."""
    strange, rest = clause.strange_words, f"{clause.without('cannot_come')} "
    unable_to = any(f", {fold(word)} " in rest for word in strange)
    unexplained = unable_to or len(strange) > bool(_times(clause.phrases.tokens))
    return unexplained or clause.has(f"{_OTHER_MATTERS} symptom to_practice")


def _is_taken_back(clause: Clause, letter: Letter) -> bool:
    later = letter.clauses[letter.clauses.index(clause) + 1 :]
    return clause.has("meant_to") and any(c.has("after_all") and not c.has("not cancel move") for c in later)


def _changes(letter: Letter, cues: str) -> list[Clause]:
    """The clauses that firmly ask for such a change to an appointment."""
    found = (c for c in letter.having(cues) if c.has("appointment come_in") or not _is_about_more(c))
    firm = (c for c in found if not (c.is_denied or c.has("maybe put_off", outside="cannot_come")))
    return [c for c in firm if not _is_taken_back(c, letter)]


def _giving_up(letter: Letter, clauses: Sequence[Clause]) -> Command:
    """Cancelling or moving one."""
    moving, cancelling = _changes(letter, "move"), _changes(letter, "cancel cannot_come")
    about = [*moving, *cancelling]
    further = [c for c in letter.clauses if c not in cancelling and not (c.is_denied or c.has("put_off"))]
    wants_another = any(
        c.has("another") or _wants_one(c) or (c.has("instead any_chance") and _times(c.phrases.tokens))
        for c in further
    )
    if moving or wants_another or not cancelling:
        return _move(letter, about, clauses)
    named = [clause for clause in clauses if clause in cancelling or clause.has("appointment")]
    others = [clause for clause in clauses if clause in further]
    times = [_times(token for clause in some for token in clause.phrases.tokens) for some in (named, others)]
    return letter.command("cancel-appointment", about, appointment=_words(times[0] or times[1]))


def _wanting(letter: Letter, clauses: Sequence[Clause]) -> list[Command]:
    """Booking one, or asking what is free."""
    ruling_out = [c for c in letter.clauses if c.has("not cannot_come away", outside="unsure any_chance")]
    wishing = [clause for clause in clauses if clause not in ruling_out]
    times = _times(token for clause in wishing for token in clause.phrases.tokens)
    # Of "tomorrow or Thursday", the first is offered, with the question whether another day would do.
    days = [at for at, token in enumerate(times) if token.kind in _DAYS.split()]
    when = _words(times[: days[1]] if days[1:] else times)
    doctor = _doctor(letter, letter.clauses)
    if letter.having("free") and not any(c.has("book want", outside="any_chance") for c in letter.clauses):
        return [letter.command("find-slots", [], when=when, practitioner=doctor)]
    # The soonest could be just what "not on Tuesday" rules out, so then the tool asks for a day.
    is_limited = any(_times(c.phrases.tokens) or c.phrases.has("until") for c in ruling_out)
    if not is_limited and not read(when, letter.language).has(f"{_DAYS} earliest"):
        when = f"{_SOONEST[letter.language]} {when}".strip()
    # Every clause counts: "my son has a fever. Can I get an appointment?"
    return [
        letter.command(
            "book-appointment", letter.clauses, when=when, practitioner=doctor, reason=_reason(letter)
        )
    ]


def _wants_one(clause: Clause) -> bool:
    if clause.is_denied or clause.has("the_one booked"):
        return clause.has("book", outside="booked") and not clause.is_denied
    named, timed = (
        clause.has("appointment") and not clause.has("documents"),
        bool(_times(clause.phrases.tokens)),
    )
    offered = clause.has("book") or (clause.has("free") and not clause.has("results"))
    asks = offered and (named or not clause.has(f"{_OTHER_MATTERS} running_out"))
    wishes = named and (clause.has("want a_new") or (timed and not clause.has("when")))
    visits = (
        clause.has("come_in")
        and not clause.has(f"{_OTHER_MATTERS} advice")
        and (timed or clause.has("want any_chance"))
    )
    return asks or wishes or visits


def _only_limits(clause: Clause, letter: Letter) -> bool:
    """The "I can't do mornings" that follows "I need an appointment" gives none up."""
    earlier = letter.clauses[: letter.clauses.index(clause)]
    follows_a_wish = any(_wants_one(c) and not c.has("another instead") for c in earlier)
    return follows_a_wish and not clause.has("cancel move appointment")


def only_a_time(letter: Letter) -> str:
    """The time, if the message says nothing else: "Thursday at 11 then", "lieber nächste Woche"."""
    tokens = [token for clause in letter.clauses for token in clause.phrases.tokens]
    has_a_place = f"{WHEN} {'person' if _doctor(letter, letter.clauses) else ''}".split()
    rest = Clause(Phrases(tuple(token for token in tokens if token.kind not in has_a_place), letter.language))
    return "" if rest.without("around_a_time").strip(" ,") else _words(_times(tokens))


def commands(letter: Letter) -> list[Command]:
    if letter.having("running_late"):
        return []
    clauses = [clause for clause in letter.clauses if _is_about_one(clause)]
    timed = any(_times(clause.phrases.tokens) for clause in clauses)
    swaps = any(all(_old_and_new(clause)) for clause in letter.having("instead_of"))
    concerns_one = timed or letter.having("appointment cannot_come rebook come_in")
    changes = _changes(letter, "cancel move cannot_come")
    if swaps or (concerns_one and not all(_only_limits(clause, letter) for clause in changes)):
        return [_giving_up(letter, clauses)]
    if any(map(_wants_one, letter.clauses)) or only_a_time(letter):
        return _wanting(letter, clauses)
    asking = [c for c in letter.having("appointment booked") if not (c.is_denied or c.has(_NO_QUESTION))]
    if asking:
        past = any(clause.has("past") for clause in asking)
        return [letter.command("past-appointments" if past else "list-appointments", asking)]
    return []
