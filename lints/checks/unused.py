"""Something that is declared, and that no rule uses."""

from collections.abc import Iterator

from ...dsl.diagnostics import Diagnostic
from ...dsl.loading.names import Name, names_in
from ..subject import Subject, warning

CODE = "unused"
_TRACKED = {"term": "terms", "pattern": "patterns", "shared variable": "shared", "player variable": "each_player"}
_BY_MENTION = ("parameter", "type of word", "board", "component", "attribute", "derived attribute", "counter")


def find(subject: Subject) -> Iterator[Diagnostic]:
    for name in names_in(subject.root):
        # A variant may well leave a part of its base unused.
        if name.span.file in subject.own and _is_unused(subject, name):
            message = f"The {name.noun} `{name.path[-1]}` is never used."
            yield warning(CODE, message, name.span, "Use it in a rule, or remove it.")


def _is_unused(subject: Subject, name: Name) -> bool:
    if name.noun not in (*_TRACKED, *_BY_MENTION):
        return False
    id = name.path[-1]
    mentions = [text for text in subject.mentions.get(id, []) if text.path[: len(name.path)] != name.path]
    if name.noun in _TRACKED:
        # A local may have the same name, so a mention counts only where the checker has not looked.
        unseen = any(text.rule in subject.idle or text.form == "words" for text in mentions)
        return (_TRACKED[name.noun], id) not in subject.used and not unseen
    if name.noun == "parameter":
        return all(text.form == "prose" for text in mentions)
    values = subject.program.components[id].kinds.values if name.noun == "component" else ()
    if name.noun == "type of word":
        values = tuple(subject.texts_of["words", id][0].words)
    return not mentions and not any(subject.mentioned_beyond(value, ("words", id)) for value in values)
