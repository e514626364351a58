"""The conversation, with the engine alone."""

import pytest

from tests.support.forms import SDC, Talk, answer_of, core, fhirpath, form, item, unit, when
from tucan.flow.form.extraction import observations

YES = {"answerBoolean": True}
SMOKE = item("smoke", "boolean", "Do you smoke?", required=True)
CIGARETTES = item("cigarettes", "integer", "How many cigarettes a day?", enableWhen=when("smoke", "=", **YES))
HEIGHT = item("height", "decimal", "How tall are you?", extension=[unit("cm")])
WEIGHT = item("weight", "quantity", "How much do you weigh?", extension=[unit("kg")])
NOTE = item("note", "text", "Anything else?")
VISIT = form(
    item("habits", "group", "Habits", SMOKE, CIGARETTES), item("body", "group", "Body", HEIGHT, WEIGHT), NOTE
)
BODY = {"height": [180], "weight": [82]}


def after(questionnaire, *said, **options):
    talk = Talk(questionnaire, **options)
    talk.say(*said)
    return talk


@pytest.mark.parametrize(
    ("said", "expected", "asking"),
    [
        (["yes, ten a day"], {"smoke": [True], "cigarettes": [10]}, "height"),
        (["no, and I'm 180 cm and I weigh 82 kilos"], {"smoke": [False], **BODY}, "note"),
        (["no", "a hundred and eighty, and my weight is eighty-two"], {"smoke": [False], **BODY}, "note"),
        (["no", "my weight is 82"], {"smoke": [False], "weight": [82]}, "height"),
        (["no", "82 kilos"], {"smoke": [False], "weight": [82]}, "height"),
        (["no", "170", "no, 180", "82"], {"smoke": [False], **BODY}, "note"),
        (["no", "180", "80", "sorry, I meant 82"], {"smoke": [False], **BODY}, "note"),
        (["no", "170", "82", "actually my height is 180"], {"smoke": [False], **BODY}, "note"),
        (["no", "170", "sorry, 180"], {"smoke": [False], "height": [170]}, "weight"),
        (["no", "180", "actually I do smoke"], {"smoke": [True], "height": [180]}, "cigarettes"),
        (["yes", "10", "180", "actually I don't smoke"], {"smoke": [False], "height": [180]}, "weight"),
        (["yes", "10", "go back", "go back", "no"], {"smoke": [False]}, "height"),
        (["yes", "10", "go back", "go back", "no", "go back", "yes"], {"smoke": [True]}, "cigarettes"),
        (["no", "180", "go back", "skip"], {"smoke": [False], "height": [180]}, "weight"),
        (["no", "I don't know", "pass"], {"smoke": [False]}, "note"),
        (["no", "purple", "green", "blue"], {"smoke": [False]}, "weight"),
        (["no", "purple", "pardon?", "how much is left", "help", "green"], {"smoke": [False]}, "height"),
        (["no", "18000"], {"smoke": [False]}, "height"),
        (["no", "251", "252", "252"], {"smoke": [False], "height": [252]}, "weight"),
        (["no", "180", "82", "pause", "what was that noise", "continue"], {"smoke": [False], **BODY}, "note"),
        (
            ["no", "180", "82", "I don't know why my weight is up"],
            {"smoke": [False], **BODY, "note": ["I don't know why my weight is up"]},
            None,
        ),
        (["no", "180", "80", "skip", "no", "my weight", "82"], {"smoke": [False], **BODY}, None),
        (["no", "180", "80", "skip", "no, I weigh 82"], {"smoke": [False], **BODY}, None),
        (["no", "180", "82", "skip", "change smoking to yes"], {"smoke": [True], **BODY}, "cigarettes"),
    ],
)
def test_answers_corrections_and_commands(said, expected, asking):
    talk = after(VISIT, *said)
    assert (talk.answers, talk.asking, talk.state.ending) == (expected, asking, None)


