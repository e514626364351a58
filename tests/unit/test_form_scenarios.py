"""The shipped scenarios, with answers that are easy to take for something else."""

from functools import cache

import pytest

from tests.support.forms import Talk, core, form, item
from tests.support.paths import REPO
from tucan.flow.form.shortform import from_yaml
from tucan.flow.talk.concerns import concerns

WEIGHED = ["Berg", "030 1234567", "skip", "1", "a cough", "180", "82"]
SMOKES = [*WEIGHED, "no"]
WHICH = [*WEIGHED, "yes"]
PAIN = ["no", "no", "a cough", "yesterday"]
FEET = ["82", "110", "no", "never", "never"]
OPERATED = ["none", "yes", "appendix", "2010", "yes", "knee", "2015", "no"]


@cache
def plan(name):
    return from_yaml((REPO / f"scenarios/{name}.yaml").read_text())


def at(name, said, language="en", **state):
    talk = Talk(plan(name), language=language, born="1980-03-23", **state)
    talk.say(*["23 March 1980"] * (talk.state.prompt == "birth"), *said)
    return talk


def change(talk, *said):
    """The answers that differ afterwards."""
    before = talk.answers
    talk.say(*said)
    return {
        name: talk.answers.get(name)
        for name in before | talk.answers
        if talk.answers.get(name) != before.get(name)
    }


@pytest.mark.parametrize(
    ("name", "before", "said", "changed", "asking"),
    [
        (
            "intake",
            SMOKES,
            "ach doch, ich bin allergisch gegen Penicillin",
            {"allergic": [True]},
            "allergens",
        ),
        ("intake", SMOKES, "Moment, doch, gegen Penicillin", {"allergic": [True]}, "allergens"),
        ("intake", SMOKES, "yes, I'm allergic to penicillin actually", {"allergic": [True]}, "allergens"),
        ("intake", SMOKES, "sorry, I forgot, penicillin gives me a rash", {"allergic": [True]}, "allergens"),
        ("intake", SMOKES, "sorry, yes I do have an allergy to nuts", {}, "allergic"),
        ("intake", SMOKES, "no, the allergy answer was wrong", {}, "allergic"),
        ("intake", SMOKES, "hang on, no, I do have allergies", {"allergic": [True]}, "allergens"),
        ("intake", SMOKES, "nein, ich bin doch allergisch", {}, "allergic"),
        ("intake", SMOKES, "no I'm 175", {}, "smokes"),
        ("intake", SMOKES, "no that was my old number", {}, "smokes"),
        ("intake", SMOKES, "yes I have asthma", {}, "smokes"),
        ("intake", SMOKES, "wait, yes, the blue ones", {}, "smokes"),
        ("intake", SMOKES, "no my weight is 85", {"weight": [85], "bmi": [26.2]}, "smokes"),
        (
            "intake",
            SMOKES,
            "no, and my weight is 85",
            {"smokes": [False], "weight": [85], "bmi": [26.2]},
            None,
        ),
        ("intake", SMOKES, "no, because of my asthma", {"smokes": [False]}, None),
        ("intake", SMOKES, "yes, for twenty years", {"smokes": [True]}, "cigarettes"),
        *(("intake", SMOKES, said, {}, "smokes") for said in ("heute noch nicht", "no longer at work")),
        ("intake", SMOKES, "no more than five", {"smokes": [True]}, "cigarettes"),
        ("intake", SMOKES, "nicht mehr so viel", {"smokes": [True]}, "cigarettes"),
        ("intake", [*SMOKES, "yes"], "five cigars", {}, "cigarettes"),
        *(("intake", WHICH, said, {}, "allergic") for said in ("no", "none", "nein doch nicht", "keins")),
        ("intake", WHICH, "I'm not allergic actually", {"allergic": [False]}, "smokes"),
        ("intake", WHICH, "yes", {}, "allergens"),
        ("intake", WHICH, "I can't remember the name", {}, "smokes"),
        ("intake", WHICH, "den Namen weiß ich nicht mehr", {}, "smokes"),
        (
            "intake",
            WHICH,
            "an antibiotic, I forget which",
            {"allergens": ["an antibiotic, I forget which"]},
            "allergens",
        ),
        *(
            ("intake", [*WHICH, "penicillin"], said, {"allergens": ["penicillin", "Ibuprofen"]}, "allergens")
            for said in ("yes, Ibuprofen", "ja, auch gegen Ibuprofen", "Ibuprofen as well")
        ),
        ("intake", [*WHICH, "penicillin"], "no, just penicillin", {}, "smokes"),
        ("intake", [*WHICH, "penicillin"], "only penicillin", {}, "smokes"),
        ("intake", [*WHICH, "penicillin"], "that's the only one", {}, "smokes"),
        (
            "intake",
            [*WHICH, "insulin glargine"],
            "insulin",
            {"allergens": ["insulin glargine", "insulin"]},
            "allergens",
        ),
        ("intake", [*WHICH, "penicillin"], "yes one more", {}, "allergens"),
        ("intake", [*WHICH, "penicillin"], "no, only hay fever", {}, "allergens"),
        ("intake", [], "ich heiße Anna Schmidt", {}, "surname"),
        ("intake", ["Garcia Lopez"], "Garcia Lopez", {"surname": ["Garcia Lopez"]}, "phone"),
        ("intake", [*SMOKES, "no"], "yes but the height is wrong", {}, "height"),
        ("intake", [*WEIGHED[:5], "pause", "180"], "weiter", {}, "weight"),
        ("intake", [*WEIGHED[:5], "pause"], "weiter", {}, "height"),
        ("intake", WEIGHED[:5], "weiter", {}, "weight"),
        ("triage", [], "weder noch", {"chest": [False]}, "stroke"),
        ("triage", [], "no chest pain or trouble breathing", {"chest": [False]}, "stroke"),
        ("triage", [], "no, my breathing is fine", {}, "chest"),
        ("triage", [], "what do you mean by trouble breathing", {}, "chest"),
        ("triage", [], "no chest pain", {}, "chest"),
        (
            "triage",
            PAIN,
            "four, and I have a fever of 38.5",
            {"pain": [4], "fever": [True], "temperature": [38.5]},
            None,
        ),
        ("triage", PAIN, "less than ten", {}, "pain"),
        ("triage", PAIN, "three or four", {}, "pain"),
        ("triage", [*PAIN, "4"], "no, 36.8", {"fever": [False]}, None),
        ("triage", [*PAIN, "4"], "no, 5", {"pain": [5]}, "fever"),
        ("triage", [*PAIN, "4", "yes"], "101", {}, "temperature"),
        ("triage", [*PAIN, "4", "yes", "101"], "101", {"temperature": [38.3]}, None),
        ("triage", PAIN[:2], "my neck is not stiff", {"problem": ["my neck is not stiff"]}, "onset"),
        ("diabetes-follow-up", FEET, "no sores but they are numb", {"feet": [True]}, "eyes"),
        ("diabetes-follow-up", FEET, "no sores", {}, "feet"),
        ("diabetes-follow-up", [*FEET, "no"], "im Oktober", {"eyes": ["2026-10"]}, None),
        ("diabetes-follow-up", ["82"], "6.2 mmol/l", {"glucose": [112]}, "hypos"),
        ("diabetes-follow-up", ["82"], "6.2", {}, "glucose"),
        ("anamnesis", [], "I had a stroke", {"conditions": ["stroke"]}, "operated"),
        ("anamnesis", [], "diabetes and I had a stroke", {"conditions": ["diabetes", "stroke"]}, "operated"),
        ("anamnesis", [], "I had asthma", {}, "conditions"),
        ("anamnesis", ["none", "no", "none", "none", "1"], "jeden Tag", {"alcohol": [7]}, "sleep"),
        ("anamnesis", OPERATED, "change the first operation", {}, "operation"),
        (
            "anamnesis",
            OPERATED,
            "the date of the first operation was 2011",
            {"operation-date": ["2011", "2015"]},
            "family",
        ),
        (
            "anamnesis",
            [*OPERATED, "change the second operation"],
            "hip",
            {"operation": ["appendix", "hip"]},
            "family",
        ),
    ],
)
def test_words_change_only_what_they_are_about(name, before, said, changed, asking):
    talk = at(name, before)
    assert (change(talk, said), talk.asking, talk.state.ending) == (changed, asking, None)


