"""What is billable. Orders, letters and visits charge themselves; there are no prices here."""

from collections import defaultdict

from tucan.changes.change import Ask, Change
from tucan.chart import fhir
from tucan.chart.audit import actor
from tucan.chart.errata import voided
from tucan.language.phrases import readings_of
from tucan.language.smalltalk import is_nothing
from tucan.language.voice import join
from tucan.models import Json
from tucan.tools.base import Result, Row, ToolContext
from tucan.tools.kit.arguments import DaysPast
from tucan.tools.kit.records import Records
from tucan.tools.registry import tool


def _label(charge: Json, ctx: ToolContext) -> str:
    key = f"charge.{fhir.label(charge['code'])}"
    return ctx.say(key) if ctx.say.knows(key) else fhir.label(charge["code"])


CHARGES = Records("charges", "charges", "ChargeItem", _label, lambda charge: charge["status"] != "aborted")

CHARGES.changed_by("void-charge", "Take back a charge.", "void", lambda charge, _: voided(charge))


@tool("ChargeItem.read")
def list_charges(ctx: ToolContext, period: DaysPast | None = None) -> Result:
    """The patient's charges, by visit."""
    by_visit: dict[tuple[object, object], list[Json]] = defaultdict(list)
    for charge in CHARGES.of(ctx):
        if period is None or ctx.is_within(charge, period):
            by_visit[ctx.day_of(charge), charge.get("context", {}).get("reference")].append(charge)
    rows = []
    for (day, visit), charges in by_visit.items():
        names = join(", ", [_label(charge, ctx) for charge in reversed(charges)])
        rows.append(
            Row(ctx.say("charges.visit" if visit else "charges.day", day=day, names=names), charges[0])
        )
    return ctx.listing("charges", rows, detail=ctx.say.days(period))


def _is_no_service_of_today(service: str, ctx: ToolContext) -> bool:
    """As "GOÄ 1 stornieren", "GOÄ 1 nicht" and "GOÄ 1 yesterday". "Visit without examination" is one."""
    readings = list(readings_of(service, ctx.say.language))
    ends = (token for said in readings for token in (*said.tokens[:1], *said.tokens[-1:]))
    denied = any(token.can_be("negation", "no") for token in ends) or any(
        map(is_nothing, service.split()[:1])
    )
    return denied or any(said.can_have("cancel delete yesterday date") for said in readings)


@tool("ChargeItem.write")
def add_charge(ctx: ToolContext, service: str) -> Change | Ask:
    """Bill a service by its fee code or name."""
    if _is_no_service_of_today(service, ctx):
        return Ask("service", ctx.say("charge.only_today"))
    charge = ctx.new(
        "ChargeItem",
        status="billable",
        code={"text": service},
        subject=fhir.link(ctx.patient),
        context=ctx.visit and fhir.link(ctx.visit),
        occurrenceDateTime=ctx.timestamp,
        enterer=actor(ctx.who),
    )
    return CHARGES.change("record", charge, ctx, happens_now=True)
