from concurrent.futures import ThreadPoolExecutor

from tests.support.sandbox import demo_resources
from tucan.chart.interface import read_one


def test_a_follow_up_next_week_takes_the_first_free_slot(clinic):
    chat = clinic.user("receptionist").session("scheduling")
    done = chat.say("schedule Mrs. Garcia for a follow-up next week")
    [appointment] = clinic.new("Appointment", "sarah-garcia")
    assert done.written == [f"Appointment/{appointment['id']}"]
    # The clocks went forward on the Sunday between.
    assert appointment["start"] == "2027-03-30T09:15:00+02:00"
    assert "Tue 30 Mar 2027, 09:15 with Dr. Thomas Huber" in done.text
    assert read_one(clinic.chart, appointment["slot"][0]["reference"])["status"] == "busy"
    assert "09:15" not in chat.say("free slots next week with Dr Huber").text


def race(clinic, when):
    """Twenty sessions, each for a patient of its own, ask at the same moment."""
    patients = [{"resourceType": "Patient", "id": f"p{n}", "name": [{"family": "Racer"}]} for n in range(20)]
    clinic.chart.load(patients)
    desk = clinic.user("receptionist")
    chats = [desk.session("scheduling", patient["id"]) for patient in patients]
    with ThreadPoolExecutor(20) as pool:
        replies = list(pool.map(lambda chat: chat.say(f"book an appointment with Dr Huber {when}"), chats))
    return replies, [found for patient in patients for found in clinic.new("Appointment", patient["id"])]


def test_twenty_sessions_racing_for_one_slot_give_one_booking(clinic):
    replies, booked = race(clinic, "tomorrow at 11")
    assert [appointment["start"] for appointment in booked] == ["2027-03-23T11:00:00+01:00"]
    assert sorted(str(reply.asks) for reply in replies) == ["None", *["when"] * 19]
    assert sum(len(reply.written) for reply in replies) == 1


def test_twenty_sessions_racing_for_any_slot_each_get_their_own(clinic):
    replies, booked = race(clinic, "next week")
    assert {reply.outcome for reply in replies} == {"ok"}
    assert len({appointment["start"] for appointment in booked}) == len(booked) == 20


def test_an_ambiguous_name_is_asked_and_only_its_session_can_answer(clinic):
    desk = clinic.user("receptionist")
    chat = desk.session("scheduling")
    asked = chat.say("book Mr Garcia with Dr Huber tomorrow at 11")
    assert [candidate["id"] for candidate in asked.form["payload"]["candidates"]] == [
        "john-garcia",
        "juan-garcia",
    ]
    assert desk.call("GET", chat.path).body["questions"] == [asked.form]

    resume = chat.resume(asked, candidateId="juan-garcia")
    colleague = clinic.user("receptionist", "colleague")
    assert colleague.call("POST", f"{chat.path}/messages", {"messageId": "x", "resume": resume}).status == 404
    assert desk.session("scheduling").post(resume=resume).status == 404
    assert desk.session("scheduling").say("Juan").written == []
    assert chat.post(resume=chat.resume(asked, candidateId="sarah-garcia")).status == 422

    assert len(chat.answer(asked, candidateId="juan-garcia").written) == 1
    assert [found["start"] for found in clinic.new("Appointment", "juan-garcia")] == [
        "2027-03-23T11:00:00+01:00"
    ]
    assert chat.post(resume=resume).body["code"] == "stale_task"


def test_a_closed_or_unclear_day_is_a_question(clinic):
    chat = clinic.user("receptionist").session("scheduling", "emily-clarke")
    closed = chat.say("book her this Friday at 10")
    assert closed.asks == "when"
    assert "Tue 30 Mar 2027, 09:15" in closed.text
    unclear = chat.answer(closed, value="next Thursday at 10")
    assert "Thu 25 Mar 2027 or Thu 1 Apr 2027" in unclear.text
    past = chat.answer(unclear, value="1 March 2027 at 10")
    assert "in the past" in past.text
    chat.answer(past, value="am 1.4. um halb drei")
    assert [found["start"] for found in clinic.new("Appointment", "emily-clarke")] == [
        "2027-04-01T14:30:00+02:00"
    ]


def test_an_answer_keeps_the_day_or_time_that_it_does_not_replace(clinic, doctor):
    for lines, booked in (
        (("book at 11:15", "Wednesday"), "Wed 24 Mar 2027, 11:15"),
        (("Termin um 15 Uhr buchen", "morgen"), "Di., 23.03.2027, 15:00"),
        (("book next Thursday at 10", "1 April"), "Thu 1 Apr 2027, 10:00"),
        (("book her on Wednesday at 10", "10:15"), "Wed 24 Mar 2027, 10:15"),
    ):
        chat = doctor.session(patient="emily-clarke")
        assert booked in [chat.say(line) for line in lines][-1].text


def test_with_me_means_the_user_and_a_patient_is_never_in_two_places(clinic):
    neumann = clinic.user(name="neumann", practitioner="dr-neumann")
    assert "Dr. Miriam Neumann" in neumann.session().say("book Mrs Garcia with me on Thursday").text
    assert (
        clinic.user("receptionist").session().say("book Mrs Garcia with me on Thursday").asks
        == "practitioner"
    )
    chats = {name: neumann.session(patient="emily-clarke") for name in ("Huber", "Neumann")}
    for when in ("Thursday at 14:00", "Thursday at 14:30", "Thursday at 15:00"):
        turns = [(chat, chat.send(f"book {when} with Dr {name}")) for name, chat in chats.items()]
        assert sum(len(chat.reply(turn).written) for chat, turn in turns) == 1


def test_days_are_the_clinics_days(dev):
    def slot(name, start):
        schedule = {"reference": "Schedule/schedule-huber"}
        return {
            "resourceType": "Slot",
            "id": name,
            "schedule": schedule,
            "status": "free",
            "start": start,
            "end": start,
        }

    night = [slot("today", "2027-03-22T22:45:00Z"), slot("tomorrow", "2027-03-22T23:30:00Z")]
    clinic = dev.new_clinic([r for r in demo_resources() if r["resourceType"] != "Slot"] + night)
    clinic.user().session(patient="emily-clarke").say("book her tomorrow")
    assert [found["start"] for found in clinic.new("Appointment", "emily-clarke")] == [
        "2027-03-23T00:30:00+01:00"
    ]
    clinic.close()
