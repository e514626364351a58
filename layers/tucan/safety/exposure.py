"""What an order comes to for each substance in it, in the unit of that substance's rules."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from tucan.chart import fhir
from tucan.chart.medications import Medication
from tucan.language.terms import Drug
from tucan.safety.amounts import Amount, Strength, amount_in, strengths_in
from tucan.safety.intakes import Intake, intakes_of
from tucan.safety.rules import DoseRule, rules
from tucan.safety.substances import Product, drug_coded, drugs_in


@dataclass(frozen=True)
class Totals:
    least: Decimal
    most: Decimal
    """At a time."""
    day: Decimal
    """At least this much, if `open_ended`."""
    week: Decimal
    open_ended: bool


@dataclass(frozen=True)
class Exposure(Totals):
    drug: Drug
    rule: DoseRule


def _in_a_day(intake: Intake, dose: Decimal, cap: Decimal | None) -> Decimal:
    """A stated limit counts even if the schedule stays below it, since the patient reads it as allowed."""
    scheduled = dose * (intake.times or 1)
    return scheduled if cap is None else max(dose if intake.as_needed else scheduled, cap)


def _totals(intakes: Sequence[Intake], doses: Sequence[Decimal], caps: Sequence[Decimal | None]) -> Totals:
    days: dict[int, Decimal] = defaultdict(Decimal)
    weeks: dict[int, Decimal] = defaultdict(Decimal)
    weekdays: dict[tuple[int, str], Decimal] = defaultdict(Decimal)
    for intake, dose, cap in zip(intakes, doses, caps, strict=True):
        daily = _in_a_day(intake, dose, cap)
        weeks[intake.phase] += daily * (intake.days or 1)
        days[intake.phase] += 0 if intake.weekdays else daily
        for weekday in intake.weekdays:
            weekdays[intake.phase, weekday] += daily
    day = max([*days.values(), *(days[phase] + extra for (phase, _), extra in weekdays.items())])
    open_ended = any(intake.times is None and cap is None for intake, cap in zip(intakes, caps, strict=True))
    return Totals(min(doses), max(doses), day, max(weeks.values()), open_ended)


def pieces_of(intakes: Sequence[Intake]) -> Totals | None:
    """For an order that is counted in tablets or puffs."""
    doses = [i.amount.value for i in intakes if i.amount and i.amount.unit == "piece"]
    caps = [i.cap.value if i.cap and i.cap.unit == "piece" else None for i in intakes]
    return _totals(intakes, doses, caps) if doses and len(doses) == len(intakes) else None


def _converted(amount: Amount | None, drug: Drug, strength: Strength | None) -> Decimal | None:
    rule, own = rules().doses[drug.en], amount_in(Decimal(1), drug.unit)
    if amount is None or own is None:
        return None
    if amount.unit == "drop" and rule.drop:
        amount = Amount(amount.value * rule.drop, "mg")
    elif strength and amount.unit == strength.per != own.unit and amount.unit != "mg":
        amount = Amount(amount.value * strength.amount.value, strength.amount.unit)
    if amount.unit == own.unit:
        return amount.value / own.value
    if rule.units_per_mg and {amount.unit, own.unit} == {"mg", "[iU]"}:
        return amount.value * (rule.units_per_mg if own.unit == "[iU]" else 1 / rule.units_per_mg)
    return None


def _exposure(drug: Drug, strength: Strength | None, intakes: Sequence[Intake]) -> Exposure | None:
    doses, caps = [], []
    for intake in intakes:
        if (dose := _converted(intake.amount, drug, strength)) is None:
            return None
        cap = _converted(intake.cap, drug, strength)
        # "500 mg, at most 4 a day" with no strength to go by.
        counted = intake.cap.value * dose if intake.cap and intake.cap.unit == "piece" else None
        doses.append(dose)
        caps.append(cap or counted)
    return Exposure(**vars(_totals(intakes, doses, caps)), drug=drug, rule=rules().doses[drug.en])


def _has_range(drug: Drug | None) -> bool:
    return drug is not None and drug.en in rules().doses and rules().doses[drug.en].dose is not None


def _fits(drug: Drug | None, strength: Strength) -> bool:
    if drug is None or not _has_range(drug):
        return True
    limits, value = rules().doses[drug.en].dose, _converted(strength.amount, drug, None)
    return limits is None or value is None or value <= limits[1]


def _parts(name: str, product: Product) -> Iterator[tuple[Drug | None, Strength | None]]:
    """Each substance of a product with its strength."""
    strengths = strengths_in(name)
    if len(product.drugs) != 1:
        for part in name.split(" / "):  # As RxNorm writes a combination.
            drugs, own = drugs_in(part), strengths_in(part)
            yield (drugs[0], own[0]) if len(drugs) == len(own) == 1 else (None, None)
        return
    [drug] = product.drugs
    if not drug.combined:
        first = strengths_in(name.partition(" / ")[0]) if drugs_in(name.partition(" / ")[0]) else []
        yield drug, first[0] if len(first) == 1 else None
    elif _has_range(drug):
        yield drug, max(strengths, key=lambda strength: strength.amount.value, default=None)
    elif len(strengths) == len(drug.contains):
        ingredients = [drug_coded(code) for code in drug.contains]
        # Co-codamol is 30/500 in London and 300/30 in Boston.
        in_order = all(map(_fits, ingredients, strengths)) or not all(
            map(_fits, ingredients, strengths[::-1])
        )
        yield from zip(ingredients, strengths if in_order else strengths[::-1], strict=True)


def exposures_of(medication: Medication, product: Product) -> list[Exposure]:
    """Empty if the order does not say enough, or no rule is there to go by."""
    intakes = intakes_of(medication)
    names = [name for concept in medication.concepts for name in fhir.names_of(concept)]
    parts = list(_parts(next(filter(strengths_in, names), ""), product))
    # A weight says nothing of how it is shared among a combination's substances.
    shared = len(parts) > 1 and any(i.amount and i.amount.unit in ("mg", "[iU]") for i in intakes)
    if not intakes or shared or product.local:
        return []
    found = (_exposure(drug, strength, intakes) for drug, strength in parts if drug and _has_range(drug))
    return list(filter(None, found))
