"""Each kind of check, in both directions: what must warn, and the ordinary prescription that must not."""

import json

import pytest

from tests.support.orders import (
    ADULT,
    TODAY,
    check,
    coded,
    dosage,
    entry,
    notes,
    order,
    quantity,
    reasons,
    result,
)
from tucan.chart.fhir import ATC, SNOMED
from tucan.language.vocabulary import drugs, extended_by
from tucan.language.voice import Voice
from tucan.safety.kidneys import egfr_from
from tucan.safety.rules import rules
from tucan.safety.substances import atc_codes

RXNORM = "http://www.nlm.nih.gov/research/umls/rxnorm"
CHILD = ADULT | {"birthDate": "2021-06-18"}
WEIGHT, EGFR, CREATININE = "29463-7", "62238-1", "2160-0"


def warned(chart, reason, names):
    return [name for name in names.split(", ") if name and reason in reasons(chart, order(name))]


def text(words):
    return {"code": {"text": words}}


@pytest.mark.parametrize(
    ("allergy", "warns", "passes"),
    [
        (text("Penicillinallergie"), "amoxicillin, Augmentin, cefuroxime, zorbaxil", "doxycycline"),
        (text("Ibuprofen, Penicilin"), "flucloxacillin, naproxen", "azithromycin"),
        ({"code": coded(SNOMED, "91936005")}, "ampicillin", "ibuprofen"),
        ({"code": coded(RXNORM, "1191")}, "ibuprofen", "cetirizine"),
        ({"code": coded(ATC, "J01")}, "doxycycline, ciprofloxacin", "ramipril"),
        (text("Voltaren"), "naproxen, aspirin, Novalgin, Voltaren Gel", "paracetamol"),
        (text("sulfa"), "Bactrim, sulfasalazine", "ferrous sulfate, furosemide"),
        (text("codeine"), "co-codamol, tramadol", "paracetamol"),
        (text("HCT"), "Ramipril comp, indapamide", "ramipril"),
        (text("Janumet"), "metformin, linagliptin", "gliclazide"),
        (text("Aciclovir-Creme"), "aciclovir, valaciclovir", "fluconazole"),
        ({"reaction": [{"substance": {"text": "ACE-Hemmer"}}]}, "ramipril, losartan", "amlodipine"),
        (text("Zorbaxil tablets"), "zorbaxil", "amoxicillin, Quuxamid tablets"),
        (text("Zorbaxil") | {"category": ["medication"]}, "amoxicillin", ""),
        (text("Kontrastmittelallergie") | {"category": ["medication"]}, "", "amoxicillin"),
        ({"code": coded("urn:local", "4711")}, "amoxicillin", ""),
        (text("Erdnuss"), "", "amoxicillin, zorbaxil"),
        ({"code": coded(SNOMED, "716186003")}, "", "amoxicillin"),
        (text("Penicillin") | {"verificationStatus": coded("", "refuted")}, "", "amoxicillin"),
    ],
)
def test_allergies(chart, allergy, warns, passes):
    chart.commit([entry("AllergyIntolerance", **allergy)])
    assert ", ".join(warned(chart, "allergy", f"{warns}, {passes}")) == warns