@pytest.mark.parametrize(
    ("said", "expected", "asking"),
    [
        (["no fever"], {"fever": [False]}, "cough"),
        (["no, fever though"], {"cough": [False], "fever": [True]}, "why"),
        (["yes", "no", "no cough"], {"cough": [True], "fever": [False], "why": ["no cough"]}, "weight"),
        (
            ["yes", "no", "a cold", "I meant the flu"],
            {"cough": [True], "fever": [False], "why": ["the flu"]},
            "weight",
        ),
        (
            ["yes", "no", "a cold", "I want to change my answer about the cough"],
            {"cough": [True], "fever": [False], "why": ["a cold"]},
            "cough",
        ),
        (["yes", "no", "go back to the cough"], {"cough": [True], "fever": [False]}, "cough"),
        (
            ["yes", "no", "a change of weight"],
            {"cough": [True], "fever": [False], "why": ["a change of weight"]},
            "weight",
        ),
    ],
)
def test_words_go_to_the_item_that_they_are_about(said, expected, asking):
    symptoms = (item(name, "boolean", f"Do you have a {name}?") for name in ("cough", "fever"))
    talk = after(form(*symptoms, item("why", "text", "Reason"), WEIGHT), *said)
    assert (talk.answers, talk.asking) == (expected, asking)


def test_the_same_in_german():
    asked = [
        item("smoke", "boolean", "Rauchen Sie?"),
        CIGARETTES | {"text": "Wie viele Zigaretten am Tag?"},
        HEIGHT | {"text": "Größe"},
        WEIGHT | {"text": "Gewicht"},
    ]
    talk = after(
        form(*asked), "ja so zehn am Tag", "ich bin eins siebzig groß und wiege 82 Kilo", language="de"
    )
    assert talk.say("nein, meine Größe ist 1,80").startswith("Notiert: Größe: 180 cm.")
    assert talk.answers == {"smoke": [True], "cigarettes": [10], **BODY}


def test_what_is_easy_to_mishear_is_read_back_at_once_and_all_at_the_end():
    talk = Talk(VISIT)
    assert talk.say("no") == "Body. How tall are you? In cm, please."
    assert talk.say("five foot ten").startswith("Noted: 177.8 cm. How much")
    assert talk.say("how many more questions?").startswith("Questions done: 2. Still to come: about 2.")
    assert talk.say("skip", "*Nothing* <b>new</b>").splitlines()[1:] == [
        *("Do you smoke? no.", "How tall are you? 177.8 cm.", "How much do you weigh? left open."),
        *("Anything else? *Nothing* <b>new</b>.", "Is all of that right?"),
    ]


@pytest.mark.parametrize("first", [["skip"], ["don't know"], ["um", "er", "hm"]])
def test_an_open_required_item_is_never_passed_off_as_complete(first):
    talk = after(VISIT, *first, "180", "82", "nothing", "yes")
    assert (talk.state.ending, talk.response["status"]) == ("confirmed", "in-progress")
    assert [slot.item.id for slot, _ in talk.progress.open_items()] == ["smoke"]


@pytest.mark.parametrize(
    ("said", "ending"),
    [
        (["no"], "declined"),
        (["my chest hurts"], "emergency"),
        (["yes", "can I speak to a real person"], "person"),
        (["yes", "no", "180", "82", "pause", "I can't breathe"], "emergency"),
        (["yes", "no", "180", "82", "skip", "yes but I have chest pain"], "emergency"),
        (["yes", "no", "180", "82", "no chest pain, no stiff neck"], None),
        (["yes", "no", "180", "82", "a stiff neck"], "emergency"),
        (["yes", "yes", "ninety"], "emergency"),
        (["yes", "cancel the form"], "quit"),
    ],
)
def test_endings(said, ending):
    overlay = {"redFlags": "stiff neck", "fields": {"cigarettes": {"redFlags": [">= 90"]}}}
    talk = after(VISIT, *said, overlay=overlay, consent=False)
    assert (talk.state.ending, "112" in talk.state.say) == (ending, ending == "emergency")


def test_the_birth_date_gate_opens_only_for_the_date():
    def gate(*said):
        talk = after(VISIT, *said, overlay={"checkBirthDate": True}, born="1980-03-23")
        return talk.asking, talk.state.ending

    assert gate("23 March 1981", "23 March 1980") == ("smoke", None)
    assert gate("skip", "yes", "I don't smoke", "23 March 1980") == (None, "identity")


@pytest.mark.parametrize(
    "condition",
    [
        {"enableWhen": when("smoke", "=", **YES)},
        {"extension": [fhirpath("enableWhenExpression", answer_of("smoke"))]},
    ],
)
def test_the_answer_to_a_question_that_was_disabled_is_left_out_with_all_that_hangs_on_it(condition):
    brand = item("brand", "string", "Which brand?", enableWhen=when("n", "exists", **YES))
    twice = item("twice", "integer", extension=[fhirpath("calculatedExpression", f"{answer_of('n')} * 2")])
    talk = after(
        form(SMOKE, item("n", "integer", "How many?", **condition), brand, twice), "yes", "10", "Blue"
    )
    assert talk.answers["twice"] == [20]
    talk.say("I don't smoke", "yes")
    assert (talk.answers, talk.response["status"]) == ({"smoke": [False]}, "completed")


