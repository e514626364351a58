"""The practice's calendar: who works when, absences, public holidays and the waiting list."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import time, timedelta
from typing import Annotated

from tucan.changes.change import Ask, Change, Refusal
from tucan.chart import fhir
from tucan.chart.interface import Span
from tucan.language.calendar import WEEKDAYS, Days, Weekday
from tucan.language.phrases import understand
from tucan.language.voice import join, plain
from tucan.models import Json
from tucan.tools.base import Result, Row, ToolContext
from tucan.tools.kit.arguments import DaysAhead, End, Practitioner, Worded, staff, stretch, unreadable
from tucan.tools.kit.hours import (
    SLOT_MINUTES,
    Calendar,
    absences,
    calendars_of,
    each_day,
    holiday_on,
    hours_on,
    posts_by_practitioner,
)
from tucan.tools.kit.records import Records
from tucan.tools.kit.slots import HORIZON
from tucan.tools.registry import Spoken, tool
from tucan.tools.scheduling import Minutes, appointment_row, is_with, participant, practitioners_in

_USUAL_MINUTES = 15
_SHORTEST = timedelta(minutes=5)
_NAMED = 10


def _weekdays(text: str, ctx: ToolContext) -> list[int] | Ask:
    phrases = understand(text, "weekdays day and on every of", ctx.say.language)
    named = phrases.values("weekdays day") if phrases else []
    single = {day.index for day in named if isinstance(day, Weekday)}
    days = single.union(*(days for days in named if isinstance(days, tuple)))
    readable = days and all(
        isinstance(day, tuple) or (isinstance(day, Weekday) and day.which is None) for day in named
    )
    return sorted(days) if readable else unreadable(text, ctx, "days")


def _hours(text: str, ctx: ToolContext) -> list[tuple[time, time]] | Ask:
    phrases = understand(text, "hours off and of from", ctx.say.language)
    spans = sorted(phrases.values("hours")) if phrases else []
    edges = [edge for span in spans for edge in span]
    sound = phrases and bool(spans) != phrases.has("off") and edges == sorted(edges)
    return spans if sound else unreadable(text, ctx, "hours")


def _post_of(practitioner: Json, ctx: ToolContext) -> Json:
    post = posts_by_practitioner(ctx).get(fhir.reference_to(practitioner))
    return post or ctx.new("PractitionerRole", active=True, practitioner=fhir.link(practitioner))


def _week(post: Json, ctx: ToolContext) -> str:
    days = ((code, hours_on(index, post)) for index, code in enumerate(WEEKDAYS))
    shown = ((code, ", ".join(f"{a:%H:%M}–{b:%H:%M}" for a, b in hours)) for code, hours in days if hours)
    return join("; ", [join(" ", [ctx.say(f"weekday.{code}"), hours]) for code, hours in shown])


def _booked_with(practitioner: Json, during: Span, ctx: ToolContext) -> Iterator[Json]:
    booked = ctx.chart.listing("Appointment", status="booked", during=(max(during[0], ctx.now), during[1]))
    return (found for found in booked if is_with(found, practitioner))


def _affected(appointments: list[Json], ctx: ToolContext) -> list[str]:
    lines = [appointment_row(appointment, ctx).line for appointment in appointments[:_NAMED]]
    return [ctx.say("still_booked", count=len(appointments), names=join("; ", lines))] if lines else []


@tool("PractitionerRole.write", about="clinic")
def set_working_hours(
    ctx: ToolContext,
    practitioner: Practitioner,
    days: Annotated[list[int], Spoken(_weekdays, "Such as Monday to Friday")],
    hours: Annotated[list[tuple[time, time]], Spoken(_hours, 'Such as "8-12 and 14-16", or "off"')],
    length: Minutes | None = None,
) -> Change | Ask:
    """Set a practitioner's weekly hours on some weekdays. Slots follow from them."""
    if length and length < _SHORTEST:
        return Ask("length", ctx.say("ask.minutes"))
    post, calendar = _post_of(practitioner, ctx), next(iter(calendars_of(practitioner, ctx)), None)
    times = [
        {"daysOfWeek": [code], "availableStartTime": str(start), "availableEndTime": str(end)}
        for index, code in enumerate(WEEKDAYS)
        for start, end in (hours if index in days else hours_on(index, post))
    ]
    post = post | {"availableTime": times}
    minutes = length // timedelta(minutes=1) if length else (calendar and calendar.minutes) or _USUAL_MINUTES
    schedule = (
        calendar.schedule if calendar else ctx.new("Schedule", active=True, actor=[fhir.link(practitioner)])
    )
    schedule = fhir.with_extension(schedule, {"url": SLOT_MINUTES, "valueInteger": minutes})
    new = Calendar(schedule, practitioner, post)
    booked = _booked_with(practitioner, (ctx.now, ctx.now + HORIZON), ctx)
    outside = [a for a in booked if not new.is_in_hours(ctx.local(a["start"]), ctx.local(a["end"]))]
    week = _week(post, ctx) or ctx.say("hours.none")
    what = ctx.say("one.hours", name=fhir.titled(practitioner), hours=week, minutes=minutes)
    return ctx.change("record", what, post, schedule, notes=[ctx.say("hours.only"), *_affected(outside, ctx)])


