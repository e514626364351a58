"""Lab tests, imaging and referrals."""

from typing import Annotated, Any

from tucan.changes.change import Ask, Change
from tucan.chart import fhir
from tucan.chart.audit import actor
from tucan.language.phrases import Phrases, read
from tucan.language.terms import Measure
from tucan.language.voice import join, plain
from tucan.models import Json
from tucan.tools.allergies import allergies
from tucan.tools.base import ToolContext
from tucan.tools.kit.arguments import DaysAhead, Dictated, Named, Urgency, naming
from tucan.tools.kit.letters import printout
from tucan.tools.kit.records import Records
from tucan.tools.registry import Spoken, tool

CATEGORIES = {
    "laboratory": "108252007",
    "imaging": "363679005",
    "procedure": "387713003",
    "referral": "3457005",
}
"""SNOMED CT."""
_URGENT = ("urgent", "asap", "stat")


def reason_of(order: Json) -> str:
    return join(", ", [fhir.label(reason) for reason in order.get("reasonCode", [])])


def _label(order: Json, ctx: ToolContext) -> str:
    due = order.get("occurrencePeriod", {})
    days = [fhir.local_day(due[end], ctx.clinic.zone) for end in ("start", "end") if end in due]
    return join(
        ", ",
        [
            fhir.label(order.get("code")),
            *map(fhir.label, order.get("orderDetail", [])),
            ctx.say("urgent") if order.get("priority") in _URGENT else "",
            join(" – ", [ctx.say.show(day) for day in dict.fromkeys(days)]),
            reason_of(order),
        ],
    )


ORDERS = Records("orders", "orders", "ServiceRequest", _label, statuses=("active",), about="anyone")
OWN_ORDERS = Records("orders", "orders", "ServiceRequest", _label, statuses=("active",))

ORDERS.listed_by("list-orders", "Outstanding lab, imaging and referral orders, of one patient or all.")
OWN_ORDERS.changed_by(
    "cancel-order", "Cancel a lab, imaging or referral order.", "cancel", {"status": "revoked"}
)
OWN_ORDERS.changed_by("complete-order", "Mark an order as done.", "complete", {"status": "completed"})


def _request(
    category: str, code: Json, urgent: bool, reason: str, ctx: ToolContext, index: int = 0, **elements: object
) -> Json:
    return ctx.new(
        "ServiceRequest",
        index,
        status="active",
        intent="order",
        category=[fhir.concept(fhir.SNOMED, CATEGORIES.get(category, CATEGORIES["procedure"]))],
        priority="urgent" if urgent else "routine",
        code=code,
        **ctx.about_patient(),
        authoredOn=ctx.timestamp,
        requester=actor(ctx.who),
        reasonCode=reason and [{"text": reason}],
        **elements,
    )


def _ordering(orders: list[Json], charge: str, ctx: ToolContext, notes: list[str], **options: Any) -> Change:
    names = {fhir.label(order["code"]) for order in orders}
    same = [OWN_ORDERS.line(old, ctx) for old in OWN_ORDERS.of(ctx) if fhir.label(old.get("code")) in names]
    notes = [*notes, ctx.say("order.outstanding", names=join("; ", [*same])) if same else ""]
    what = join("; ", [_label(order, ctx) for order in orders])
    return ctx.change("order", what, *orders, notes=notes, charge=charge, **options)


def _unknown(named: list[Named], ctx: ToolContext) -> list[str]:
    return [ctx.say("drug.unknown", text=each.text) for each in named if each.term is None]


def _other_side(where: Phrases, reason: str, ctx: ToolContext) -> str:
    """A comparison view is ordered like this on purpose, so it is pointed out and not refused."""
    ordered = set(where.values("side"))
    ailing = set(read(reason, ctx.say.language).preferring("side").values("side"))
    return ctx.say("order.other_side") if len(ordered) == 1 and ordered ^ ailing == {"left", "right"} else ""


def _period(due: DaysAhead | None) -> Json | None:
    return {"start": str(due.first), "end": str(due.last)} if due else None


def _name(named: Named, ctx: ToolContext) -> str:
    return named.term.name(ctx.say.language) if named.term else named.text


@tool("ServiceRequest.write")
def order_labs(
    ctx: ToolContext,
    tests: list[Annotated[Named, naming("measure panel")]],
    urgency: Urgency = False,
    due: DaysAhead | None = None,
    reason: Dictated = "",
    details: Annotated[str, Spoken(hint="Such as fasting")] = "",
) -> Change | Ask:
    """Order lab tests or panels."""
    for index, test in enumerate(tests):
        if isinstance(test.term, Measure) and test.term.category != "laboratory":
            return Ask("tests", ctx.say("order.not_a_lab_test", text=test.text), index)
    codes = {_name(test, ctx): next(iter(test.term.loinc if test.term else ()), None) for test in tests}
    more = {"occurrencePeriod": _period(due), "orderDetail": details and [{"text": details}]}
    orders = [
        _request("laboratory", Named(name).concept(fhir.LOINC, code), urgency, reason, ctx, index, **more)
        for index, (name, code) in enumerate(codes.items())
    ]
    return _ordering(orders, "laboratory", ctx, _unknown(tests, ctx))


@tool("ServiceRequest.write", doctors_only=True)
def order_imaging(
    ctx: ToolContext,
    study: Annotated[Named, naming("study")],
    site: Annotated[str, Spoken(hint="With left or right")] = "",
    urgency: Urgency = False,
    due: DaysAhead | None = None,
    reason: Dictated = "",
    details: Annotated[str, Spoken(hint="Such as views or contrast")] = "",
) -> Change | Ask:
    """Order imaging or an examination, such as an X-ray or an ECG."""
    side = read(study.text, ctx.say.language).text("side") if study.term else ""
    where = read(f"{side} {site}", ctx.say.language).preferring("site side")
    if study.term and study.term.needs_site and not where.without(*where.of("side")).tokens:
        return Ask("site", ctx.say("ask.site"), about=site)
    if any(part.paired for part in where.values("site")) and not where.has("side"):
        return Ask("site", ctx.say("ask.side", site=site), about=site)
    site = f"{side} {site}".strip()
    order = _request(
        study.term.category if study.term else "imaging",
        {"text": f"{_name(study, ctx)} {site}".strip()},
        urgency,
        reason,
        ctx,
        bodySite=site and [{"text": site}],
        occurrencePeriod=_period(due),
        orderDetail=details and [{"text": details}],
    )
    sections = {"label.order": [_label(order, ctx)], "title.allergies": [row.line for row in allergies(ctx)]}
    pdf = printout("order", order, sections, ctx)
    notes = [*_unknown([study], ctx), _other_side(where, reason, ctx)]
    return _ordering([order], "imaging", ctx, notes, printout=pdf)


@tool("ServiceRequest.write", doctors_only=True)
def refer_patient(
    ctx: ToolContext,
    specialty: Annotated[Named, naming("specialty")],
    urgency: Urgency = False,
    reason: Dictated = "",
) -> Change:
    """Refer the patient to a specialist."""
    name = _name(specialty, ctx)
    code = {"text": plain(ctx.say("referral", to=name))}
    order = _request("referral", code, urgency, reason, ctx, performerType={"text": name})
    to = join(", ", [name, ctx.say("urgent") if urgency else ""])
    pdf = printout("referral", order, {"label.to": [to], "label.question": [reason_of(order)]}, ctx)
    return _ordering([order], "referral", ctx, _unknown([specialty], ctx), printout=pdf)
