"""Changing the dose of a drug that the patient takes."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import chain
from typing import Annotated

from tucan.changes.change import Ask, Change, Refusal
from tucan.chart import fhir
from tucan.chart.interface import read_one
from tucan.chart.medications import Medication, medication_of
from tucan.language.phrases import Phrases, read
from tucan.language.values import Frequency as Often
from tucan.language.voice import plain
from tucan.models import Json
from tucan.safety.amounts import amount_of, without_strength
from tucan.safety.intakes import course_days
from tucan.safety.substances import product_of
from tucan.tools.base import ToolContext
from tucan.tools.kit.arguments import only_value
from tucan.tools.kit.dosage import Regimen, counts_units, describe, dose_in
from tucan.tools.kit.prescribing import (
    Frequency,
    Instructions,
    Reason,
    new_order,
    prescribing,
    regimen_for,
    succeeding,
    with_status,
    without_dates,
)
from tucan.tools.kit.taken import Active, Product, with_dosage
from tucan.tools.registry import Spoken, tool

_RHYTHM = ("frequency", "period", "periodUnit")
_EVENING = {"NIGHT": "EVE", "HS": "EVE"}


def _product_of(old: Medication, ctx: ToolContext) -> Product | None:
    """The old order's product, without its strength. None unless it is one known drug."""
    known = product_of(old.concepts).drugs
    return Product(known[0], without_strength(old.name)) if len(known) == 1 else None


def _scaled(dose: str, old: Medication, ctx: ToolContext) -> str:
    """ "Half" or "double" as an amount, where the old order has one."""
    factor, amounts = only_value(dose, "factor", ctx), [dose_in(dosage) or {} for dosage in old.dosages]
    if factor is None or len(amounts) != 1 or not {"value", "code"} <= amounts[0].keys():
        return dose
    return plain(ctx.say.quantity(Decimal(str(amounts[0]["value"])) * Decimal(factor), amounts[0]["code"]))


def _repeat(dosage: Json) -> Json:
    repeat: Json = dosage.get("timing", {}).get("repeat", {})
    return repeat


def _times_taken(old: Medication) -> int:
    return sum(_repeat(dosage).get("frequency", 1) for dosage in old.dosages)


def _with_amount(dose: str, old: Medication, ctx: ToolContext) -> str:
    """ "Metformin auf 1-0-0" and "to two tablets" count the tablets that the patient has."""
    strength, amount = read(old.name, ctx.say.language).of("amount"), _scaled(dose, old, ctx)
    counts = len(strength) == 1 and not read(amount, ctx.say.language).has("amount factor")
    return f"{strength[0].text} {amount}" if counts else amount


def _continuing(
    regimen: Regimen, old: Medication, ctx: ToolContext, *, kept: Sequence[str], is_ongoing: bool
) -> Regimen:
    """What was not said anew, such as "before breakfast" or "for 7 days", still holds."""
    keeps_timing = "timing" in kept
    first = without_dates(old.dosages[0]) if old.dosages else {}
    advice = read(first.get("text", ""), ctx.say.language).of("advice")
    carried = {name: first[name] for name in kept if name in first}
    carried["patientInstruction"] = first.get("patientInstruction") or ", ".join(t.text for t in advice)
    dosages = []
    for new in regimen.dosages:
        said = {name: value for name, value in new.items() if not (keeps_timing and name == "timing")}
        dosage = fhir.without_empty(carried | said)
        if (course := _repeat(first).get("boundsDuration")) and not (regimen.ends or is_ongoing):
            dosage["timing"] = {"repeat": _repeat(dosage) | {"boundsDuration": course}}
        same_rhythm = all(_repeat(dosage).get(part) == _repeat(first).get(part) for part in _RHYTHM)
        if same_rhythm and (days := _repeat(first).get("dayOfWeek")):
            dosage["timing"] = {"repeat": {"dayOfWeek": days} | _repeat(dosage)}
        dosages.append(dosage | {"text": plain(describe(dosage, ctx.say))})
    return replace(
        regimen, dosages=dosages, notes=[*regimen.notes, ctx.say("dosage.kept") if keeps_timing else ""]
    )


def _timing_carries_over(old: Medication, dose: str, ctx: ToolContext) -> bool:
    """With several doses a day, "to 1000 mg" could be each of them or their sum. "Half" could not."""
    repeat = _repeat(old.dosages[0]) if len(old.dosages) == 1 else {}
    once = repeat.get("frequency") == 1 and repeat.get("periodUnit") != "h"
    return once or (bool(repeat) and only_value(dose, "factor", ctx) is not None)


def _drops_a_dose(said: Phrases, old: Medication) -> bool:
    """ "The evening metformin to 500 mg" says nothing of the morning's."""
    if not said.has("part") or said.has("frequency scheme"):
        return False
    parts = {_EVENING.get(part, part) for part in said.values("part")}
    before = {_EVENING.get(when, when) for dosage in old.dosages for when in _repeat(dosage).get("when", [])}
    return not before <= parts or _times_taken(old) > len(parts)


def _drops_days(said: Phrases, old: Medication) -> bool:
    """ "To 3 mg on Mondays" says nothing of the other six days."""
    weekly = any(repeat.get("periodUnit") == "wk" for repeat in map(_repeat, old.dosages))
    return said.has("weekdays") and not (weekly or said.has("frequency"))