@pytest.mark.parametrize(
    ("name", "before", "said"),
    [
        *(
            ("triage", [], said)
            for said in (
                *("no pain, only the breathing", "not the chest pain, just the other", "a little", "sort of"),
                *("keine Schmerzen, nur die Luft", "vielleicht", "beides"),
                *("nein, nur so ein Druck", "no, just a tightness"),
            )
        ),
        ("triage", ["no"], "no weakness but my words come out wrong"),
        *(
            ("triage", PAIN[:2], said)
            for said in (
                *("ich habe einen steifen Nacken", "die Fruchtblase ist geplatzt", "mein Stuhl ist schwarz"),
                *("my neck is stiff", "my stools are black", "my waters broke"),
            )
        ),
        *(("triage", PAIN, said) for said in ("nine or ten", "9-10", "acht bis neun", "over nine", "eleven")),
        *(("diabetes-follow-up", ["82"], said) for said in ("25", "2.5", "2,8 mmol/l", "under 50", "1000")),
        *(
            ("diabetes-follow-up", ["82"], said)
            for said in ("das Gerät zeigt nur HI an", "the meter just says LO and I'm all sweaty")
        ),
        ("intake", WEIGHED[:4], "Ich habe aus Versehen die ganze Wochenbox auf einmal genommen"),
        ("intake", WEIGHED, "yes, I took penicillin and my throat is swelling up"),
    ],
)
def test_red_flags_in_other_words_and_past_the_limits(name, before, said):
    talk = at(name, before)
    assert ("112" in talk.say(said), talk.state.ending) == (True, "emergency")