DOSES = [
    (order("paracetamol", "1 g", 1, "6 h"), None),
    (order("paracetamol", "1 g", 1, "4 h"), "6000 mg a day"),
    (order("paracetamol", "1 g", 1, "4 h", prn=True, most="4 g"), None),
    (order("paracetamol", "1 g", 4, prn=True, most="8 g"), "8000 mg a day"),
    (order("paracetamol", "1 g", 1, "4 h", most="4 g"), "6000 mg a day"),
    (order("paracetamol", "1 g", None, prn=True, most="6 {tbl}"), "6000 mg a day"),
    (order("paracetamol", "3 g"), "3000 mg at a time"),
    (order("paracetamol", "500 g"), "Is the unit right"),
    (order("levothyroxine", "0.075 mg"), None),
    (order("levothyroxine", "75 mg"), "Is the unit right"),
    (order("digoxin", "0.125 ug"), "Is the unit right"),
    (order("ramipril", "5 ug"), "Is the unit right"),
    (order("bisoprolol", "50 mg"), "tenfold"),
    (order("amoxicillin", "50 mg", 3), "tenfold"),
    (order("Lantus", "20 [iU]"), None),
    (order("Lantus", "200 [iU]"), "tenfold"),
    (order("Lantus", "20 mg"), "international units"),
    (order("vitamin D", "25 ug"), None),
    (order("Clexane", "4000 [iU]"), None),
    (order("MTX", "15 mg", 1, "1 wk"), None),
    (order("MTX", "15 mg", 1, "7 d"), None),
    (order("MTX", "7.5 mg", 2, dayOfWeek=["fri"]), None),
    (order("MTX", "2.5 mg"), "once a week"),
    (order("MTX", "10 mg", 2, "1 wk"), "once a week"),
    (order("MTX", "10 mg", 1, "1 wk", dayOfWeek=["mon", "thu"]), "once a week"),
    (order("MTX", "10 mg", None, when=["MORN"]), "once a week"),
    (order("MTX", "15 mg", None, prn=True), "once a week"),
    (order("MTX", "1 {tbl}"), "once a week"),
    (order("Ozempic", "0.5 mg"), "once a week"),
    (order("Rybelsus", "7 mg"), None),
    (order("alendronate", "70 mg", 1, "1 wk"), None),
    (order("alendronate", "10 mg"), None),
    (order("alendronate", "70 mg"), "490 mg a week"),
    (order("Dekristol", "20000 [iU]", days=10), None),
    (order("Dekristol", "20000 [iU]"), "a week"),
    (order("Dekristol 20.000 I.E.", "1 {tbl}"), "140000 IU a week"),
    (order("Ramipril 2,5 mg", "2 {tbl}", 2), None),
    (order("Ramipril 10 mg", "1 {tbl}", 3), "30 mg a day"),
    (order("Digoxin 0.125 MG Oral Tablet", "1"), None),
    (order("Digoxin 0.125 MG Oral Tablet", "10"), "1.25 mg at a time"),
    (order("Augmentin 875/125 mg", "1 {tbl}", 2), None),
    (order("Augmentin 8750/125 mg", "1 {tbl}", 2), "8750 mg"),
    (order("Co-codamol 30/500 mg", "2 {tbl}", 4), None),
    (order("Co-codamol 300/30 mg", "2 {tbl}", 4), None),
    (order("Co-codamol 30/500 mg", "3 {tbl}", 2), "90 mg Codeine"),
    (order("Acetaminophen 325 MG / Oxycodone 5 MG Oral Tablet", "4", 4), "5200 mg Paracetamol"),
    (order("Ibuprofen Saft 100 mg/5 ml", "20 mL", 3), None),
    (order("Ibuprofen Saft 100 mg/5 ml", "200 mL", 3), "4000 mg"),
    (order("Novalgin", "30 [drp]", 4), None),
    (order("Novalgin", "80 [drp]", 4), "2000 mg"),
    (order("Salbutamol 100 µg", "2 {puff}", 4), None),
    (order("salbutamol", "100 mg"), "Is the unit right"),
    (order("Symbicort", "20 {puff}", 2), "40 tablets or puffs"),
    (order("GTN", "0.4 mg", 1, "5 min", prn=True), None),
]


def test_doses(chart):
    for request, warning in DOSES:
        alerts = check(chart, request).alerts
        assert {alert.reason for alert in alerts} == ({"dose"} if warning else set()), (request, alerts)
        assert not warning or any(warning in alert.text for alert in alerts), alerts


def test_doses_of_one_day_add_up_and_those_of_a_taper_do_not(chart):
    steps = [dosage("60 mg", days=3), dosage("50 mg", days=3)]
    taper = [step | {"sequence": number} for number, step in enumerate(steps, 1)]
    assert reasons(chart, order("prednisolone") | {"dosageInstruction": steps}) == ["dose"]
    assert reasons(chart, order("prednisolone") | {"dosageInstruction": taper}) == []
    assert reasons(chart, order("Ramipril 10 mg") | {"dosageInstruction": [{"text": "1-0-½-0"}]}) == ["dose"]