def _drops_the_count(said: Phrases, old: Medication) -> bool:
    """ "Co-codamol to 30/500" gives a strength, and two tablets at a time must not become one."""
    counted = (amount_of(dose_in(dosage)) for dosage in old.dosages)
    several = any(dose and dose.unit == "piece" and dose.value != 1 for dose in counted)
    return several and any(a.numbers[1:] for a in said.values("amount")) and not said.has("count scheme")


def _counts_unknown_tablets(said: Phrases, old: Medication, ctx: ToolContext) -> bool:
    """After "to 1.5 mg", the order names that strength while the patient still halves tablets of 3 mg."""
    shares = {*(count.numbers[0] for count in said.values("count")), *chain(*said.values("scheme"))}
    prior = old.order.get("priorPrescription", {}).get("reference")
    earlier = read_one(ctx.chart, prior) if prior and shares - {0, 1} and not said.has("amount") else None
    return earlier is not None and medication_of(ctx.chart, earlier).name != old.name


def _could_be_the_days_total(said: Phrases, old: Medication) -> bool:
    """ "To 2000 mg daily", of a drug that is taken twice a day. "Once daily" and "od" leave no doubt."""
    daily = any(
        token.can_be("regularly") or token.text.lower().startswith(("every", "jeden"))
        for token in said.of("frequency")
    )
    return _times_taken(old) > 1 and daily and said.values("frequency") == [Often(1)] and not said.has("part")


def _per_day(dosages: Sequence[Json]) -> Decimal | None:
    """In the base unit. None unless every dosage gives an amount and a number of times a day."""
    total = Decimal(0)
    for dosage in dosages:
        amount, repeat = amount_of(dose_in(dosage)), _repeat(dosage)
        if (
            not amount
            or amount.unit == "piece"
            or (repeat.get("period"), repeat.get("periodUnit")) != (1, "d")
        ):
            return None
        total += amount.value * repeat.get("frequency", 1)
    return total or None


def _goes_the_wrong_way(direction: str, old: Medication, new: Regimen, ctx: ToolContext) -> bool:
    before, after, said = _per_day(old.dosages), _per_day(new.dosages), read(direction, ctx.say.language)
    if before is None or after is None:
        return False
    return (said.can_have("upward") and after < before) or (said.can_have("downward") and after > before)


@tool("MedicationRequest.write")
def change_dose(
    ctx: ToolContext,
    drug: Active,
    dose: Annotated[str, Spoken(hint="The new one, or half or double")] = "",
    frequency: Frequency = "",
    duration: str = "",
    instructions: Instructions = "",
    direction: Annotated[str, Spoken(hint='Such as "reduce", if said', wording="worded")] = "",
    reason: Reason = "",
) -> Change | Ask | Refusal:
    """Change the dose or frequency of a current drug."""
    product, old = _product_of(drug, ctx), with_dosage(drug, ctx.say)
    said = read(f"{dose} {frequency} {instructions}", ctx.say.language)
    if product is None:
        return Refusal("invalid_request", ctx.say("refused.unknown_product", drug=drug.name))
    if _drops_a_dose(said, drug):
        return Refusal("invalid_request", ctx.say("refused.part_of_day", old=old))
    if _drops_days(said, drug):
        return Refusal("invalid_request", ctx.say("refused.part_of_week", old=old))
    if _could_be_the_days_total(said, drug):
        return Ask("frequency", ctx.say("dose.each_or_total", old=old, dose=dose))
    timed = frequency or duration or said.has("frequency scheme part prn limit")
    keeps_timing = not timed and _timing_carries_over(drug, dose, ctx)
    in_units = counts_units(said, product.drug)
    if not in_units and _counts_unknown_tablets(said, drug, ctx):
        return Ask("dose", ctx.say("dose.which_strength"), about=said.text("count"))
    if _drops_the_count(said, drug):
        return Ask("dose", ctx.say("dose.how_many"), about=dose)
    amount = _with_amount(dose, drug, ctx) if (dose or frequency) and not in_units else ""
    often = "once daily" if keeps_timing else frequency
    regimen = regimen_for(
        product, ctx, dose=amount, frequency=often, duration=duration, instructions=instructions
    )
    if isinstance(regimen, Ask):
        return regimen
    as_needed = [] if said.has("frequency scheme") else ["asNeededBoolean", "maxDosePerPeriod"]
    kept = ["route", *as_needed, *(["timing"] if keeps_timing else [])]
    regimen = _continuing(regimen, drug, ctx, kept=kept, is_ongoing=bool(duration))
    if _goes_the_wrong_way(direction, drug, regimen, ctx):
        return Ask("dose", ctx.say("dose.wrong_way", old=old))
    carried = {
        name: value for name, value in succeeding(drug).items() if name.startswith(("reason", "prior"))
    }
    order = new_order(product, regimen, ctx, **carried, note=reason and [{"text": reason}])
    cut_short = regimen.ends and course_days(drug) is None
    notes = [ctx.say("replaces", old=old), ctx.say("dose.then_ends") if cut_short else "", *regimen.notes]
    return prescribing("change", order, ctx, with_status(drug, "stopped", reason), notes=notes)
