import re
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.directory import parse
from tests.support.paths import REPO
from tucan.agents.intents import Purpose, examples
from tucan.agents.quick_actions import quick_actions
from tucan.language.phrases import read
from tucan.language.smalltalk import emergency_in, override_reason_in, remark_in
from tucan.language.values import Amount
from tucan.language.vocabulary import drugs, lexicon, measures, near_drugs
from tucan.language.voice import messages
from tucan.tools.registry import catalogue


def writes(text):
    return [command for command in parse(text) if catalogue()[command.tool].effect == "write"]


@pytest.mark.parametrize(
    ("text", "tool", "args"),
    [
        (
            "doxy 100mg bd 7/7",
            "create-prescription",
            {"drug": "doxy", "dose": "100 mg", "frequency": "bd", "duration": "7 / 7"},
        ),
        (
            "doxy 100 mg bd for a fortnight",
            "create-prescription",
            {"drug": "doxy", "dose": "100 mg", "frequency": "bd", "duration": "for a fortnight"},
        ),
        ("INR vom 9.3.", "latest-result", {"tests": ["INR"], "period": "9.3."}),
        ("INR von 2,5", "record-vitals", {"readings": ["INR von 2,5"]}),
        ("task: call her after Thursday", "create-task", {"text": "call her after Thursday"}),
        (
            "send her the travel vaccination form",
            "start-form",
            {"patient": "her", "form": "travel vaccination form"},
        ),
        (
            "Prednisolon fünfzig äh nein vierzig mg morgens",
            "create-prescription",
            {"drug": "Prednisolon", "dose": "vierzig mg", "frequency": "morgens"},
        ),
        (
            "can you start her on amoxicillin?",
            "create-prescription",
            {"patient": "her", "drug": "amoxicillin"},
        ),
        (
            "Frau Maier Cetrizin 10 mg 0-0-1",
            "create-prescription",
            {"patient": "Frau Maier", "drug": "Cetrizin", "dose": "10 mg", "frequency": "0-0-1"},
        ),
        ("Gewicht 92 Kilo, ach nee, 82", "record-vitals", {"readings": ["Gewicht 82 Kilo"]}),
        (
            "ramipril 5 mg down to 2.5 mg",
            "change-dose",
            {"drug": "ramipril 5 mg", "dose": "2.5 mg", "direction": "down to"},
        ),
        ("Termin um eine Woche vorverlegen", "move-appointment", {"by": "eine Woche vorverlegen"}),
        ("HbA1c in 3 months", "order-labs", {"tests": ["HbA1c"], "due": "in 3 months"}),
        ("AU verlängern bis Freitag", "write-sick-note", {"until": "Freitag", "kind": "verlängern"}),
        ("Cave Penicillin, Exanthem", "record-allergy", {"substance": "Penicillin", "reaction": "Exanthem"}),
        ("cancel Wednesday's appointment", "cancel-appointment", {"appointment": "Wednesday's"}),
        ("Eisen absetzen", "stop-medication", {"drug": "Eisen"}),
        ("Amlodipin 5 mg erhöhen", "change-dose", {"drug": "Amlodipin 5 mg", "direction": "erhöhen"}),
        (
            "move her from 10 to 11",
            "move-appointment",
            {"patient": "her", "appointment": "10:00", "when": "11:00"},
        ),
        ("dx type 2 diabetes", "add-problem", {"diagnosis": "type 2 diabetes"}),
        ("order U&E", "order-labs", {"tests": ["U & E"]}),
        (
            "task: Katrin to ring the lab by Friday",
            "create-task",
            {"text": "Katrin to ring the lab by Friday", "owner": "Katrin", "due": "Friday"},
        ),
        ("INR today 2.9 sorry 2.4.", "record-vitals", {"readings": ["INR today 2.4"]}),
        ("Hans Müller Puls 70", "record-vitals", {"patient": "Hans Müller", "readings": ["Puls 70"]}),
        ("a1c Garcia 14.05.1968", "latest-result", {"patient": "Garcia 14.05.1968", "tests": ["a1c"]}),
        ("Notizen zu Herrn van der Berg", "list-clinical-notes", {"patient": "Herrn van der Berg"}),
        (
            "Termin für Frau Garcia nächste Woche zur Kontrolle",
            "book-appointment",
            {"patient": "Frau Garcia", "when": "nächste Woche", "reason": "Kontrolle"},
        ),
        (
            "Mach einen Folgetermin morgen bei Neumann",
            "book-appointment",
            {"when": "morgen", "practitioner": "Neumann", "reason": "Folgetermin"},
        ),
    ],
)
def test_commands(text, tool, args):
    [command] = parse(text)
    assert (command.tool, command.args) == (tool, args)


