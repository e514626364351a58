"""The short YAML form, which becomes a Questionnaire and its overlay."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import islice
from typing import Annotated, Literal

from pydantic import Field, StringConstraints, TypeAdapter, ValidationError

from tucan.chart import fhir
from tucan.flow.form.compiler import MAX_LEVELS, BrokenFormError, compile_form
from tucan.flow.form.items import written_condition
from tucan.flow.form.mistakes import mistakes
from tucan.flow.form.options import FormError
from tucan.flow.form.plan import TODAY, Item, Plan
from tucan.flow.form.source import FieldOverlay, ItemType, Overlay, SectionOverlay, Text, in_both
from tucan.flow.form.values import is_number
from tucan.language.patient.numbers import unit_code
from tucan.language.typed_yaml import YamlError, read_yaml
from tucan.models import Json, Language, Model

_CORE = "http://hl7.org/fhir/StructureDefinition/"
_SDC = "http://hl7.org/fhir/uv/sdc/StructureDefinition/sdc-questionnaire-"
_FROM_CHART = {
    "given": "%patient.name.first().given.join(' ')",
    "family": "%patient.name.first().family",
    "birthDate": "%patient.birthDate",
    "gender": "%patient.gender",
    "phone": "%patient.telecom.where(system = 'phone').value.first()",
    "email": "%patient.telecom.where(system = 'email').value.first()",
    "street": "%patient.address.first().line.join(', ')",
    "postalCode": "%patient.address.first().postalCode",
    "city": "%patient.address.first().city",
    "medications": "%medications",
    "allergies": "%allergies",
}
_MOST_NOTES = 20
_CONDITION = re.compile(r"\s*([\w.-]+)\s*(.*)", re.S)
_NUMBER = TypeAdapter(Decimal).validate_python

Name = Annotated[str, StringConstraints(pattern=r"^[\w.-]{1,64}$")]


class _Option(Model):
    en: str | None = None
    de: str | None = None
    code: str | None = None
    score: Decimal | None = None


class _Question(FieldOverlay):
    id: Name
    type: Literal[ItemType, "yes-no", "number"] | None = None
    ask: Text | None = None
    label: Text | None = None
    options: tuple[str | _Option, ...] = ()
    required: bool = False
    repeats: bool = False
    unit: str | None = None
    min: str | None = None
    max: str | None = None
    pattern: str | None = None
    when: str | tuple[str, ...] = ()
    when_any: tuple[str, ...] = ()
    calculate: str | None = None
    """FHIRPath, in which `{weight}` stands for that question's answer."""
    chart: str | None = None
    loinc: str | None = None
    category: Literal["survey", "vital-signs", "social-history", "laboratory"] = "survey"
    questions: tuple["_Question", ...] = ()


class _Section(SectionOverlay):
    id: Name
    title: Text
    when: str | tuple[str, ...] = ()
    questions: tuple[_Question, ...]


class _Form(Overlay):
    title: Text
    sections: tuple[_Section, ...] = Field(min_length=1)  # type: ignore[assignment]


def parse_yaml(text: str) -> object:
    try:
        content = read_yaml(text, deepest=2 * MAX_LEVELS + 4)
    except YamlError as error:
        raise BrokenFormError([str(error)]) from None
    if not content:
        raise BrokenFormError(["yaml: it is empty"])
    return content


def _worded(name: str, text: Text | None) -> Json:
    """A FHIR string in English with its German translation."""
    texts = in_both(text)
    parts = [{"url": "lang", "valueCode": "de"}, {"url": "content", "valueString": texts["de"]}]
    translation = {"extension": [{"url": f"{_CORE}translation", "extension": parts}]}
    return {name: texts["en"], f"_{name}": translation if texts["de"] != texts["en"] else None}


def _option(option: str | _Option) -> Json:
    option = _Option(en=option) if isinstance(option, str) else option
    names: dict[Language, str] = {"en": option.en or option.de or "", "de": option.de or option.en or ""}
    coding = {"code": option.code or " ".join(names["en"].split())} | _worded("display", names)
    weight = (
        []
        if option.score is None
        else [{"url": f"{_CORE}ordinalValue", "valueDecimal": fhir.number(option.score)}]
    )
    return fhir.without_empty({"extension": weight, "valueCoding": fhir.without_empty(coding)})


def _fhirpath(name: str, text: str, base: str = _SDC) -> Json:
    return {"url": base + name, "valueExpression": {"language": "text/fhirpath", "expression": text}}


def _bound(text: str, kind: str) -> Json:
    """What does not fit the type is passed on, for the compiler to name."""
    if text.lower() == TODAY:
        return {"_valueDate": {"extension": [_fhirpath("cqf-expression", "today()", _CORE)]}}
    if kind == "time":
        return {"valueTime": f"{text}:00" if len(text) == 5 else text}
    try:
        return {"valueDate": text} if "date" in kind else {"valueDecimal": fhir.number(_NUMBER(text))}
    except ValidationError:
        return {"valueString": text}


