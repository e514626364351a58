"""Who is calling, and what each role may do. Tools and the FHIR routes share this one table."""

from typing import Literal, Self

from pydantic import model_validator

from tucan.models import FhirId, Id, Model

Role = Literal["doctor", "nurse", "receptionist", "admin", "patient"]


def _scopes(action: str, types: str) -> frozenset[str]:
    return frozenset(f"{name}.{action}" for name in types.split())


PRACTICE_TYPES = ("Practitioner", "PractitionerRole", "Organization", "Location", "Schedule", "Slot")

_EVERYONE = _scopes("read", " ".join([*PRACTICE_TYPES, "Patient Appointment"])) | _scopes(
    "write", "Appointment Task"
)
_DESK = _EVERYONE | _scopes("read", "Coverage RelatedPerson ChargeItem")
_CLINICAL = _EVERYONE | {"*.read", "Observation.write"}

SCOPES: dict[Role, frozenset[str]] = {
    "doctor": _CLINICAL | {"MedicationRequest.write"},
    "nurse": _CLINICAL,
    "receptionist": _DESK,
    "admin": _DESK | {"AuditEvent.read"},
    "patient": _EVERYONE | _scopes("read", "MedicationRequest MedicationStatement AllergyIntolerance"),
}


def role_may(role: Role, scope: str) -> bool:
    """A scope is `ResourceType.read` or `ResourceType.write`."""
    return not SCOPES[role].isdisjoint({scope, f"*.{scope.rpartition('.')[2]}"})


class Principal(Model):
    """Comes from a verified token and from nowhere else."""

    clinic: Id
    user: Id
    role: Role
    practitioner: FhirId | None = None
    patient: FhirId | None = None

    @model_validator(mode="after")
    def _one_identity(self) -> Self:
        if (self.role == "patient") != (self.patient is not None):
            raise ValueError("the role patient needs a patient id, and no other role takes one")
        if self.patient and self.practitioner:
            raise ValueError("the role patient takes no practitioner id")
        return self

    def may(self, scope: str) -> bool:
        return role_may(self.role, scope)

    def may_see(self, patient_id: str) -> bool:
        return self.patient in (None, patient_id)

    @property
    def reference(self) -> str | None:
        """The FHIR resource that stands for this user, if one does."""
        if self.patient:
            return f"Patient/{self.patient}"
        return f"Practitioner/{self.practitioner}" if self.practitioner else None
