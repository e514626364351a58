"""Whether a resource is valid FHIR R4.

`fhir.resources` checks the structure. It lets any status and any reference type through, so those are
checked here from the facts that its models carry.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from fhir.resources.R4B import get_fhir_model_class
from pydantic import BaseModel, ValidationError

from tucan.chart import fhir
from tucan.models import FHIR_ID, Json, first_fault

MAX_DEPTH = 60

_RELATIVE = re.compile(rf"([A-Z][A-Za-z]+)/{FHIR_ID}(/_history/.*)?")
# Required bindings on a CodeableConcept, which the models do not record.
_STATUS_CONCEPTS = {
    ("AllergyIntolerance", "clinicalStatus"): "active inactive resolved",
    ("AllergyIntolerance", "verificationStatus"): "unconfirmed confirmed refuted entered-in-error",
    ("Condition", "clinicalStatus"): "active recurrence relapse inactive remission resolved",
    (
        "Condition",
        "verificationStatus",
    ): "unconfirmed provisional differential confirmed refuted entered-in-error",
}
# The models list only a value set's top level, and mark that with "+".
_OPEN_LISTS = {
    (
        "Observation",
        "status",
    ): "registered preliminary final amended corrected cancelled entered-in-error unknown"
}


@cache
def model_of(kind: str) -> type[BaseModel] | None:
    try:
        model: type[BaseModel] = get_fhir_model_class(kind)
    except (KeyError, ValueError, LookupError):
        return None
    concrete = kind not in ("Resource", "DomainResource")
    return model if concrete and "implicitRules" in model.model_fields else None


def _depth_exceeds(value: object, allowed: int) -> bool:
    children = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return any(allowed == 0 or _depth_exceeds(child, allowed - 1) for child in children)


def _value_fault(owner: str, name: str, value: Any, facts: Json) -> str | None:
    allowed = _OPEN_LISTS.get((owner, name), "").split() or facts.get("enum_values")
    if isinstance(value, str) and allowed and "+" not in allowed and value not in allowed:
        return f"must be one of {', '.join(allowed)}"
    if allowed := _STATUS_CONCEPTS.get((owner, name), "").split():
        return (
            None
            if any(c.code in allowed for c in value.coding or [])
            else f"must code one of {', '.join(allowed)}"
        )
    targets = facts.get("enum_reference_types", ["Resource"])
    match = (
        _RELATIVE.fullmatch(getattr(value, "reference", None) or "") if "Resource" not in targets else None
    )
    return f"must refer to a {' or '.join(targets)}" if match and match[1] not in targets else None


def _faults(element: BaseModel, path: str) -> Iterator[str]:
    for attribute in element.model_fields_set:
        field = type(element).model_fields.get(attribute)
        if field is None or (content := getattr(element, attribute)) is None:
            continue
        name = field.alias or attribute
        facts = field.json_schema_extra if isinstance(field.json_schema_extra, dict) else {}
        for index, value in enumerate(content if isinstance(content, list) else [content]):
            place = f"{path}{name}[{index}]" if isinstance(content, list) else path + name
            if fault := _value_fault(type(element).__name__, name, value, facts):
                yield f"{place}: {fault}"
            if isinstance(value, BaseModel):
                yield from _faults(value, f"{place}.")


def _date_fault(resource: Json) -> str | None:
    try:
        fhir.instant(fhir.clinical_date(resource) or "2000")
        fhir.age_on(resource, fhir.instant("2000"))
    except (ValueError, TypeError, AttributeError):
        return "its date is not written as FHIR writes dates"
    return None


def fault_in(resource: Json) -> str | None:
    """The first thing wrong with a resource, as `place: cause`."""
    kind = resource.get("resourceType")
    model = model_of(kind) if isinstance(kind, str) else None
    if model is None:
        return "resourceType: not a FHIR R4 resource type that Tucan can store"
    if not re.fullmatch(FHIR_ID, resource["id"] if isinstance(resource.get("id"), str) else ""):
        return "id: must be 1 to 64 letters, digits, hyphens and dots"
    if _depth_exceeds(resource, MAX_DEPTH):
        return f"nested deeper than {MAX_DEPTH} levels"
    try:
        parsed = model.model_validate(resource)
    except ValidationError as error:
        return first_fault(error.errors())
    except (KeyError, ValueError, TypeError, AttributeError, LookupError):
        return "holds a contained resource or an element that is not FHIR R4"
    return min(_faults(parsed, ""), default=None) or _date_fault(resource)
