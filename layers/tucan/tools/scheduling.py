"""One patient's appointments: finding a time, booking, moving and cancelling."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import chain, islice, takewhile
from typing import Annotated

from dateutil.relativedelta import relativedelta

from tucan.changes.change import Ask, Change, Notice, Refusal
from tucan.chart import fhir
from tucan.chart.errata import is_void
from tucan.chart.pending import with_pending
from tucan.chart.people import best_among
from tucan.language.calendar import Days
from tucan.language.phrases import WHEN, WHEN_ARGUMENT, read, understand
from tucan.language.voice import join, plain
from tucan.models import LANGUAGES, Json
from tucan.questions import Candidate
from tucan.tools.base import Obstacle, Result, Row, ToolContext
from tucan.tools.kit.arguments import (
    DaysPast,
    Dictated,
    Practitioner,
    Worded,
    only_value,
    unreadable,
)
from tucan.tools.kit.hours import Calendar, absences, calendars_of, holiday_on, overlap
from tucan.tools.kit.offers import offer, too_many
from tucan.tools.kit.slots import HORIZON, Opening, When, Wish, openings, wishes_in
from tucan.tools.registry import Spoken, tool

_SHOWN = 8
_ALTERNATIVES = 3
_PAST = 10
_LONGEST = 120
_EVIDENCE = {"blood": "measure panel labs", "vaccination": "vaccine"}
"""What else in an appointment's description shows each purpose."""


def practitioners_in(appointment: Json) -> list[Json]:
    actors = [participant.get("actor", {}) for participant in appointment["participant"]]
    return [actor for actor in actors if fhir.id_in(actor, "Practitioner")]


def is_with(appointment: Json, practitioner: Json | None) -> bool:
    ids = [fhir.id_in(actor, "Practitioner") for actor in practitioners_in(appointment)]
    return practitioner is None or practitioner["id"] in ids


def appointment_row(appointment: Json, ctx: ToolContext) -> Row:
    """With the patient's name in a list that is not about one."""
    say, start = ctx.say, ctx.local(appointment["start"])
    patients = [] if ctx.subject else [{"reference": f"Patient/{p}"} for p in fhir.patients_of(appointment)]
    names = [ctx.name_of(actor) for actor in (*patients, *practitioners_in(appointment))]
    status = f"appointment.{appointment['status']}"
    parts = [
        say.show(start),
        *names,
        "" if ctx.discreet else appointment.get("description", ""),
        say(status) if say.knows(status) else "",
    ]
    facts = {"start": start.isoformat(), "with": names, "reason": parts[-2] or None}
    return Row(join(", ", parts), appointment, facts)


def booked_from(start: datetime, ctx: ToolContext) -> list[Json]:
    """The patient's booked appointments that end after this, earliest first."""
    booked = ctx.chart.search("Appointment", ctx.patient["id"], status="booked", page=20)
    timed = (found for found in booked if "start" in found and "end" in found)
    return list(takewhile(lambda found: fhir.instant(found["end"]) > start, timed))[::-1]


def appointments(ctx: ToolContext) -> list[Row]:
    return [appointment_row(appointment, ctx) for appointment in booked_from(ctx.now, ctx)]


@tool("Appointment.read")
def list_appointments(ctx: ToolContext) -> Result:
    """A patient's upcoming appointments."""
    return ctx.listing("appointments", appointments(ctx), empty=ctx.say("appointments.none"))


@tool("Appointment.read")
def past_appointments(ctx: ToolContext, period: DaysPast | None = None) -> Result:
    """When the patient was last here, and what they missed or cancelled."""
    everything = ctx.chart.search("Appointment", ctx.patient["id"], page=30)
    over = (a for a in everything if "start" in a and fhir.when(a) <= ctx.now and not is_void(a))
    found = [a for a in over if ctx.is_within(a, period)] if period else islice(over, _PAST)
    rows = [appointment_row(appointment, ctx) for appointment in found]
    return ctx.listing("past_appointments", rows, detail=ctx.say.days(period))


