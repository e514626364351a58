"""Chromium, and a tab that fails its test on a script error, a CSP violation or a serious axe finding."""

import json
import os
import shutil
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.support.paths import REPO

CHROMIUM = (
    os.environ.get("TUCAN_CHROMIUM") or shutil.which("chromium-headless-shell") or shutil.which("chromium")
)
SCREENSHOTS = os.environ.get("TUCAN_SCREENSHOTS")
SIZES = {"desktop": {"width": 1360, "height": 860}, "tablet": {"width": 820, "height": 1180}}
PATIENCE_MS = 60_000

_FLAGS = ["--disable-quic", "--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"]
_AXE = """async () => (await axe.run({preload: false, resultTypes: ["violations"]})).violations
    .filter(({impact}) => ["serious", "critical"].includes(impact))
    .flatMap(({id, nodes}) => nodes.map(({target, failureSummary}) => `${id} ${target} ${failureSummary}`))"""

expect.set_options(timeout=PATIENCE_MS)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=_FLAGS)


class Tab:
    """Its other attributes are the page's."""

    def __init__(self, context, url, token=None):
        self.page, self.url, self.faults = context.new_page(), url, []
        self.page.set_default_timeout(PATIENCE_MS)
        self.page.on("pageerror", lambda error: self.faults.append(error.stack))
        self.page.on("console", self._note)
        if token:
            self.page.add_init_script(
                f"sessionStorage.tokens ??= {json.dumps(json.dumps({'access': token}))}"
            )

    def __getattr__(self, name):
        return getattr(self.page, name)

    def _note(self, message):
        """Chromium logs a CSP violation as an error, and also each 4xx, which tests bring about."""
        if message.type == "error" and not message.text.startswith("Failed to load resource"):
            self.faults.append(message.text)

    def go(self, place=""):
        self.goto(f"{self.url}#/{place}")
        return self

    def button(self, name, **options):
        return self.get_by_role("button", name=name, **options).last

    def link(self, name):
        return self.get_by_role("link", name=name).last

    @property
    def box(self):
        return self.locator(".composer :is(textarea, input)")

    @property
    def turn(self):
        return self.locator(".turn").last

    def send(self, text):
        self.box.fill(text)
        self.box.press("Enter")

    def turn_after(self, action):
        """The turn that this action starts, once it is complete."""
        self.box.wait_for()
        count = self.locator(".turn").count()
        action()
        self.locator(".turn").nth(count).and_(self.locator(":not(:has(.working))")).wait_for()
        return self.turn

    def say(self, text):
        return self.turn_after(lambda: self.send(text))

    def press(self, name, **options):
        return self.turn_after(self.button(name, **options).click)

    def tell(self, *texts):
        """Answer a form's questions."""
        for text in texts:
            self.locator(".transcript .heard").first.wait_for()
            count = self.locator(".transcript .heard").count()
            self.send(text)
            self.locator(".transcript .heard").nth(count).wait_for()
            self.locator(".dock:not([aria-busy])").wait_for()

    def inspect(self, name):
        """Run axe, check that nothing sticks out at either size, and save screenshots if they are wanted."""
        if not self.evaluate("'axe' in window"):
            self.evaluate((REPO / "web/node_modules/axe-core/axe.min.js").read_text())
        findings = self.evaluate(_AXE)
        assert not findings, findings
        before = self.viewport_size
        for size, viewport in SIZES.items():
            self.set_viewport_size(viewport)
            assert self.evaluate("document.documentElement.scrollWidth") == viewport["width"]
            if SCREENSHOTS:
                self.screenshot(path=Path(SCREENSHOTS, f"{name}-{size}.png"))
        self.set_viewport_size(before)
