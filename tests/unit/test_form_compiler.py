"""What a clinic writes: faults by their place, what is not supported, short forms and PDFs."""

import json
import re
import subprocess
from io import BytesIO

import pytest
from reportlab.pdfgen.canvas import Canvas

from tests.support.forms import Talk, answer_of, core, fhirpath, form, item, when
from tests.support.paths import REPO, TUCAN
from tucan.chart.validation import fault_in
from tucan.flow.form.compiler import BrokenFormError, compile_form
from tucan.flow.form.pdf import draft_from_pdf
from tucan.flow.form.shortform import from_yaml
from tucan.flow.form.source import Overlay

YES = {"answerBoolean": True}
A = item("a", "boolean", "A?")


def faults(work, *args):
    with pytest.raises(BrokenFormError) as caught:
        work(*args)
    return caught.value.faults


def calculated(expression, **more):
    return item("b", "integer", extension=[fhirpath("calculatedExpression", expression, **more)])


def nested(levels):
    return item(f"g{levels}", "group", None, nested(levels - 1)) if levels > 1 else A


@pytest.mark.parametrize(
    ("items", "place", "cause"),
    [
        ([A, item("g", "group", None, A)], "item[1].item[0].linkId", "duplicate linkId a"),
        ([item("b", enableWhen=when("x", "=", **YES))], "item[0].enableWhen[0] (b)", "unknown item, x"),
        (
            [A, item("b", enableWhen=when("a", "=", answerString="y"))],
            "item[1].enableWhen[0] (b)",
            "does not fit",
        ),
        (
            [A | {"enableWhen": when("b", "exists", **YES)}, item("b", enableWhen=when("a", "=", **YES))],
            "item[0]",
            "a -> b -> a",
        ),
        ([item("g", "group", None, A, enableWhen=when("a", "=", **YES))], "item[0]", "cycle"),
        (
            [A | {"enableWhen": when("b", ">", answerInteger=1)}, calculated(f"{answer_of('a')}.count()")],
            "item[0]",
            "cycle",
        ),
        (
            [item("c", "choice", answerValueSet="#gone")],
            "item[0].answerValueSet (c)",
            "#gone cannot be resolved",
        ),
        ([item("c", "choice")], "item[0].answerOption (c)", "needs answerOption"),
        ([item("c", "choice", options=[{"valueDate": "soon"}])], "item[0] (c)", "answer[0].valueDate"),
        ([item("a", "banana")], "item[0]", "type"),
        ([A | {"enablewhen": []}], "item[0]", "enablewhen is not an element"),
        ([A | {"initial": [{"valueString": "x"}]}], "item[0].initial (a)", "not a value"),
        ([A | {"modifierExtension": [core("negate")]}], "item[0].extension (a)", "negate is not supported"),
        ([A | {"extension": [fhirpath("answerExpression", "1")]}], "item[0].extension (a)", "not supported"),
        ([item("s", extension=[core("regex", valueString="(")])], "item[0].extension (s)", "regex"),
        (
            [
                item(
                    "n",
                    "integer",
                    extension=[core("minValue", valueInteger=2), core("maxValue", valueInteger=1)],
                )
            ],
            "item[0].extension (n)",
            "limits",
        ),
        ([calculated("1 +* 2")], "item[0].calculatedExpression (b)", "not FHIRPath"),
        ([calculated("1 2")], "item[0].calculatedExpression (b)", "not FHIRPath"),
        ([calculated("%nobody")], "item[0].calculatedExpression (b)", "%nobody is not defined"),
        ([calculated("resolve()")], "item[0].calculatedExpression (b)", "resolve() is not supported"),
        ([calculated("(1).repeat($this + 1)")], "item[0].calculatedExpression (b)", "repeat()"),
        ([calculated(answer_of("x"))], "item[0].calculatedExpression (b)", "unknown item, 'x'"),
        ([calculated("x", language="text/cql")], "item[0].calculatedExpression (b)", "text/cql"),
        ([item("d", "display", "Hello")], "item", "no question"),
        ([item(f"q{n}") for n in range(2001)], "item", "more than 2000"),
        ([nested(21)], "item", "deeper than 20"),
    ],
)
def test_a_fault_is_named_by_its_place(items, place, cause):
    [fault] = faults(compile_form, form(*items))
    assert (fault.partition(": ")[0], cause in fault) == (f"questionnaire.{place}", True), fault


