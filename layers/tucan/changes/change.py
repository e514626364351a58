"""What a tool may come back with when it wants to write, or cannot go on."""

from collections.abc import Callable
from dataclasses import dataclass

from tucan.chart import fhir
from tucan.language.voice import Markdown, Voice
from tucan.models import Json, Model
from tucan.questions import Candidate


class Notice(Model):
    """A notification for the user behind a Patient or Practitioner. It holds no clinical text."""

    to: str
    kind: str
    reference: str


@dataclass(frozen=True)
class Change:
    resources: tuple[Json, ...]
    """Written all or none. One with `meta.versionId` replaces that version."""
    read_back: Markdown
    """The change in words. The committer adds whose it is."""
    done: Markdown
    confirm: bool = False
    """Needs approval even when every word was parsed exactly."""
    happens_now: bool = False
    """It records something as of this moment, so it cannot stand for another day."""
    charge: str | None = None
    notices: tuple[Notice, ...] = ()
    printout: Callable[[], bytes] | None = None
    """Renders the PDF of the first resource."""
    patient: Json | None = None
    """Whose it is, from a tool that is not given a patient."""


@dataclass(frozen=True)
class Ask:
    """An argument is missing or unclear. The answer replaces it and the tool runs again."""

    field: str
    question: Markdown
    index: int | None = None
    """Which element, if the argument is a list."""
    about: str = ""
    """Goes before the answer, so that "88 kg" becomes "Weight 88 kg"."""
    adds: bool = False
    """For a `when`: the day or the time stands unless the answer gives another."""
    options: tuple[Candidate, ...] = ()
    """To choose from. The answer is then the id of one."""


@dataclass(frozen=True)
class Refusal:
    code: str
    text: Markdown


def patient_label(patient: Json, say: Voice) -> Markdown:
    born = fhir.birth_date(patient) or patient.get("birthDate") or "?"
    return say("patient", name=fhir.full_name(patient), born=born)
