"""Building forms, and talking through them: with the engine alone, or over the public API."""

import uuid
from datetime import datetime
from zoneinfo import ZoneInfo

from tests.support.sandbox import wait_until
from tucan.flow.form.compiler import compile_form
from tucan.flow.form.source import Overlay
from tucan.flow.talk.engine import begin
from tucan.flow.talk.progress import Progress
from tucan.flow.talk.state import MOVING, State
from tucan.flow.trial import after

MONDAY = datetime(2027, 3, 22, 9, tzinfo=ZoneInfo("Europe/Berlin"))
CORE = "http://hl7.org/fhir/StructureDefinition/"
SDC = "http://hl7.org/fhir/uv/sdc/StructureDefinition/sdc-questionnaire-"


def item(link_id, kind="string", text=None, *children, options=(), **more):
    coded = [{"valueCoding": {"code": o, "display": o}} if isinstance(o, str) else o for o in options]
    parts = {"text": text, "item": list(children), "answerOption": coded}
    return {
        "linkId": link_id,
        "type": kind,
        **{name: value for name, value in parts.items() if value},
        **more,
    }


def form(*items, **more):
    return {"resourceType": "Questionnaire", "status": "active", "item": list(items), **more}


def when(question, operator, **answer):
    return [{"question": question, "operator": operator, **answer}]


def core(name, **value):
    return {"url": CORE + name, **value}


def unit(code):
    return core("questionnaire-unit", valueCoding={"system": "http://unitsofmeasure.org", "code": code})


def fhirpath(name, expression, /, **more):
    url = CORE + name if name == "variable" else SDC + name
    return {"url": url, "valueExpression": {"language": "text/fhirpath", "expression": expression, **more}}


def answer_of(link_id):
    return f"%resource.repeat(item).where(linkId='{link_id}').answer.value"


def answers(node):
    """A response's answers by linkId, in order, each as a plain value."""
    found = {}

    def visit(items):
        for entry in items:
            for answer in entry.get("answer", []):
                [value] = (value for name, value in answer.items() if name.startswith("value"))
                value = value.get("code") if isinstance(value, dict) and "value" not in value else value
                found.setdefault(entry["linkId"], []).append(
                    value["value"] if isinstance(value, dict) else value
                )
                visit(answer.get("item", []))
            visit(entry.get("item", []))

    visit(node.get("item", []))
    return found


class Talk:
    """The engine, with this class in the workflow's place. It has consented unless `consent` is false."""

    def __init__(self, questionnaire, overlay=None, language="en", consent=True, **state):
        is_plan = not isinstance(questionnaire, dict)
        self.plan = (
            questionnaire if is_plan else compile_form(questionnaire, Overlay.model_validate(overlay or {}))
        )
        self.progress = begin(self.plan, State(language, **state), MONDAY)
        if consent:
            self.say("yes")

    def say(self, *texts):
        for text in texts:
            given, before = self.state, self.state.copy()
            self.progress = after(self.progress, text)
            assert given == before, "a step changed the state that it was given"
            afresh = Progress(self.plan, self.state, MONDAY)
            assert self.response == afresh.response(), "the sheet that a step keeps is not its state's"
        return self.state.say

    @property
    def state(self):
        return self.progress.state

    @property
    def asking(self):
        return self.progress.current and self.progress.current.item.id

    @property
    def response(self):
        return self.progress.response()

    @property
    def answers(self):
        return answers(self.response)


def save(user, questionnaire=None, **body):
    saved = user.call("POST", "/flowagent/scenarios", {"questionnaire": questionnaire, **body})
    assert saved.status == 201, saved.body
    return saved.body["id"]


class Filling:
    """A flow session over HTTP. Its attributes are those of the latest answer."""

    def __init__(self, user, scenario, patient="sarah-garcia", **more):
        made = user.call(
            "POST", "/flowagent/sessions", {"scenarioId": scenario, "patientId": patient, **more}
        )
        assert made.status == 201, made.body
        self.user, self.view, self.path = user, made.body, f"/flowagent/sessions/{made.body['id']}"

    @classmethod
    def of(cls, user, flow_id):
        """One that somebody else has started."""
        found = cls.__new__(cls)
        found.user, found.path = user, f"/flowagent/sessions/{flow_id}"
        found.read()
        return found

    def __getattr__(self, name):
        return self.view[name]

    def post(self, text, utterance_id=None, **more):
        body = {"utteranceId": utterance_id or uuid.uuid4().hex, "text": text, **more}
        return self.user.call("POST", f"{self.path}/utterances", body)

    def read(self):
        self.view = self.user.call("GET", self.path).body
        return self.view

    def settle(self):
        if self.state in MOVING:
            wait_until(lambda: self.read()["state"] not in MOVING)
        return self

    def tell(self, *texts):
        for text in texts:
            answer = self.post(text)
            assert answer.status == 200, answer.body
            self.view = answer.body
            self.settle()
        return self

    def filed(self):
        return wait_until(lambda: self.read()["written"])

    @property
    def answers(self):
        return answers(self.response)

    def events(self, kind):
        stored = self.user.call("GET", f"{self.path}/events").body["events"]
        return [event["data"] for event in stored if event["type"] == f"flowagent:{kind}"]
