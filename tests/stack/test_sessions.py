"""Order, open questions, Stop and the life of a session."""

from tests.support.sandbox import wait_until
from tests.support.servers import PAUSE, call

WORDY = "remind me what she swallows"


def test_later_messages_wait_and_run_in_order(doctor, model):
    model.will([PAUSE, call("list-medications")])
    chat = doctor.session(patient="sarah-garcia")
    turns = [chat.send(text) for text in (WORDY, "pulse 61", "pulse 62", "last pulse")]
    assert doctor.call("GET", chat.path).body["queue"] == turns
    model.released.set()
    assert "62" in chat.reply(turns[-1]).text
    edges = [event["turnId"] for event in chat.events if event["type"] in ("agent:start", "agent:complete")]
    assert edges == [turn for turn in turns for _ in range(2)]


def test_with_two_questions_open_an_answer_names_its_task_and_a_bare_yes_asks_which(clinic, doctor):
    chat = doctor.session(patient="john-garcia")
    first = chat.say("doxycycline 100 mg bd for 7 days")
    chat.say("cetirizine 10 mg daily")
    which = chat.say("yes")
    assert (which.asks, which.written) == ("clarify-candidate", [])
    assert len(which.form["payload"]["candidates"]) == 2
    assert "Cetirizine" in chat.say("2").text
    assert [
        order["medicationCodeableConcept"]["text"] for order in clinic.new("MedicationRequest", "john-garcia")
    ] == ["Cetirizine 10 mg"]
    assert "Doxycycline" in chat.answer(first, approve=True).text


def test_typed_text_that_fits_two_questions_asks_which_and_one_left_aside_catches_no_name(clinic, doctor):
    chat = doctor.session()
    for text in ("pulse 70", "Mr Garcia weight 80", "Mr Garcia temp 37"):
        chat.say(text)
    assert chat.say("Juan").form["payload"]["question"].startswith("Several questions")
    assert "Weight 80 kg" in chat.say("the first").text
    assert chat.say("Emily Clarke").written == []
    assert len(clinic.new("Observation", "juan-garcia")) == 1


def test_a_yes_sent_before_the_question_was_shown_approves_nothing(clinic, doctor, model):
    model.will([PAUSE, call("create-prescription", drug="cetirizine", dose="10 mg", frequency="daily")])
    chat = doctor.session(patient="john-garcia")
    order, early = chat.send("he had better have cetirizine 10 mg daily"), chat.send("yes")
    model.released.set()
    assert chat.reply(order).asks == "confirm-action"
    assert chat.reply(early).written == []
    assert chat.say("ok").asks == "confirm-action"
    assert len(chat.say("ja").written) == 1


def test_a_yes_after_what_may_have_been_a_correction_gets_the_read_back_again(clinic, doctor):
    chat = doctor.session(patient="john-garcia")
    chat.say("doxycycline 100 mg bd")
    chat.say("no, 200 mg")
    assert "100 mg" in chat.say("yes").form["payload"]["readBack"]
    assert chat.say("Stopp").outcome == "ok"
    assert chat.say("yes").written == []
    chat.say("doxycycline 200 mg daily")
    chat.say("any allergies?")
    assert "200 mg" in chat.say("yes").text
    assert len(clinic.new("MedicationRequest", "john-garcia")) == 1


def test_stop_straight_after_the_201(clinic, doctor):
    chat = doctor.session(patient="john-garcia")
    listed, aborted = [], 0
    for pulse in range(60, 66):
        turn = chat.send(f"pulse {pulse}")
        chat.stop()
        reply = chat.reply(turn)
        listed += reply.written
        aborted += reply.aborted
    assert aborted > 0
    assert {f"Observation/{found['id']}" for found in clinic.new("Observation", "john-garcia")} == set(listed)
    assert len(chat.say("pulse 80").written) == 1


def test_stop_during_a_slow_model_also_drops_the_waiting_messages(clinic, doctor, model):
    model.will(["Well", PAUSE, call("record-vitals", readings=["pulse 70"])])
    chat = doctor.session(patient="john-garcia")
    turns = [chat.send("I counted 70 beats"), chat.send("pulse 71")]
    wait_until(lambda: model.requests)
    chat.stop()
    replies = [chat.reply(turn) for turn in turns]
    assert not model.released.is_set()
    assert [(reply.aborted, reply.code, reply.written) for reply in replies] == [(True, "aborted", [])] * 2
    assert replies[0].usage["inputTokens"] > 0
    assert clinic.new("Observation", "john-garcia") == []


def test_stop_drops_a_suspended_run_and_a_late_approval_writes_nothing(clinic, doctor):
    chat = doctor.session(patient="john-garcia")
    asked = chat.say("cetirizine 10 mg daily")
    chat.stop()
    assert chat.post(resume=chat.resume(asked, approve=True)).status == 409
    assert chat.say("yes").written == []
    assert clinic.new("MedicationRequest", "john-garcia") == []


def test_the_patient_belongs_to_the_session(doctor):
    sarah, john = doctor.session(patient="sarah-garcia"), doctor.session(patient="john-garcia")
    turns = sarah.send("last a1c"), john.send("last a1c")
    assert ("7.2" in sarah.reply(turns[0]).text, "5.5" in john.reply(turns[1]).text) == (True, True)


def test_a_visit_names_its_patient_and_goes_on_what_is_written(clinic, doctor):
    visit = {"resourceType": "Encounter", "id": "v1", "subject": {"reference": "Patient/john-garcia"}}
    clinic.chart.commit([visit])
    doctor.session(encounterId="v1").say("pulse 70")
    assert clinic.new("Observation", "john-garcia")[0]["encounter"] == {"reference": "Encounter/v1"}
    mismatch = {"agentType": "clinical", "patientId": "sarah-garcia", "encounterId": "v1"}
    assert doctor.call("POST", "/agent/sessions", mismatch).status == 404


def test_sessions_are_listed_paged_and_closed_with_their_history_kept(clinic, doctor):
    older, chat = doctor.session(), doctor.session("document")
    clinic.user("nurse").session()
    for text in ("hello", "help", "thanks"):
        chat.say(text)
    page = doctor.call("GET", "/agent/sessions?limit=1").body
    assert ([session["id"] for session in page["sessions"]], page["more"]) == ([chat.id], True)
    page = doctor.call("GET", f"/agent/sessions?before={chat.id}").body
    assert ([session["id"] for session in page["sessions"]], page["more"]) == ([older.id], False)

    assert doctor.call("POST", f"{chat.path}/close").status == 200
    assert chat.post(text="hello").body["code"] == "session_closed"
    history = doctor.call("GET", f"{chat.path}/history?limit=2").body
    assert ([turn["message"]["text"] for turn in history["turns"]], history["more"]) == (
        ["help", "thanks"],
        True,
    )
    [first] = doctor.call("GET", f"{chat.path}/history?before=2").body["turns"]
    assert first["reply"]["text"].startswith("Hello")