def _extensions(question: _Question) -> Iterator[Json]:
    if question.unit:
        yield {
            "url": f"{_CORE}questionnaire-unit",
            "valueCoding": {"system": fhir.UCUM, "code": unit_code(question.unit)},
        }
    for name, bound in (("minValue", question.min), ("maxValue", question.max)):
        yield from [] if bound is None else [{"url": _CORE + name} | _bound(bound, _type(question))]
    if question.pattern:
        yield {"url": f"{_CORE}regex", "valueString": question.pattern}
    if question.calculate:
        answer = r"%resource.descendants().where(linkId='\1').answer.value"
        yield _fhirpath("calculatedExpression", re.sub(r"\{([\w.-]+)\}", answer, question.calculate))
    if question.chart == "latest":
        year = {"value": 1, "system": fhir.UCUM, "code": "a"}
        yield {"url": f"{_SDC}observationLinkPeriod", "valueDuration": year}
    elif question.chart:
        if question.chart not in _FROM_CHART:
            raise BrokenFormError([f"{question.id}.chart: must be latest, {', '.join(_FROM_CHART)}"])
        yield _fhirpath("initialExpression", _FROM_CHART[question.chart])
    if question.loinc:
        category = fhir.concept(f"{fhir.HL7}/observation-category", question.category)
        yield {"url": f"{_SDC}observationExtract", "valueBoolean": True}
        yield {"url": f"{_SDC}observationExtract-category", "valueCodeableConcept": category}


def _type(question: _Question) -> str:
    if question.type:
        return {"yes-no": "boolean", "number": "decimal"}.get(question.type, question.type)
    if question.options or question.questions:
        return "choice" if question.options else "group"
    return "decimal" if question.unit or question.calculate else "string"


def _enable_when(text: str, items: dict[str, Item]) -> Json:
    match = _CONDITION.fullmatch(text)
    if match is None or match[1] not in items:
        raise FormError(f"the condition is on an unknown item, {match[1] if match else text}")
    _, operator, value = written_condition(match[2], items[match[1]])
    kind = "Boolean" if isinstance(value, bool) else "Decimal" if is_number(value) else "Coding"
    if isinstance(value, str):
        kind = {"date": "Date", "dateTime": "DateTime", "time": "Time"}.get(items[match[1]].type, "String")
    return {"question": match[1], "operator": operator, f"answer{kind}": value}


class _Builder:
    def __init__(self) -> None:
        self.fields: dict[str, FieldOverlay] = {}
        self.conditional: list[tuple[Json, _Question]] = []

    def item(self, question: _Question) -> Json:
        overlay = {name: getattr(question, name) for name in FieldOverlay.model_fields}
        self.fields[question.id] = FieldOverlay(**overlay | {"prompt": question.prompt or question.ask})
        item = fhir.without_empty(
            {"linkId": question.id, "type": _type(question)}
            | _worded("text", question.label or question.ask)
            | {"required": question.required or None, "repeats": question.repeats or None}
            | {"code": [{"system": fhir.LOINC, "code": question.loinc}] if question.loinc else None}
            | {"extension": list(_extensions(question)), "answerOption": list(map(_option, question.options))}
            | {"item": list(map(self.item, question.questions))}
        )
        if question.when or question.when_any:
            self.conditional.append((item, question))
        return item

    def add_conditions(self, items: dict[str, Item]) -> None:
        """Last, since a condition's value is read by the type of the question that it is on."""
        faults = []
        for item, question in self.conditional:
            conditions = [question.when] if isinstance(question.when, str) else question.when
            try:
                if conditions and question.when_any:
                    raise FormError("give when or whenAny, and not both")
                item["enableWhen"] = [_enable_when(text, items) for text in conditions or question.when_any]
                item["enableBehavior"] = "all" if conditions else "any"
            except FormError as error:
                faults.append(f"{items[question.id].place}.when ({question.id}): {error}")
        if faults:
            raise BrokenFormError(faults)


def from_yaml(text: str) -> Plan:
    try:
        form = _Form.model_validate(parse_yaml(text))
    except ValidationError as error:
        models = (_Form, _Section, _Question, _Option)
        keys = {str(field.alias) for model in models for field in model.model_fields.values()}
        raise BrokenFormError(list(mistakes(error.errors(), keys))) from None
    builder = _Builder()
    groups = [
        builder.item(_Question(id=s.id, type="group", label=s.title, when=s.when, questions=s.questions))
        for s in form.sections
    ]
    heading = {"resourceType": "Questionnaire", "status": "active"} | _worded("title", form.title)
    questionnaire = fhir.without_empty(heading | {"item": groups})
    try:
        builder.add_conditions(compile_form(questionnaire, checked=True).items)
        settings = {name: getattr(form, name) for name in Overlay.model_fields}
        sections = {
            s.id: SectionOverlay(intro=s.intro, approach=s.approach, tools=s.tools) for s in form.sections
        }
        overlay = Overlay(**settings | {"sections": sections, "fields": builder.fields})
        plan = compile_form(questionnaire, overlay)
    except BrokenFormError as error:
        raise BrokenFormError([_in_yaml_terms(fault) for fault in error.faults]) from None
    return replace(plan, notes=(*plan.notes, *islice(_untranslated(form), _MOST_NOTES)))


def _texts(questions: Sequence[_Question]) -> Iterator[tuple[str, Collection[str]]]:
    """For each text that names its languages, whose it is and which those are."""
    for question in questions:
        given = (question.ask, question.label, question.prompt, question.hint)
        options = (o.model_dump(exclude_none=True) for o in question.options if isinstance(o, _Option))
        yield from ((question.id, text) for text in (*given, *options) if isinstance(text, dict))
        yield from _texts(question.questions)


def _untranslated(form: _Form) -> Iterator[str]:
    """A form is meant to be in the languages that its title is in."""
    texts = _texts([question for section in form.sections for question in section.questions])
    wanted = form.title if isinstance(form.title, dict) else ()
    gaps = ((name, language) for name, text in texts for language in wanted if language not in text)
    return (f"{name}: a text has no {language}; the other is said" for name, language in dict.fromkeys(gaps))


def _in_yaml_terms(fault: str) -> str:
    return fault.replace("questionnaire.item[", "sections[").replace(".item[", ".questions[")