def _why_not(calendars: Sequence[Calendar], wish: Wish, ctx: ToolContext) -> str:
    """That the day is a public holiday, or that all who were asked for are away."""
    if wish.days is None or wish.days.first != wish.days.last:
        return ""
    day, (start, end) = ctx.say.day(wish.days.first), ctx.span(wish.days)
    if holiday := holiday_on(wish.days.first, ctx.clinic, ctx.say.language):
        return ctx.say("closed.holiday", day=day, holiday=holiday)
    away = [c.name for c in calendars if any(a <= start and end <= b for (a, b), _ in absences(c.post, ctx))]
    return ctx.say("closed.absent", day=day, names=join(", ", away)) if away else ""


@tool("Slot.read", about="clinic")
def find_slots(
    ctx: ToolContext, when: When | None = None, practitioner: Practitioner | None = None
) -> Result:
    """List free appointment slots. Books nothing."""
    calendars, wish = calendars_of(practitioner, ctx), when or Wish("", None)
    wish = replace(wish, days=wish.days or Days(ctx.today, ctx.today + HORIZON))
    rows = [
        Row(found.label(ctx), facts={"start": found.start.isoformat(), "practitioner": found.calendar.name})
        for found in islice(openings(calendars, wish, ctx), _SHOWN)
    ]
    empty = "" if rows else join(" ", [ctx.say("slots.none"), _why_not(calendars, wish, ctx)])
    return ctx.listing("slots", rows, empty=empty)


def _usual(calendars: list[Calendar], ctx: ToolContext) -> list[Calendar]:
    """With nobody named: the patient's own doctor, else the user, else whoever is free first."""
    own = [doctor.get("reference") for doctor in ctx.patient.get("generalPractitioner", [])]
    for reference in (*own, ctx.who.reference):
        if theirs := [c for c in calendars if fhir.reference_to(c.practitioner) == reference]:
            return theirs
    return calendars


def _place(opening: Opening) -> Json:
    """An Appointment's elements that say when it is."""
    return {
        "start": opening.start.isoformat(),
        "end": opening.end.isoformat(),
        "minutesDuration": (opening.end - opening.start) // timedelta(minutes=1) or None,
        "slot": [fhir.link(slot) for slot in opening.slots],
    }


def _first_free(
    calendars: list[Calendar], wishes: Sequence[Wish], length: timedelta, ctx: ToolContext
) -> Opening | Obstacle:
    """For the first wish that can be met, and when the patient is not elsewhere."""
    own, say, wish = booked_from(ctx.now, ctx), ctx.say, wishes[-1]

    def free(wanted: Wish) -> Iterator[Opening]:
        found = openings(calendars, wanted, ctx, length)
        return (opening for opening in found if not any(overlap(_place(opening), other) for other in own))

    if ctx.who.patient and (offered := offer(free, wishes, _why_not(calendars, wish, ctx), ctx)):
        return offered
    if opening := next(chain.from_iterable(map(free, wishes)), None):
        return opening
    why, later = _why_not(calendars, wish, ctx), islice(free(wish.from_then_on(ctx.today)), _ALTERNATIVES)
    if others := join("; ", [other.label(ctx) for other in later]):
        return Ask("when", join(" ", [why, say("booking.taken", when=wish.said, others=others)]), adds=True)
    return Refusal("no_free_slot", join(" ", [why, say("slots.none_from", day=say.day(wish.span(ctx)[0]))]))


def participant(person: Json) -> Json:
    return {"actor": fhir.link(person), "status": "accepted"}


def _notices(appointment: Json, ctx: ToolContext) -> tuple[Notice, ...]:
    patient, reference = fhir.reference_to(ctx.patient), fhir.reference_to(appointment)
    return (Notice(to=patient, kind="appointment", reference=reference),)