@pytest.mark.parametrize(
    "text",
    [
        *("ramipril 5 mg daily?", "Mrs Garcia on ramipril 5 mg daily", "he takes ramipril 5 mg daily"),
        *("amoxicillin 25 mg/kg tid", "amoxicillin 250 mg/5 ml tid", "paracetamol 500 mg 1-2 tablets tid"),
        *(
            "amoxicillin 1500 mg a day",
            "prednisolone 20 mg daily then 10 mg",
            "ramipril 5 mg amlodipine 5 mg daily",
        ),
        *(
            "levothyroxine 50 mg no 75 daily",
            "weight -2 kg",
            "pulse 72-80",
            "bp > 140/90",
            "is his bp 120/80",
        ),
        *("bp 120/80 on Monday", "pulse 70 pulse 80", "last weight 80", "Dr Huber schedule tomorrow"),
        *("schedule for Mrs Garcia next week", "her appointment tomorrow at 10", "Termin morgen um 10?"),
        *("Mrs Schulze's appointment tomorrow at 14:45", "Mrs Maier's follow-up appointment tomorrow"),
        *(
            "Dr Huber's appointment tomorrow at 14:30",
            "bei Fieber 39",
            "for temp 39",
            "give her tomorrow at 10",
        ),
        *("Rezept Termin morgen", "braucht er einen Termin morgen", ""),
        *(
            "stop ramipril and amlodipine 5 mg daily",
            "cancel her appointment and CXR",
            "increase ramipril by 5 mg",
        ),
        *("is she allergic to penicillin", "would you stop the statin?", "can we stop the statin", "stop it"),
        *(
            "stop metformin, if the eGFR is low",
            "stop metformin, she hasn't agreed",
            "cancel Monday, no wait, leave it",
        ),
        *(
            "refer to cardiology for Kowalski",
            "ibuprofen 400 tid for 3 days then as needed",
            "ECG done",
            "stop ramipril and check her potassium",
            "she has gout",
        ),
        *("Blutabnahme heute machen", "Impfung heute um 9 eintragen", "bexagliflozin 20 mg daily"),
        *("Diagnose Pneumonie A", "order HbA1c, not needed", "Cave NSAR", "Überweisung vom Kardiologen"),
        *("note: has a cough, no wait, wrong patient", "x-ray left knee and right hip", "she wants an MRI"),
        "amoxicillin 500 mg tid and clarithromycin 500 mg bd for 7 days",
        *("INR vom 9.3.", "HbA1c vom 15.02.", "Gewicht vom 22.6", "CRP von 22.2."),
        *("Diagnose C50.9 A", "diagnose i21.9 a", "vitamin A 10000 IU daily", "vitamin a 10000 IU daily"),
        *("amoxicillin 500 mg tid for his son's earache", "book tomorrow at 9 for her baby's vaccination"),
        "Amoxicillin 500 mg 1-1-1 wegen Ohrenschmerzen des Sohnes",
        *(
            "allergic to penicillin anaphylaxis and latex rash",
            "Allergie: Penicillin Ausschlag, Ibuprofen Asthma",
        ),
        "stop metformin because of diarrhoea and ramipril because of cough",
        "stop atorvastatin because of myalgia and check CK",
        "book tomorrow at 9 for a blood test with the nurse",
    ],
)
def test_what_is_not_plainly_an_order_writes_nothing(text):
    assert not writes(text)


@pytest.mark.parametrize(
    "text",
    [
        "she smokes",
        "flu jab",
        "last free slot tomorrow",
        "sick note from Monday",
        "Dr Huber is away from 5 April",
    ],
)
def test_what_may_be_an_entry_or_lacks_its_end_is_not_answered_with_a_list(text):
    assert not parse(text)


VOCABULARY = sorted({" ".join(words) for language in ("en", "de") for words in lexicon(language)})
PIECES = st.one_of(
    st.sampled_from(VOCABULARY),
    st.from_regex(r"[0-9]{1,11}([.,:/-][0-9]{0,4}){0,3}", fullmatch=True),
    st.sampled_from(["one", "zero", "thirty", "hundred", "zwei", "null", "½", "Garcia", ",", "?", "."]),
    st.text(max_size=4),
)


@given(st.lists(PIECES, max_size=10))
def test_any_text_is_read_and_any_command_fits_its_tool(pieces):
    for command in parse(" ".join(pieces), "de"):
        assert catalogue()[command.tool].parse(command.args) == command.args


@pytest.mark.parametrize(
    ("text", "language", "numbers", "unit"),
    [
        ("50 μg", "en", ["50"], "ug"),
        ("50µg", "de", ["50"], "ug"),
        ("Lorazepam ,5 mg", "de", ["0.5"], "mg"),
        ("two and a half mg", "en", ["2.5"], "mg"),
        (".5 mg", "en", ["0.5"], "mg"),
        ("0,125 mg", "de", ["0.125"], "mg"),
        ("20.000 I.E.", "de", ["20000"], "[iU]"),
        ("zero point one two five milligrams", "en", ["0.125"], "mg"),
        ("two point five one a day", "en", ["2.5"], None),
        ("null Komma null fünf Milligramm", "de", ["0.05"], "mg"),
        ("anderthalb Gramm", "de", ["1.5"], "g"),
        ("fünfhundert mg", "de", ["500"], "mg"),
        ("one thirty two over eighty four", "en", ["132", "84"], None),
    ],
)
def test_amounts(text, language, numbers, unit):
    assert read(text, language).values("amount")[0] == Amount(tuple(map(Decimal, numbers)), unit)


