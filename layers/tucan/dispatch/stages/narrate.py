"""Narrate: stream the cheaper model's answer to an open question, one checked sentence at a time."""

from tucan.agents import prompts
from tucan.agents.narration import is_supported, whole_sentences
from tucan.dispatch.asking import ask_model
from tucan.dispatch.run import Run
from tucan.dispatch.transitions import Fail, Ok, Transition
from tucan.language.voice import escape


def narrate(run: Run) -> Transition:
    """Whatever goes wrong here, the turn goes on and the plain results are shown."""
    if run.turn.streamed:
        return Ok()  # A retry. A second narration would not continue the first.
    results = run.results

    def show(prose: str) -> bool:
        text = escape(prose)
        if not text.startswith(run.turn.streamed) or not is_supported(prose, results, run.turn.language):
            return False
        if delta := text.removeprefix(run.turn.streamed):
            run.update(streamed=text)
            run.emit("text:delta", {"text": delta})
            run.save()
        return True

    def show_so_far(prose: str) -> None:
        show(whole_sentences(prose))

    messages = prompts.narration(run.agent, results, run.request.text, run.turn.language)
    call = ask_model(run, "Narrate", messages, on_text=show_so_far)
    narrated = not isinstance(call, Fail) and bool(call.text) and show(call.text)
    run.update(narrated=narrated)
    return Ok()
