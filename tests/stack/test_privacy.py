"""A patient's rights, a clinic's backup, expiry, rate limits and the end of a user's access."""

import json
import time
from zipfile import ZipFile

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.forms import Filling, form, item, save
from tests.support.paths import PUBLIC, REPO, needs_public
from tests.support.sandbox import Dev, demo_resources
from tests.support.user import fetch
from tucan import aws
from tucan.chart import fhir
from tucan.chart.importer import read_files
from tucan.clinics.clinic import change_clinic, load_clinic
from tucan.clinics.users import OpenSocket, shut_out
from tucan.privacy.holdings import PATIENT_TYPES
from tucan.store.records import DAY, parse
from tucan.store.table import Key

SARAH = "sarah-garcia"


@pytest.fixture(scope="module")
def shared_dev(tmp_path_factory):
    """These commands read whole tables, which other tests' clinics would make slow."""
    with Dev(tmp_path_factory.mktemp("home")) as running:
        yield running


@pytest.fixture
def clinic(dev):
    practice = dev.new_clinic([r for r in demo_resources() if r["resourceType"] != "Slot"])
    yield practice
    practice.close()


def run(dev, *args):
    done = dev.cli(*args)
    assert done.returncode == 0, done.stderr
    return done.stdout


def tables(dev):
    return dev.sandbox.services.store.table, dev.sandbox.services.own_chart("any").table


def stored(dev, clinic):
    """Every item and file of a clinic, but for what only counts or connects."""
    items = [item for table in tables(dev) for item in table.scan(f"{clinic.id}#")]
    lasting = [i for i in items if i["pk"].split("#")[1] not in ("rate", "sockets", "ticket")]
    files = dev.sandbox.services.files(clinic.id)
    return {(i["pk"], i["sk"]): i for i in lasting} | {name: files.get(name) for name in files.names("")}


def busy_day(clinic, doctor):
    """Returns a prescription's reference."""
    chat = doctor.session(patient=SARAH)
    [order] = chat.answer(chat.say("cetirizine 10 mg daily"), approve=True).written
    chat.answer(chat.say("stop cetirizine"), approve=True)
    Filling(doctor, save(doctor, form(item("hobby", "string", "Any hobby?")))).tell(
        "yes", "falconry", "yes"
    ).filed()
    day = doctor.session().say("who is coming tomorrow")
    chat.until("quick_actions:update", chat.events[-1]["turnId"])
    assert day.outcome == "ok"
    return order


def test_the_access_log_and_the_export(dev, clinic, doctor, tmp_path):
    order = busy_day(clinic, doctor)
    clinic.user("nurse").session().say("Mrs Garcia's last A1c")
    own, path = clinic.user("patient", patient=SARAH), f"/patients/{SARAH}/access-log"
    log = own.call("GET", path).body["accesses"]
    assert {(a["user"], a["action"], *a["operations"]) for a in log} >= {
        ("doctor", "changed", "create-prescription"),
        ("nurse", "read", "latest-result"),
    }
    assert own.call("GET", f"{path}?since=2027-03-23").body["accesses"] == []
    assert own.call("GET", "/patients/john-garcia/access-log").status == 404

    run(dev, "patient", "export", SARAH, "--clinic", clinic.id, "--out", tmp_path / "sarah.zip")
    archive = ZipFile(tmp_path / "sarah.zip")
    lines = archive.read("chart.ndjson").decode()
    exported = {fhir.reference_to(json.loads(line)) for line in lines.splitlines()}
    hers = {fhir.reference_to(r) for r in demo_resources() if fhir.patients_of(r) == [SARAH]}
    assert exported >= {*hers, order, "Practitioner/dr-huber"}
    assert not [r["id"] for r in demo_resources() if r["id"] != SARAH and f"Patient/{r['id']}" in lines]
    assert archive.read(f"documents/{order}.pdf").startswith(b"%PDF")
    assert b"falconry" in archive.read("conversations.ndjson")
    assert (tmp_path / "sarah.zip").stat().st_mode & 0o077 == 0
    assert "\texported\t" in run(
        dev, "patient", "access", SARAH, "--clinic", clinic.id, "--since", "22.03.2027"
    )


