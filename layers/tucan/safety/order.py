"""A new prescription as the checks see it, with the facts about its patient that they ask for."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import cached_property

from tucan.chart import fhir
from tucan.chart.interface import Chart
from tucan.chart.medications import Medication
from tucan.chart.observations import latest_coded
from tucan.language.vocabulary import measures
from tucan.language.voice import Voice, plain
from tucan.models import Json
from tucan.questions import Alert, AlertReason
from tucan.safety.substances import atc_codes


@dataclass(frozen=True)
class Order:
    medication: Medication
    patient: Json
    chart: Chart
    today: date
    say: Voice

    @cached_property
    def codes(self) -> set[str]:
        return atc_codes(self.medication.concepts)

    @property
    def code(self) -> str:
        """The ATC code of the product itself, or nothing for a drug that is stored as text."""
        return min(fhir.codes(self.medication.concepts[0]), default="")

    @property
    def age(self) -> int | None:
        return fhir.age_on(self.patient, self.today)

    def latest(self, measure: str) -> tuple[Decimal, str] | None:
        """The newest value of a measurement, with its unit."""
        [loinc] = [known.loinc for known in measures() if known.en == measure]
        amount = (latest_coded(self.chart, self.patient["id"], loinc) or {}).get("valueQuantity")
        return (
            (Decimal(str(amount["value"])), amount.get("code") or amount.get("unit", "")) if amount else None
        )

    def alert(self, reason: AlertReason, message: str, **values: object) -> Alert:
        return Alert(
            reason=reason, text=plain(self.say(f"alert.{message}", drug=self.medication.name, **values))
        )
