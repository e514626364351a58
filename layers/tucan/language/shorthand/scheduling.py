"""Frames for appointments, arrivals and the practice's calendar."""

from dataclasses import replace
from itertools import dropwhile

from tucan.language.calendar import Weekday
from tucan.language.phrases import WHEN, Phrases
from tucan.language.shorthand.frames import (
    WHO,
    Frame,
    Slot,
    is_anything,
    is_no_excuse,
    is_open_ended,
    is_stated,
    one,
    relabel,
)
from tucan.language.tokens import Token

_AROUND = "for of on onto in at with over"
_ONE_TIME = ("day date", "clock", "part", "staff")


def _orders_a_booking(line: Phrases) -> bool:
    doctors, noun = line.has("staff"), line.has("appointment")
    if not is_stated(line):
        return False
    if line.has("book"):
        # "Dr Huber's schedule tomorrow" has the verb's spelling but not its place or its object.
        verb_first = line.of(f"book {WHO} staff {WHEN} appointment")[0].kind == "book"
        has_object = line.has(f"{WHO} appointment reason clock earliest") or not line.can_have("diary")
        return (verb_first or line.language == "de") and has_object
    at_a_time = line.has("day date") and line.has("clock earliest")
    if line.has("enter arrange needs wishes give put"):
        # "Impfung heute eintragen" records a vaccination; it does not book one.
        entered = line.has("enter put") and at_a_time and (doctors or not line.has("reason vaccine study"))
        return (
            noun
            or entered
            or (line.has("give") and (line.has("earliest") or (doctors and line.has("day date"))))
            or (line.has("arrange") and line.has("a") and line.has("reason"))
        )
    # With no verb, "her appointment tomorrow at ten" speaks of one that exists.
    if noun and line.language == "en" and line.of("person staff appointment")[0].kind != "appointment":
        return False  # So does "Mrs Schulze's appointment".
    purposeful = noun and line.has("day date") and line.has("reason")
    return (purposeful or (at_a_time and (noun or doctors))) and not line.has("pronoun the question")


def _cancels(line: Phrases) -> bool:
    """ "Cancel it" could be about anything."""
    return line.has("cancel say") and line.has(f"appointment reason person {WHEN}") and is_stated(line)


def _with_reasons(line: Phrases) -> Phrases:
    """ "Kontrolltermin" is both the appointment and what it is for."""
    both = [replace(token, kind="reason") for token in line.of("appointment") if token.value == "reason"]
    return replace(line, tokens=(*line.tokens, *both))


def _with_purpose(line: Phrases) -> Phrases:
    """ "Impftermin" tells which appointment, as a time does."""
    purposes = [replace(token, kind="old") for token in line.tokens if token.can_be("purpose")]
    return replace(line, tokens=(*purposes, *line.tokens))


def _as_clock(token: Token) -> Token:
    """After "to", a bare number is an hour."""
    return (
        Token("clock", None, f"at {token.text}") if token.kind == "amount" and not token.value.unit else token
    )


def _from_to(token: Token) -> list[Token]:
    """ "10 to 11" is not opening hours here."""
    if token.kind != "hours":
        return [token]
    old, new = (Token("clock", None, f"{at:%H:%M}") for at in token.value)
    return [old, Token("onto", None, ""), new]


def _with_old_time(line: Phrases) -> Phrases:
    """What stands before "to" or "can't do" tells which appointment; what follows is where it goes."""
    times = f"{WHEN} staff"
    line = replace(line, tokens=tuple(part for token in line.tokens for part in _from_to(token)))
    if line.has("onto"):
        line = relabel(line, "direction", "softener") if line.language == "en" else line
        line = relabel(line, times, "old", before="onto")
        at = line.tokens.index(line.of("onto")[-1]) + 1
        is_a_day = any(t.kind == "dot" for t in line.tokens[at + 1 : at + 2])  # "auf 11. verschieben"
        hour = [t if is_a_day else _as_clock(t) for t in line.tokens[at : at + 1]]
        return replace(line, tokens=(*line.tokens[:at], *hour, *line.tokens[at + 1 :]))
    if line.has("duration stretch minutes"):
        # "Vorverlegen" is the verb and the direction at once.
        ways = [replace(verb, kind="direction") for verb in line.of("move") if verb.can_be("direction")]
        return relabel(replace(line, tokens=(*line.tokens, *ways)), "day date clock part staff", "old")
    return relabel(line, times, "old", before="move") if line.has("excuse") else relabel(line, times, "old")