def _minutes(text: str, ctx: ToolContext) -> timedelta | Ask:
    minutes = only_value(text, "minutes", ctx, "for a")
    return timedelta(minutes=minutes) if minutes and minutes <= _LONGEST else unreadable(text, ctx, "minutes")


Minutes = Annotated[timedelta, Spoken(_minutes, "In minutes, if said")]


@tool("Appointment.write")
def book_appointment(
    ctx: ToolContext,
    when: When,
    practitioner: Practitioner | None = None,
    reason: Worded = "",
    length: Minutes = timedelta(),
) -> Change | Obstacle:
    """Book the first free slot that fits."""
    if when.days is None or when.same_time:
        return Ask("when", ctx.say("ask.when"), adds=not when.same_time)
    diary = ctx.guard("appointment", ctx.patient["id"])
    if ctx.who.patient:
        if refusal := too_many(booked_from(ctx.now, ctx), ctx):
            return refusal
        length = timedelta()
    opening = _first_free(_usual(calendars_of(practitioner, ctx), ctx), [when], length, ctx)
    if not isinstance(opening, Opening):
        return opening
    appointment = ctx.new(
        "Appointment",
        status="booked",
        description=reason,
        **_place(opening),
        created=ctx.timestamp,
        participant=[participant(ctx.patient), participant(opening.calendar.practitioner)],
    )
    return ctx.change(
        "book",
        join(
            ", ",
            [
                opening.label(ctx),
                ctx.say("until", time=f"{opening.end:%H:%M}") if length else "",
                "" if ctx.discreet else reason,
            ],
        ),
        *(appointment, *_taken(opening), diary),
        notes=["" if practitioner else ctx.say("assumed.practitioner")],
        confirm=False,
        notices=_notices(appointment, ctx),
    )


def _may_be_for(purpose: str, appointment: Json, ctx: ToolContext) -> bool:
    described = (read(appointment.get("description", ""), language) for language in LANGUAGES)
    kinds = _EVIDENCE[purpose]
    return any(
        not d.tokens or d.can_have(kinds) or purpose in d.preferring("purpose").values("purpose")
        for d in described
    )


def meant_among(found: list[Json], said: str, ctx: ToolContext) -> Json | Obstacle:
    """The one appointment that a day, a time and a practitioner's name, or the lack of them, leave."""
    phrases = understand(said, f"purpose person period {WHEN_ARGUMENT} with over next", ctx.say.language)
    if not found:
        return Refusal("not_found", ctx.say("appointments.none"))
    if chosen := [appointment for appointment in found if fhir.reference_to(appointment) == said]:
        return chosen[0]
    meant = found if phrases else []
    if phrases and (when := phrases.text(f"{WHEN} period")):
        wishes = wishes_in(when, ctx, past_too=True)
        meant = [a for a in meant if any(wish.admits(ctx.local(a["start"])) for wish in wishes)]
    for person in phrases.values("person") if phrases else []:
        meant = [
            a
            for a in meant
            if best_among(person, filter(None, ctx.people(practitioners_in(a))), ctx.today).exact
        ]
    for purpose in phrases.values("purpose") if phrases else []:
        meant = [a for a in meant if _may_be_for(purpose, a, ctx)]
    if len(meant) == 1 or (meant and phrases and phrases.has("next")):
        return meant[0]
    lines = {fhir.reference_to(a): appointment_row(a, ctx).line for a in meant or found}
    options = join("; ", [*lines.values()])
    question = ctx.say("appointments.which" if meant else "appointments.lacks", text=said, options=options)
    buttons = tuple(Candidate(id=key, label=plain(line)) for key, line in lines.items() if ctx.who.patient)
    return Ask("", question, options=buttons)


def _booked(said: str, ctx: ToolContext) -> Json | Obstacle:
    """For staff, also one that should have begun earlier today."""
    start = ctx.now if ctx.who.patient else ctx.span(Days(ctx.today, ctx.today))[0]
    return meant_among(booked_from(start, ctx), said, ctx)


Booked = Annotated[Json, Spoken(_booked, "The existing appointment's day or time, if said")]


