"""What a function does when Lambda starts it. With SnapStart that is once, while it is being deployed."""

import os
from importlib import import_module
from typing import Literal

from pydantic import ValidationError

from tucan.models import first_fault
from tucan.settings import settings

Need = Literal["charts", "models", "turns", "flows", "sockets", "tokens"]

_SETTINGS: dict[Need, tuple[str, ...]] = {
    "charts": ("chart_table", "documents_bucket"),
    "turns": ("turn_machine",),
    "flows": ("flow_machine",),
    "sockets": ("socket_callback",),
    "tokens": ("token_issuer", "token_client", "token_keys"),
}
_SLOW_IMPORTS: dict[Need, tuple[str, ...]] = {
    "charts": ("tucan.chart.validation", "reportlab.platypus", "holidays", "jwt"),
    "models": ("openai", "openai.resources.chat"),
    "turns": ("tucan.flow.opening",),
    "tokens": ("jwt",),
}


class SettingError(Exception):
    """Names the variable, and never its value."""


def _check(needs: tuple[Need, ...]) -> None:
    try:
        found = settings()
    except ValidationError as error:
        name, _, cause = first_fault(error.errors()).partition(": ")
        raise SettingError(f"TUCAN_{name.upper()}: {cause}") from None
    for name in (name for need in needs for name in _SETTINGS.get(need, ())):
        if not getattr(found, name):
            raise SettingError(f"TUCAN_{name.upper()}: this function needs it, and it is not set")


def _prime(needs: tuple[Need, ...]) -> None:
    """What is otherwise put off until it is needed costs nothing in a snapshot."""
    from tucan.language.vocabulary import lexicon
    from tucan.tools.registry import catalogue

    for module in (module for need in needs for module in _SLOW_IMPORTS.get(need, ())):
        import_module(module)
    lexicon("en")  # Both languages are built together.
    catalogue()


def start(*needs: Need) -> None:
    """Outside Lambda it does nothing, so that importing a handler needs no AWS."""
    if "AWS_LAMBDA_FUNCTION_NAME" in os.environ:
        _check(needs)
    if os.environ.get("AWS_LAMBDA_INITIALIZATION_TYPE") == "snap-start":
        _prime(needs)