def test_a_tenfold_change_inside_the_range_warns(chart):
    def changed(name, old, new):
        return reasons(chart, order(name, new), order(name, old) | {"status": "stopped"})

    assert changed("torasemide", "10 mg", "100 mg") == changed("L-Thyroxin", "125 ug", "12.5 ug") == ["dose"]
    assert changed("torasemide", "10 mg", "40 mg") == changed("prednisolone", "5 mg", "50 mg") == []


@pytest.mark.parametrize(
    ("current", "reason", "warns", "passes"),
    [
        (
            "Marcumar 3 mg",
            "interaction",
            "ibuprofen, clarithromycin, apixaban, ASS",
            "paracetamol, Voltaren Gel",
        ),
        ("Allopurinol 300", "interaction", "azathioprine", "ramipril, colchicine"),
        ("azathioprine 50 MG Oral Tablet", "interaction", "allopurinol, febuxostat", "amoxicillin"),
        ("ISMN 40 mg retard", "interaction", "sildenafil, Cialis", "GTN"),
        ("Inegy 10/20", "interaction", "Klacid", "doxycycline, amlodipine"),
        (
            "Sertralin",
            "interaction",
            "tramadol, moclobemide, citalopram",
            "sertraline, sumatriptan, mirtazapine",
        ),
        ("Microgynon", "interaction", "carbamazepine, Johanniskraut", "amoxicillin"),
        ("Diclofenac Sodium 10 MG/ML Topical Gel", "interaction", "", "warfarin, ibuprofen"),
        ("Ramipril comp 5/25", "duplicate", "ramipril, HCT, enalapril, indapamide", "amlodipine, torasemide"),
        ("Co-codamol 30/500", "duplicate", "Tylenol, codeine", "ibuprofen"),
        ("Symbicort inhaler", "duplicate", "fluticasone, salmeterol", "salbutamol, tiotropium, Nasonex"),
        ("Insulin glargin", "duplicate", "Tresiba", "NovoRapid, metformin"),
        ("Atorvastatin", "duplicate", "simvastatin, Atozet", "ezetimibe"),
        ("Zorbaxil 5 mg Tabletten", "duplicate", "Zorbaxil", "Quuxamid Tabletten, ramipril"),
    ],
)
def test_beside_a_current_drug(chart, current, reason, warns, passes):
    chart.commit([order(current)])
    assert ", ".join(warned(chart, reason, f"{warns}, {passes}")) == warns


def test_a_pair_that_is_often_meant_is_only_mentioned(chart):
    found = check(chart, order("sumatriptan", "50 mg"), order("sertraline"))
    assert (found.alerts, found.notes[-1]) == ((), "Take care with sertraline: risk of serotonin syndrome.")


def test_a_current_order_is_a_duplicate_however_it_names_the_drug(chart):
    ingredient = {"itemCodeableConcept": {"text": "Ramipril"}}
    held = entry("MedicationRequest", status="on-hold", medicationReference={"reference": "Medication/m"})
    other_use = entry("MedicationStatement", status="active", medicationCodeableConcept=coded(ATC, "N02BA01"))
    product = {"resourceType": "Medication", "id": "m", "ingredient": [ingredient]}
    chart.commit([product, held, other_use, order("Amlodipin") | {"status": "stopped"}])
    assert warned(chart, "duplicate", "Delix, ASS, amlodipine") == ["Delix", "ASS"]
    assert reasons(chart, held | {"status": "active"}) == []


def test_a_finished_course_is_no_duplicate_and_stops_interacting_after_two_weeks(chart):
    def after(begun, name):
        return reasons(chart, order(name), order("Klacid", "500 mg", 2, days=7) | {"authoredOn": begun})

    assert (after("2027-03-16", "Klacid"), after("2027-03-15", "Klacid")) == (["duplicate"], [])
    assert (after("2027-03-02", "simvastatin"), after("2027-03-01", "simvastatin")) == (["interaction"], [])


