"""The stages, by the function that serves them. Their order is in the state machine."""

from tucan.dispatch.engine import Stage
from tucan.dispatch.stages import context, narrate, opening, planning, report, rewrite, run_tools, suspender

REASONING: dict[str, Stage] = {
    "Rephrase": rewrite.rephrase,
    "ClassifyIntent": context.classify_intent,
    "Dispatch": planning.dispatch,
    "Narrate": narrate.narrate,
}
"""May talk to a model, and has no access to a chart."""

TOOLS: dict[str, Stage] = {
    "ResolveTurn": opening.resolve_turn,
    "Suspender": suspender.suspender,
    "TrivialBypass": opening.trivial_bypass,
    "Rewrite": rewrite.rewrite,
    "BuildContext": context.build_context,
    "RunTools": run_tools.run_tools,
    "Escalate": run_tools.escalate,
    "Report": report.report,
    "ReportFault": report.report_fault,
    "QuickActions": report.quick_actions,
}
"""May read and write a chart, and never talks to a model."""
