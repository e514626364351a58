"""What a tool is given and what it may return."""

from dataclasses import dataclass, field
from datetime import date, datetime

from pydantic import ConfigDict, Field

from tucan.changes.change import Ask, Change, Refusal, patient_label
from tucan.chart import fhir
from tucan.chart.interface import Chart
from tucan.clinics.clinic import Clinic
from tucan.clinics.roles import Principal
from tucan.language.voice import Markdown, Voice, bullets, join
from tucan.models import Json, Model, derived_id

MAX_LINES = 100


class ToolInput(Model):
    """A tool's arguments, as the user said them. `language` works out what they mean."""

    model_config = ConfigDict(str_strip_whitespace=True, str_max_length=600, coerce_numbers_to_str=True)


class AboutPatient(ToolInput):
    """The dispatcher finds the patient and puts them in the context; the tool never reads this field."""

    patient: str = Field("", description="As named; omit for the open chart")


class Prose:
    """Marks, in `Annotated`, an argument that a model may word itself. It shows in the read-back."""


@dataclass(frozen=True)
class Result:
    text: Markdown
    card: Json = field(default_factory=dict)


@dataclass(frozen=True)
class Handover:
    """A person has to take over."""


Outcome = Result | Change | Ask | Refusal | Handover


@dataclass(frozen=True)
class ToolContext:
    who: Principal
    clinic: Clinic
    chart: Chart
    say: Voice
    now: datetime
    today: date
    """The day of the request, which "tomorrow" counts from even if the approval comes after midnight."""
    seed: str
    subject: Json | None = None
    encounter: str | None = None
    """The session's visit, if this is that visit's patient."""
    planned: tuple[Json, ...] = ()
    """What earlier steps of the same request are about to write."""

    @property
    def patient(self) -> Json:
        assert self.subject is not None, "only a tool whose input is AboutPatient has a patient"
        return self.subject

    @property
    def patient_name(self) -> Markdown:
        return patient_label(self.patient, self.say)

    @property
    def timestamp(self) -> str:
        return self.now.isoformat(timespec="seconds")

    def new(self, kind: str, index: int = 0, /, **elements: object) -> Json:
        """A resource whose id is the same however often the step is repeated."""
        return fhir.without_empty({"resourceType": kind, "id": derived_id(self.seed, index), **elements})

    def about_patient(self) -> Json:
        """The `subject` and `encounter` of a new resource."""
        visit = {"reference": f"Encounter/{self.encounter}"} if self.encounter else None
        return {"subject": fhir.link(self.patient), "encounter": visit}

    def day_of(self, resource: Json) -> date | str:
        happened = fhir.clinical_date(resource)
        return fhir.local_day(happened, self.clinic.zone) if happened else self.say("undated")

    def listing(self, kind: str, rows: list[tuple[Markdown, Json]], *, empty: Markdown) -> Result:
        """An answer under the patient's name. Each row is a line and its entry on the card."""
        lines: list[str] = [line for line, _ in rows[:MAX_LINES]]
        if len(rows) > MAX_LINES:
            lines.append(self.say("more", count=len(rows) - MAX_LINES))
        text = join("\n\n", [self.say(f"heading.{kind}", patient=self.patient_name), bullets(lines) or empty])
        return Result(
            text, {"kind": kind, "patientId": self.patient["id"], "items": [r for _, r in rows[:MAX_LINES]]}
        )
