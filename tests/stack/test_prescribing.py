import io
from concurrent.futures import ThreadPoolExecutor

from pypdf import PdfReader

from tests.support.user import fetch

AMOXICILLIN = "Prescribe amoxicillin 500 mg TID for 7 days for Mrs. Garcia"


def pdf_text(url):
    answer = fetch("GET", url)
    assert (answer.status, answer.headers["Content-Type"]) == (200, "application/pdf")
    return PdfReader(io.BytesIO(answer.content)).pages[0].extract_text()


def test_a_prescription_is_read_back_written_printed_and_announced(clinic, doctor):
    inbox = clinic.user("patient", "sarah", patient="sarah-garcia").listen("user:sarah")
    chat = doctor.session()

    asked = chat.say(AMOXICILLIN)
    assert (asked.outcome, asked.asks, asked.written) == ("suspend", "confirm-action", [])
    for part in ("Sarah Garcia", "14 May 1968", "Amoxicillin 500 mg", "3× a day", "for 7 days"):
        assert part in asked.form["payload"]["readBack"]
    assert clinic.new("MedicationRequest", "sarah-garcia") == []

    done = chat.answer(asked, approve=True)
    [reference] = done.written
    order = doctor.call("GET", f"/fhir/{reference}").body
    [dosage] = order["dosageInstruction"]
    assert order["medicationCodeableConcept"]["coding"][0]["code"] == "J01CA04"
    assert order["requester"]["reference"] == "Practitioner/dr-huber"
    assert dosage["doseAndRate"][0]["doseQuantity"].items() >= {"value": 500, "code": "mg"}.items()
    repeat = dosage["timing"]["repeat"]
    assert (repeat["frequency"], repeat["period"], repeat["periodUnit"]) == (3, 1, "d")
    assert (repeat["boundsDuration"]["value"], repeat["boundsDuration"]["code"]) == (7, "d")
    assert asked.usage["modelCalls"] == done.usage["modelCalls"] == 0

    for url in (done.documents[0]["url"], doctor.call("GET", f"/documents/{reference}").body["url"]):
        text = pdf_text(url)
        assert all(part in text for part in ("Sarah Garcia", "Amoxicillin 500 mg", "Dr. Thomas Huber"))
    assert fetch("GET", url.replace("Signature=", "Signature=0")).status == 403
    notice = next(inbox)
    assert (notice["channel"], notice["seq"], notice["data"]["reference"]) == ("user:sarah", 1, reference)
    assert "moxicillin" not in str(notice)
    [provenance] = clinic.new("Provenance", "sarah-garcia")
    assert provenance["target"][0] == {"reference": reference}
    assert len(clinic.new("ChargeItem", "sarah-garcia")) == len(clinic.new("AuditEvent", "sarah-garcia")) == 1


def test_the_same_message_and_approval_at_once_give_one_order(clinic, doctor):
    chat = doctor.session()
    with ThreadPoolExecutor(6) as pool:
        [turn] = set(pool.map(lambda _: chat.send(AMOXICILLIN, message_id="m1"), range(6)))
        resume = chat.resume(chat.reply(turn), approve=True)
        answers = list(pool.map(lambda n: chat.post(f"yes{n % 3}", resume=resume), range(6)))
    assert sorted(answer.status for answer in answers) == [201, 201, 409, 409, 409, 409]
    [approval] = {answer.body["turnId"] for answer in answers if answer.status == 201}
    assert len(chat.reply(approval).written) == 1
    assert chat.send(AMOXICILLIN, message_id="m1") == turn
    chat.say("thanks")
    assert [event["type"] for event in chat.stored_events()].count("agent:complete") == 3
    assert len(clinic.new("MedicationRequest", "sarah-garcia")) == 1


def test_two_sessions_approving_at_once_cannot_slip_past_each_other(clinic, doctor):
    chats = [doctor.session() for _ in range(4)]
    asked = [chat.say(AMOXICILLIN) for chat in chats]
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(lambda chat, question: chat.answer(question, approve=True), chats, asked))
    assert sorted(str(reply.asks) for reply in replies) == ["None", *["override-warning"] * 3]
    assert len(clinic.new("MedicationRequest", "sarah-garcia")) == 1


def test_an_allergy_needs_an_override_with_a_reason_that_is_recorded(clinic, doctor):
    chat = doctor.session(patient="petra-meier")
    warned = chat.say("Amoxicillin 1000 mg 1-1-1 für 7 Tage")
    assert [warning["reason"] for warning in warned.form["payload"]["warnings"]] == ["allergy"]
    assert "Allergie gegen Penicillin" in warned.text
    assert chat.post(resume=chat.resume(warned, approve=True)).status == 422

    again = chat.say("ja")
    assert (again.asks, again.written) == ("override-warning", [])
    asked = chat.answer(again, approve=True, reason="Provokation 2026 negativ")
    assert len(chat.answer(asked, approve=True).written) == 1
    assert "Provokation 2026 negativ" in clinic.new("Provenance", "petra-meier")[0]["reason"][0]["text"]


