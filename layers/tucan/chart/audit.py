"""AuditEvents: who read or changed whose chart."""

from collections.abc import Sequence
from datetime import datetime
from typing import Literal

from tucan.chart import fhir
from tucan.clinics.roles import Principal
from tucan.models import Json


def actor(who: Principal) -> Json:
    """A Reference to the user, with their resource if they have one."""
    return fhir.without_empty(
        {"reference": who.reference, "identifier": {"system": "urn:tucan:user", "value": who.user}}
    )


def audit_event(
    event_id: str,
    who: Principal,
    at: datetime,
    action: Literal["C", "R"],
    operations: Sequence[str],
    references: Sequence[str],
) -> Json:
    """`operations` names the tools or routes; `references` the patient and whatever was written."""
    return {
        "resourceType": "AuditEvent",
        "id": event_id,
        "type": {"system": "http://dicom.nema.org/resources/ontology/DCM", "code": "110110"},
        "subtype": [{"system": "urn:tucan:operation", "code": name} for name in dict.fromkeys(operations)],
        "action": action,
        "recorded": at.isoformat(timespec="seconds"),
        "outcome": "0",
        "agent": [{"who": actor(who), "role": [{"text": who.role}], "requestor": True}],
        "source": {"observer": {"display": "Tucan"}},
        "entity": [{"what": {"reference": reference}} for reference in references],
    }
