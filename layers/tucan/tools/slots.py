"""Finding free slots for a spoken time and practitioner, in the clinic's time zone."""

import heapq
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta

from tucan.changes.change import Ask
from tucan.changes.grounding import question_for
from tucan.chart import fhir
from tucan.chart.people import best_among
from tucan.language.calendar import PARTS_OF_DAY, Clock, Days
from tucan.language.phrases import WHEN_ARGUMENT, read_person, understand
from tucan.language.voice import Markdown, join
from tucan.models import Json
from tucan.tools.base import ToolContext

_HORIZON = timedelta(days=365)


@dataclass(frozen=True)
class Wish:
    days: Days
    earliest: time = time.min
    latest: time = time.max
    begins: time = time.min
    """On the first day."""

    def from_then_on(self, today: date) -> "Wish":
        """For alternatives: any time from the one that was wished for."""
        first = max(self.days.first, today)
        return Wish(Days(first, first + _HORIZON), begins=self.earliest)


@dataclass(frozen=True)
class Calendar:
    schedule: str
    practitioner: Json

    @property
    def name(self) -> str:
        return fhir.full_name(self.practitioner, titled=True)


@dataclass(frozen=True)
class Opening:
    slot: Json
    calendar: Calendar
    start: datetime
    end: datetime

    def label(self, ctx: ToolContext) -> Markdown:
        return ctx.say("opening", start=self.start, practitioner=self.calendar.name)


def _hours(clock: Clock | None, part: str | None) -> tuple[time, time] | None:
    earliest, latest = PARTS_OF_DAY[part] if part else (time.min, time.max)
    if clock is None:
        return earliest, latest
    if part and not clock.exact and clock.hour < 12:
        clock = replace(clock, hour=clock.hour + (0 if part == "MORN" else 12), exact=True)
    at = clock.time()
    return (at, at) if at is not None and earliest <= at <= latest else None


def wish_from(when: str, ctx: ToolContext) -> Wish | Ask:
    say = ctx.say
    phrases = understand(when, WHEN_ARGUMENT, say.language)
    unreadable = Ask("when", join(" ", [say("unreadable", text=when), question_for("when", say)]))
    if phrases is None or not phrases.at_most_one("day date", "clock", "part"):
        return unreadable
    if not phrases.has("day date earliest"):
        return Ask("when", question_for("when", say), adds=True)
    options = [Days(ctx.today, ctx.today + _HORIZON)]
    for day in phrases.values("day date"):
        options = day.options(ctx.today)
    hours = _hours(next(iter(phrases.values("clock")), None), next(iter(phrases.values("part")), None))
    if not options or hours is None:
        return unreadable
    if len(options) > 1:
        return Ask(
            "when",
            say("when.ambiguous", one=say.day(options[0].first), other=say.day(options[1].first)),
            adds=True,
        )
    if options[0].last < ctx.now.date():
        return Ask("when", say("when.past", day=say.day(options[0].last)), adds=True)
    return Wish(options[0], *hours)


def calendars_of(named: str, ctx: ToolContext) -> list[Calendar] | Ask:
    """The named practitioner's calendars, or everybody's."""
    owners = [
        (schedule["id"], actor["reference"])
        for schedule in ctx.chart.listing("Schedule")
        if schedule.get("active", True)
        for actor in schedule["actor"]
        if fhir.id_in(actor, "Practitioner")
    ]
    people = ctx.chart.read([reference for _, reference in owners])
    calendars = [
        Calendar(schedule, person) for (schedule, _), person in zip(owners, people, strict=True) if person
    ]
    if not named or not calendars:
        return calendars
    mention = read_person(named, ctx.say.language)
    own = [
        calendar for calendar in calendars if fhir.reference_to(calendar.practitioner) == ctx.who.reference
    ]
    if mention and mention.pronoun == "self" and own:
        return own
    found = mention and mention.words and best_among(mention, [c.practitioner for c in calendars], ctx.today)
    if found and found.exact and len(found.people) == 1:
        return [calendar for calendar in calendars if calendar.practitioner in found.people]
    names = join(", ", sorted({calendar.name for calendar in calendars}))
    return Ask("practitioner", ctx.say("practitioner.which", text=named, names=names))


def openings(calendars: list[Calendar], wish: Wish, ctx: ToolContext) -> Iterator[Opening]:
    """Earliest first, and never in the past."""
    zone = ctx.clinic.zone
    start = max(datetime.combine(wish.days.first, wish.begins, zone), ctx.now)
    end = datetime.combine(wish.days.last, time.max, zone)

    def of(calendar: Calendar) -> Iterator[Opening]:
        for slot in ctx.chart.free_slots(calendar.schedule, start, end):
            opening = Opening(
                slot, calendar, *(fhir.instant(slot[edge]).astimezone(zone) for edge in ("start", "end"))
            )
            if wish.earliest <= opening.start.time() <= wish.latest:
                yield opening

    return heapq.merge(*map(of, calendars), key=lambda opening: opening.start)
