"""What a patient takes and took."""

from tucan.chart.medications import Medication, changed_at
from tucan.language.calendar import Days
from tucan.language.phrases import read
from tucan.language.voice import join
from tucan.models import Json
from tucan.tools.base import Result, Row, ToolContext
from tucan.tools.kit.arguments import DaysPast, only_value
from tucan.tools.kit.taken import all_medications_of, current_medications_of, matching, medication_row
from tucan.tools.registry import tool


def _rows(current: list[Medication], drug: str, ctx: ToolContext) -> list[Row]:
    return [medication_row(found, ctx) for found in matching(current, drug, ctx.say)]


def medications(ctx: ToolContext, drug: str = "") -> list[Row]:
    return _rows(current_medications_of(ctx), drug, ctx)


@tool("MedicationRequest.read")
def list_medications(ctx: ToolContext, drug: str = "") -> Result:
    """Current medication with dosage, or only one drug or class."""
    current = current_medications_of(ctx)
    rows, empty = _rows(current, drug, ctx), ctx.say("medications.none")
    if drug and not rows:
        # "Steroids" may be meant more widely than the vocabulary's class, so the reader gets to judge.
        is_class = read(drug, ctx.say.language).has("class")
        names = join(", ", [each.name for each in current] if is_class else [])
        others = ctx.say("medications.others", names=names) if names else ""
        empty = join(" ", [ctx.say("medications.not_taken", text=drug), others])
    return ctx.listing("medications", rows, detail=drug, empty=empty)


def _fits(order: Json, period: Days | None, ctx: ToolContext) -> bool:
    """Ordered in the period, or before it and not ended by then."""
    if period is None or ctx.is_within(order, period):
        return True
    ended = changed_at(order)
    ran = order["status"] == "active" or (ended is not None and ended.date() >= period.first)
    return ran and str(ctx.day_of(order)) < str(period.first)


@tool("MedicationRequest.read")
def medication_history(
    ctx: ToolContext, drug: str = "", period: DaysPast | None = None, status: str = ""
) -> Result:
    """Past and present prescriptions. With `status` "stopped", only those that have ended."""
    # "Was the statin stopped?" is best answered with all of its orders.
    ended = not drug and only_value(status, "stopped", ctx) is not None
    found = [
        medication
        for medication in matching(all_medications_of(ctx), drug, ctx.say)
        if _fits(medication.order, period, ctx) and not (ended and medication.order["status"] == "active")
    ]
    detail = ", ".join(filter(None, [drug, ctx.say("only_ended") if ended else "", ctx.say.days(period)]))
    return ctx.listing("medication_history", [medication_row(m, ctx) for m in found], detail=detail)
