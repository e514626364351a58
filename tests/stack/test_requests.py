"""Requests of several steps, questions that lead on, roles, undo and the PDFs."""

from io import BytesIO

import pytest
from pypdf import PdfReader

from tests.support.servers import call
from tests.support.user import fetch


def approved(chat, text):
    asked = chat.say(text)
    assert (asked.asks, asked.written) == ("confirm-action", []), asked.text
    return chat.answer(asked, approve=True)


def kinds(reply):
    return [reference.partition("/")[0] for reference in reply.written]


def test_a_prescription_and_its_task_get_one_confirmation(clinic, doctor):
    text = "Prescribe amoxicillin 500 mg TID for 7 days for Mrs. Garcia, send the script to her pharmacy"
    done = approved(doctor.session(), text)
    assert kinds(done) == ["MedicationRequest", "Task"]
    assert clinic.chart.read(done.written)[1]["focus"] == {"reference": done.written[0]}
    assert len(clinic.new("Provenance", "sarah-garcia")) == 1
    desk = clinic.user("receptionist").session("admin").say("open tasks").text
    assert "Send the prescription" in desk
    assert "moxicillin" not in desk


@pytest.mark.parametrize(
    ("then", "written"), [([call("order-labs", tests=["A1c"])], 1), (["It is recent."], 0)]
)
def test_a_condition_is_weighed_on_the_result(doctor, model, then, written):
    model.will([call("latest-result", tests=["A1c"])], then, ["Done."])
    chat = doctor.session(patient="sarah-garcia")
    reply = chat.say("if her last A1c is over a year old, order one")
    assert "15 Feb 2027" in model.requests[1]["messages"][-1]["content"]
    assert len(chat.answer(reply, approve=True).written if reply.asks else reply.written) == written


def test_a_switch_stops_one_drug_and_checks_the_other_without_it(clinic, doctor):
    chat = doctor.session(patient="sarah-garcia")
    assert chat.say("candesartan 8 mg daily").asks == "override-warning"
    old, new = clinic.chart.read(approved(chat, "switch ramipril to candesartan 8 mg daily").written)
    assert (old["status"], new["status"]) == ("stopped", "active")


def test_two_changes_to_one_patient_both_hold(clinic, doctor):
    approved(
        doctor.session(patient="emily-clarke"),
        "new mobile 0171 2345678, new address: Am Markt 3, 10827 Berlin",
    )
    [patient] = clinic.chart.read(["Patient/emily-clarke"])
    assert (patient["telecom"][0]["value"], patient["address"][0]["line"]) == ("0171 2345678", ["Am Markt 3"])


@pytest.mark.parametrize(
    ("text", "asks", "answer", "shows"),
    [
        ("renew her tablets", "drug", "ramipril", "renew Ramipril 5 mg"),
        ("stop lisinopril", "drug", "ramipril", "stop Ramipril"),
        ("increase metformin to 1500 mg", "frequency", "1-0-1", "Metformin 1500 mg"),
        ("prednisolne 5 mg daily", "drug", "prednisolone", "Prednisolone 5 mg"),
        ("cetirizine 10 mg qod", "frequency", "every other day", "every 2 days"),
        ("x-ray knee", "site", "left", "X-ray knee left"),
        ("order an MRI", "site", "head", "MRI head"),
        ("write a sick note", "until", "Wednesday", "through Wed 24 Mar 2027"),
        ("move her appointment", "when", "Thursday at 11", "to Thu 25 Mar 2027, 11:00"),
        ("cancel Thursday", "appointment", "Wednesday", "Wed 24 Mar 2027, 10:00"),
        ("new patient Ola Nowak", "born", "3.4.1990", "Ola Nowak, born 3 Apr 1990"),
        ("note: Petra Meier says hello", "patient", "John Garcia", "John Garcia"),
    ],
)
def test_what_is_unclear_is_asked_and_a_typed_answer_leads_on(doctor, text, asks, answer, shows):
    chat = doctor.session(patient="sarah-garcia")
    asked = chat.say(text)
    assert (asked.asks, asked.written) == (asks, []), asked.text
    reply = chat.say(answer)
    assert (reply.asks, shows in reply.text) == ("confirm-action", True), reply.text


def test_one_of_several_entries_is_chosen(clinic, doctor):
    chat = doctor.session(patient="sarah-garcia")
    for text in ("task: ring the lab", "task: ring the clinic"):
        chat.say(text)
    asked = chat.say("task done: ring")
    [meant] = [c["id"] for c in asked.form["payload"]["candidates"] if "clinic" in c["label"]]
    assert chat.answer(chat.answer(asked, candidateId=meant), approve=True).written == [meant]


def test_an_unknown_drug_test_or_day_is_named(doctor):
    for text, name in (
        ("prescribe zorblax 10 mg daily", "zorblax"),
        ("order florbamin", "florbamin"),
        ("book her on 30 February", "30 February"),
        ("last A1c for Mr Kowalski", "Kowalski"),
    ):
        reply = doctor.session(patient="sarah-garcia").say(text)
        assert (reply.written, f"“{name}”" in reply.text) == ([], True), reply.text


