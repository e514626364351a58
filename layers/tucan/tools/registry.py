"""The `@tool` decorator and the catalogue that it fills."""

import inspect
import pkgutil
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property
from importlib import import_module
from typing import Any, Literal, TypeVar, get_origin, get_type_hints

import tucan.tools
from tucan.models import Json
from tucan.tools.base import AboutPatient, Outcome, Prose, ToolContext, ToolInput

Function = TypeVar("Function", bound=Callable[[Any, ToolContext], Outcome])


@dataclass(frozen=True)
class Tool:
    name: str
    group: str
    description: str
    scope: str
    input: type[ToolInput]
    run: Callable[[Any, ToolContext], Outcome]
    is_context: bool

    @property
    def effect(self) -> Literal["read", "write"]:
        return "write" if self.scope.endswith(".write") else "read"

    @property
    def needs_patient(self) -> bool:
        return issubclass(self.input, AboutPatient)

    def parse(self, args: Json) -> ToolInput:
        """Forgives a model's harmless slips: null for absent, one item for a list, extras on a read."""
        fields = self.input.model_fields
        kept = {
            name: v
            for name, v in args.items()
            if v is not None and (name in fields or self.effect == "write")
        }
        lists = {name for name, spec in fields.items() if get_origin(spec.annotation) is list}
        return self.input.model_validate(
            {n: [v] if n in lists and isinstance(v, str) else v for n, v in kept.items()}
        )

    def to_ground(self, args: ToolInput) -> Json:
        """The arguments that have to be the user's words. The patient is grounded on its own."""
        fields = self.input.model_fields
        return {
            name: value for name, value in args if name != "patient" and Prose not in fields[name].metadata
        }

    @cached_property
    def schema(self) -> Json:
        """The function definition for a model, without the keywords that only cost prompt bytes."""
        full = self.input.model_json_schema()
        kept = ("type", "description", "items", "enum")
        properties = {
            name: {key: value for key, value in spec.items() if key in kept}
            for name, spec in full["properties"].items()
        }
        parameters = {"type": "object", "properties": properties}
        if "required" in full:
            parameters["required"] = full["required"]
        function = {"name": self.name, "description": self.description, "parameters": parameters}
        return {"type": "function", "function": function}


_tools: dict[str, Tool] = {}


def tool(scope: str, *, context: bool = False) -> Callable[[Function], Function]:
    """Register `def my_tool(args: MyInput, ctx: ToolContext)` as `my-tool`, described by its docstring.

    `scope` is what a role needs, such as `Observation.read`. With `context`, an intent may have the
    tool run ahead of the model, with no arguments but the patient.
    """

    def register(function: Function) -> Function:
        name = function.__name__.replace("_", "-")
        description = inspect.getdoc(function)
        if name in _tools or not description or (context and not scope.endswith(".read")):
            raise TypeError(
                f"{name}: a tool needs a new name and a docstring, and only a read can be context"
            )
        group = function.__module__.rpartition(".")[2]
        _tools[name] = Tool(
            name, group, description, scope, get_type_hints(function)["args"], function, context
        )
        return function

    return register


@cache
def catalogue() -> dict[str, Tool]:
    for module in pkgutil.iter_modules(tucan.tools.__path__):
        import_module(f"tucan.tools.{module.name}")
    return dict(sorted(_tools.items()))