def test_interactions_pregnancy_weight_and_kidneys_warn_from_the_chart(doctor):
    for patient, text, reason in (
        ("willem-van-der-berg", "clarithromycin 500 mg bd", "interaction"),
        ("ayse-yilmaz", "doxycycline 100 mg daily", "pregnancy"),
        ("lucia-garcia", "ibuprofen 600 mg tid", "dose"),
        ("lukasz-wisniewski", "diclofenac 50 mg bid", "renal"),
    ):
        warned = doctor.session(patient=patient).say(text)
        assert [warning["reason"] for warning in warned.form["payload"]["warnings"]] == [reason]


def test_a_danger_in_the_same_line_and_a_high_first_dose_warn(doctor):
    for patient, text, reasons in (
        ("emily-clarke", "isotretinoin 20 mg od, she is pregnant", ["pregnancy"]),
        ("sarah-garcia", "Ramipril auf 10 mg erhöhen, sie ist schwanger", ["pregnancy"]),
        ("sarah-garcia", "increase ramipril to 10 mg, she had angioedema on it", ["allergy"]),
        ("john-garcia", "metformin 1000 mg bd, he has renal failure", ["renal"]),
        ("john-garcia", "oxycodone 80 mg bd", ["dose"]),
        ("john-garcia", "lamotrigine 200 mg bd", ["dose"]),
        ("emil-becker", "amitriptyline 75 mg at night", ["dose"]),
        ("john-garcia", "oxycodone 10 mg bd", []),
        ("john-garcia", "dapagliflozin 10 mg od for chronic kidney disease", []),
        ("emily-clarke", "cetirizine 10 mg od, she had an itchy rash", []),
    ):
        payload = doctor.session(patient=patient).say(text).form["payload"]
        assert [warning["reason"] for warning in payload.get("warnings", [])] == reasons, text
        assert reasons or "readBack" in payload, text


def test_a_drug_that_was_just_stopped_still_interacts(doctor):
    chat = doctor.session(patient="sarah-garcia")
    assert "gap of 2 days after Ramipril" in chat.say("switch ramipril to Entresto 49/51 mg bd").text
    chat = doctor.session(patient="sarah-garcia")
    chat.answer(chat.say("stop ramipril"), approve=True)
    assert "gap of 2 days after Ramipril" in chat.say("Entresto 49/51 mg bd").text


def test_a_switch_from_warfarin_waits_for_the_inr(doctor):
    chat = doctor.session(patient="john-garcia")
    chat.answer(chat.say("warfarin 3 mg od"), approve=True)
    assert "only once the INR is low enough" in chat.say("switch warfarin to apixaban 5 mg bd").text


def test_a_new_dose_keeps_the_courses_end_and_a_brand_its_release(clinic, doctor):
    chat = doctor.session(patient="john-garcia")
    for text in ("MST 10 mg bd for 7 days", "increase morphine to 20 mg bd"):
        [written, *_] = chat.answer(chat.say(text), approve=True).written
    order = doctor.call("GET", f"/fhir/{written}").body
    assert order["medicationCodeableConcept"]["text"] == "Morphine (MST) 20 mg"
    assert order["dosageInstruction"][0]["timing"]["repeat"]["boundsDuration"]["value"] == 7


def test_an_allergy_recorded_after_the_read_back_asks_again(clinic, doctor):
    chat = doctor.session()
    asked = chat.say(AMOXICILLIN)
    patient = {"reference": "Patient/sarah-garcia"}
    clinic.chart.commit(
        [
            {
                "resourceType": "AllergyIntolerance",
                "id": "new",
                "code": {"text": "Penizillin"},
                "patient": patient,
            }
        ]
    )
    assert chat.answer(asked, approve=True).asks == "override-warning"
    assert clinic.new("MedicationRequest", "sarah-garcia") == []


def test_what_is_missing_is_asked_for_and_can_be_typed(clinic, doctor):
    chat = doctor.session()
    assert chat.say("prescribe doxycycline").asks == "patient"
    assert chat.say("Mr Garcia").asks == "clarify-candidate"
    assert chat.say("Juan").asks == "dose"
    assert chat.say("100 mg").asks == "frequency"
    assert chat.say("twice a day for a week").asks == "confirm-action"
    assert len(chat.say("yes").written) == 1
    [order] = clinic.new("MedicationRequest", "juan-garcia")
    assert order["dosageInstruction"][0]["text"] == "100 mg, 2× a day, for 7 days"


def test_nothing_is_prescribed_when_declined_forbidden_or_for_the_dead(clinic, doctor):
    chat = doctor.session()
    assert chat.answer(chat.say(AMOXICILLIN), approve=False).outcome == "ok"
    assert chat.say("furosemide 40 mg daily for Gertrud Hoffmann").code == "deceased"
    assert doctor.session("scheduling").say(AMOXICILLIN).code == "permission_denied"
    for role in ("nurse", "receptionist", "admin"):
        assert clinic.user(role).session().say(AMOXICILLIN).code == "permission_denied"
    assert (
        clinic.new("MedicationRequest", "sarah-garcia")
        == clinic.new("MedicationRequest", "gertrud-hoffmann")
        == []
    )


def test_the_pdf_prints_polish_and_turkish_names(doctor):
    for patient, name in (("lukasz-wisniewski", "Łukasz Wiśniewski"), ("ayse-yilmaz", "Ayşe Yılmaz")):
        chat = doctor.session(patient=patient)
        done = chat.answer(chat.say("Paracetamol 500 mg bei Bedarf, max 3x täglich"), approve=True)
        assert name in pdf_text(done.documents[0]["url"])
