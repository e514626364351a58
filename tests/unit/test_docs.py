"""The manual's examples work."""

import re
import subprocess
import sys

from tests.support.paths import REPO
from tucan.language.shorthand import parse


def test_each_listed_command_is_shorthand_for_its_tool():
    rows = re.findall(
        r"^\| `([a-z]+-[a-z-]+)` \| (.+?) \| (.+?) \|", (REPO / "docs/commands.md").read_text(), re.M
    )
    assert len(rows) == 9
    for tool, *examples in rows:
        assert [parse(example, "en").tool for example in examples] == [tool, tool]


def test_the_example_tool_registers_from_its_module_alone(tmp_path):
    [source] = re.findall(r"```python\n(.*?)```", (REPO / "docs/extending.md").read_text(), re.S)
    (tmp_path / "problems.py").write_text(source)
    program = f"""
from types import SimpleNamespace as Fake
import tucan.tools
tucan.tools.__path__.append({str(tmp_path)!r})
from tucan.tools.registry import catalogue
tool = catalogue()["list-problems"]
ctx = Fake(patient={{"id": "p"}}, chart=Fake(search=lambda *_: [{{"code": {{"text": "Gout"}}}}]))
print(tool.group, tool.effect, tool.run(tool.parse({{}}), ctx).text)
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.stdout == "problems read - Gout\n", done.stderr