@pytest.mark.parametrize(
    "condition",
    [
        {"enableWhen": when("ill", "=", **YES)},
        {"extension": [fhirpath("enableWhenExpression", answer_of("ill"))]},
    ],
)
def test_each_repeat_reads_its_own_answers(condition):
    inner = item("ill", "boolean", "Are they ill?"), item("with", "string", "With what?", **condition)
    talk = after(
        form(item("kin", "group", "Relative", *inner, repeats=True)),
        "yes",
        "gout",
        "yes",
        "no",
        "yes",
        "yes",
        "flu",
        "no",
    )
    assert [[answer["linkId"] for answer in repeat["item"]] for repeat in talk.response["item"]] == [
        ["ill", "with"],
        ["ill"],
        ["ill", "with"],
    ]
    assert talk.state.phase == "COMPLETING"


@pytest.mark.parametrize(
    ("kind", "wanted", "said", "holding"),
    [
        ("integer", {"answerInteger": 5}, "6", "!= > >="),
        ("decimal", {"answerDecimal": 0.3}, "0.3", "= >= <="),
        ("quantity", {"answerQuantity": {"value": 2, "code": "kg"}}, "900 grams", "!= < <="),
        ("date", {"answerDate": "2020-05-01"}, "30 April 2020", "!= < <="),
        ("dateTime", {"answerDateTime": "2020-05-01T12:00:00Z"}, "1 May 2020 at 2 pm", "= >= <="),
        ("time", {"answerTime": "13:30:00"}, "half past two in the afternoon", "!= > >="),
        ("string", {"answerString": "b"}, "b", "= >= <="),
        ("integer", {"answerInteger": 5}, "skip", "!="),
    ],
)
def test_every_operator(kind, wanted, said, holding):
    operators = ["=", "!=", ">", "<", ">=", "<="]
    talk = after(
        form(item("q", kind, "Value"), *(item(o, enableWhen=when("q", o, **wanted)) for o in operators)), said
    )
    assert [need.slot.item.id for need in talk.progress.needs()] == holding.split()


@pytest.mark.parametrize(
    ("asked", "bad", "reason", "good"),
    [
        (item("q", "integer", extension=[core("minValue", valueInteger=1)]), "0", "least", "1"),
        (
            item("q", "date", extension=[core("maxValue", valueDate="2020-01-01")]),
            "2020-01-02",
            "latest",
            "2019-12-31",
        ),
        (
            item("q", "decimal", extension=[core("maxDecimalPlaces", valueInteger=1)]),
            "1.25",
            "decimal places",
            "1.2",
        ),
        (item("q", maxLength=2), "abc", "at most 2", "ab"),
        (item("q", extension=[core("regex", valueString="(a+)+b")]), "a" * 60, "form", "aab"),
        (
            item(
                "q",
                "choice",
                options=["red", "blue"],
                repeats=True,
                extension=[core("questionnaire-maxOccurs", valueInteger=1)],
            ),
            "red and blue",
            "at most 1",
            "red",
        ),
        (item("q", "url"), "the usual one", "did not get", "https://example.org/a"),
        (item("q", "integer"), "2.5", "whole number", "2"),
    ],
)
def test_limits(asked, bad, reason, good):
    talk = Talk(form(asked))
    assert (reason in talk.say(bad), talk.answers) == (True, {})
    assert (talk.say(good) and list(talk.answers)) == ["q"]


@pytest.mark.parametrize(
    ("asked", "said", "value"),
    [
        (
            item("q", "choice", options=["Yes, often", "Yes, rarely", "Ask me"], repeats=True),
            ["Yes, rarely and ask me"],
            ["Yes, rarely", "Ask me"],
        ),
        (item("q", "choice", options=["Skip", "Don't know"]), ["don't know"], ["Don't know"]),
        (item("q", "open-choice", options=["Tea", "Coffee"]), ["tea with honey"], ["tea with honey"]),
        (item("q", "decimal", "BMI", extension=[unit("kg/m2")]), ["22.5 kg/m2"], [22.5]),
        (item("q", "decimal", "Birth weight (g)"), ["3.2 kilos"], [3200]),
        (item("q", "decimal", "Base excess"), ["-2.5"], [-2.5]),
        (item("q", "date", "Start date"), ["1 May 2027"] * 2, ["2027-05-01"]),
        (item("q", "date", "When was that?"), ["three months ago"] * 2, ["2026-12"]),
        (
            item("q", "dateTime", "When did it happen?"),
            ["yesterday at half past six in the evening"],
            ["2027-03-21T18:30:00+01:00"],
        ),
        (item("q", "time", "Bedtime"), ["ten thirty", "ten thirty pm"], ["22:30:00"]),
        (
            item("q", "string", "Name of the hospital"),
            ["Hospital for Sick Children"],
            ["Hospital for Sick Children"],
        ),
        (item("q", "string", "Policy number"), ["abc-1234-xyz"], ["abc-1234-xyz"]),
    ],
)
def test_each_type_takes_its_last_words_and_no_earlier_ones(asked, said, value):
    talk = after(form(asked), *said[:-1])
    assert talk.answers == {}
    talk.say(said[-1])
    assert talk.answers == {"q": value}


