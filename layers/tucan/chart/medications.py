"""What a patient takes and what they are allergic to, however the chart codes it."""

import itertools
from dataclasses import dataclass
from datetime import datetime

from tucan.chart import fhir
from tucan.chart.errata import is_true
from tucan.chart.interface import Chart, read_one
from tucan.models import Json
from tucan.threads import each

NO_KNOWN_ALLERGY = {"716186003", "409137002"}
"""SNOMED CT: no known allergy, no known drug allergy."""


@dataclass(frozen=True)
class Medication:
    order: Json
    """A MedicationRequest or MedicationStatement."""
    concepts: tuple[Json, ...]
    """What is taken: the product first, then its ingredients."""

    @property
    def name(self) -> str:
        return next(filter(None, map(fhir.label, self.concepts)), fhir.reference_to(self.order))

    @property
    def dosages(self) -> list[Json]:
        return list(self.order.get("dosageInstruction") or self.order.get("dosage", []))


def medication_of(chart: Chart, order: Json) -> Medication:
    if "medicationCodeableConcept" in order:
        return Medication(order, (order["medicationCodeableConcept"],))
    pointer = order.get("medicationReference", {})
    target = pointer.get("reference", "")
    product = next((r for r in order.get("contained", []) if f"#{r.get('id')}" == target), None)
    product = product or (read_one(chart, target) if fhir.id_in(pointer, "Medication") else None) or {}
    ingredients = [ingredient.get("itemCodeableConcept") for ingredient in product.get("ingredient", [])]
    concepts = [product.get("code"), *ingredients, {"text": pointer.get("display")}]
    return Medication(order, tuple(filter(None, concepts)))


def current_medications(chart: Chart, patient: str) -> list[Medication]:
    """Active ones first, then those on hold."""
    lists = itertools.product(("active", "on-hold"), ("MedicationRequest", "MedicationStatement"))
    found = each(lambda wanted: list(chart.search(wanted[1], patient, status=wanted[0])), list(lists))
    return [medication_of(chart, order) for order in itertools.chain(*found) if not order.get("doNotPerform")]


def is_current_allergy(allergy: Json) -> bool:
    return is_true(allergy) and "resolved" not in fhir.codes(allergy.get("clinicalStatus"))


def current_allergies(chart: Chart, patient: str) -> list[Json]:
    """Includes a "no known allergy" entry, which is not the same as none being recorded."""
    return list(filter(is_current_allergy, chart.search("AllergyIntolerance", patient)))


def denies_allergies(allergy: Json) -> bool:
    return bool(fhir.codes(allergy.get("code")) & NO_KNOWN_ALLERGY)


def allergens_of(allergy: Json) -> list[Json]:
    named = [allergy.get("code"), *(reaction.get("substance") for reaction in allergy.get("reaction", []))]
    return [concept for concept in named if concept]


def allergen_name(allergy: Json) -> str:
    return next(filter(None, map(fhir.label, allergens_of(allergy))), fhir.reference_to(allergy))


def changed_at(order: Json) -> datetime | None:
    """Only a stop that was made here has a known day: that of its version."""
    meta = order.get("meta", {})
    return (
        fhir.instant(meta["lastUpdated"])
        if meta.get("versionId", "1") != "1" and "lastUpdated" in meta
        else None
    )
