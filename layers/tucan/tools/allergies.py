"""What a patient is allergic to."""

from tucan.chart import fhir
from tucan.chart.medications import allergen_name, current_allergies, denies_allergies
from tucan.language.voice import Markdown, join
from tucan.models import Json
from tucan.tools.base import AboutPatient, Result, ToolContext
from tucan.tools.registry import tool


def _row(allergy: Json) -> tuple[Markdown, Json]:
    signs = [
        fhir.label(sign) for reaction in allergy.get("reaction", []) for sign in reaction["manifestation"]
    ]
    name = allergen_name(allergy)
    card = {"name": name, "reactions": signs, "reference": fhir.reference_to(allergy)}
    return join(": ", [name, join(", ", signs)]), card


@tool("AllergyIntolerance.read", context=True)
def list_allergies(args: AboutPatient, ctx: ToolContext) -> Result:
    """Allergies and intolerances."""
    recorded = current_allergies(ctx.chart, ctx.patient["id"])
    rows = [_row(allergy) for allergy in recorded if not denies_allergies(allergy)]
    empty = ctx.say("allergies.none_known" if recorded else "allergies.not_recorded")
    return ctx.listing("allergies", rows, empty=empty)
