"""Finding a patient's newest usable Observation."""

from collections.abc import Iterable, Sequence

from tucan.chart import fhir
from tucan.chart.interface import Chart
from tucan.models import Json
from tucan.threads import each

_VALID = {"preliminary", "final", "amended", "corrected", "unknown"}


def _has_value(element: Json) -> bool:
    if "valueQuantity" in element:
        return "value" in element["valueQuantity"]
    return any(name.startswith("value") for name in element) or any(
        map(_has_value, element.get("component", []))
    )


def first_usable(observations: Iterable[Json]) -> Json | None:
    """Skips what was cancelled or entered in error, and what has no value."""
    return next(
        (found for found in observations if found.get("status") in _VALID and _has_value(found)), None
    )


def _recency(observation: Json) -> tuple[object, ...]:
    return fhir.instant(fhir.clinical_date(observation) or "0002"), observation["meta"]["lastUpdated"]


def latest_coded(chart: Chart, patient: str, codes: Sequence[str]) -> Json | None:
    newest = each(lambda code: first_usable(chart.search("Observation", patient, code=code, page=5)), codes)
    return max(filter(None, newest), key=_recency, default=None)
