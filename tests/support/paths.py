import sys
from pathlib import Path

import pytest

REPO = Path(__file__).parents[2]
CLINIC_FILE = REPO / "scenarios/demo/clinic.json"
PUBLIC = REPO.parent / "shared/public"
TUCAN = str(Path(sys.executable).with_name("tucan"))
NOW = "2027-03-22T09:00+01:00"

needs_public = pytest.mark.skipif(
    not PUBLIC.is_dir(), reason="the public FHIR data is not beside this checkout"
)
