"""Lines in which one word, lost or misplaced, would make another record."""

import re
from datetime import datetime

import pytest

from tests.support.paths import NOW


@pytest.mark.parametrize(
    ("text", "pointed_out"),
    [
        ("x-ray left knee for right knee pain", True),
        ("x-ray left knee for left knee pain", False),
        ("x-ray both knees for right knee pain", False),
    ],
)
def test_imaging_of_the_side_that_does_not_hurt_is_pointed_out(doctor, text, pointed_out):
    reply = doctor.session(patient="sarah-garcia").say(text)
    assert reply.form["formId"] == "confirm-action"
    assert ("Check the side" in reply.text) == pointed_out


def test_a_later_name_does_not_take_a_write_from_the_open_chart(clinic, doctor):
    chat = doctor.session(patient="sarah-garcia")
    asked = chat.say("bp 141/91 and Emil Becker temp 38.5")
    assert "Which patient?" in asked.text
    text = chat.answer(asked, value="Sarah Garcia").text
    assert re.search(r"Sarah Garcia[^\n]*141/91", text), text
    assert re.search(r"Emil Becker[^\n]*38\.5", text), text


@pytest.mark.parametrize(
    ("patient", "text", "shown"),
    [
        ("john-garcia", "delete today's blood pressure", "no such value"),
        ("john-garcia", "Blutdruck von heute löschen", "nichts geändert"),
        ("sarah-garcia", "John Garcia is here, stop her ramipril", "Which patient?"),
        ("lukasz-wisniewski", "torasemide to 20 mg od for 3 days", "the old dose does not come back"),
        ("sarah-garcia", "metformin to 2000 mg daily", "How often is the whole of 2000 mg"),
        ("hans-mueller-1949", "hold Marcumar today", "until it is resumed"),
        ("juan-garcia", "is he on steroids", "Budesonid"),
        ("lukasz-wisniewski", "is he on heart medication", "Torasemid"),
        ("sarah-garcia", "diazepam 5 mg this evening", "Only today, or for longer?"),
        ("hans-mueller-1949", "Marcumar heute auf 6 mg", "Nur heute oder länger?"),
        ("hans-mueller-1949", "Marcumar auf 1 1/2 Tabletten", "auf zwei Arten"),
        ("hans-mueller-1949", "Marcumar auf 1,5 Tabletten", "4,5 mg"),
        ("hans-mueller-1949", "Marcumar auf 3 mg montags", "auch an anderen Tagen"),
        ("sarah-garcia", "morphine drops 5 qds", "5 of what?"),
        ("sarah-garcia", "Ibuprofen Saft 3x5", "5 wovon?"),
        ("juan-garcia", "prednisolone 5 mg 8 tablets od 5 days", "8 tablets at a time?"),
        ("ingrid-schulze", "MTX auf 20 mg wöchentlich", "20 mg, oral, 1× wöchentlich, freitags"),
        ("sarah-garcia", "order urgent CRP, HbA1c in 3 months", "order CRP, urgent."),
        ("sarah-garcia", "cancel her blood test appointment", "No appointment fits"),
        ("sarah-garcia", "Dr Huber works this Friday 8-10", "On which weekdays?"),
        ("sarah-garcia", "neue Adresse: Lindenweg 3, 10827 Berlin ab April", "Wie lautet die Adresse?"),
        ("sarah-garcia", "neue Adresse: Lindenweg 3, 60311 Frankfurt am Main", "Eintragen: Adresse"),
        ("sarah-garcia", "charge: GOÄ 1 yesterday", "a charge for today"),
        ("sarah-garcia", "abrechnen: GOÄ 1 stornieren", "für heute erfasst"),
        ("sarah-garcia", "new number 0172 9998887", "It replaces +49 30 23125107"),
        ("petra-meier", "Fentanyl 100 µg alle 3 Tage", "Warnung"),
        ("john-garcia", "denosumab 60 mg sc monthly", "Warning"),
        ("john-garcia", "denosumab 60 mg sc every 6 months", "Shall I go ahead?"),
        ("john-garcia", "Seretide 25/250 bd", "1 puff"),
        ("sarah-garcia", "AU vom 19.3. bis 24.3.", "19.03.2027 bis einschließlich Mi., 24.03.2027"),
    ],
)
def test_no_word_of_a_line_is_lost(doctor, patient, text, shown):
    reply = doctor.session(patient=patient).say(text)
    assert shown.lower() in reply.text.lower()
    assert reply.written == []


