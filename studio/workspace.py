"""All that one run of the studio keeps, and the commands that its page gives. One that is refused changes nothing."""

import base64
from dataclasses import dataclass, field
from pathlib import Path, PurePath, PureWindowsPath

from ..dsl.diagnostics import InputError, error
from ..dsl.files import write_whole
from ..dsl.loading.lookup import real
from ..dsl.loading.outline import Leaf, Named, keys_by_id
from ..dsl.loading.rules import Rules, load_rules
from ..dsl.loading.tables.naming import unused, value_name_for
from ..dsl.reading.nodes import Mapping, plain
from ..messages import Message, language, say
from ..projects.starting import from_cards, from_game
from . import edits, playtests
from .blanks import blank_for
from .changes import changes_in_words
from .checking import Checked, checked, headings_in
from .edits import Edit, node_at, own_changes, shape_at
from .folder import OWN, SAVES, TEXT_SUFFIXES, Folder
from .forms import value_of
from .job import Job
from .tables import Tables
from .yaml_edits import Keys


@dataclass(frozen=True)
class Reply:
    """`go_to` has the parts of the page's address that change."""

    notices: list[str] = field(default_factory=list)
    go_to: dict[str, str] | None = None


class Workspace:
    """`rules` is always the name of a game's or a variant's file."""

    def __init__(self, root: Path) -> None:
        self.folder = Folder(root)
        self.tables = Tables(self.folder.path(SAVES))
        self.job: Job | None = None
        self._sound: dict[str, Checked] = {}

    @property
    def running(self) -> Job | None:
        return self.job if self.job and self.job.is_running else None

    def checked(self, rules: str, edit: Edit | None = None) -> Checked:
        return checked(self.folder, rules, edit)

    def sound(self, rules: str) -> Checked:
        """The rules as they last were without an error, or else as they are."""
        if (now := self.checked(rules)).game or rules not in self._sound:
            self._sound[rules] = now
        return self._sound[rules]

    def loaded(self, rules: str) -> Rules:
        if (analysis := self.checked(rules).analysis).rules is None:
            raise InputError(*analysis.errors)
        return analysis.rules

    def edit_for(self, rules: str, keys: Keys, typed: str) -> Edit:
        loaded = self.loaded(rules)
        if not isinstance(shape_at(keys), Leaf):
            raise error("unknown-place", None)
        return edits.setting(self.folder, loaded, keys, value_of(typed, keys, node_at(loaded.root, keys)))

    def set_value(self, rules: str, keys: Keys, typed: str, version: str) -> Reply:
        if version != self.folder.version():
            raise error("edited-elsewhere", None)
        self._write_from_form(rules, self.edit_for(rules, keys, typed))
        return Reply()

    def save_file(self, name: str, text: str, stamp: str) -> Reply:
        if PurePath(name).suffix.lower() not in TEXT_SUFFIXES:
            raise error("outside-folder.no-rule-file", None, file=PurePath(name).name)
        if stamp != self.folder.stamp(name):
            raise error("edited-elsewhere.file", None, file=name)
        self._write(Edit(name, text or "\n"))
        return Reply([say("studio.saved", file=name)])

    def add(self, rules: str, keys: Keys, name: str, like: str) -> Reply:
        """A new thing under `keys`. It is blank, or else a copy of the one that it is `like`."""
        loaded, shape = self.loaded(rules), shape_at(keys)
        if not isinstance(shape, Named):
            raise error("unknown-place", None)
        siblings = keys_by_id(node) if isinstance(node := node_at(loaded.root, keys), Mapping) else {}
        id = unused(value_name_for(_given(name), shape.noun), siblings)
        original = node_at(loaded.root, (*keys, like)) if like else None
        value = plain(original) if original else blank_for(self.sound(rules), (*keys, id))
        brackets = siblings.get(like, "").removeprefix(like)
        if isinstance(value, dict):
            about = {"name", "name_ja", "basis", "assumed", "assumed_ja", "rule"}
            value = {"name": name} | {key: each for key, each in value.items() if key not in about}
        self._write_from_form(rules, edits.adding(self.folder, loaded, (*keys, id + brackets), value))
        is_inside_another = len(keys) > 1 and keys[-1] != "items"
        return Reply(go_to=None if is_inside_another else {"thing": ".".join((*keys, id))})

    def remove(self, rules: str, keys: Keys) -> Reply:
        if not isinstance(shape_at(keys[:-1]), Named) or node_at(self.loaded(rules).root, keys) is None:
            raise error("unknown-place", None)
        self._write_from_form(rules, edits.removing(self.folder, self.loaded(rules), keys))
        return Reply()

    def revert(self, rules: str, keys: Keys) -> Reply:
        loaded = self.loaded(rules)
        for change in (one for one in own_changes(loaded) if one.path == keys):
            self._write(edits.reverting(self.folder, loaded, change))
        return Reply()

    def undo(self) -> Reply:
        files = self.folder.undo()
        return Reply([say("studio.undone", files=files)] if files else [])

    def new_variant(self, rules: str, name: str) -> Reply:
        taken = [one.path.stem for one in headings_in(self.folder.root)]
        game = real(Path(self.loaded(rules).base))
        edit = edits.new_variant(self.folder, game, unused(value_name_for(_given(name), "variant"), taken), name)
        self._write(edit)
        return Reply(go_to={"rules": edit.name, "tab": "numbers", "thing": ""})

    def start_like(self, game: str) -> Reply:
        return self._started(from_game(self.folder.root, game)["game"], [])

    def start_from(self, name: str, packed: str) -> Reply:
        upload = self.folder.path(f"{OWN}/uploads/{PureWindowsPath(name).name}")
        upload.parent.mkdir(parents=True, exist_ok=True)
        write_whole(upload, base64.b64decode(packed))
        try:
            report = from_cards(self.folder.root, upload, None)
        finally:
            upload.unlink()
        return self._started(report["game"], [guess for one in report["components"] for guess in one["guesses"]])

    def playtest(self, rules: str, effort: float, players: int | None, review: bool) -> Reply:
        now = self.checked(rules)
        if not now.game:
            raise error("has-errors", None)
        loaded = now.game.rules
        request: playtests.Request = {
            "format": playtests.FORMAT,
            "started": "",
            "title": next((one.title for one in headings_in(self.folder.root) if one.path == now.path), loaded.name),
            "changes": [str(line.text) for line in changes_in_words(now)],
            "rules": rules,
            "files": playtests.files_of(self.folder, loaded),
            "against": None,
            "review": review or not own_changes(loaded),
            "effort": effort,
            "players": players,
            "lang": language(),
        }
        return self._begin(request, self.folder.root)

    def compare(self, id: str, against: str) -> Reply:
        kept, other = (playtests.playtest_named(self.folder, each) for each in (id, against))
        return self._begin(kept.request | {"against": other.id, "review": False, "lang": language()}, kept.path)

    def stop(self) -> Reply:
        if self.running:
            self.running.stop()
        return Reply()

    def restore(self, id: str) -> Reply:
        kept = playtests.playtest_named(self.folder, id)
        rules = kept.request["rules"]
        playtests.restore(self.folder, kept, self.checked(rules).analysis.rules)
        return Reply([say("studio.restored")], {"rules": rules})

    def _begin(self, request: playtests.Request, copied_from: Path) -> Reply:
        if self.running:
            raise error("already-playing", None, Message("studio.stop-it-first"))
        self.job = Job(playtests.begun(self.folder, request, copied_from))
        return Reply(go_to={"tab": "playtests", "playtest": self.job.id})

    def _started(self, game: str, notices: list[str]) -> Reply:
        """Edits go into a variant from the first, so that there is always something to compare with."""
        taken = [one.path.stem for one in headings_in(self.folder.root)]
        edit = edits.new_variant(
            self.folder, self.folder.path(game), unused("my_change", taken), say("studio.my-change")
        )
        self._write(edit)
        return Reply(notices, {"rules": edit.name, "tab": "cards" if notices else "numbers"})

    def _write_from_form(self, rules: str, edit: Edit) -> None:
        """Rules that cannot be loaded have no forms, so the designer would be left to mend the file by hand."""
        if edit.text:
            load_rules(self.folder.rule_file(rules), forgiving=True, unsaved={self.folder.path(edit.name): edit.text})
        self._write(edit)

    def _write(self, edit: Edit) -> None:
        self.folder.change({edit.name: self.folder.encoded(edit.name, edit.text) if edit.text else None})


def _given(name: str) -> str:
    if not name.strip():
        raise error("no-name", None)
    return name