def _moves(line: Phrases) -> bool:
    """In English, "move it a week" does not say which way; "verschieben" means later."""
    if not line.has("duration stretch minutes"):
        return not line.has("direction")
    return line.language == "de" or line.can_have("direction")


def _with_end(line: Phrases) -> Phrases:
    return relabel(line, "day date", "end", after="until onto")


def _with_weekday_range(line: Phrases) -> Phrases:
    """In working hours, "Monday to Friday" is all five."""
    tokens: list[Token] = []
    for token in line.tokens:
        tokens.append(token)
        match tokens[-3:]:
            case [Token(value=Weekday()) as first, Token(kind="until" | "onto"), Token(value=Weekday())]:
                tokens[-3:] = [Token("weekdays", None, f"{first.text}-{token.text}")]
    return replace(line, tokens=tuple(tokens))


def _sets_hours(line: Phrases) -> bool:
    """ "Monday 8-12 and Tuesday 14-18" gives each day its own, and "also Monday 14-18" keeps what was."""
    hours = line.of("hours")
    return line.of("weekdays day hours")[-len(hours) :] == hours and not line.has("softener")


def _is_only_a_reason(reason: Phrases) -> bool:
    """ "For a blood test with the nurse" also says who."""
    after_with = dropwhile(lambda token: token.kind != "with", reason.tokens)
    return is_no_excuse(reason) and not any(
        token.kind in ("person", "title", "gender") for token in after_with
    )


FRAMES = [
    Frame(
        "cancel-appointment",
        "cancel|off",
        {"appointment": f"old {WHEN} staff next", "reason": "excuse"},
        f"appointment reason aside it say {_AROUND}",
        single=_ONE_TIME,
        prepare=_with_purpose,
        holds=_cancels,
        explained="reason",
        explains=is_anything,
    ),
    Frame(
        "move-appointment",
        "move",
        {
            "appointment": "old",
            "when": WHEN,
            "by": "duration stretch minutes direction",
            "practitioner": "staff",
        },
        f"onto appointment reason aside excuse it from by exactly and same coming {_AROUND}",
        single=_ONE_TIME,
        prepare=lambda line: _with_purpose(_with_old_time(line)),
        holds=_moves,
    ),
    Frame(
        "mark-no-show",
        "no_show",
        {"appointment": "clock day staff"},
        f"mark as is appointment {_AROUND}",
        holds=is_stated,
    ),
    Frame("check-in", "check_in", {"practitioner": one("staff")}, "is for with over", holds=is_stated),
    Frame(
        "check-in", "check in", {"practitioner": one("staff")}, "for with", holds=lambda line: line.has(WHO)
    ),
    Frame("open-visit", "open|start visit", allows="for with of"),
    Frame("close-visit", "close visit", allows="for with of"),
    Frame("remove-from-waiting-list", "waiting_list delete|off", allows="take from of"),
    Frame(
        "add-to-waiting-list",
        "waiting_list put|record|enter|onto",
        {"practitioner": one("staff")},
        f"take {_AROUND}",
        holds=lambda line: line.has(WHO),
    ),
    Frame(
        "set-recall",
        "recall day|date",
        {"due": one("day date"), "reason": Slot("reason indication measure panel vaccine study", "meaning")},
        f"put record enter arrange {_AROUND}",
    ),
    Frame(
        "record-absence",
        "absent staff day|date|end",
        {
            "practitioner": one("staff"),
            "start": one("day date"),
            "until": one("end duration stretch"),
        },
        "until onto from inclusive record enter is has as for of on in",
        patient=False,
        by_staff=True,
        prepare=_with_end,
        holds=lambda line: is_stated(line) and not is_open_ended(line),
    ),
    Frame(
        "set-working-hours",
        "works staff weekdays|day hours",
        {"practitioner": one("staff"), "days": "weekdays day", "hours": "hours", "length": one("minutes")},
        "until onto put record enter slots new and from for of on with in",
        patient=False,
        by_staff=True,
        prepare=_with_weekday_range,
        holds=_sets_hours,
    ),
    Frame(
        "book-appointment",
        "book|appointment|day|date|earliest",
        {
            "when": WHEN,
            "practitioner": one("staff"),
            "reason": Slot("reason indication measure panel vaccine study", "meaning"),
            "length": one("minutes"),
        },
        f"book appointment give put enter arrange needs wishes new routine aside it then {_AROUND}",
        single=_ONE_TIME,
        prepare=_with_reasons,
        holds=_orders_a_booking,
        yields_to_reads=lambda line: line.has("earliest") and not line.has("book enter arrange give put"),
        explained="reason",
        explains=_is_only_a_reason,
    ),
]
