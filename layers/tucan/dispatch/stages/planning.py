"""Dispatch: make a plan of tool calls, from shorthand or the model. It is stored before any of it runs."""

from collections.abc import Sequence

from pydantic import ValidationError
from pydantic_core import from_json

from tucan.agents import prompts
from tucan.agents.intents import Purpose
from tucan.agents.narration import is_supported, whole_sentences
from tucan.agents.selection import best_match, select_tools
from tucan.changes.consent import Consent
from tucan.dispatch.asking import ask_model
from tucan.dispatch.patients import subject_commanded, subject_proposed
from tucan.dispatch.plan import MAX_STEPS, Call, Plan, Step
from tucan.dispatch.run import Run
from tucan.dispatch.stages.opening import commands_that_work
from tucan.dispatch.steps import start_due_steps
from tucan.dispatch.transitions import Fail, Ok, Replan, Transition
from tucan.language.phrases import read
from tucan.language.text import folded
from tucan.language.voice import Markdown, escape, join
from tucan.llm.call import ToolCall
from tucan.models import Json, derived_id, first_fault
from tucan.tools.registry import catalogue

MAX_ROUNDS = 4
_EXAMPLES = 3


def _not_allowed(run: Run, name: str) -> Fail | None:
    if name in run.tools:
        return None
    if name not in catalogue():
        return run.fail("tool_unknown")
    by_role = not catalogue()[name].allows(run.turn.who.role)
    return Fail(code="permission_denied", text=run.say("refused.role" if by_role else "refused.agent"))


def _extended(run: Run, plan: Plan, calls: Sequence[Call]) -> Plan:
    steps = list(plan.steps)
    for call in calls:
        named, language = call.args.get("patient", ""), run.turn.language
        open_to_any = run.tools[call.tool].about == "anyone" or run.session.patient_id is None
        subject = (
            subject_proposed(named, run.request, language)
            if plan.by_model
            else subject_commanded(named, run.request, language, open_to_any=open_to_any)
        )
        subject = subject.but(after_another=run.session.strayed)
        # Nine letters and digits, which is the only form of call id that Mistral takes.
        steps.append(
            Step(id=derived_id(plan.origin, len(steps))[:9], tool=call.tool, args=call.args, subject=subject)
        )
    return plan.but(steps=tuple(steps))


def _adopt(run: Run, plan: Plan) -> Ok:
    """Its steps are announced in the save that stores it, which spares RunTools one."""
    run.update(plan=plan)
    start_due_steps(run)
    return Ok()


def _with_examples(run: Run, failure: Fail) -> Fail:
    if failure.code not in ("model_unavailable", "provider_error", "budget_exhausted"):
        return failure
    unknown = run.say("unknown_words", words=run.request.unknown) if run.request.unknown else ""
    working = commands_that_work(run, run.request.purpose, _EXAMPLES)
    return failure.but(text=join("\n\n", [join(" ", [unknown, Markdown(failure.text)]), working]))


def _in_own_words(run: Run, args: Json) -> Json:
    """Replies quote arguments, so for a patient, one with a word of the model's own is left out."""
    if not run.turn.who.patient:
        return args
    said = set(folded(run.request.text))
    return {
        name: value for name, value in args.items() if name == "patient" or said >= set(folded(str(value)))
    }


def _checked(run: Run, proposed: ToolCall) -> Call | Replan:
    if proposed.name != prompts.FIND_TOOLS and (failure := _not_allowed(run, proposed.name)):
        return Replan(
            feedback=f"You have no tool {proposed.name[:64]!r}. Use only the listed tools.", otherwise=failure
        )
    try:
        args = from_json(proposed.arguments.strip() or "{}")
        if isinstance(args, dict) and proposed.name == prompts.FIND_TOOLS:
            return Call(tool=proposed.name, args={"query": str(args.get("query"))[:200]})
        if isinstance(args, dict):
            return Call(tool=proposed.name, args=_in_own_words(run, run.tools[proposed.name].parse(args)))
        fault = "not a JSON object"
    except ValidationError as error:
        fault = first_fault(error.errors())[:200]
    except (ValueError, TypeError):
        fault = "not valid JSON"
    failure = _with_examples(run, Fail(code="provider_error", text=run.say("model.garbled")))
    return Replan(feedback=f"The arguments of {proposed.name} were refused: {fault}.", otherwise=failure)