def test_the_largest_forms_compile_and_every_fault_is_found():
    chain = [item(f"q{n}", "boolean", enableWhen=when(f"q{n + 1}", "=", **YES)) for n in range(1999)]
    assert (Talk(form(*chain, item("q1999", "boolean"))).asking, Talk(form(nested(20))).asking) == (
        "q1999",
        "a",
    )
    overlay = Overlay.model_validate(
        {"fields": {"x": {}, "a": {"redFlags": ["purple"]}}, "sections": {"y": {}}}
    )
    assert [
        fault.partition(": ")[0] for fault in faults(compile_form, form(A, item("c", "choice")), overlay)
    ] == [
        "questionnaire.item[1].answerOption (c)",
        "overlay.fields.a.redFlags",
        "overlay.sections.y",
        "overlay.fields.x",
    ]


def test_what_has_no_effect_is_named():
    query = fhirpath("variable", "Observation?code=1", name="q", language="application/x-fhir-query")
    asked = item(
        "n", "integer", extension=[query, fhirpath("initialExpression", "%q.total"), core("entryFormat")]
    )
    notes = "\n".join(compile_form(form(asked, item("scan", "attachment"))).notes)
    assert all(
        named in notes
        for named in ("x-fhir-query", "%q is not FHIRPath", "entryFormat", "scan cannot be said")
    )


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("file", sorted((REPO / "scenarios").glob("*.yaml")), ids=lambda file: file.stem)
def test_each_bundled_scenario_is_valid_translated_and_ends(file, language):
    plan = from_yaml(file.read_text())
    assert fault_in(plan.questionnaire | {"id": "q"}) is None
    assert all(len({i.prompt("en"), i.prompt("de")}) == 2 for i in plan.items.values() if i.is_sayable)
    talk = Talk(plan, language=language, born="1980-03-23")
    talk.say(*["23.3.1980"] * plan.overlay.check_birth_date)
    while talk.asking:
        talk.say("no" if talk.progress.current.item.type == "boolean" else "skip")
    assert (talk.say("yes"), talk.state.ending) == ("", "confirmed")


@pytest.mark.parametrize(
    ("questions", "fault"),
    [
        (
            "[{id: a, when: b = yes}]",
            "sections[0].questions[0].when (a): the condition is on an unknown item, b",
        ),
        ("[{id: a, type: yes-no}, {id: b, when: a = 3}]", "sections[0].questions[1].when (b): '3' is not"),
        ("[{id: a}, {id: a}]", "sections[0].questions[1].linkId: duplicate"),
        (
            "[{id: a, requird: true}]",
            "sections[0].questions[0].requird: not a key here; did you mean required?",
        ),
        ("[{id: a, ask: Well, how are you}]", "sections[0].questions[0].how are you: not a key; put a text"),
        ("[{id: a, ask: {en: Hi, de: Wann, etwa}}]", "sections[0].questions[0].ask.etwa: a text has only en"),
        (
            "[{id: a, options: [{en: A, scor: 1}]}]",
            "sections[0].questions[0].options[0].scor: not a key here",
        ),
        ("[{id: a, type: yesno}]", "sections[0].questions[0].type: Input should be 'group'"),
        ("[{id: a, type: date, min: soon}]", "sections[0].questions[0].extension (a): minValue must be"),
        ("[{id: a, type: integer, max: today}]", "sections[0].questions[0].extension (a): maxValue must be"),
        ("[{id: a, unit: kg, max: nan}]", "sections[0].questions[0].extension (a): maxValue must be"),
        ("[{id: a", "line 3: "),
        ("[" * 60, "line 2: too large or nested"),
        (
            "[&a [x, x], " + ", ".join(f"&{chr(98 + n)} [{f'*{chr(97 + n)}, ' * 9}]" for n in range(9)) + "]",
            "line 2: too large",
        ),
    ],
)
def test_a_short_forms_fault_is_named_in_its_own_terms(questions, fault):
    [found] = faults(from_yaml, short_form(questions))
    assert found.startswith(fault)


def short_form(questions, title="T"):
    return f"title: {title}\nsections: [{{id: s, title: S, questions: {questions}}}]"