def test_defaults_the_chart_and_what_cannot_be_said():
    hidden = core("questionnaire-hidden", valueBoolean=True)
    talk = Talk(
        form(
            item("site", initial=[{"valueString": "Berlin"}], extension=[hidden]),
            item("fixed", "integer", "Ward", initial=[{"valueInteger": 4}], readOnly=True),
            item("visits", "integer", "Visits", initial=[{"valueInteger": 1}]),
            item("city", "string", "City"),
            item("job", "string", "Job"),
            item("card", "attachment", "Card", required=True),
        ),
        known={"city": [{"valueString": "Bonn"}], "job": [{"valueString": "Cook"}]},
    )
    assert (talk.state.say, talk.answers) == (
        "I have this: Visits: 1. Is that right?",
        {"site": ["Berlin"], "fixed": [4]},
    )
    said = talk.say("no, 2", "yes", "yes but not any more", "Baker")
    assert ("Berlin" in said, "Card: left for the practice team." in said) == (False, True)
    talk.say("yes")
    assert talk.answers == {
        "site": ["Berlin"],
        "fixed": [4],
        "visits": [2],
        "city": ["Bonn"],
        "job": ["Baker"],
    }
    assert talk.response["status"] == "in-progress"


def test_lists_and_items_under_answers():
    since = item("since", "date", "Since when?")
    lists = form(
        item(
            "has", "choice", "Which illnesses do you have?", since, options=["gout", "asthma"], repeats=True
        ),
        item("drugs", "string", "Medicine", repeats=True),
    )
    talk = Talk(lists)
    assert "About gout: Since when?" in talk.say("both")
    talk.say("2019", "2020", "aspirin", "yes", "ramipril", "metformin", "that's all")
    assert talk.answers == {
        "has": ["gout", "asthma"],
        "since": ["2019", "2020"],
        "drugs": ["aspirin", "ramipril", "metformin"],
    }
    talk.say("change my illnesses", "only asthma")
    assert ("since" in talk.answers, talk.asking) == (False, "since")
    assert after(lists, "neither", "none").state.phase == "COMPLETING"


def test_scores_by_weight_and_a_total_that_needs_all_its_items():
    options = [
        {"valueCoding": {"code": c}, "extension": [core("ordinalValue", valueDecimal=w)]}
        for c, w in (("low", 1), ("high", 3))
    ]
    scored = form(
        *(item(name, "choice", name, options=options) for name in ("mood", "sleep")),
        item("total", "integer", "Total score"),
        item(
            "weights",
            "decimal",
            extension=[fhirpath("calculatedExpression", "%resource.item.answer.value.weight().sum()")],
        ),
    )
    assert after(scored, "low", "high").answers == {
        "mood": ["low"],
        "sleep": ["high"],
        "total": [4],
        "weights": [4],
    }
    assert "total" not in after(scored, "low", "skip").answers


def test_a_panel_is_extracted_with_its_components():
    def coded(code, *marks):
        return {"code": [{"system": "http://loinc.org", "code": code}], "extension": list(marks)}

    part = {"url": f"{SDC}observationExtract", "valueCode": "component"}
    halves = (
        item(code, "integer", code, **coded(code, part, unit("mm[Hg]"))) for code in ("8480-6", "8462-4")
    )
    panel = item(
        "bp",
        "group",
        None,
        *halves,
        **coded("85354-9", {"url": f"{SDC}observationExtract", "valueBoolean": True}),
    )
    [(_, said)] = observations(after(form(panel, NOTE), "138", "84", "no").progress.sheet)
    assert [part["valueQuantity"]["value"] for part in said["component"]] == [138, 84]
