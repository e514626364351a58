"""The manual's examples work."""

import re
import shutil
import subprocess
import sys

from typer.main import get_command

from tests.support.paths import REPO
from tucan_infra.cli.catalogue import page
from tucan_infra.cli.commands import app


def test_the_tools_page_is_the_registry():
    assert (REPO / "docs/tools.md").read_text() == page() + "\n"


_NEWCOMER = """
from datetime import date
from types import SimpleNamespace as Fake
from tucan.chart.validation import fault_in
from tucan.clinics.clinic import Clinic
from tucan.language.shorthand import parse
from tucan.language.shorthand.directory import Anybody
from tucan.language.voice import Voice
from tucan.tools.base import ToolContext
from tucan.tools.registry import catalogue

doses = [
    dict(resourceType="Immunization", id="i", vaccineCode=dict(text=name), occurrenceDateTime=day)
    for name, day in [("Rabies", "2027-01-05"), ("Typhoid", "2026-01-05")]
]
chart = Fake(search=lambda kind, *_, **__: doses if kind == "Immunization" else [])
clinic, patient = Clinic(id="c"), dict(resourceType="Patient", id="p")
ctx = ToolContext(None, clinic, chart, Voice("en"), clinic.now(), date(2027, 3, 22), "", patient)
print(catalogue()["doses-given"].run(dict(period="this year"), ctx).card["items"])
[command] = parse("record a trip for Mrs Garcia: Kenya", "en", Anybody())
tool = catalogue()[command.tool]
change = tool.run(command.args, ctx)
print(tool.group, change.read_back, fault_in(change.resources[0]), tool.run({}, ctx).question)
"""


def test_the_example_tools_and_their_shorthand_work_as_the_manual_adds_them(tmp_path):
    blocks = re.findall(r"```\w+\n(.*?)```", (REPO / "docs/extending.md").read_text(), re.S)
    module, messages, words, frame = blocks
    library = shutil.copytree(REPO / "layers/tucan", tmp_path / "tucan")

    def add(file, after, text):
        (library / file).write_text((library / file).read_text().replace(f"\n{after}", f"\n{after}{text}", 1))

    (library / "tools/travel.py").write_text(module)
    (library / "language/data/messages/travel.yaml").write_text(messages)
    for language, line in re.findall(r"(\w+:\n)(.*\n)", words):
        add("language/data/words.yaml", language, line)
    add("language/shorthand/records.py", "FRAMES = [", frame.splitlines()[1])
    done = subprocess.run([sys.executable, "-c", _NEWCOMER], cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout.splitlines() == [
        "[{'text': 'Rabies', 'reference': 'Immunization/i'}]",
        "travel record a journey to Kenya. None Which country?",
    ], done.stderr


def test_each_command_in_the_manual_exists():
    root = get_command(app)
    pages = " ".join(file.read_text() for file in REPO.glob("docs/*.md"))
    for name, following in re.findall(r"(?:^|`)tucan ([a-z]+)(?: ([a-z]+))?", pages, re.M):
        assert not following or following in getattr(root.commands[name], "commands", [following])
        assert name in root.commands


def test_each_link_leads_to_a_file_and_its_heading():
    def anchors(page):
        headings = re.findall(r"^#+ (.*)", page.read_text(), re.M)
        return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}

    for source in [REPO / "README.md", *REPO.glob("docs/*.md")]:
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", source.read_text()):
            target = source.parent / path if path else source
            assert target.exists(), f"{source.name}: {path}"
            assert not anchor or anchor in anchors(target), f"{source.name}: {path}#{anchor}"
