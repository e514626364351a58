"""Checking a new MedicationRequest against the patient's chart."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from tucan.chart import fhir
from tucan.chart.interface import Chart
from tucan.chart.medications import (
    Medication,
    allergen_name,
    allergens_of,
    current_allergies,
    current_medications,
    denies_allergies,
    medication_of,
)
from tucan.language.text import folded
from tucan.language.voice import Markdown, Voice, join, plain
from tucan.models import Json
from tucan.questions import Alert
from tucan.safety.substances import atc_codes, overlap, rules

_MILLIGRAMS = {"g": Decimal(1000), "mg": Decimal(1), "ug": Decimal("0.001")}
_DAYS = {"h": Decimal(1) / 24, "d": Decimal(1), "wk": Decimal(7), "mo": Decimal(30)}
_LEAST_WORD = 5


@dataclass(frozen=True)
class Findings:
    alerts: tuple[Alert, ...]
    notes: tuple[Markdown, ...]
    """For the read-back: what was checked, and what was not."""


def _related(allergen: set[str], drug: set[str]) -> bool:
    families = rules().families
    own = [family for family in families.values() if any(map(family.holds, allergen))]
    suspects = [*own, *(families[name] for family in own for name in family.crosses)]
    return any(overlap(a, d) for a in allergen for d in drug) or any(
        f.holds(d) for f in suspects for d in drug
    )


def _shares_a_word(one: str, other: str) -> bool:
    return any(len(word) >= _LEAST_WORD and word in folded(other) for word in folded(one))


def _allergy_alerts(new: Medication, allergies: Sequence[Json], say: Voice) -> Iterator[Alert]:
    drug = atc_codes(new.concepts)
    for allergy in allergies:
        name, allergen = allergen_name(allergy), atc_codes(allergens_of(allergy), misspelt=True)
        could_be_a_drug = "medication" in allergy.get("category", []) or not any(
            any(fhir.names_of(concept)) for concept in allergens_of(allergy)
        )
        if _related(allergen, drug) or _shares_a_word(name, new.name):
            yield Alert(reason="allergy", text=plain(say("alert.allergy", drug=new.name, allergen=name)))
        elif (allergen and not drug) or (could_be_a_drug and not allergen):
            yield Alert(
                reason="allergy", text=plain(say("alert.allergy_unknown", drug=new.name, allergen=name))
            )


def _doses_per_day(dosage: Json) -> Decimal:
    """Zero for "as needed" with no interval."""
    repeat = dosage.get("timing", {}).get("repeat", {})
    if "frequency" not in repeat:
        return Decimal(0)
    return round(Decimal(repeat["frequency"]) / (Decimal(repeat["period"]) * _DAYS[repeat["periodUnit"]]), 6)


def _milligrams(amount: Json) -> Decimal | None:
    factor = _MILLIGRAMS.get(amount.get("code", ""))
    return Decimal(str(amount["value"])) * factor if factor else None


def _most_in_a_day(new: Medication) -> Decimal | None:
    total = Decimal(0)
    for dosage in new.dosages:
        dose = _milligrams(dosage["doseAndRate"][0]["doseQuantity"])
        if dose is None:
            return None
        limit = dosage.get("maxDosePerPeriod", {}).get("numerator", {})
        total += max(dose * max(_doses_per_day(dosage), Decimal(1)), _milligrams(limit) or Decimal(0))
    return total


def _dose_findings(new: Medication, say: Voice) -> Findings:
    code = min(fhir.codes(new.concepts[0]), default="")
    alerts = []
    if code in rules().weekly and not 0 < sum(map(_doses_per_day, new.dosages)) * 7 < Decimal("1.01"):
        alerts.append(Alert(reason="dose", text=plain(say("alert.weekly", drug=new.name))))
    limit, daily = rules().daily_limits.get(code), _most_in_a_day(new)
    if limit is None or daily is None:
        return Findings(tuple(alerts), (say("check.no_dose_limit"),))
    if daily > limit:
        alerts.append(
            Alert(reason="dose", text=plain(say("alert.dose", drug=new.name, daily=daily, limit=limit)))
        )
    return Findings(tuple(alerts), (say("check.dose_limit"),))


def _duplicate_alerts(new: Medication, others: Sequence[Medication], say: Voice) -> Iterator[Alert]:
    substance = atc_codes(new.concepts)
    for other in others:
        if substance & atc_codes(other.concepts) or (not substance and _shares_a_word(new.name, other.name)):
            yield Alert(
                reason="duplicate", text=plain(say("alert.duplicate", drug=new.name, other=other.name))
            )


def _allergy_note(recorded: Sequence[Json], say: Voice) -> Markdown:
    if names := [allergen_name(allergy) for allergy in recorded if not denies_allergies(allergy)]:
        return say("check.allergies", names=join(", ", list(dict.fromkeys(names))))
    return say("allergies.none_known" if recorded else "allergies.not_recorded")


def check_prescription(
    chart: Chart, patient: str, order: Json, alongside: Sequence[Json], say: Voice
) -> Findings:
    """`alongside` holds the orders that the same request makes before this one."""
    new = medication_of(chart, order)
    recorded = current_allergies(chart, patient)
    others = [*current_medications(chart, patient), *(medication_of(chart, other) for other in alongside)]
    dose = _dose_findings(new, say)
    alerts = (
        *_allergy_alerts(new, [allergy for allergy in recorded if not denies_allergies(allergy)], say),
        *dose.alerts,
        *_duplicate_alerts(new, others, say),
    )
    return Findings(tuple(dict.fromkeys(alerts)), (_allergy_note(recorded, say), *dose.notes))
