"""Shorthand reads and vitals, with no model set."""

import pytest

READS = [
    (None, "what's Mrs. Garcia's last A1c?", ["7.2 %", "15 Feb 2027"], ["11.6"]),
    (None, "letzter HbA1c von Frau Garcia", ["7,2 %", "15.02.2027"], []),
    (None, "WHAT IS SARAH GARCIA'S BLOOD PRESSURE", ["mmHg", "/"], []),
    (None, "letzte Harnsäure von Herrn Müller, Jahrgang 72", ["5,8"], []),
    (None, "inr hans mueller geb. 11.02.49", ["2,6"], []),
    (None, "Kalium Lukasz Wisniewski", ["5,3"], []),
    (None, "last ldl for patient 10414", ["van der Berg", "88"], []),
    ("sarah-garcia", "what was John Garcia's a1c", ["5.5"], ["7.2"]),
    ("lukasz-wisniewski", "last potassium and egfr", ["Potassium: **5.3", "eGFR (CKD-EPI)"], ["Kalium"]),
    ("sarah-garcia", "last TSH", ["no result found"], []),
    ("sarah-garcia", "what is she on", ["Metformin 1000 mg, 1-0-1", "Ramipril"], ["Glimepirid"]),
    (None, "Medikamente von Herrn van der Berg", ["Simvastatin", "Aktuelle Medikation"], []),
    ("sarah-garcia", "list clinical notes", ["swimming", "pill box"], []),
    ("sarah-garcia", "zeig den letzten Eintrag", ["swimming"], ["pill box"]),
    ("sarah-garcia", "last 1 notes", ["swimming"], ["pill box"]),
    (None, "Wie schwer ist Emil Becker?", ["19,5 kg"], []),
    ("john-garcia", "any allergies?", ["No known allergies"], []),
    ("sarah-garcia", "any allergies?", ["not been recorded"], []),
    ("sarah-garcia", "when is her next appointment", ["Wed 24 Mar 2027, 10:00"], []),
]


def test_reads_answer_from_the_chart_and_are_audited(clinic, doctor):
    for patient, text, present, absent in READS:
        reply = doctor.session(patient=patient).say(text)
        assert (reply.outcome, reply.written, reply.usage["modelCalls"]) == ("ok", [], 0), (text, reply.text)
        assert all(part in reply.text for part in present), (text, reply.text)
        assert not any(part in reply.text for part in absent), (text, reply.text)
    [audit] = clinic.chart.search("AuditEvent", "hans-mueller-1972")
    assert (audit["action"], audit["agent"][0]["who"]["reference"]) == ("R", "Practitioner/dr-huber")


def test_a_turn_reports_each_stage_in_order(doctor):
    chat = doctor.session(patient="sarah-garcia")
    reply = chat.until("quick_actions:update", chat.send("last a1c"))
    assert [event["type"] for event in reply.events] == [
        *("agent:start", "agent:resolved", "intent:classified", "tool:start", "tool:complete"),
        *("text:delta", "agent:complete", "quick_actions:update"),
    ]
    assert set(reply.events[0]) == {"channel", "seq", "type", "turnId", "at", "data"}
    assert (
        reply.of("tool:complete")[0]["card"]["items"][0]["reference"]
        == "Observation/obs-sarah-garcia-a1c-20270215"
    )
    assert reply.usage == {"modelCalls": 0, "inputTokens": 0, "outputTokens": 0, "cost": 0}


def test_exact_vitals_commit_at_once_and_are_then_the_latest(clinic):
    chat = clinic.user("nurse").session(patient="john-garcia")
    assert len(chat.say("RR 142/86 P 68 Temp 37,4").written) == 3
    assert len(chat.say("bp 150/90 sorry 138/84").written) == 1
    assert "138/84 mmHg" in chat.say("last bp").text
    assert "68 kg (given as 150 lb)" in chat.say("weight 150 lbs").text
    assert "The last value was 68 kg" in chat.say("weight 168").form["payload"]["readBack"]
    panel = next(clinic.chart.search("Observation", "john-garcia", code="85354-9"))
    assert [part["valueQuantity"]["value"] for part in panel["component"]] == [138, 84]


def test_an_implausible_vital_is_asked_again_and_the_others_wait_for_it(clinic, doctor):
    chat = doctor.session(patient="john-garcia")
    assert chat.say("pulse 70 weight 800").asks == "readings"
    assert clinic.new("Observation", "john-garcia") == []
    assert "Pulse 70 /min, Weight 80 kg" in chat.say("80 kg").text


@pytest.mark.parametrize(
    ("open_chart", "text", "doubt"),
    [
        ("sarah-garcia", "Emily Clarke pulse 70", "not the open chart"),
        (None, "emily pulse 70", "closest match"),
        (None, "Emily Clark pulse 70", "closest match"),
        ("emily-clarke", "his pulse is 70", "Is that who you mean"),
        ("emily-clarke", "my pulse is 70", "Is that who you mean"),
    ],
)
def test_a_doubtful_patient_is_confirmed_first(clinic, doctor, open_chart, text, doubt):
    chat = doctor.session(patient=open_chart)
    asked = chat.say(text)
    assert doubt in asked.form["payload"]["readBack"]
    assert "Emily Clarke, born 15 Dec 1988" in asked.text
    chat.answer(asked, approve=True)
    assert len(clinic.new("Observation", "emily-clarke")) == 1
    assert doctor.call("GET", chat.path).body["patientId"] == open_chart


