"""What a patient takes."""

from tucan.chart import fhir
from tucan.chart.medications import Medication, current_medications
from tucan.language.voice import Markdown, join, plain
from tucan.models import Json
from tucan.tools.base import AboutPatient, Result, ToolContext
from tucan.tools.dosage import describe
from tucan.tools.registry import tool


def _row(medication: Medication, ctx: ToolContext) -> tuple[Markdown, Json]:
    order = medication.order
    texts = dict.fromkeys(dosage.get("text") or describe(dosage, ctx.say) for dosage in medication.dosages)
    dosage = join("; ", list(texts))
    day = ctx.day_of(order)
    key = "medication.on_hold" if order["status"] == "on-hold" else "medication"
    line = ctx.say(key, medication=join(", ", [medication.name, dosage]), day=day)
    card = {"name": medication.name, "dosage": plain(dosage), "status": order["status"], "date": str(day)}
    return line, card | {"reference": fhir.reference_to(order)}


@tool("MedicationRequest.read", context=True)
def list_medications(args: AboutPatient, ctx: ToolContext) -> Result:
    """Current medication with dosage."""
    rows = [_row(medication, ctx) for medication in current_medications(ctx.chart, ctx.patient["id"])]
    return ctx.listing("medications", rows, empty=ctx.say("medications.none"))
