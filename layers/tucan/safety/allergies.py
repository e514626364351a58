"""Allergy: the same substance, its family, or a family that cross-reacts."""

from collections.abc import Iterator, Sequence

from tucan.chart import fhir
from tucan.chart.medications import allergen_name, allergens_of
from tucan.models import Json
from tucan.questions import Alert
from tucan.safety.order import Order
from tucan.safety.substances import atc_codes, overlap, rules, share_a_word


def _related(allergen: set[str], drug: set[str]) -> bool:
    families = rules().families
    own = [family for family in families.values() if any(map(family.holds, allergen))]
    suspects = [*own, *(families[name] for family in own for name in family.crosses)]
    return any(overlap(a, d) for a in allergen for d in drug) or any(
        f.holds(d) for f in suspects for d in drug
    )


def allergy_alerts(order: Order, allergies: Sequence[Json]) -> Iterator[Alert]:
    for allergy in allergies:
        concepts, name = allergens_of(allergy), allergen_name(allergy)
        allergen = atc_codes(concepts, misspelt=True)
        unnamed = not any(any(fhir.names_of(concept)) for concept in concepts)
        could_be_a_drug = unnamed or "medication" in allergy.get("category", [])
        if _related(allergen, order.codes) or share_a_word(name, order.medication.name):
            yield order.alert("allergy", "allergy", allergen=name)
        elif (allergen and not order.codes) or (could_be_a_drug and not allergen):
            yield order.alert("allergy", "allergy_unknown", allergen=name)
