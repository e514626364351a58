"""`tucan ask`: one request through the public API, streamed to the terminal."""

import sys
import urllib.request

from tucan.chart import fhir
from tucan.clinics.roles import Principal
from tucan.dispatch.turn import Message
from tucan.language.answers import picked
from tucan.language.smalltalk import override_reason_in, remark_in
from tucan.language.voice import plain
from tucan.models import Json
from tucan.sessions import AgentType
from tucan_infra.cli.api import Api, Conversation, new_conversation
from tucan_infra.cli.clinics import existing
from tucan_infra.cli.output import printable
from tucan_infra.sandbox.client import Sandbox, connect
from tucan_infra.sandbox.home import Home

FAILED, UNANSWERED, INTERRUPTED = 1, 3, 130


def user_with(role: str, clinic: str, open_chart: str | None) -> Principal:
    """In the role `patient`, the user is whoever the open chart belongs to."""
    own = open_chart if role == "patient" else None
    return Principal.model_validate({"clinic": clinic, "role": role, "user": own or role, "patient": own})


def default_agent(who: Principal) -> AgentType:
    return "portal" if who.patient else "clinical"


def acting(sandbox: Sandbox, who: Principal) -> Principal:
    """Staff act as the clinic's first practitioner with that role, if it has one."""
    posts = sandbox.services.chart(who.clinic).listing("PractitionerRole")
    holders = (
        post.get("practitioner")
        for post in posts
        if any(who.role in fhir.codes(c) for c in post.get("code", []))
    )
    practitioner = min(filter(None, (fhir.id_in(holder, "Practitioner") for holder in holders)), default=None)
    return who.but(user=practitioner, practitioner=practitioner) if practitioner and not who.patient else who


def sign_in(sandbox: Sandbox, who: Principal) -> Api:
    return Api(sandbox.api, sandbox.socket, sandbox.token(acting(sandbox, who)))


def _show(text: str) -> None:
    print(printable(plain(text)), end="", flush=True)


def _decision(form: Json, line: str) -> Json | None:
    """None if the line does not answer the question."""
    remark, _ = remark_in(line) or (None, None)
    agreed = remark in ("yes", "okay")
    match form["formId"]:
        case "confirm-action":
            return {"approve": agreed} if agreed or remark == "no" else None
        case "override-warning":
            reason = override_reason_in(line)
            return {"approve": bool(reason), "reason": reason} if reason or remark == "no" else None
        case "clarify-candidate":
            candidates = form["payload"]["candidates"]
            index = 0 if agreed and len(candidates) == 1 else picked(line, [c["label"] for c in candidates])
            return None if index is None else {"candidateId": candidates[index]["id"]}
    return {"value": line} if line else None


def _answer(form: Json) -> Json | None:
    prompts = {
        "confirm-action": "[yes/no] ",
        "override-warning": "[override REASON/no] ",
        "clarify-candidate": "[number] ",
    }
    while True:
        try:
            line = input(prompts.get(form["formId"], "> ")).strip()
        except EOFError:
            return None
        if decision := _decision(form, line):
            return decision


def _save_documents(completion: Json) -> None:
    """A link would expire, and die with a sandbox that was started for this call."""
    for document in completion["documents"]:
        file = Home.find().path / "documents" / f"{document['reference'].replace('/', '-')}.pdf"
        file.parent.mkdir(exist_ok=True)
        with urllib.request.urlopen(document["url"], timeout=60) as answer:
            file.write_bytes(answer.read())
        print(f"PDF: {file}")


def _converse(conversation: Conversation, text: str, *, approve: bool) -> int:
    completion, form = conversation.send({"text": text})
    print()
    while form:
        decision = {"approve": True} if approve and form["formId"] == "confirm-action" else _answer(form)
        if decision is None:
            print("\ntucan: the question was not answered, so nothing was written", file=sys.stderr)
            return UNANSWERED
        completion, form = conversation.answer(form, decision)
        print()
    _save_documents(completion)
    if completion.get("error") == {"code": "internal_error"}:
        print(f"tucan: {Home.find().log} says where it failed", file=sys.stderr)
    return INTERRUPTED if completion["aborted"] else FAILED if completion["outcome"] == "fail" else 0


def ask_once(text: str, clinic: str, role: str, patient: str | None, *, approve: bool) -> int:
    """Returns the exit status."""
    Message(message_id="check", text=text)
    who = user_with(role, clinic, patient)
    with connect() as sandbox:
        existing(sandbox, clinic)
        session = {"agentType": default_agent(who), "patientId": patient}
        with new_conversation(sign_in(sandbox, who), session, _show) as conversation:
            return _converse(conversation, text, approve=approve)
