"""A prescription as the checks see it, with the facts about its patient that they ask for."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import cached_property

from tucan.chart import fhir
from tucan.chart.errata import is_true
from tucan.chart.interface import Chart
from tucan.chart.medications import Medication, current_medications
from tucan.chart.observations import latest_coded
from tucan.language.terms import Drug
from tucan.language.vocabulary import measure_named
from tucan.language.voice import Markdown, Voice, join, plain
from tucan.models import Json
from tucan.questions import Alert, AlertReason
from tucan.safety.exposure import Exposure, exposures_of
from tucan.safety.substances import Product, product_of

Finding = Alert | Markdown
"""A warning, or a note for the read-back."""


@dataclass(frozen=True)
class Therapy:
    medication: Medication

    @property
    def name(self) -> str:
        return self.medication.name

    @cached_property
    def product(self) -> Product:
        return product_of(self.medication.concepts)

    @cached_property
    def exposures(self) -> list[Exposure]:
        return exposures_of(self.medication, self.product)


@dataclass(frozen=True)
class Order(Therapy):
    patient: Json
    chart: Chart
    """With the rest of the request written, and without this order."""
    ended: tuple[Therapy, ...]
    """What the same request ends."""
    today: date
    say: Voice

    @property
    def age(self) -> int | None:
        return fhir.age_on(self.patient, self.today)

    @cached_property
    def others(self) -> list[Therapy]:
        return [Therapy(other) for other in current_medications(self.chart, self.patient["id"])]

    @cached_property
    def conditions(self) -> list[Json]:
        return [found for found in self.chart.search("Condition", self.patient["id"]) if is_true(found)]

    @cached_property
    def remarks(self) -> list[str]:
        """What was said along with it. The reason of an order that follows another is the old one's."""
        order = self.medication.order
        reasons = [] if "priorPrescription" in order else map(fhir.label, order.get("reasonCode", []))
        return [*reasons, *(note["text"] for note in order.get("note", []))]

    def latest(self, measure: str) -> Json | None:
        return latest_coded(self.chart, self.patient["id"], measure_named(measure).loinc)

    def alert(self, reason: AlertReason, message: str, **values: object) -> Alert:
        text = plain(self.say(f"alert.{message}", drug=self.name, **values))
        return Alert(reason=reason, text=text.strip())

    def limit_alert(
        self, message: str, taken: Exposure, amount: Decimal, limit: Decimal, **values: object
    ) -> Alert:
        """A dose warning that sets an amount of one substance against its limit."""
        return self.alert(
            "dose",
            message,
            amount=self.amount(taken.drug, amount),
            limit=self.say.quantity(round(limit, 3), taken.drug.unit),
            **values,
        )

    def amount(self, drug: Drug, value: Decimal) -> Markdown:
        """It names the substance if the product has several."""
        substance = "" if self.product.drugs == (drug,) else drug.name(self.say.language)
        return join(" ", [self.say.quantity(Decimal(f"{value:.6g}"), drug.unit), substance])


def day_of(resource: Json) -> date | None:
    """As the chart writes it. A month or a year counts from its first day."""
    when = resource.get("onsetDateTime") or fhir.clinical_date(resource)
    return fhir.instant(when).date() if when else None


def is_active(condition: Json) -> bool:
    over = fhir.codes(condition.get("clinicalStatus")) & {"inactive", "remission", "resolved"}
    return not over and not any(field.startswith("abatement") for field in condition)
