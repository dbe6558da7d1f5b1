"""A value of the wrong shape: what was expected, what YAML made of it, and how to type it instead."""

import re

from ..diagnostics import Diagnostic, InputError, Span
from .corrections import block_form, example, typed_lines
from .nodes import Mapping, Node, Scalar, Sequence, quoted, truth, whole_number
from .validation import Place
from .yaml_faults import wrong_punctuation

_SHAPES = {
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "`true` or `false`",
    "array": "a list",
    "object": "entries of the form `name: value`",
    "null": "nothing",
}


def wrong_shape(place: Place, types: list[str]) -> Diagnostic:
    """`types` are the JSON Schema types that would have done."""
    node = place.node
    if isinstance(node, Scalar) and (fault := _mistyped(node, types)):
        return fault
    expected = " or ".join(_SHAPES[name] for name in types if name != "null" or len(types) == 1)
    where = f"for `{place.key.text}`" if place.key else "here"
    message = f"I expected {expected} {where}, but found {_found(node)}."
    is_empty = isinstance(node, Scalar) and not node.text
    return Diagnostic("wrong-shape", message, heading(place) if is_empty else node.span, _hint(place, types))


def heading(place: Place) -> Span:
    """A short span that stands for the whole value: its key, or else its first line."""
    if place.key:
        return place.key.span
    span = place.node.span
    return Span(span.source, span.start, min(span.end, span.whole_line.end))


def _mistyped(scalar: Scalar, types: list[str]) -> Diagnostic | None:
    if not scalar.text:
        return None
    if not scalar.style and {"object", "array"} & set(types):
        return wrong_punctuation(scalar.span.whole_line)
    try:
        if types == ["integer"]:
            whole_number(scalar)
        elif types == ["boolean"]:
            truth(scalar)
    except InputError as error:
        return error.diagnostics[0]
    return None


def _found(node: Node) -> str:
    if isinstance(node, Scalar):
        return quoted(node.text)
    if isinstance(node, Sequence):
        return "a list, which is what a leading `-` or `[` makes"
    return "a key with a value, which is what `: ` or `{` makes"


def _hint(place: Place, types: list[str]) -> str:
    node = place.node
    lead = f"{place.key.text}:" if place.key else "-"
    if isinstance(node, Scalar):
        if not node.text:
            return "Fill it in, or remove it. What belongs under a key is indented further than the key."
        if "array" in types:
            items = re.sub(r" ?[、，,] ?", ", ", " ".join(node.text.split()))
            return example("A list goes between square brackets:", [f"{lead} [{items}]"])
        return ""
    if "string" in types:
        return _as_text(place, lead)
    if isinstance(node, Mapping) and "array" in types:
        return "Start each item of the list with `- `."
    return "Entries have no `-` before them." if isinstance(node, Sequence) and "object" in types else ""


def _as_text(place: Place, lead: str) -> str:
    node, parent = place.node, place.parent
    if isinstance(node, Sequence) and node.span.text.startswith("-") and not place.key and parent and parent.key:
        # A row of a board that starts with empty cells: the outer list's dashes are cells too.
        return block_form(f"{parent.key.text}:", typed_lines(parent.node.span))
    text = typed_lines(node.span)
    if isinstance(node, Sequence) and not re.search(r"\S +-( +-|$)|- +- ", text, re.MULTILINE):
        text = re.sub(rf"(?m)^( {{{node.span.column - 1}}})- ", r"\1", text)
    return block_form(lead, text)