@tool("PractitionerRole.read", about="clinic")
def list_staff(ctx: ToolContext) -> Result:
    """Who works in the practice, and their working hours."""
    posts, rows = posts_by_practitioner(ctx), []
    for person in sorted(staff(ctx), key=fhir.full_name):
        post = posts.get(fhir.reference_to(person), {})
        roles = [fhir.label(role) for role in post.get("code", [])]
        rows.append(Row(join(", ", [fhir.titled(person), *roles, _week(post, ctx)]), person))
    return ctx.listing("staff", rows)


@tool("Slot.read", about="clinic")
def list_holidays(ctx: ToolContext, when: DaysAhead | None = None) -> Result:
    """Public holidays, on which working hours make no slots."""
    days = when or Days(ctx.today, ctx.today + HORIZON)
    named = ((day, holiday_on(day, ctx.clinic, ctx.say.language)) for day in each_day(days))
    rows = [Row(join(": ", [ctx.say.day(day), name])) for day, name in named if name]
    return ctx.listing("holidays", rows, detail=ctx.say.days(days), empty=ctx.say("none_found"))


def _absence(person: Json, span: Span, entry: Json, ctx: ToolContext) -> str:
    return join(
        ", ", [fhir.titled(person), ctx.say.days((span[0].date(), span[1].date())), entry["description"]]
    )


@tool("PractitionerRole.write", about="clinic")
def record_absence(
    ctx: ToolContext,
    practitioner: Practitioner,
    start: DaysAhead | None = None,
    until: End | None = None,
) -> Change | Ask:
    """Block whole days on which a practitioner is away."""
    days = stretch(start, until, ctx)
    if isinstance(days, Ask):
        return days
    # No reason is kept: patients can read a PractitionerRole, and an illness is not theirs to know.
    entry = {
        "description": plain(ctx.stores("absent")),
        "during": {"start": str(days.first), "end": str(days.last)},
    }
    post, span = _post_of(practitioner, ctx), ctx.span(days)
    post = post | {"notAvailable": [*post.get("notAvailable", []), entry]}
    notes = _affected(list(_booked_with(practitioner, span, ctx)), ctx)
    return ctx.change("record", _absence(practitioner, span, entry, ctx), post, notes=notes)


def _coming_absences(post: Json, ctx: ToolContext) -> list[tuple[Span, Json]]:
    return [(span, entry) for span, entry in absences(post, ctx) if span[1] >= ctx.now]


@tool("PractitionerRole.read", about="clinic")
def list_absences(ctx: ToolContext) -> Result:
    """Who is or will be away."""
    posts = posts_by_practitioner(ctx)
    found = [
        (span, Row(_absence(person, span, entry, ctx), person))
        for person in staff(ctx)
        for span, entry in _coming_absences(posts.get(fhir.reference_to(person), {}), ctx)
    ]
    return ctx.listing("absences", [row for _, row in sorted(found, key=lambda pair: pair[0])])


@tool("PractitionerRole.write", about="clinic")
def cancel_absence(
    ctx: ToolContext, practitioner: Practitioner, day: DaysAhead | None = None
) -> Change | Ask | Refusal:
    """Take back a practitioner's absence, so that they can be booked again."""
    post = _post_of(practitioner, ctx)
    coming = _coming_absences(post, ctx)
    if not coming:
        return Refusal("not_found", ctx.say("refused.none", title=ctx.say("title.absences")))
    meant = [
        (s, e) for s, e in coming if day is None or (s[0].date() <= day.last and day.first <= s[1].date())
    ]
    if len(meant) != 1:
        options = join("; ", [_absence(practitioner, *absence, ctx) for absence in coming])
        return Ask("day", ctx.say("which.of", options=options))
    post = post | {"notAvailable": [entry for entry in post["notAvailable"] if entry is not meant[0][1]]}
    return ctx.change("remove", _absence(practitioner, *meant[0], ctx), post)


def _waiting(entry: Json, ctx: ToolContext) -> str:
    names = [ctx.name_of(actor) for actor in practitioners_in(entry)]
    return join(", ", [entry.get("description") or ctx.say("waiting.any"), *names])


WAITING = Records("waiting_list", "calendars", "Appointment", _waiting, statuses=("waitlist",))

replace(WAITING, about="clinic").listed_by(
    "show-waiting-list", "Patients who wait for an earlier appointment."
)
WAITING.changed_by(
    "remove-from-waiting-list", "Take a patient off the waiting list.", "remove", {"status": "cancelled"}
)


@tool("Appointment.write")
def add_to_waiting_list(
    ctx: ToolContext, practitioner: Practitioner | None = None, reason: Worded = ""
) -> Change | Refusal:
    """Put a patient on the waiting list for an appointment that comes free."""
    for entry in WAITING.of(ctx):
        if is_with(entry, practitioner):
            return Refusal("duplicate", ctx.say("refused.recorded", what=WAITING.what(entry, ctx)))
    people = [participant(person) for person in (ctx.patient, practitioner) if person]
    entry = ctx.new(
        "Appointment", status="waitlist", description=reason, created=ctx.timestamp, participant=people
    )
    return WAITING.change("record", entry, ctx, confirm=False)