@needs_public
def test_an_export_knows_every_type_in_the_public_charts():
    files = [*sorted((PUBLIC / "synthea").rglob("*json"))[:1], *sorted((PUBLIC / "german").iterdir())]
    assert {r["resourceType"] for r in read_files(files) if fhir.patients_of(r)} <= set(PATIENT_TYPES)


def test_a_chart_that_has_to_be_kept_is_restricted_and_not_erased(dev, clinic, doctor):
    order = busy_day(clinic, doctor)
    for booked in clinic.chart.search("Appointment", SARAH, status="booked"):
        clinic.chart.commit([booked | {"status": "cancelled"}])
    doctor.session(patient=SARAH).say("task: order the falconry glove")
    command = ["patient", "erase", SARAH, "--clinic", clinic.id]
    assert "kept through 2037-12-31" in run(dev, *command, "--yes")
    conversations = json.dumps(list(tables(dev)[0].scan(f"{clinic.id}#")))
    assert ("falconry" in conversations, "Sarah" in conversations) == (False, False)

    chat = doctor.session()
    for text in ("Mrs Garcia's allergies", "Mrs Garcia's phone number", "Mrs Garcia bp 120/80"):
        assert chat.say(text).code == "restricted"
    assert "glove" not in chat.say("open tasks").text
    assert "Sarah Garcia" in chat.say("look up Garcia").text
    assert doctor.call("GET", f"/fhir/Observation?patient={SARAH}").body["code"] == "restricted"
    assert [doctor.call("GET", f"/{kind}/{order}").status for kind in ("fhir", "documents")] == [404, 404]
    assert f"left out, since the chart {SARAH} is restricted" in run(
        dev, "import", "--clinic", clinic.id, REPO / "scenarios/demo/clinic.json"
    )
    run(dev, "patient", "restrict", SARAH, "--clinic", clinic.id, "--lift")
    assert "7.2" in chat.say("Mrs Garcia's last A1c").text


def test_a_chart_past_its_retention_is_erased_whole_and_alone(dev, clinic, doctor):
    busy_day(clinic, doctor)
    note = {"resourceType": "Condition", "id": "long", "subject": {"reference": f"Patient/{SARAH}"}}
    clinic.chart.commit([note | {"recordedDate": "2027", "note": [{"text": "falconry " * 5000}]}])
    change_clinic(
        dev.sandbox.services.store, clinic.id, lambda c: c.but(frozen_at=c.frozen_at.replace(year=2038))
    )
    command, before = ["patient", "erase", SARAH, "--clinic", clinic.id], stored(dev, clinic)
    assert "Nothing was changed" in run(dev, *command)
    assert stored(dev, clinic) == before
    run(dev, *command, "--yes")
    after = stored(dev, clinic)
    left = [str(value) for value in after.values() if "AuditEvent" not in str(value)]
    assert [text[:200] for text in left if any(word in text for word in (SARAH, "Sarah", "falconry"))] == []
    assert not [name for name in after if isinstance(name, str)]
    versions = aws.s3().list_object_versions(Bucket=dev.sandbox.outputs["DocumentsBucket"], Prefix=clinic.id)
    assert not versions.get("Versions")
    lost = [
        str(before[key]) for key in before.keys() - after.keys() if isinstance(key, tuple) and "/" in key[0]
    ]
    assert [text[:200] for text in lost if SARAH not in text and "Condition/long" not in text] == []


def test_a_scan_finds_each_item_once_across_pages_and_partitions(dev, clinic):
    state = tables(dev)[0]
    sizes = {"a": 2100, "b": 1, "c": 1899, "d": 300}
    keys = [Key(f"{clinic.id}#scan#{name}", f"{at:04}") for name in sizes for at in range(sizes[name])]
    state.write_all(state.put(key, {}) for key in keys)
    assert [(item["pk"], item["sk"]) for item in state.scan(f"{clinic.id}#scan#")] == keys
    state.write_all(map(state.delete, keys))