def test_what_the_same_request_writes_counts_as_written(chart):
    old, allergy = order("Marcumar"), entry("AllergyIntolerance", **text("Novalgin"))
    chart.commit([old, allergy, result(EGFR, "2026-01-01", "80")])
    stopped, refuted = old | {"status": "stopped"}, allergy | {"verificationStatus": coded("", "refuted")}
    assert (reasons(chart, order("Marcumar")), reasons(chart, order("Marcumar"), stopped)) == (
        ["duplicate"],
        [],
    )
    assert (reasons(chart, order("Novalgin")), reasons(chart, order("Novalgin"), refuted)) == (
        ["allergy"],
        [],
    )
    assert reasons(chart, order("amoxicillin"), entry("AllergyIntolerance", **text("PCN"))) == ["allergy"]
    assert reasons(chart, order("ramipril"), entry("Condition", **text("Schwangerschaft"))) == ["pregnancy"]
    assert reasons(chart, order("metformin"), result(EGFR, "2027-03-22", "20")) == ["renal"]
    assert reasons(chart, order("metformin"), result(EGFR, "2025-03-22", "20")) == []


def test_a_childs_dose_goes_by_a_recent_weight(chart):
    def given(*dose, weight=("2027-03-01", "19.5 kg"), patient=CHILD):
        found = check(chart, order(*dose), *([result(WEIGHT, *weight)] if weight else []), patient=patient)
        return " ".join(alert.text for alert in found.alerts)

    usual, teenager = ("ibuprofen", "150 mg", 3), ADULT | {"birthDate": "2014-01-01"}
    assert given(*usual) == given(*usual, weight=("2027-03-01", "43 [lb_av]")) == ""
    assert "No weight" in given(*usual, weight=None)
    assert "too old" in given(*usual, weight=("2025-12-01", "17 kg"))
    assert "too old" in given(
        *usual, weight=("2026-12-01", "19 kg"), patient=ADULT | {"birthDate": "2026-06"}
    )
    assert "child of 19.5 kg (1 Mar 2027) is 780 mg" in given("ibuprofen", "250 mg", 4)
    assert "at a time" in given("ibuprofen", "400 mg")
    assert "Is the unit right" in given("ibuprofen", "150 ug")
    assert "limit for a child is 5 mg" in given("montelukast", "10 mg")
    assert "under the age of 16" in given("aspirin", "100 mg", patient=teenager)
    assert "child of 35 kg" in given(
        "paracetamol", "750 mg", 4, weight=("2027-03", "35 kg"), patient=teenager
    )
    assert given("paracetamol", "1 g", 4, weight=("2027-03", "55 kg"), patient=teenager) == ""


@pytest.mark.parametrize(
    ("creatinine", "gender", "born", "expected"),
    [
        ("1.0 mg/dL", "male", "1977", 92),
        ("1.0 mg/dL", "female", "1977", 69),
        ("0.6 mg/dL", "female", "1997", 124),
        ("230 umol/L", "male", "1944-12-06", 24),
        ("230 µmol/l", "male", "1944-12-06", 24),
        ("1.0 mg/dL", "male", "2010", None),
        ("1.0 mg/dL", "other", "1977", None),
        ("1.0", "male", "1977", None),
        ("1.0 mmol/L", "male", "1977", None),
        ("0 mg/dL", "male", "1977", None),
    ],
)
def test_egfr(creatinine, gender, born, expected):
    patient = {"gender": gender, "birthDate": born}
    assert egfr_from({"valueQuantity": quantity(creatinine)}, patient, TODAY) == expected


def test_kidney_rules_go_by_the_newest_of_egfr_and_creatinine_or_else_by_a_diagnosis(chart):
    full, half = order("metformin", "1000 mg", 2), order("metformin", "500 mg", 2)
    assert "Kidney function was not checked" in notes(chart, full)
    chart.commit([entry("Condition", code=coded(SNOMED, "431857002"))])
    assert reasons(chart, half) == ["renal"]
    chart.commit([result("33914-3", "2025", "80")])
    assert reasons(chart, full) == []
    chart.commit([result(CREATININE, "2026-05-04", "1.7 mg/dL")])
    assert "creatinine (4 May 2026) gives an eGFR of 40" in check(chart, full).alerts[0].text
    assert (reasons(chart, half), reasons(chart, order("Janumet 50/500 mg", "1 {tbl}", 2))) == ([], ["renal"])
    assert "calls for a lower dose. That was not checked" in notes(chart, order("metformin"))
    assert warned(chart, "renal", "nitrofurantoin, ibuprofen") == ["nitrofurantoin"]


