"""ClassifyIntent and BuildContext."""

from collections.abc import Sequence
from itertools import islice

from tucan.agents.intents import purpose_of, purpose_of_tool
from tucan.agents.prompts import Context, Recent, as_data
from tucan.chart import fhir
from tucan.dispatch.patients import Identified, identify, subject_proposed
from tucan.dispatch.run import Run
from tucan.dispatch.steps import audit_reads, tool_context
from tucan.dispatch.transitions import Fail, Ok, Transition
from tucan.models import Json
from tucan.sessions import history_before
from tucan.threads import each
from tucan.tools.base import Result
from tucan.tools.registry import Tool

_CHART_CHARACTERS = 6000
"""About 1,500 tokens."""
_RECENT_TURNS = 3
_RECENT_CHARACTERS = 300
_SECONDS = 20


def classify_intent(run: Run) -> Transition:
    request = run.request
    purpose = (
        purpose_of_tool(request.command.tool)
        if request.command
        else purpose_of(request.text, run.turn.language)
    )
    run.update(request=request.but(purpose=purpose))
    run.emit(
        "intent:classified", {"intent": purpose.name, "source": "shorthand" if request.command else "words"}
    )
    return Ok(fact="needs-model" if not request.command and run.clinic.model else "none")


def _within(room: int, result: Result) -> str:
    """As many whole items as fit, and a count of the rest so that the model knows the list is cut."""
    items = [{name: v for name, v in item.items() if name != "reference"} for item in result.card["items"]]
    kept: list[Json] = []
    for item in items:
        if (room := room - len(as_data(item))) < 0:
            return as_data([*kept, {"notShown": len(items) - len(kept)}])
        kept.append(item)
    return as_data(kept)


def _chart_context(run: Run, adapters: Sequence[Tool]) -> dict[str, str]:
    today = run.clinic.now().date()
    found = identify(subject_proposed("", run.request, run.turn.language), run, today, confirms=False)
    if not isinstance(found, Identified):
        return {}
    patient = found.patient
    ctx = tool_context(run, today, run.turn.id, patient)
    results = each(lambda tool: tool.run(tool.input(), ctx), adapters)
    audit_reads(run, [(name, patient) for name in ("context", *(tool.name for tool in adapters))])
    facts = {
        "gender": patient.get("gender"),
        "age": fhir.age_on(patient, today),
        "inVisit": bool(ctx.encounter),
    }
    return {"today": str(today), "facts": as_data(facts)} | {
        tool.name: _within(_CHART_CHARACTERS // len(adapters), result)
        for tool, result in zip(adapters, results, strict=True)
        if isinstance(result, Result)
    }


def build_context(run: Run) -> Transition:
    wanted = dict.fromkeys(name for intent in run.request.purpose.descriptors[:2] for name in intent.context)
    adapters = [run.tools[name] for name in wanted if name in run.tools and run.tools[name].is_context]
    chart = run.watch(lambda: _chart_context(run, adapters), _SECONDS)
    if isinstance(chart, Fail):
        return chart
    earlier = islice(
        history_before(run.services.store, run.session, run.turn.number, _RECENT_TURNS), _RECENT_TURNS
    )
    recent = [
        Recent(said=said[:_RECENT_CHARACTERS], replied=exchange.reply["text"][:_RECENT_CHARACTERS])
        for exchange in earlier
        if (said := exchange.message.get("text") or as_data(exchange.message["resume"]["decision"]))
    ]
    run.update(request=run.request.but(context=Context(chart=chart, recent=tuple(reversed(recent)))))
    return Ok()