def test_a_patient_is_registered_once(clinic):
    chat = clinic.user("receptionist").session("admin")
    assert chat.say("neue Patientin Petra Meier, geb. 3.4.1975").code == "duplicate"
    assert "Petra Meier, born 3 Apr 1975" in chat.say("new patient Petra Meyer, born 3 April 1975").text
    chats = [clinic.user("receptionist", name).session("admin") for name in ("one", "two")]
    asked = [each.say("new patient Ola Nowak, born 3 April 1990") for each in chats]
    turns = [
        each.send(resume=each.resume(form, approve=True)) for each, form in zip(chats, asked, strict=True)
    ]
    assert sorted(len(each.reply(turn).written) for each, turn in zip(chats, turns, strict=True)) == [0, 1]


def test_reception_reads_no_clinical_text(clinic, doctor):
    chat = doctor.session(patient="sarah-garcia")
    for text in ("task: discuss the biopsy", "message Dr Neumann: biopsy is back"):
        assert chat.say(text).written
    approved(chat, "flag: biopsy pending")
    desk = clinic.user("receptionist")
    chat = desk.session(patient="sarah-garcia")
    for text in ("open tasks", "open tasks for her", "messages about her", "alerts"):
        reply = chat.say(text)
        assert (reply.outcome, "biopsy" in str(reply.events)) == ("ok", False), text
    for text in ("summary", "problem list", "last A1c", "show her notes", "renew ramipril", "order TSH"):
        assert chat.say(text).code == "permission_denied", text
    patient = clinic.user("patient", patient="sarah-garcia")
    for user in (desk, patient):
        for kind in ("Task", "Communication", "Flag"):
            assert b"biopsy" not in user.call("GET", f"/fhir/{kind}?patient=sarah-garcia").content
    assert "biopsy" not in patient.session("portal").say("messages about me").text
    nurse = clinic.user("nurse").session(patient="sarah-garcia")
    for text in ("stop ramipril", "refer to cardiology", "sick note until Wednesday", "dx gout"):
        assert nurse.say(text).code == "permission_denied", text


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("bp 190/100", "last bp"),
        ("increase ramipril to 10 mg", "list medications"),
        ("dx gout", "problem list"),
        ("allergic to latex", "allergies"),
        ("note: hello", "show her notes"),
        ("move her appointment to Thursday at 11", "free slots Wednesday at 10 and her appointments"),
        ("book her tomorrow at 11", "free slots tomorrow at 11"),
        ("order TSH", "outstanding orders and charges"),
    ],
)
def test_undo_puts_back_what_was(doctor, text, read):
    chat = doctor.session(patient="sarah-garcia")
    before, reply = chat.say(read), chat.say(text)
    assert before.outcome == "ok"
    assert (chat.answer(reply, approve=True) if reply.asks else reply).written
    assert chat.say(read).text != before.text
    approved(doctor.session(), "undo")
    assert sorted(chat.say(read).text.splitlines()) == sorted(before.text.splitlines())
    assert chat.say("undo").code == "conflict"


def test_undo_takes_back_nobody_elses_change_and_no_slot_that_was_booked_since(clinic, doctor):
    approved(doctor.session(patient="sarah-garcia"), "cancel her appointment")
    assert clinic.user("nurse").session().say("undo").code == "not_found"
    assert (
        clinic.user("receptionist").session().say("book Mrs Clarke on Wednesday at 10 with Dr Huber").written
    )
    assert doctor.session().say("undo").code == "conflict"


@pytest.mark.parametrize(
    ("patient", "name", "drug"),
    [("ayse-yilmaz", "Ayşe Yılmaz", "Folsäure"), ("lukasz-wisniewski", "Łukasz Wiśniewski", "Torasemid")],
)
def test_each_pdf_prints_the_name_and_only_what_belongs_on_it(doctor, patient, name, drug):
    chat = doctor.session(patient=patient)
    for text, shows, hides in (
        ("refer to cardiology for palpitations", "Cardiology", drug),
        ("referral letter", drug, None),
        ("sick note until Wednesday for bronchitis", "through Wed 24 Mar 2027", "bronchitis"),
        ("print a visit summary", "Cardiology", None),
        ("print the medication plan", drug, None),
    ):
        [document] = approved(chat, text).documents
        printed = " ".join(
            page.extract_text() for page in PdfReader(BytesIO(fetch("GET", document["url"]).content)).pages
        )
        assert all(part in printed for part in (name, shows, "Dr. Thomas Huber", "Lindenhof")), printed
        assert hides is None or hides not in printed


@pytest.mark.parametrize(
    ("text", "asks", "says"),
    [
        ("reduce the evening metformin to 500 mg", None, "also taken at other times"),
        ("reduce ramipril to 10 mg", "dose", "the other way"),
        ("Metoprololsuccinat 47,5 mg 1-0-0", "confirm-action", "Metoprololsuccinat 47.5 mg"),
        ("folic acid 5 mg daily for 3/12", "confirm-action", "for 3 months"),
    ],
)
def test_a_dosage_means_all_that_was_said_and_no_more(doctor, text, asks, says):
    reply = doctor.session(patient="sarah-garcia").say(text)
    assert (reply.asks, reply.written) == (asks, [])
    assert says in reply.text


def test_a_unit_or_a_length_alone_answers_its_question(doctor):
    chat = doctor.session(patient="sarah-garcia")
    assert chat.say("Hb 7.5").asks == "readings"
    assert "7.5 mmol/L" in chat.say("mmol/l").text
    assert chat.say("write a sick note").asks == "until"
    assert "through Wed 24 Mar 2027" in chat.say("3 days").text


def test_my_appointments_are_a_patients_own(clinic):
    chat = clinic.user("patient", patient="sarah-garcia").session("portal")
    assert "24 Mar 2027" in chat.say("my appointments").text
