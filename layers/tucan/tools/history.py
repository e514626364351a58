"""Family and social history, immunisations and procedures."""

from datetime import date
from typing import Annotated

from tucan.changes.change import Ask, Change
from tucan.chart import fhir
from tucan.chart.audit import actor
from tucan.chart.observations import is_usable, latest_coded
from tucan.language.phrases import read
from tucan.language.voice import join, plain
from tucan.models import Json
from tucan.threads import each
from tucan.tools.base import Result, Row, ToolContext
from tucan.tools.kit.arguments import DayPast, Dictated, Named, naming, only_value, unreadable
from tucan.tools.kit.records import Records, labelled
from tucan.tools.kit.relatives import relationship
from tucan.tools.kit.values import value_of
from tucan.tools.problems import diagnosis_concept
from tucan.tools.registry import Spoken, tool

_TOPICS = {
    "smoking": "72166-2",
    "alcohol": "11331-6",
    "drugs": "11343-1",
    "occupation": "11341-5",
    "other": "29762-2",
}
"""LOINC. The last is social history as a whole."""


def _relative(member: Json, _: ToolContext) -> str:
    illnesses = [fhir.label(condition["code"]) for condition in member.get("condition", [])]
    return join(": ", [fhir.label(member["relationship"]), join(", ", illnesses)])


def _vaccine(given: Json, ctx: ToolContext) -> str:
    lot = ctx.say("lot", number=given["lotNumber"]) if "lotNumber" in given else ""
    return join(", ", [fhir.label(given["vaccineCode"]), lot])


def _habit(found: Json, ctx: ToolContext) -> str:
    return join(": ", [fhir.label(found["code"]), value_of(found, ctx.say)])


FAMILY = Records("family", "history", "FamilyMemberHistory", _relative)
SOCIAL = Records("social", "history", "Observation", _habit, is_usable)
IMMUNISATIONS = Records("immunisations", "history", "Immunization", _vaccine, statuses=("completed",))
PROCEDURES = Records("procedures", "history", "Procedure", labelled("code"), statuses=("completed",))

FAMILY.listed_by("list-family-history", "Illnesses of the patient's relatives.")
IMMUNISATIONS.listed_by("list-immunisations", "Vaccinations given.", by_period=True)
PROCEDURES.listed_by("list-procedures", "Operations and procedures done.", by_period=True)


@tool("FamilyMemberHistory.write")
def record_family_history(
    ctx: ToolContext, relation: str, diagnosis: Annotated[Named, naming("diagnosis")]
) -> Change:
    """Add a relative's illness to the family history, only when asked to."""
    member = ctx.new(
        "FamilyMemberHistory",
        status="completed",
        patient=fhir.link(ctx.patient),
        date=ctx.timestamp,
        relationship=relationship(relation, ctx),
        condition=[{"code": diagnosis_concept(diagnosis, ctx)}],
    )
    return FAMILY.change("record", member, ctx)


def social_history(ctx: ToolContext) -> list[Row]:
    """The latest on each topic, and all that has none."""
    *_, other = codes = list(_TOPICS.values())

    def entries(code: str) -> list[Json]:
        if code == other:
            return list(filter(is_usable, ctx.chart.search("Observation", ctx.patient["id"], code=code)))
        return list(filter(None, [latest_coded(ctx.chart, ctx.patient["id"], [code])]))

    return SOCIAL.rows(ctx, [found for some in each(entries, codes) for found in some])


@tool("Observation.read")
def list_social_history(ctx: ToolContext) -> Result:
    """Smoking, alcohol, drugs, work and living situation."""
    return ctx.listing("social", social_history(ctx))


@tool("Observation.write")
def record_social_history(ctx: ToolContext, text: Dictated) -> Change:
    """Record smoking, alcohol, drugs, work or living situation."""
    said = read(text, ctx.say.language).preferring("habit")
    named = set(said.values("habit"))
    topic = named.pop() if len(named) == 1 else "other"
    # "Wife smokes" must not take the place of the patient's own status.
    topic = "other" if said.can_have("relative") and topic in ("smoking", "alcohol", "drugs") else topic
    observation = ctx.new(
        "Observation",
        status="final",
        category=[fhir.concept(f"{fhir.HL7}/observation-category", "social-history")],
        code=fhir.concept(fhir.LOINC, _TOPICS[topic], plain(ctx.stores(f"habit.{topic}"))),
        **ctx.about_patient(),
        effectiveDateTime=ctx.timestamp,
        performer=[actor(ctx.who)],
        valueString=text,
    )
    return SOCIAL.change("record", observation, ctx)


def _done(records: Records, resource: Json, when: date | None, ctx: ToolContext, charge: str) -> Change:
    """Only what is done today is part of the visit, and billed."""
    day = when or ctx.today
    if day != ctx.today:
        return records.change(
            "record", resource | {"encounter": None}, ctx, notes=[ctx.say("done_on", day=day)]
        )
    return records.change("record", resource, ctx, charge=charge, happens_now=when is None)


def _lot(text: str, ctx: ToolContext) -> str | Ask:
    return only_value(text, "lot", ctx) or (text if " " not in text else unreadable(text, ctx, "lot"))


@tool("Immunization.write")
def record_immunisation(
    ctx: ToolContext,
    vaccine: Annotated[Named, naming("vaccine")],
    lot: Annotated[str, Spoken(_lot)] = "",
    day: DayPast | None = None,
) -> Change:
    """Record a vaccination that was given."""
    given = ctx.new(
        "Immunization",
        status="completed",
        vaccineCode=vaccine.concept(fhir.ATC, vaccine.term and vaccine.term.atc),
        **ctx.about_patient("patient"),
        occurrenceDateTime=ctx.moment_on(day),
        recorded=ctx.timestamp,
        primarySource=day in (None, ctx.today),
        lotNumber=lot,
    )
    return _done(IMMUNISATIONS, given, day, ctx, "immunisation")


@tool("Procedure.write")
def record_procedure(
    ctx: ToolContext, procedure: Annotated[Named, naming("study")], day: DayPast | None = None
) -> Change:
    """Record an operation, examination or treatment that was done."""
    done = ctx.new(
        "Procedure",
        status="completed",
        code={"text": procedure.text},
        **ctx.about_patient(),
        performedDateTime=ctx.moment_on(day),
        recorder=actor(ctx.who),
    )
    return _done(PROCEDURES, done, day, ctx, "procedure")