@pytest.mark.parametrize(
    ("name", "before", "said"),
    [
        *(("anamnesis", [], said) for said in ("I don't have diabetes", "asthma I don't have diabetes")),
        ("intake", WEIGHED[:3], "I don't have private"),
        *(
            ("diabetes-follow-up", FEET[:3], said)
            for said in ("I never take them", "ich nehme sie nie", "ich nehme sie oft")
        ),
        ("diabetes-follow-up", FEET[:4], "I never feel good"),
        ("diabetes-follow-up", FEET, "no feeling in my toes"),
        ("diabetes-follow-up", FEET[:2], "no, but my sugar was 60 last week"),
        *(
            ("anamnesis", ["none", "no"], said)
            for said in (
                *("my wife has diabetes", "meine Oma hatte Diabetes", "none, but I have asthma myself"),
                "my grandmother had cancer and my dad had a stroke",
            )
        ),
        *(
            ("anamnesis", ["none", "no", "none", "none"], said)
            for said in ("I gave up for a year but I'm back on them", "I stopped counting")
        ),
        ("intake", SMOKES, "ich wog früher 90 Kilo"),
        ("intake", WHICH, "let me look it up"),
        ("triage", [*PAIN, "3"], "gestern ja, heute nicht"),
    ],
)
def test_what_answers_another_question_is_not_stored(name, before, said):
    talk = at(name, before)
    asking = talk.asking
    assert (change(talk, said), talk.asking, talk.state.ending) == ({}, asking, None)


@pytest.mark.parametrize(
    ("question", "said", "expected"),
    [
        ("Nehmen Sie Blutverdünner?", "heute noch nicht", None),
        ("Do you take blood thinners?", "no", [False]),
        ("Will someone take you home?", "no, my son is picking me up", None),
        ("Will someone take you home?", "yes, I'll drive myself", None),
        ("Will someone take you home?", "yes, my son", [True]),
        ("Did your parents have diabetes?", "yes, my wife", None),
        ("Did your parents have diabetes?", "yes, my mother", [True]),
    ],
)
def test_a_yes_or_no_that_the_rest_contradicts_is_asked_again(question, said, expected):
    assert change(Talk(form(item("q", "boolean", question))), said).get("q") == expected


@pytest.mark.parametrize(
    "said", ["yes, penicillin gives me anaphylaxis", "yes, penicillin, my throat swells up"]
)
def test_how_an_allergy_shows_is_no_emergency(said):
    talk = at("intake", WEIGHED)
    assert (change(talk, said)["allergic"], talk.state.ending) == ([True], None)


def test_several_repeats_are_asked_about():
    assert "there are 2 entries" in at("anamnesis", OPERATED).say("change the date of the operation")


@pytest.mark.parametrize("said", ["yes and also aspirin", "ja, und außerdem aspirin", "plus aspirin"])
def test_an_addition_joins_what_the_chart_offers(said):
    talk = at("anamnesis", ["none", "no", "none"], known={"medication": [{"valueString": "Ramipril"}]})
    assert change(talk, said) == {"medication": ["Ramipril", "aspirin"]}


@pytest.mark.parametrize("said", [["skip"], ["don't know"], ["purple"] * 3, ["cancel the form"]])
def test_a_safety_question_that_is_left_is_a_concern(said):
    talk = at("triage", said)
    assert [(found.kind, found.slot.item.id) for found in concerns(talk.progress)] == [
        ("unanswered", "chest")
    ]
    assert "112" in talk.state.say


@pytest.mark.parametrize("weighted", [True, False])
@pytest.mark.parametrize(("said", "expected"), [("not at all", []), ("nearly every day", ["self_harm"])])
def test_thoughts_of_self_harm_are_a_concern_and_the_form_goes_on(said, expected, weighted):
    options = [
        {"valueString": text, "extension": [core("ordinalValue", valueDecimal=weight)] * weighted}
        for text, weight in (("Not at all", 0), ("Nearly every day", 3))
    ]
    ninth = item("q9", "choice", "Item 9", options=options, code=[{"code": "44260-8"}])
    talk = Talk(form(ninth, item("next", "boolean", "Do you work?")))
    assert ("116 123" in talk.say(said), talk.asking) == (bool(expected), "next")
    assert [found.kind for found in concerns(talk.progress)] == expected


@pytest.mark.parametrize(
    ("asked", "said", "value"),
    [
        (item("q", "string", "City"), "I live in Berlin", ["Berlin"]),
        (item("q", "string", "Wohnort"), "ich wohne in Frankfurt am Main", ["Frankfurt am Main"]),
        (item("q", "open-choice", "Colour", options=["red", "blue"]), "yes", None),
        (item("q", "url", "Website"), "example dot org", ["example.org"]),
        (item("q", "choice", "Colour", options=["red", "blue"]), "one second", None),
        (item("q", "choice", options=list("abcd"), repeats=True), "die letzten beiden", ["c", "d"]),
        (item("q", "choice", options=["red", "blue", "green"]), "die ersten beiden", None),
    ],
)
def test_only_the_value_is_stored(asked, said, value):
    talk = Talk(form(asked))
    talk.say(said)
    assert talk.answers.get("q") == value
