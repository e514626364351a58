"""Prescribing, renewing, stopping and pausing drugs."""

from decimal import Decimal
from typing import Annotated

from tucan.changes.change import Ask, Change, Refusal
from tucan.chart import fhir
from tucan.chart.medications import Medication, medication_of
from tucan.language.voice import join
from tucan.models import Json
from tucan.safety.prescribing import Setting, check_prescription
from tucan.tools.base import Result, Row, ToolContext
from tucan.tools.kit.arguments import Length, only_value, unreadable
from tucan.tools.kit.dosage import Regimen
from tucan.tools.kit.prescribing import (
    Dose,
    Frequency,
    Instructions,
    Reason,
    dispense,
    new_order,
    order_of,
    prescribing,
    regimen_for,
    succeeding,
    with_status,
    without_dates,
)
from tucan.tools.kit.taken import Active, Held, NewDrug, Renewable, Taken, with_dosage
from tucan.tools.registry import Spoken, tool
from tucan.tools.tasks import requests_met_by


def _why(reason: str) -> Json:
    return {"reasonCode": [{"text": reason}]} if reason else {}


@tool("MedicationRequest.write")
def create_prescription(
    ctx: ToolContext,
    drug: NewDrug,
    dose: Dose = "",
    frequency: Frequency = "",
    duration: str = "",
    instructions: Instructions = "",
    reason: Reason = "",
) -> Change | Ask:
    """Prescribe one new drug. Leave out what the user did not say."""
    regimen = regimen_for(
        drug, ctx, dose=dose, frequency=frequency, duration=duration, instructions=instructions
    )
    if isinstance(regimen, Ask):
        return regimen
    notes = [drug.note, *regimen.notes, "" if regimen.ends else ctx.say("prescription.no_end")]
    return prescribing("prescribe", new_order(drug, regimen, ctx, **_why(reason)), ctx, notes=notes)


@tool("MedicationRequest.read")
def check_drug(ctx: ToolContext, drug: NewDrug, dose: Dose = "", frequency: Frequency = "") -> Result:
    """Whether a drug would be safe for this patient. Prescribes nothing."""
    regimen = regimen_for(drug, ctx, dose=dose, frequency=frequency)
    undosed = Regimen("", [], ends=False, pack=None, notes=[])
    order = new_order(drug, undosed if isinstance(regimen, Ask) else regimen, ctx)
    found = check_prescription(
        order, ctx.patient, [], Setting(ctx.chart, ctx.clinic, ctx.who, ctx.today, ctx.say)
    )
    verdict = [ctx.say("bold", text=alert.text) for alert in found.alerts] or [ctx.say("check.no_warning")]
    rows = [Row(line) for line in (drug.note, *verdict, *found.notes) if line]
    return ctx.listing("check", rows, detail=with_dosage(medication_of(ctx.chart, order), ctx.say))


def _pack(text: str, ctx: ToolContext) -> str | int | Ask:
    return only_value(text, "pack", ctx) or unreadable(text, ctx, "pack")


@tool("MedicationRequest.write")
def renew_prescription(
    ctx: ToolContext,
    drug: Renewable,
    pack: Annotated[str | int, Spoken(_pack, "N1 to N3")] | None = None,
    supply: Length | None = None,
    reason: Reason = "",
) -> Change | Refusal:
    """Prescribe a drug again, unchanged."""
    old = drug.order
    if old["status"] == "on-hold":
        return Refusal("conflict", ctx.say("refused.on_hold", drug=drug.name))
    if not drug.dosages:
        return Refusal("invalid_request", ctx.say("refused.no_dosage", drug=drug.name))
    size = old.get("dispenseRequest", {}).get("quantity")
    days = supply and fhir.quantity(Decimal((ctx.today + supply - ctx.today).days), "d")
    amount = dispense(pack) or ({} if supply else {"quantity": size})
    order = order_of(
        ctx,
        **succeeding(drug),
        medicationCodeableConcept=old.get("medicationCodeableConcept"),
        dosageInstruction=list(filter(None, map(without_dates, drug.dosages))),
        dispenseRequest=fhir.without_empty(amount | {"expectedSupplyDuration": days}),
        note=reason and [{"text": reason}],
    )
    ended = [with_status(drug, "completed")] if old["status"] == "active" else []
    ended += requests_met_by(order, old, ctx)
    return prescribing("renew", order, ctx, *ended, notes=[])


def _setting_status(verb: str, status: str, drug: Medication, reason: str, ctx: ToolContext) -> Change:
    what = join(": ", [with_dosage(drug, ctx.say), reason])
    notes = [ctx.say("held.open_ended")] if status == "on-hold" else []
    return ctx.change(verb, what, with_status(drug, status, reason), notes=notes)


@tool("MedicationRequest.write")
def stop_medication(ctx: ToolContext, drug: Taken, reason: Reason = "") -> Change:
    """Stop a drug for good."""
    return _setting_status("stop", "stopped", drug, reason, ctx)


@tool("MedicationRequest.write")
def hold_medication(ctx: ToolContext, drug: Active, reason: Reason = "") -> Change:
    """Pause a drug from now until it is resumed."""
    return _setting_status("hold", "on-hold", drug, reason, ctx)


@tool("MedicationRequest.write")
def resume_medication(ctx: ToolContext, drug: Held) -> Change:
    """Restart a drug that is on hold."""
    return _setting_status("resume", "active", drug, "", ctx)


@tool("MedicationStatement.write")
def record_outside_medication(
    ctx: ToolContext, drug: NewDrug, dosage: Annotated[str, Spoken(hint="As said")] = ""
) -> Change:
    """Add a drug that the patient buys or gets elsewhere to their list, only when asked to."""
    statement = ctx.new(
        "MedicationStatement",
        status="active",
        medicationCodeableConcept=drug.concept(drug.strength),
        subject=fhir.link(ctx.patient),
        dateAsserted=ctx.timestamp,
        dosage=dosage and [{"text": dosage}],
    )
    what = ctx.say("one.outside", text=with_dosage(medication_of(ctx.chart, statement), ctx.say))
    return ctx.change("record", what, statement, notes=[drug.note])