def test_a_pregnancy_warns_while_it_can_last(chart):
    def status(when, code):
        return result("82810-3", when, valueCodeableConcept=coded(SNOMED, code))

    def diagnosis(code, when="2027-01-05", **more):
        return entry("Condition", code=coded("icd-10", code), recordedDate=when, **more)

    due, sick = result("11778-8", "2026-12-08", valueDateTime="2027-07-19"), diagnosis("O21.0")
    for expected, *entries in [
        (True, status("2027-03-01", "77386006")),
        (True, diagnosis("Z34")),
        (True, due),
        (True, due, status("2026-10-01", "60001007")),
        (True, due, sick | {"abatementDateTime": "2027-02-01"}),
        (False, status("2025-01-01", "77386006")),
        (False, due, diagnosis("O03.9")),
        (False, due, diagnosis("Z34", abatementDateTime="2027-02-01")),
        (False, diagnosis("Z34"), status("2027-03-01", "60001007")),
        (False, diagnosis("Z34", verificationStatus=coded("", "entered-in-error"))),
        (False, entry("Condition", **text("Z. n. Schwangerschaft"))),
    ]:
        assert reasons(chart, order("ramipril"), *entries) == ["pregnancy"] * expected, entries
    chart.commit([due])
    assert warned(chart, "pregnancy", "doxy, Valproat, Atozet, amoxicillin") == ["doxy", "Valproat", "Atozet"]
    assert [reasons(chart, order("ASS", dose)) for dose in ("150 mg", "500 mg")] == [[], ["pregnancy"]]
    assert ["use in it" in notes(chart, order(name)) for name in ("zopiclone", "paracetamol")] == [
        True,
        False,
    ]


def test_the_read_back_names_what_was_not_checked(chart):
    usual = order("amlodipine", "5 mg")
    assert check(chart, usual).notes == ("Allergies have not been recorded.",)
    assert "The dose was not checked." in notes(chart, order("amlodipine", "1 {tbl}"))
    assert "The strength was not checked" in notes(chart, order("Symbicort", "1 {puff}", 2))
    assert "The daily total was not checked" in notes(chart, order("ibuprofen", "400 mg", None, prn=True))
    assert "not checked for a child" in notes(chart, order("ramipril", "2.5 mg"), patient=CHILD)
    assert "Age limits were not checked" in notes(chart, usual, patient={"id": "p"})
    assert "Dose and interactions were not checked." in notes(chart, order("Quuxamid", "5 mg"))
    assert "Not checked against: Zorbaxil." in notes(chart, usual, order("Zorbaxil"))
    allergies = [entry("AllergyIntolerance", **text(name)) for name in ("Zorbaxil", "Latex")]
    assert check(chart, usual, *allergies).notes == (
        "Checked against the recorded allergies: Latex.",
        "Not checked against these allergies, which I do not know: Zorbaxil.",
    )


def test_a_clinics_own_names_are_checked_for_that_clinic_only(chart):
    brand = {"en": "Phenprocoumon", "de": "Phenprocoumon", "also": "Zorbaxil"}
    new = {"en": "Quuxoprofen", "de": "Quuxoprofen", "atc": "M01AE03"}
    with extended_by(json.dumps({"drugs": [brand, new]})):
        found = check(chart, order("Quuxoprofen", "50 mg"), order("Zorbaxil 3 mg"))
    assert [alert.reason for alert in found.alerts] == ["interaction"]
    assert "The dose was not checked, and interactions only by the drug's class." in found.notes
    assert atc_codes([{"text": "Zorbaxil"}]) == set()


def test_every_drug_that_is_not_local_has_a_dose_rule_that_makes_sense():
    assert set(rules().doses) == {drug.en for drug in drugs() if not drug.local}
    for name, rule in rules().doses.items():
        assert rule.pieces or rule.dose, name
        assert not rule.dose or 0 < rule.dose[0] <= rule.dose[1] <= rule.day, name
    assert all(Voice("de").knows(f"risk.{rule.risk}") for rule in (*rules().interactions, *rules().cautions))
