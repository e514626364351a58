"""Recording vital signs and point-of-care values."""

from decimal import Decimal

from pydantic import Field

from tucan.changes.change import Ask, Change
from tucan.chart import fhir
from tucan.chart.audit import actor
from tucan.language.phrases import read
from tucan.language.values import Reading
from tucan.language.vocabulary import Measure
from tucan.language.voice import Markdown, join, plain
from tucan.models import Json
from tucan.tools.base import AboutPatient, ToolContext
from tucan.tools.registry import tool
from tucan.tools.results import value_of

_ADULT = 18


class RecordVitals(AboutPatient):
    readings: list[str] = Field(
        min_length=1, max_length=10, description='Each like "bp 138/84" or "weight 80 kg"'
    )


def _unit_of(reading: Reading, *, adult: bool) -> str | None:
    measure, amount = reading.measure, reading.amount
    if amount.unclear or len(amount.numbers) != max(len(measure.components), 1):
        return None
    if amount.numbers[1:] and amount.numbers[0] <= amount.numbers[1]:
        return None
    return measure.unit_of(amount.numbers, amount.unit, adult=adult)


def _quantities(reading: Reading, unit: str, ctx: ToolContext) -> list[Json]:
    scale, numbers = reading.measure.scales[unit], list(reading.amount.numbers)
    if scale.factor is not None:
        unit = next(iter(reading.measure.scales))
        places = 3 if scale.factor < Decimal("0.01") else 1
        numbers = [round((number + scale.offset) * scale.factor, places) for number in numbers]
    return [fhir.quantity(number, unit, plain(ctx.say.unit(unit))) for number in numbers]


def _observation(measure: Measure, quantities: list[Json], index: int, ctx: ToolContext) -> Json:
    components = [
        {"code": fhir.concept(fhir.LOINC, code), "valueQuantity": quantity}
        for code, quantity in zip(measure.components, quantities, strict=False)
    ]
    return ctx.new(
        "Observation",
        index,
        status="final",
        category=[fhir.concept(f"{fhir.HL7}/observation-category", measure.category)],
        code=fhir.concept(
            fhir.LOINC, _loinc(measure, quantities[0]["code"]), measure.name(ctx.clinic.language)
        ),
        **ctx.about_patient(),
        effectiveDateTime=ctx.timestamp,
        performer=[actor(ctx.who)],
        component=components,
        valueQuantity=None if components else quantities[0],
    )


def _loinc(measure: Measure, unit: str) -> str:
    return measure.scales[unit].loinc or measure.loinc[0]


def _recorded(text: str, index: int, ctx: ToolContext) -> tuple[Json, Markdown] | Ask:
    say = ctx.say
    phrases = read(text, say.language)
    readings: list[Reading] = phrases.values("reading")
    if len(readings) != 1 or not readings[0].measure.scales or not phrases.only("reading measure"):
        return Ask("readings", say("vitals.unreadable", text=text), index)
    reading = readings[0]
    name = reading.measure.name(say.language)
    unit = _unit_of(reading, adult=(fhir.age_on(ctx.patient, ctx.today) or 0) >= _ADULT)
    if unit is None:
        units = join(", ", [say.unit(unit) for unit in reading.measure.scales])
        return Ask("readings", say("vitals.implausible", text=text, about=name, units=units), index, name)
    observation = _observation(reading.measure, _quantities(reading, unit, ctx), index, ctx)
    converted = reading.measure.scales[unit].factor is not None
    as_said = say("as_said", value=say.quantity(reading.amount.numbers[0], unit)) if converted else ""
    return observation, join(" ", [name, value_of(observation, say), as_said])


@tool("Observation.write")
def record_vitals(args: RecordVitals, ctx: ToolContext) -> Change | Ask:
    """Record vital signs, glucose or INR measured now."""
    recorded = []
    for index, text in enumerate(args.readings):
        entry = _recorded(text, index, ctx)
        if isinstance(entry, Ask):
            return entry
        recorded.append(entry)
    values = join(", ", [line for _, line in recorded])
    return Change(
        resources=tuple(observation for observation, _ in recorded),
        read_back=ctx.say("vitals.read_back", values=values),
        done=ctx.say("vitals.done", patient=ctx.patient_name, values=values),
    )
