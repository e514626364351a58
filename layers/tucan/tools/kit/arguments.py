"""The kinds of argument that many tools take: text, days, counts, terms and colleagues."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Annotated, Any

from dateutil.relativedelta import relativedelta

from tucan.changes.change import Ask
from tucan.chart import fhir
from tucan.chart.people import best_among
from tucan.language.calendar import Ahead, Date, Days, looking_back
from tucan.language.grammar import whole
from tucan.language.phrases import read, read_person, understand
from tucan.language.voice import Markdown, join
from tucan.models import Json
from tucan.tools.base import MAX_LINES, ToolContext
from tucan.tools.registry import Spoken

_AROUND_A_DAY = "on onto in at the of for to until by from last inclusive"
_JUST_PAST = timedelta(days=14)
"""A sick note "from 19.3.", asked for on the 22nd, does not begin next year."""

Worded = Annotated[str, Spoken(wording="worded")]
Dictated = Annotated[str, Spoken(hint="Word for word", wording="dictated")]


def unclear(question: Markdown) -> Ask:
    return Ask("", question)


def unreadable(text: str, ctx: ToolContext, question: str) -> Ask:
    """Names what could not be read, if anything was said, and asks the message `ask.QUESTION`."""
    return unclear(join(" ", [ctx.say("unreadable", text=text) if text else "", ctx.say(f"ask.{question}")]))


def only_value(text: str, kinds: str, ctx: ToolContext, around: str = "") -> Any:
    """The value of the text's one phrase of these kinds, or None if it has anything else but `around`."""
    phrases = understand(text, f"{kinds} {around}", ctx.say.language)
    values = phrases.values(kinds) if phrases else []
    return values[0] if len(values) == 1 else None


def one_option(options: list[Days], text: str, ctx: ToolContext, question: str = "day") -> Days | Ask:
    if len(options) > 1:
        one, other = (ctx.say.day(days.first) for days in options)
        return unclear(ctx.say("when.ambiguous", one=one, other=other))
    return options[0] if options else unreadable(text, ctx, question)


def _days_ahead(text: str, ctx: ToolContext) -> Days | Ask:
    day = only_value(text, "day date", ctx, _AROUND_A_DAY)
    days = one_option(day.options(ctx.today) if day else [], text, ctx)
    if isinstance(days, Days) and days.last < ctx.today:
        return unclear(ctx.say("when.past", day=ctx.say.day(days.last)))
    return days


def _deadline(text: str, ctx: ToolContext) -> date | Ask:
    """ "By next week" is its end, but "in two weeks" is in fourteen days."""
    days = _days_ahead(text, ctx)
    if isinstance(days, Ask):
        return days
    return days.first if isinstance(only_value(text, "day", ctx, _AROUND_A_DAY), Ahead) else days.last


def _days_past(text: str, ctx: ToolContext, question: str = "period") -> Days | Ask:
    day = only_value(text, "period day date", ctx, _AROUND_A_DAY)
    days = one_option(looking_back(day, ctx.today) if day else [], text, ctx, question)
    if isinstance(days, Days) and days.first > ctx.today:
        return unclear(ctx.say("when.future", day=ctx.say.day(days.first)))
    return days


def _days_near(text: str, ctx: ToolContext) -> Days | Ask:
    day = only_value(text, "period day date", ctx, _AROUND_A_DAY)
    since = ctx.today - _JUST_PAST if isinstance(day, Date) else ctx.today
    return one_option(day.options(since) if day else [], text, ctx)


def _day_past(text: str, ctx: ToolContext) -> date | Ask:
    days = _days_past(text, ctx, "day")
    if isinstance(days, Days):
        return days.first if days.first == days.last else unclear(ctx.say("ask.day"))
    return days


def _count(text: str, ctx: ToolContext) -> int | Ask:
    amount = only_value(text, "amount", ctx, "last the")
    count = amount and not amount.unit and not amount.numbers[1:] and whole(amount.numbers[0], 1, MAX_LINES)
    return count or unreadable(text, ctx, "count")


