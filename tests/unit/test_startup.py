import subprocess
import sys


def test_no_function_imports_a_slow_library_before_it_needs_it():
    program = """
import sys
import tucan.channels.socket, tucan.dispatch.stages, tucan.dispatch.sweeper
assert not {"jwt", "tucan.flow.form"} & set(sys.modules)
import tucan.channels.http
from tucan.language.shorthand import Anybody, parse
from tucan.tools.registry import catalogue
catalogue()[parse("last a1c", "en", Anybody())[0].tool]
slow = {"ag_ui", "openai", "reportlab", "fhir.resources", "holidays", "boto3", "pydantic_settings"}
print(*sorted({*slow, "botocore"} & set(sys.modules)), end="")
"""
    assert (
        subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout == "botocore"
    )