def test_a_backup_comes_back_item_for_item(dev, clinic, doctor, tmp_path):
    order, file = busy_day(clinic, doctor), tmp_path / "clinic.zip"
    chat = doctor.session(patient="john-garcia")
    run(dev, "patient", "export", SARAH, "--clinic", clinic.id, "--out", tmp_path / "copy.zip")
    asked, before = chat.say("cetirizine 10 mg daily"), stored(dev, clinic)
    run(dev, "backup", "--clinic", clinic.id, "--out", file)
    assert "one patient's export" in dev.cli("restore", tmp_path / "copy.zip").stderr
    assert "no folder" in dev.cli("backup", "--clinic", clinic.id, "--out", tmp_path / "no/b.zip").stderr
    assert "never overwrites" in dev.cli("restore", file).stderr
    for table in tables(dev):
        table.write_all([table.delete(Key(item["pk"], item["sk"])) for item in table.scan(f"{clinic.id}#")])
    dev.sandbox.services.files(clinic.id).purge(f"documents/{order}.pdf")

    damaged = bytearray(file.read_bytes())
    damaged[len(damaged) // 2] ^= 0xFF
    (tmp_path / "damaged.zip").write_bytes(damaged)
    assert (dev.cli("restore", tmp_path / "damaged.zip").returncode, stored(dev, clinic)) == (1, {})
    run(dev, "restore", file)
    assert stored(dev, clinic) == before
    assert fetch("GET", doctor.call("GET", f"/documents/{order}").body["url"]).content.startswith(b"%PDF")
    assert len(chat.answer(asked, approve=True).written) == 1


def test_what_was_said_expires_and_leaves_no_gap(dev, clinic, doctor):
    chat, state = doctor.session(patient=SARAH), tables(dev)[0]
    chat.say("note: keen on falconry")
    Filling(doctor, save(doctor, form(item("hobby", "string", "Any hobby?")))).tell("yes", "falconry")
    said = [item for item in state.scan(f"{clinic.id}#") if "falconry" in item.get("doc", "")]
    assert {round((item.get("expiresAt", 0) - time.time()) / DAY) for item in said} == {90}
    state.write_all(state.delete(Key(item["pk"], item["sk"])) for item in said if "#stream#" in item["pk"])
    replayed = [event for event, _ in zip(doctor.listen(f"session:{chat.id}"), chat.events, strict=False)]
    assert "expired" in {event["type"] for event in replayed}
    assert "falconry" not in json.dumps(replayed)


def is_closed(socket):
    with pytest.raises(ConnectionClosed):
        socket.recv(timeout=20)
    return True


def test_a_removed_user_and_an_expired_token_lose_their_sockets(dev, clinic, doctor):
    nurse, services = clinic.user("nurse"), dev.sandbox.services
    removed, kept = doctor.socket(), nurse.session()
    shut_out(services, clinic.id, "doctor")
    assert is_closed(removed)
    assert doctor.call("GET", "/agent/sessions").status == 401
    assert kept.say("hello").outcome == "ok"

    idle = nurse.socket()
    for entry in services.store.table.scan(f"{clinic.id}#sockets#"):
        services.store.commit(services.store.save(parse(OpenSocket, entry).but(expires=1)))
    dev.invoke("Sweeper", {})
    assert is_closed(idle)


def test_rate_limits_answer_429_and_one_user_cannot_use_up_the_clinics(dev, clinic, doctor):
    nurse, desk = clinic.user("nurse"), clinic.user("receptionist")
    run(dev, "clinic", "limits", clinic.id, "--user-rate", 3, "--clinic-rate", 5)
    assert load_clinic(dev.sandbox.services.store, clinic.id).retention_years == 10
    if (left := 60 - time.time() % 60) < 6:  # All requests have to fall into one minute.
        time.sleep(left)
    answers = [user.call("GET", "/agent/sessions") for user in [*[doctor] * 6, nurse, nurse, desk]]
    assert [answer.status for answer in answers] == [200, 200, 200, 429, 429, 429, 200, 200, 429]
    assert ("user" in answers[3].body["detail"], "clinic" in answers[-1].body["detail"]) == (True, True)
    assert 0 < int(answers[-1].headers["Retry-After"]) <= 60
