"""Appointments."""

from collections.abc import Iterator
from itertools import islice, takewhile
from typing import Annotated

from pydantic import Field

from tucan.changes.change import Ask, Change, Notice, Refusal
from tucan.changes.guards import guard
from tucan.chart import fhir
from tucan.language.voice import Markdown, bullets, join
from tucan.models import Json
from tucan.tools.base import AboutPatient, Prose, Result, ToolContext, ToolInput
from tucan.tools.registry import tool
from tucan.tools.slots import Calendar, Opening, Wish, calendars_of, openings, wish_from

_SHOWN = 8
_ALTERNATIVES = 3


class FindSlots(ToolInput):
    when: str = Field("", description='As said, such as "tomorrow at 11" or "next week"')
    practitioner: str = ""


class Booking(FindSlots, AboutPatient):
    reason: Annotated[str, Prose] = ""


def _upcoming(ctx: ToolContext) -> list[Json]:
    """The patient's booked appointments that are not over, earliest first."""
    booked = ctx.chart.search("Appointment", ctx.patient["id"], status="booked", page=20)
    timed = (found for found in booked if "start" in found and "end" in found)
    return list(takewhile(lambda found: fhir.instant(found["end"]) > ctx.now, timed))[::-1]


def _usual(calendars: list[Calendar], ctx: ToolContext) -> list[Calendar]:
    """With nobody named: the patient's own doctor, else the user, else whoever is free first."""
    own = [doctor.get("reference") for doctor in ctx.patient.get("generalPractitioner", [])]
    for reference in (*own, ctx.who.reference):
        if theirs := [c for c in calendars if fhir.reference_to(c.practitioner) == reference]:
            return theirs
    return calendars


def _bookable(calendars: list[Calendar], wish: Wish, ctx: ToolContext) -> Iterator[Opening]:
    """Openings that this request has not taken already and in which the patient is not elsewhere."""
    planned = [new for new in ctx.planned if new["resourceType"] == "Appointment"]
    own = [*_upcoming(ctx), *(new for new in planned if ctx.patient["id"] in fhir.patients_of(new))]
    busy = [(fhir.instant(other["start"]), fhir.instant(other["end"])) for other in own]
    for opening in openings(calendars, wish, ctx):
        taken = any(fhir.link(opening.slot) in new["slot"] for new in planned)
        if not taken and not any(start < opening.end and opening.start < end for start, end in busy):
            yield opening


def _appointment(opening: Opening, reason: str, ctx: ToolContext) -> Json:
    return ctx.new(
        "Appointment",
        status="booked",
        description=reason,
        start=opening.start.isoformat(),
        end=opening.end.isoformat(),
        created=ctx.timestamp,
        slot=[fhir.link(opening.slot)],
        participant=[
            {"actor": fhir.link(person), "status": "accepted"}
            for person in (ctx.patient, opening.calendar.practitioner)
        ],
    )


@tool("Appointment.write")
def book_appointment(args: Booking, ctx: ToolContext) -> Change | Ask | Refusal:
    """Book the first free slot that fits."""
    say = ctx.say
    calendars, wish = calendars_of(args.practitioner, ctx), wish_from(args.when, ctx)
    if isinstance(calendars, Ask):
        return calendars
    if isinstance(wish, Ask):
        return wish
    calendars = _usual(calendars, ctx)
    diary = guard(ctx.chart, "appointment", ctx.patient["id"])
    opening = next(_bookable(calendars, wish, ctx), None)
    if opening is None:
        later = islice(_bookable(calendars, wish.from_then_on(ctx.today), ctx), _ALTERNATIVES)
        if others := join("; ", [other.label(ctx) for other in later]):
            return Ask("when", say("booking.taken", when=args.when, others=others), adds=True)
        return Refusal("no_free_slot", say("slots.none_from", day=say.day(wish.days.first)))
    appointment = _appointment(opening, args.reason, ctx)
    what = join(", ", [opening.label(ctx), args.reason])
    default = "" if args.practitioner else say("assumed.practitioner")
    return Change(
        resources=(appointment, opening.slot | {"status": "busy"}, diary),
        read_back=join(" ", [say("booking.read_back", what=what), default]),
        done=join(" ", [say("booking.done", patient=ctx.patient_name, what=what), default]),
        notices=(
            Notice(
                to=fhir.reference_to(ctx.patient),
                kind="appointment",
                reference=fhir.reference_to(appointment),
            ),
        ),
    )


@tool("Slot.read")
def find_slots(args: FindSlots, ctx: ToolContext) -> Result | Ask:
    """List free appointment slots."""
    calendars, wish = calendars_of(args.practitioner, ctx), wish_from(args.when or "asap", ctx)
    if isinstance(calendars, Ask):
        return calendars
    if isinstance(wish, Ask):
        return wish
    found = list(islice(openings(calendars, wish, ctx), _SHOWN))
    items = [
        {
            "start": o.start.isoformat(),
            "practitioner": o.calendar.name,
            "reference": fhir.reference_to(o.slot),
        }
        for o in found
    ]
    text = join("\n\n", [ctx.say("heading.slots"), bullets([opening.label(ctx) for opening in found])])
    return Result(text if found else ctx.say("slots.none"), {"kind": "slots", "items": items})


def _row(appointment: Json, ctx: ToolContext) -> tuple[Markdown, Json]:
    start = fhir.instant(appointment["start"]).astimezone(ctx.clinic.zone)
    actors = [participant.get("actor") for participant in appointment["participant"]]
    staff = ctx.chart.read([actor["reference"] for actor in actors if fhir.id_in(actor, "Practitioner")])
    names = [fhir.full_name(person, titled=True) for person in staff if person]
    line = join(", ", [ctx.say.show(start), *names, appointment.get("description", "")])
    return line, {
        "start": start.isoformat(),
        "practitioners": names,
        "reference": fhir.reference_to(appointment),
    }


@tool("Appointment.read", context=True)
def list_appointments(args: AboutPatient, ctx: ToolContext) -> Result:
    """A patient's upcoming appointments."""
    rows = [_row(appointment, ctx) for appointment in _upcoming(ctx)]
    return ctx.listing("appointments", rows, empty=ctx.say("appointments.none"))