def _length(text: str, ctx: ToolContext) -> relativedelta | Ask:
    length = only_value(text, "duration stretch", ctx, "for by at")
    return length.delta if length else unreadable(text, ctx, "duration")


def _end(text: str, ctx: ToolContext) -> Days | relativedelta | Ask:
    length = _length(text, ctx)
    return _days_near(text, ctx) if isinstance(length, Ask) else length


DaysAhead = Annotated[Days, Spoken(_days_ahead, "As said")]
Deadline = Annotated[date, Spoken(_deadline, "As said")]
DaysPast = Annotated[Days, Spoken(_days_past, 'As said, such as "last 6 months"')]
DaysNear = Annotated[Days, Spoken(_days_near, "As said")]
DayPast = Annotated[date, Spoken(_day_past, "As said, if not today")]
Count = Annotated[int, Spoken(_count, "How many")]
Length = Annotated[relativedelta, Spoken(_length, 'Such as "5 days"')]
End = Annotated[Days | relativedelta, Spoken(_end, "The last day, or how long")]


def last(days: int, ctx: ToolContext) -> Days:
    return Days(ctx.today - timedelta(days=days), ctx.today)


def stretch(start: Days | None, until: Days | relativedelta | None, ctx: ToolContext) -> Days | Ask:
    """From `start`, or today, through a day or for a length of time."""
    first = start.first if start else ctx.today
    if isinstance(until, relativedelta):
        return Days(first, first + until - timedelta(days=1))
    if until is None and start:
        return start
    # Does "the end of the week" take in the weekend?
    if until is None or until.first != until.last or until.last < first:
        return Ask("until", ctx.say("ask.until"))
    return Days(first, until.last)


def _flag(kind: str) -> Callable[[str, ToolContext], bool]:
    return lambda text, ctx: (
        (phrases := read(text, ctx.say.language).preferring(kind)).has(kind) and not phrases.has("negation")
    )


Urgency = Annotated[bool, Spoken(_flag("urgent"), 'Such as "urgent", if said')]
Suspicion = Annotated[bool, Spoken(_flag("suspected"), 'Such as "suspected", if said')]


@dataclass(frozen=True)
class Named:
    text: str
    """As it is stored and read back."""
    term: Any = None
    """None for what the vocabulary lacks, which is stored as text with no code."""

    def concept(self, system: str, code: str | None) -> Json:
        return fhir.concept(system, code, self.text) if code else {"text": self.text}


def naming(kinds: str) -> Spoken:
    """Reads a `Named`. Any word that could change the term's meaning leaves it without one."""

    def named(text: str, ctx: ToolContext) -> Named | str:
        return text and Named(text[0].upper() + text[1:], only_value(text, kinds, ctx, "a the side"))

    return Spoken(named)


DESK: Json = {"resourceType": "Desk"}
"""Reception, as somebody to write to."""


def staff(ctx: ToolContext) -> list[Json]:
    return [person for person in ctx.chart.listing("Practitioner") if person.get("active", True)]


def practitioner_named(text: str, ctx: ToolContext) -> Json | Ask:
    people, mention = staff(ctx), read_person(text, ctx.say.language) if text else None
    own = [person for person in people if fhir.reference_to(person) == ctx.who.reference]
    if mention and mention.pronoun == "self" and own:
        return own[0]
    found = mention and mention.words and best_among(mention, people, ctx.today)
    if found and found.exact and len(found.people) == 1:
        return found.people[0]
    names = join(", ", sorted(map(fhir.titled, people)))
    return unclear(ctx.say("practitioner.which" if text else "practitioner.any", text=text, names=names))


def _addressee(text: str, ctx: ToolContext) -> Json | Ask:
    means_desk = only_value(text, "desk", ctx, "the") or (
        ctx.who.at_desk and only_value(text, "pronoun", ctx) == "self"
    )
    return DESK if means_desk else practitioner_named(text, ctx)


Practitioner = Annotated[Json, Spoken(practitioner_named)]
Addressee = Annotated[Json, Spoken(_addressee, "A colleague, or reception")]
