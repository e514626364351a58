"""Handing a request to a person."""

from tucan.changes.change import Change, Notice
from tucan.chart import fhir
from tucan.chart.audit import actor
from tucan.language.voice import Voice, plain
from tucan.tools.base import Handover, ToolContext, ToolInput
from tucan.tools.registry import tool


@tool("Task.write")
def hand_over(args: ToolInput, ctx: ToolContext) -> Handover:
    """Pass the request to a member of staff, when the user asks for a person."""
    return Handover()


def task_for_a_person(words: str, ctx: ToolContext, *, urgent: bool) -> Change:
    """A Task that holds the user's own words, owned by the patient's doctor if they have one."""
    kind = "emergency" if urgent else "handover"
    doctors = (ctx.subject or {}).get("generalPractitioner", [])
    owner = next((doctor for doctor in doctors if fhir.id_in(doctor, "Practitioner")), None)
    task = ctx.new(
        "Task",
        status="requested",
        intent="order",
        priority="stat" if urgent else "routine",
        description=plain(Voice(ctx.clinic.language)(f"{kind}.task")),
        authoredOn=ctx.timestamp,
        requester=actor(ctx.who),
        owner=owner,
        note=[{"text": words}],
        **{"for": ctx.subject and fhir.link(ctx.subject)},
    )
    notices = [Notice(to=owner["reference"], kind=kind, reference=fhir.reference_to(task))] if owner else []
    text = ctx.say(f"{kind}.done")
    return Change(resources=(task,), read_back=text, done=text, notices=tuple(notices))