def _taken(opening: Opening) -> list[Json]:
    return [slot | {"status": "busy"} for slot in opening.slots]


def _freed(appointment: Json, ctx: ToolContext) -> list[Json]:
    links = [link["reference"] for link in appointment.get("slot", []) if fhir.id_in(link, "Slot")]
    return [slot | {"status": "free"} for slot in ctx.chart.read(links) if slot and slot["status"] == "busy"]


@tool("Appointment.write")
def cancel_appointment(ctx: ToolContext, appointment: Booked, reason: Dictated = "") -> Change:
    """Cancel an appointment and free its slot."""
    cancelled = appointment | {"status": "cancelled", "cancelationReason": reason and {"text": reason}}
    what = ctx.say("one.appointment", text=join(": ", [appointment_row(appointment, ctx).line, reason]))
    return ctx.change(
        "cancel", what, cancelled, *_freed(appointment, ctx), notices=_notices(appointment, ctx)
    )


def _shift(text: str, ctx: ToolContext) -> relativedelta | Ask:
    phrases = understand(text, "duration stretch minutes direction by at for exactly", ctx.say.language)
    lengths = phrases.values("duration stretch minutes") if phrases else []
    if phrases is None or len(lengths) != 1:
        return unreadable(text, ctx, "when")
    shift = relativedelta(minutes=lengths[0]) if isinstance(lengths[0], int) else lengths[0].delta
    return -shift if "earlier" in phrases.values("direction") else shift


def _wishes_for_move(
    start: datetime, when: Wish | None, by: relativedelta | None, ctx: ToolContext
) -> list[Wish]:
    """The day or the time of day that was not said stays. If only the time must give way, it may."""
    if when is None:
        moved = start + by if by else start
        return [Wish(ctx.say.show(moved), Days(moved.date(), moved.date()), moved.time(), moved.time())]
    day = (start + by).date() if by else start.date()
    wish = replace(when, days=when.days or Days(day, day))
    same = replace(wish, earliest=start.time(), latest=start.time())
    if when.same_time:
        return [same]
    one_day = wish.days is not None and wish.days.first == wish.days.last
    return [same, wish] if one_day and wish.earliest <= start.time() <= wish.latest else [wish]


@tool("Appointment.write")
def move_appointment(
    ctx: ToolContext,
    appointment: Booked,
    when: When | None = None,
    by: Annotated[relativedelta, Spoken(_shift, 'Such as "one week later"')] | None = None,
    practitioner: Practitioner | None = None,
) -> Change | Obstacle:
    """Move an appointment to another time or practitioner."""
    if not (when or by or practitioner):
        return Ask("when", ctx.say("ask.when"))
    diary, freed = ctx.guard("appointment", ctx.patient["id"]), _freed(appointment, ctx)
    start, end = ctx.local(appointment["start"]), ctx.local(appointment["end"])
    former = practitioners_in(appointment)
    calendars = calendars_of(practitioner or next(filter(None, ctx.people(former)), None), ctx)
    without_it = replace(ctx, chart=with_pending(ctx.chart, [appointment | {"status": "cancelled"}, *freed]))
    opening = _first_free(calendars, _wishes_for_move(start, when, by, ctx), end - start, without_it)
    if not isinstance(opening, Opening):
        return opening
    if _place(opening)["slot"] == appointment.get("slot"):
        return Ask("when", ctx.say("appointments.there", when=opening.label(ctx)))
    others = [entry for entry in appointment["participant"] if entry.get("actor") not in former[:1]]
    moved = (
        appointment | _place(opening) | {"participant": [*others, participant(opening.calendar.practitioner)]}
    )
    what = ctx.say("from_to", old=appointment_row(appointment, ctx).line, new=opening.label(ctx))
    changed = (moved, *freed, *_taken(opening), diary)
    return ctx.change("move", ctx.say("one.appointment", text=what), *changed, notices=_notices(moved, ctx))