def test_after_another_patient_the_open_chart_is_confirmed_once(clinic, doctor):
    chat = doctor.session(patient="sarah-garcia")
    assert "2,6" in chat.say("INR vom 9.3. von Hans Müller geb. 1949").text
    asked = chat.say("INR 2.8")
    assert "Is that who you mean" in asked.form["payload"]["readBack"]
    assert len(chat.answer(asked, approve=True).written) == len(chat.say("pulse 72").written) == 1


def test_free_text_about_somebody_else_does_not_pass_for_the_open_charts(clinic, doctor):
    for text in (
        "Notiz: Herr Becker hat Fieber",
        "Notiz: Emil hat Fieber",
        "note: Mrs Shulze has joint pain",
    ):
        assert doctor.session(patient="sarah-garcia").say(text).asks == "patient", text
    chat = doctor.session(patient="juan-garcia")
    chat.answer(chat.say("social history: wife smokes"), approve=True)
    assert "20" in chat.say("does he smoke").text
    assert "Is that who you mean" in chat.say("book tomorrow at 9, she has a cough").text


def test_what_shorthand_cannot_read_says_so_and_shows_commands_that_work(clinic, doctor):
    chat = doctor.session(patient="sarah-garcia")
    for text in (
        "should she have ibuprofen 400 tid",
        "target bp 130/80",
        "Zielblutdruck RR 130/80",
        "x" * 16_000,
    ):
        reply = chat.say(text)
        assert (reply.code, reply.written) == ("model_unavailable", []), text
    nearest = chat.say("maybe prescribe something")
    assert "no model" in nearest.text
    assert nearest.text.split("\n- ")[1].startswith("amoxicillin")
    assert "Kowalczyk" in chat.say("Kowalczyk pulse 70").text
    assert chat.say("Frau Kowalczyk Puls 70").asks == "patient"


def test_greetings_are_answered_in_their_language(doctor):
    chat = doctor.session()
    assert chat.say("Hello!").text.startswith("Hello")
    assert chat.say("danke").text == "Gern."
    assert doctor.session(language="de").say("hello").text.startswith("Hallo")


@pytest.mark.parametrize("role", ["doctor", "receptionist"])
def test_quick_actions_do_not_repeat_and_each_one_works(clinic, role):
    chat = clinic.user(role).session()
    text, before = "Termine von Łukasz Wiśniewski", set()
    for _ in range(4):
        reply = chat.until("quick_actions:update", chat.send(text))
        [update] = reply.of("quick_actions:update")
        offered = {action["id"] for action in update["actions"]}
        assert (reply.outcome, 3 <= len(offered) <= 5, offered & before) == ("ok", True, set()), reply.text
        text, before = update["actions"][0]["text"], offered


def test_a_patient_reaches_only_their_own_record(clinic):
    sarah = clinic.user("patient", "sarah", patient="sarah-garcia")
    chat = sarah.session("portal")
    assert "Metformin" in chat.say("what are my medications").text
    for text in ("medications for Mr Wisniewski", "medications for John Garcia", "last note", "pulse 70"):
        reply = chat.say(text)
        assert (reply.outcome, reply.written) == ("fail", []), text
        assert not any(drug in reply.text for drug in ("Torasemid", "Amlodipin"))
    assert sarah.call("POST", "/agent/sessions", {"agentType": "clinical"}).status == 403
    assert (
        sarah.call("POST", "/agent/sessions", {"agentType": "portal", "patientId": "john-garcia"}).status
        == 404
    )
    assert sarah.call("GET", "/fhir/Patient/john-garcia").status == 404
    assert sarah.call("GET", "/fhir/MedicationRequest?patient=john-garcia").status == 404
    assert sarah.call("GET", "/fhir/DocumentReference?patient=sarah-garcia").body["total"] == 0
    assert sarah.call("GET", "/fhir/Condition?patient=sarah-garcia").status == 403
    assert [e["resource"]["id"] for e in sarah.call("GET", "/fhir/Patient").body["entry"]] == ["sarah-garcia"]


def test_an_emergency_gives_112_and_an_urgent_task_for_the_patients_doctor(clinic, doctor):
    inbox = doctor.listen("user:doctor")
    chat = clinic.user("patient", "sarah", patient="sarah-garcia").session("portal")
    assert chat.say("I have no chest pain").outcome != "escalate"
    reply = chat.say("Ich habe starke Schmerzen in der Brust")
    [task] = clinic.new("Task", "sarah-garcia")
    assert (reply.outcome, reply.written, task["priority"]) == ("escalate", [f"Task/{task['id']}"], "urgent")
    assert "112" in reply.text
    assert next(inbox)["data"] == {"kind": "emergency", "reference": reply.written[0]}
    assert chat.say("I want to talk to a person").outcome == "escalate"
    assert clinic.new("Task", "sarah-garcia")[0]["priority"] == "routine"
