import pytest

from tucan.chart.fhir import ATC, SNOMED
from tucan.language.phrases import read
from tucan.language.vocabulary import drugs
from tucan.language.voice import Voice
from tucan.safety.prescribing import check_prescription
from tucan.safety.substances import rules
from tucan.tools.dosage import regimen_of

PATIENT = {"reference": "Patient/p"}


def coded(system, code):
    return {"coding": [{"system": system, "code": code}]}


def reasons(chart, name, dose="10 mg", frequency="daily", instructions=""):
    drug = next(iter(read(name, "en").values("drug")), None)
    regimen = regimen_of(
        {"dose": dose, "frequency": frequency, "instructions": instructions}, drug, Voice("en")
    )
    concept = (coded(ATC, drug.atc) if drug else {}) | {"text": name}
    order = {"resourceType": "MedicationRequest", "id": "new", "medicationCodeableConcept": concept}
    findings = check_prescription(chart, "p", order | {"dosageInstruction": regimen.dosages}, [], Voice("en"))
    return [alert.reason for alert in findings.alerts]


@pytest.mark.parametrize(
    ("allergy", "warns", "passes"),
    [
        (
            {"code": {"text": "Penicillinallergie"}},
            ["amoxicillin", "Augmentin", "cefuroxime", "zorbaxil"],
            ["doxycycline"],
        ),
        ({"code": {"text": "Penicilin"}}, ["flucloxacillin"], ["azithromycin"]),
        ({"code": coded(SNOMED, "91936005")}, ["ampicillin"], ["ibuprofen"]),
        ({"code": coded(ATC, "J01")}, ["doxycycline", "ciprofloxacin"], ["ramipril"]),
        ({"code": {"text": "Voltaren"}}, ["naproxen", "aspirin", "Novalgin"], ["paracetamol"]),
        ({"code": {"coding": [{"code": "1191", "display": "Aspirin"}]}}, ["ibuprofen"], ["cetirizine"]),
        ({"reaction": [{"substance": {"text": "ACE-Hemmer"}}]}, ["ramipril", "losartan"], ["amlodipine"]),
        ({"code": {"text": "Zorbaxil"}}, ["zorbaxil"], ["amoxicillin"]),
        ({"code": {"text": "Zorbaxil"}, "category": ["medication"]}, ["amoxicillin"], []),
        ({"code": coded("urn:local", "4711")}, ["amoxicillin"], []),
        ({"code": {"text": "Erdnuss"}, "category": ["food"]}, [], ["amoxicillin"]),
        ({"code": coded(SNOMED, "716186003")}, [], ["amoxicillin"]),
        ({"code": {"text": "Penicillin"}, "verificationStatus": coded("", "refuted")}, [], ["amoxicillin"]),
    ],
)
def test_allergies(chart, allergy, warns, passes):
    chart.commit([{"resourceType": "AllergyIntolerance", "id": "a", "patient": PATIENT, **allergy}])
    assert [name for name in (*warns, *passes) if reasons(chart, name) == ["allergy"]] == warns


@pytest.mark.parametrize(
    ("order", "expected"),
    [
        (("paracetamol", "1 g", "every 6 hours"), []),
        (("paracetamol", "1 g", "every 4 hours"), ["dose"]),
        (("paracetamol", "1 g", "", "prn, max 6 a day"), ["dose"]),
        (("levothyroxine", "75 µg"), []),
        (("levothyroxine", "75 mg"), ["dose"]),
        (("MTX", "15 mg", "weekly"), []),
        (("MTX", "15 mg", "1-0-0"), ["dose"]),
        (("MTX", "15 mg", "", "prn"), ["dose"]),
    ],
)
def test_doses(chart, order, expected):
    assert reasons(chart, *order) == expected


def test_a_current_order_is_a_duplicate_however_it_names_the_drug(chart):
    order = {"resourceType": "MedicationRequest", "subject": PATIENT}
    product = {
        "resourceType": "Medication",
        "id": "m",
        "ingredient": [{"itemCodeableConcept": {"text": "Ramipril"}}],
    }
    chart.commit(
        [
            product,
            order | {"id": "1", "status": "on-hold", "medicationReference": {"reference": "Medication/m"}},
            order | {"id": "2", "status": "stopped", "medicationCodeableConcept": {"text": "Amlodipin"}},
        ]
    )
    assert (reasons(chart, "Delix"), reasons(chart, "amlodipine")) == (["duplicate"], [])


def test_the_rules_speak_only_of_known_drugs_and_families():
    assert {*rules().daily_limits, *rules().weekly} <= {drug.atc for drug in drugs()}
    assert {name for family in rules().families.values() for name in family.crosses} <= set(rules().families)