@pytest.mark.parametrize(
    ("question", "language", "said", "reply"),
    [
        ("type: date, ask: 'When do you leave?'", "en", "15 March", "Noted: 15 March 2028."),
        ("type: date, ask: 'When do you leave?'", "en", "on Friday", "Noted: 26 March 2027."),
        ("type: date, ask: 'Wann reisen Sie ab?'", "de", "am 3. Mai", "3. Mai 2027."),
        ("type: date, ask: Day, min: today", "en", "1 April", "Noted: 1 April 2027."),
        ("type: date, ask: Day, max: today", "en", "1 April", "Noted: 1 April 2026."),
        (
            "type: date, ask: Day, min: today",
            "en",
            "March 2020",
            "earliest that I can take is 22 March 2027.",
        ),
        ("type: date, ask: Day, min: today", "en", "today", "Noted: 22 March 2027."),
        (
            "type: date, ask: Day, max: 2027-06-30",
            "en",
            "1 July 2027",
            "latest that I can take is 30 June 2027.",
        ),
        ("type: time, ask: Time, min: '08:00'", "en", "7:30 am", "earliest that I can take is 08:00."),
        ("ask: Stay, unit: days", "en", "three weeks", "Noted: 21 days."),
        ("ask: Stay, unit: d", "en", "one", "Noted: 1 day."),
        ("ask: Dauer, unit: Tage", "de", "äh", "Bitte in Tagen."),
        ("ask: Weight, unit: kilos", "en", "180 pounds", "Noted: 81.6 kg."),
        ("ask: Dose, unit: mmol", "en", "4", "Noted: 4 mmol."),
        ("ask: Where, options: [Asia, Africa]", "en", "to Asia", "Noted: Asia."),
        ("ask: Wohin, options: [Asien, Afrika]", "de", "nach Asien", "Asien."),
        (
            "label: Jabs, repeats: true, questions: [{id: b, ask: Which}, {id: c, type: date, ask: When}]",
            "en",
            "none",
            "have.\nJabs: none.\nIs all",
        ),
    ],
)
def test_a_short_form_as_a_newcomer_writes_it(question, language, said, reply):
    talk = Talk(from_yaml(short_form(f"[{{id: a, {question}}}]")), language=language)
    assert reply in talk.say(said)


def test_a_condition_may_be_written_with_two_equals_signs():
    talk = Talk(from_yaml(short_form("[{id: a, options: [x, y]}, {id: b, when: a == y}]")))
    talk.say("y")
    assert talk.asking == "b"


def test_a_text_that_lacks_one_of_the_forms_languages_is_noted():
    questions = "[{id: a, ask: {en: A}}, {id: b, ask: B, options: [{de: X}]}, {id: c, ask: {en: C, de: Z}}]"
    assert from_yaml(short_form(questions, "{en: T, de: U}")).notes == (
        "a: a text has no de; the other is said",
        "b: a text has no en; the other is said",
    )
    assert from_yaml(short_form(questions)).notes == ()


def test_a_fillable_pdf_becomes_a_form_that_runs():
    canvas = Canvas(content := BytesIO())
    fields = canvas.acroForm
    fields.textfield(name="last_name", fieldFlags="required")
    fields.textfield(name="dob", tooltip="Date of birth", fieldFlags="")
    fields.checkbox(name="smoker", tooltip="Do you smoke?", fieldFlags="")
    fields.choice(name="Cover", value="private", options=["statutory", "private"])
    for side in ("left", "right"):
        fields.radio(name="side", value=side, tooltip="Which side?")
    canvas.showPage()
    canvas.save()
    talk = Talk(from_yaml(draft_from_pdf(content.getvalue())))
    talk.say("Berg", "3 March 1980", "no", "private", "the left")
    assert talk.answers == {
        "last_name": ["Berg"],
        "dob": ["1980-03-03"],
        "smoker": [False],
        "cover": ["private"],
        "side": ["left"],
    }
    assert talk.plan.items["last_name"].required


def test_the_command_line_checks_and_tries_a_form(tmp_path):
    def run(*args, stdin=""):
        return subprocess.run([TUCAN, "scenario", *args], input=stdin, capture_output=True, text=True)

    (broken := tmp_path / "broken.json").write_text(json.dumps(form(A, A, item("c", "choice"))), "utf-8-sig")
    checked = run("check", broken)
    assert (checked.returncode, len(checked.stderr.splitlines())) == (1, 2)
    tried = run(
        "try", "triage", "--language", "de", stdin="ja\nnein\nnein\nHusten\ngestern\ndrei\nnein\nja\n"
    )
    assert (tried.returncode, '"status": "completed"' in tried.stdout, "KI-Assistent" in tried.stdout) == (
        0,
        True,
        True,
    )


def test_the_manuals_short_form_runs():
    [text] = re.findall(r"```yaml\n(.*?)```", (REPO / "docs/forms.md").read_text(), re.S)
    talk = Talk(from_yaml(text), born="1980-03-23")
    talk.say("23 March 1980", "yes, ten a day", "82")
    assert talk.answers == {"smokes": [True], "cigarettes": [10], "weight": [82]}
