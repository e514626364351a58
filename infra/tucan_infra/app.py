"""The CDK app. `cdk synth`, `cdk deploy`, `tucan synth` and the sandbox all come through here."""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tucan.clinics.clinic import EU_REGIONS
from tucan.errors import RefusedError, invalid
from tucan_infra.assets import build_layer

STACK = "Tucan"
DEFAULT_REGION = "eu-central-1"


def synthesize(region: str | None = None, out: Path | None = None, *, dependencies: bool = True) -> None:
    """With no region, the CDK context's `region` is used; with no folder, the CDK CLI's."""
    if region is not None:
        _require_eu(region)
    os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ.get('PATH', '')}"  # For node.
    import aws_cdk as cdk  # Starts Node, which takes seconds.

    from tucan_infra.stacks.core import CoreStack

    app = cdk.App(outdir=str(out.resolve()) if out else None, analytics_reporting=False)
    region = _require_eu(region or app.node.try_get_context("region") or DEFAULT_REGION)
    with TemporaryDirectory() as folder:
        CoreStack(app, STACK, region=region, layer=build_layer(Path(folder), dependencies=dependencies))
        app.synth()


def _require_eu(region: str) -> str:
    if region not in EU_REGIONS:
        raise invalid(f"region: {region} is not in the EU; use one of {', '.join(sorted(EU_REGIONS))}")
    return region


if __name__ == "__main__":
    try:
        if len(sys.argv) > 1:  # The sandbox's call. Its functions run on the host's packages.
            synthesize(DEFAULT_REGION, Path(sys.argv[1]), dependencies=False)
        else:
            synthesize()
    except RefusedError as refusal:
        sys.exit(refusal.detail)