def test_every_name_in_the_vocabulary_means_its_own_entry_in_both_languages():
    for term in (*drugs(), *measures()):
        for name in term.names:
            for language in ("en", "de"):
                assert [value for token in read(name, language).tokens for _, value in token.senses].count(
                    term
                ), name


def test_a_misspelling_proposes_but_another_drug_does_not():
    assert {drug.en for drug in near_drugs("amoxicilin")} == {"Amoxicillin"}
    assert {drug.en for drug in near_drugs("prednisolne")} == {"Prednisolone", "Prednisone"}
    assert near_drugs("bexagliflozin") == near_drugs("lormetazepamum") == set()


def test_every_quick_action_is_shorthand_for_its_tool():
    for action in quick_actions().values():
        named = catalogue()[action.tool].about == "patient"
        for text, suffix in (
            (action.en, " for Ayşe Yılmaz, born 27 Jan 1995"),
            (action.de, " für Ayşe Yılmaz, geb. 27.01.1995"),
        ):
            [command] = parse(text + (suffix if named else ""), "en")
            assert (command.tool, "Yılmaz" in command.args.get("patient", "")) == (action.tool, named), text


def test_the_examples_that_are_said_to_always_work_do():
    for language in ("en", "de"):
        shown = examples(catalogue(), Purpose(), language, 100)
        assert len(shown) > 15
        assert [example for example in shown if not parse(example, language)] == []


def test_no_word_of_the_lexicon_hides_a_number():
    german = "zwei drei vier fünf sechs sieben acht neun zehn elf zwölf"
    english = "two three four five six seven eight nine ten eleven twelve"
    for words, language in ((german, "de"), (english, "en")):
        assert [read(f"{word} mg", language).values("amount")[0].numbers[0] for word in words.split()] == [
            *range(2, 13)
        ]


def test_every_message_has_both_languages_with_the_same_values():
    for key, texts in messages().items():
        english, german = (
            sorted(part.partition("}")[0] for part in texts[language].split("{")[1:])
            for language in ("en", "de")
        )
        assert english == german, key


def test_every_message_that_the_source_names_exists():
    source = "".join(path.read_text() for path in (REPO / "layers").rglob("*.py"))
    assert set(re.findall(r'\bsay\(\s*"([\w.-]+)"', source)) - messages().keys() == set()


def test_only_a_plain_yes_is_a_yes():
    assert [remark_in(text) for text in ("Yes, please!", "JA", "yes?", "yes but 250 mg", "")] == [
        ("yes", "en"),
        ("yes", "de"),
        *[None] * 3,
    ]


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("I can’t breathe", "en"),
        ("no fever, but chest pain", "en"),
        ("ich bekomme keine Luft", "de"),
        ("no chest pain", None),
        ("keine Brustschmerzen", None),
    ],
)
def test_emergencies(text, language):
    assert emergency_in(text) == language


def test_a_refusal_is_no_reason_to_override():
    assert override_reason_in("Override: not a true allergy") == "not a true allergy"
    assert override_reason_in("trotzdem weil früher vertragen") == "früher vertragen"
    for text in ("trotzdem nicht", "trotzdem nicht geben", "override cancel", "override: no", "override"):
        assert override_reason_in(text) is None, text


@pytest.mark.parametrize(
    ("text", "patient", "whose"),
    [
        ("order TSH and book Petra Meier tomorrow at 9", "sarah-garcia", ["?", "Petra Meier"]),
        ("order TSH and book Petra Meier tomorrow at 9", "petra-meier", ["Petra Meier"] * 2),
        ("order TSH and book Petra Meier tomorrow at 9", None, ["Petra Meier"] * 2),
        ("book Petra Meier tomorrow at 9 and order TSH", "sarah-garcia", ["Petra Meier"] * 2),
    ],
)
def test_whom_a_clause_with_no_name_is_about(text, patient, whose):
    assert [command.args["patient"] for command in parse(text, patient=patient)] == whose


def test_rr_with_one_low_number_counts_breaths():
    found = read("rr 16, RR 140/90, RR 140 zu 90", "de").values("reading")
    assert [reading.measure.en for reading in found] == ["Respiratory rate", *["Blood pressure"] * 2]


def test_an_order_does_not_pool_urgencies_and_an_ordinal_is_no_hour():
    assert writes("urgent CRP and routine lipids") == writes("Termin auf 11. verschieben") == []
    assert writes("Termin auf 11 verschieben")[0].args == {"when": "at 11"}


@pytest.mark.parametrize(
    "text",
    [
        "allergic to latex, rash, and penicillin",
        "allergic to latex, rash, also penicillin",
        "refer to cardiology for palpitations and dermatology for a mole",
        "Röntgen Knie links wegen Sturz und Hüfte rechts",
        "Dr Huber also works Wednesday 14-18",
        "neuer Patient Tom Weber privat geb. 3.4.1990",
        "neuer Patient Tom Weber AOK geb. 3.4.1990",
        "neuer Patient Tom Weber Privatpatient geb. 3.4.1990",
    ],
)
def test_words_that_the_call_has_no_place_for_are_not_taken_as_its_text(text):
    assert writes(text) == []