@pytest.mark.parametrize(
    ("patient", "first", "then", "shown"),
    [
        ("willem-van-der-berg", "Lantus 10 IE abends", "Lantus auf 0-0-4", "(4 I.E., "),
        (
            "emily-clarke",
            "zopiclone 3.75 mg nocte prn",
            "zopiclone to 7.5 mg nocte",
            "(7.5 mg, 1× a day, at night, as needed",
        ),
        ("hans-mueller-1972", "co-codamol 8/500 2 tabs qds", "co-codamol to 30/500", "How many at a time?"),
        ("petra-meier", "L-Thyroxin auf 100 µg", "L-Thyroxin auf 1/2-0-0", "Tabletten unklar"),
        ("john-garcia", "book a blood test on Thursday at 11", "cancel his blood test appointment", "11:00"),
    ],
)
def test_a_change_builds_on_what_was_written_before(doctor, patient, first, then, shown):
    chat = doctor.session(patient=patient)
    reply = chat.say(first)
    assert reply.written or chat.answer(reply, approve=True).written
    assert shown in chat.say(then).text


def test_a_weekday_that_answers_is_in_the_week_that_was_named(doctor):
    chat = doctor.session(patient="petra-meier")
    assert "02.04.2027" in chat.answer(chat.say("AU bis Ende nächster Woche"), value="Freitag").text


@pytest.mark.parametrize(
    ("patient", "text", "answer", "shown"),
    [
        ("petra-meier", "book next Thursday at 11", "this week", "Thu 25 Mar"),
        ("emily-clarke", "Termin nächsten Donnerstag um 11", "nächste Woche", "Do., 01.04."),
        (None, "Dr Neumann is away next Thursday", "next week", "1 Apr"),
        ("hans-mueller-1972", "Metoprolol eine halbe Tablette morgens", "95 mg", "(47,5 mg"),
        ("petra-maier", "paracetamol 2 tablets qds", "500 mg", "(1000 mg"),
        ("petra-maier", "co-codamol 2 tabs qds", "30/500", "(2 tablet"),
        ("petra-maier", "amoxicillin 10 ml tds for 7 days", "5 ml", "in the whole 5 ml"),
        ("petra-meier", "doxycycline 100 mg for 7 days", "once", "How often?"),
        ("juan-garcia", "Folsäure 5 mg 1-0-0 montags", "wöchentlich", "montags"),
    ],
)
def test_an_answer_keeps_the_rest_of_the_line(doctor, patient, text, answer, shown):
    chat = doctor.session(patient=patient)
    assert shown in chat.answer(chat.say(text), value=answer).text


def test_a_drug_that_was_stopped_later_is_in_the_history_of_its_time(clinic, doctor):
    chat = doctor.session(patient="juan-garcia")
    for when, text in (
        ("2025-01-06T09:00+01:00", "cetirizine 10 mg od"),
        (NOW, "stop cetirizine"),
    ):
        clinic.set(frozen_at=datetime.fromisoformat(when))
        assert chat.answer(chat.say(text), approve=True).written
    assert "Cetirizine" in chat.say("medication in November").text


@pytest.mark.parametrize(
    "text", ["ramipril to 1/2-0-0", "ramipril to half a tablet", "ramipril to 1 1/2-0-0"]
)
def test_an_answer_that_will_be_halved_is_asked_for_as_a_strength(doctor, text):
    chat = doctor.session(patient="sarah-garcia")
    chat.answer(chat.say("ramipril to 10 mg od"), approve=True)
    chat.answer(chat.say("ramipril to 7.5 mg od"), approve=True)
    asked = chat.say(text)
    assert "how strong is each" in asked.text.lower()
    assert "Ramipril 5 mg (2.5 mg" in chat.answer(asked, value="5 mg").text