def _messages(run: Run, plan: Plan) -> list[Json]:
    request = run.request
    messages = prompts.planning(run.agent, request.context, request.text, run.turn.language)
    for step in plan.steps:
        result = (
            step.text if step.state == "done" else "Queued for the user's confirmation. Do not repeat it."
        )
        messages += prompts.answered_call(step.id, step.tool, step.args, result)
    if plan.search:
        search_id = derived_id(plan.origin, "search")[:9]
        messages += prompts.answered_call(
            search_id, prompts.FIND_TOOLS, {"query": plan.search}, "Now listed."
        )
    # Some chat templates take a system message only at the start, and no user message after a tool's.
    messages[0]["content"] = " ".join([messages[0]["content"], *run.turn.feedback])
    return messages


def _conclude(run: Run, plan: Plan, prose: str) -> Transition:
    """The model called no tool. Its words are shown only if they cannot pass for a write or a result."""
    run.update(plan=plan.but(needs_results=False))
    if plan.unfinished:
        return Ok()
    if run.turn.who.patient:  # No check could tell that a model's words hold no diagnosis.
        unread = [run.say("no_answer"), commands_that_work(run, Purpose(), _EXAMPLES)]
        run.update(remark="" if plan.steps else join("\n\n", [*unread]))
        return Ok(fact="replied")
    # With no tool behind it, "she has no allergies" or "done" would be the model's word alone.
    is_question = prose.endswith("?") and not whole_sentences(prose)
    about_a_chart = (
        run.request.purpose.intents
        or run.request.mentions
        or read(run.request.text, run.turn.language).has("pronoun")
    )
    backed = bool(plan.steps) or is_question or not about_a_chart
    shown = escape(prose) if backed and is_supported(prose, run.results, run.turn.language) else ""
    if plan.steps:
        parts = [shown, run.say("nothing_changed")]
    elif shown:
        parts = [shown, run.say("own_words")]
    else:
        parts = [run.say("no_answer"), run.say("nothing_changed")]
    run.update(remark=join(" ", parts))
    return Ok(fact="replied")


def _plan_with_model(run: Run, plan: Plan) -> Transition:
    if plan.rounds >= MAX_ROUNDS:
        return run.fail("budget_exhausted")
    tools = select_tools(run.tools, plan.search or run.request.text, run.turn.language)
    answer = ask_model(run, "Dispatch", _messages(run, plan), prompts.offer(tools))
    if isinstance(answer, Fail):
        return _with_examples(run, answer)
    if not answer.calls:
        return _conclude(run, plan, answer.text)
    plan = plan.but(rounds=plan.rounds + 1)
    calls: list[Call] = []
    for proposed in answer.calls:
        call = _checked(run, proposed)
        if isinstance(call, Replan):
            return call
        if call.tool == prompts.FIND_TOOLS:
            plan = plan.but(search=call.args["query"])
        elif not any((call.tool, call.args) == (other.tool, other.args) for other in (*plan.steps, *calls)):
            calls.append(call)
    if len(plan.steps) + len(calls) > MAX_STEPS:
        return run.fail("budget_exhausted")
    searching = any(proposed.name == prompts.FIND_TOOLS for proposed in answer.calls)
    if not (calls or searching or plan.unfinished):
        return Replan(
            feedback="Do not repeat a call: you have its result.", otherwise=run.fail("budget_exhausted")
        )
    plan = _extended(run, plan, calls)
    more = bool(calls) and run.request.purpose.needs_results([run.tools[step.tool] for step in plan.steps])
    return _adopt(run, plan.but(needs_results=searching or more))


def _beyond_role(run: Run) -> Fail | None:
    """With no model to ask, "your role may not" says more than "I could not read this"."""
    unranked = run.clinic.model or run.turn.who.patient
    nearest = None if unranked else best_match(run.request.text, run.turn.language)
    if nearest is None or nearest.allows(run.turn.who.role):
        return None
    parts = [run.say("refused.seemingly"), commands_that_work(run, Purpose(), _EXAMPLES)]
    return Fail(code="permission_denied", text=join("\n\n", [*parts]))


def dispatch(run: Run) -> Transition:
    request = run.request
    consent = Consent(
        words=(request.text,),
        said_on=run.clinic.now().date(),
        mentions=request.mentions,
        spoken=run.turn.spoken,
    )
    by_model = not request.commands or request.rephrased is not None
    plan = run.turn.plan or Plan(origin=run.turn.id, consent=consent, by_model=by_model)
    if not request.commands:
        return _beyond_role(run) or _plan_with_model(run, plan)
    if len(request.commands) > MAX_STEPS:
        return run.fail("budget_exhausted")
    for command in request.commands:
        if failure := _not_allowed(run, command.tool):
            return failure
    return _adopt(run, _extended(run, plan, request.commands))
