"""ClassifyIntent and BuildContext."""

from collections.abc import Mapping, Sequence
from itertools import islice

from tucan.agents.intents import purpose_of_tools
from tucan.agents.prompts import Context, Recent, as_data
from tucan.agents.selection import purpose_of
from tucan.chart import fhir
from tucan.dispatch.patients import Identified, identify, subject_proposed
from tucan.dispatch.run import Run
from tucan.dispatch.steps import audit_reads, tool_context
from tucan.dispatch.transitions import Fail, Ok, Transition
from tucan.sessions import history_before
from tucan.threads import each
from tucan.tools.base import Outcome, Result
from tucan.tools.registry import Tool

_CHART_CHARACTERS = 6000
"""About 1,500 tokens."""
_RECENT_TURNS = 3
_RECENT_CHARACTERS = 300
_SECONDS = 20


def classify_intent(run: Run) -> Transition:
    request = run.request
    commands = [command.tool for command in request.commands]
    purpose = purpose_of_tools(commands) if commands else purpose_of(request.text, run.turn.language)
    run.update(request=request.but(purpose=purpose))
    run.emit("intent:classified", {"intent": purpose.name, "source": "shorthand" if commands else "words"})
    return Ok(fact="needs-model" if not commands and run.clinic.model else "none")


def _table(result: Result, room: int) -> str:
    """A header and as many rows as fit, then a count of the rest so that the model knows it is cut."""
    items = result.card["items"]
    columns = list(dict.fromkeys(name for item in items for name in item if name != "reference"))
    rows: list[object] = [columns] if items else []
    for at, item in enumerate(items):
        row = [item.get(name) for name in columns]
        if (room := room - len(as_data(row))) < 0:
            return as_data([*rows, {"notShown": len(items) - at}])
        rows.append(row)
    return as_data(rows)


def _tables(results: Mapping[str, Result]) -> dict[str, str]:
    """Two tools that found the same rows share them."""
    names: dict[str, list[str]] = {}
    for name, result in results.items():
        names.setdefault(_table(result, _CHART_CHARACTERS // len(results)), []).append(name)
    return {", ".join(alike): table for table, alike in names.items()}


def _chart_context(run: Run, adapters: Sequence[Tool]) -> dict[str, str]:
    today = run.clinic.now().date()
    found = identify(subject_proposed("", run.request, run.turn.language), run, today, confirms=False)
    patient = found.patient if isinstance(found, Identified) else None
    adapters = [tool for tool in adapters if patient or tool.about == "clinic"]

    def load(tool: Tool) -> Outcome:
        return tool.run(
            {}, tool_context(run, today, run.turn.id, None if tool.about == "clinic" else patient)
        )

    results = {
        t.name: r for t, r in zip(adapters, each(load, adapters), strict=True) if isinstance(r, Result)
    }
    own = [(name, patient["id"]) for name in ("context", *results)] if patient else []
    audit_reads(run, [*own, *((name, seen) for name, result in results.items() for seen in result.patients)])
    if patient is None:
        return _tables(results)
    in_visit = bool(run.session.encounter_id) and patient["id"] == run.session.patient_id
    facts = {"today": str(today), "gender": patient.get("gender"), "age": fhir.age_on(patient, today)}
    return {"facts": as_data(facts | ({"inVisit": True} if in_visit else {}))} | _tables(results)


def build_context(run: Run) -> Transition:
    adapters = [run.tools[name] for name in run.request.purpose.context if name in run.tools]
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
