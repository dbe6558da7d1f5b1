"""Rules that leave the disk: as a bundle, as one YAML file, and as schemas for editors."""

import json
import shutil
from pathlib import Path

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from jsonschema import Draft7Validator

from karesansui.dsl.diagnostics import InputError
from karesansui.dsl.loading.layout import FILE_KINDS
from karesansui.dsl.loading.lookup import BUNDLED, named_rules
from karesansui.dsl.loading.rules import load_bundle, load_rules
from karesansui.dsl.loading.schema import editor_schema
from karesansui.dsl.loading.writing import as_yaml
from karesansui.dsl.reading.nodes import plain
from rule_folders import SHOP, tree, variant, write

NAMES = list(named_rules([BUNDLED]))


def test_a_bundle_loads_without_its_files_and_names_no_folder(working_folder):
    write("game/toys/top.yaml", "worth: 3")
    write("game/toys.csv", "id,worth\ndrum,4")
    write("game/shop.yaml", SHOP.replace("    items:", "    folder: toys\n    items:"))
    write("game/idea.yaml", "extends: shop.yaml\nadd: {components: {Toy: {table: toys.csv}}}")
    rules = load_rules(working_folder / "game/idea.yaml")
    stored = json.dumps(rules.bundle, ensure_ascii=False)
    shutil.rmtree("game")
    again = load_bundle(json.loads(stored))
    assert again == rules
    assert (again.name, plain(again.root)) == ("idea", plain(rules.root))
    assert again.files == ("idea.yaml", "toys.csv", "shop.yaml", "toys/top.yaml")
    assert working_folder.name not in stored


def test_rules_differ_when_any_file_does():
    before = load_rules(variant("players: 2"))
    write("shop.yaml", SHOP.replace("wage: 1", "wage: 2"))
    assert load_rules("idea.yaml") != before


@pytest.mark.parametrize(
    ("damage", "code"),
    [
        (lambda bundle: bundle.update(format=2), "later-format"),
        (lambda bundle: bundle.clear(), "damaged-rules"),
        (lambda bundle: bundle["files"].pop(), "damaged-rules"),
        (lambda bundle: bundle["files"][1].update(text=None), "damaged-rules"),
        (lambda bundle: bundle["files"][0].update(links={}), "damaged-rules"),
        (lambda bundle: bundle["files"][0].update(links={"9": [0]}), "extends-itself"),
    ],
)
def test_a_damaged_bundle_is_refused(damage, code):
    bundle = load_rules(variant("players: 2")).bundle
    damage(bundle)
    with pytest.raises(InputError) as caught:
        load_bundle(bundle)
    assert [fault.code for fault in caught.value.diagnostics] == [code]


@pytest.mark.parametrize("name", NAMES)
def test_bundled_rules_load_without_notes_and_survive_being_written_out(name):
    rules = load_rules(name)
    assert rules.notes == ()
    Path("flat.yaml").write_text(as_yaml(rules.root), encoding="utf-8")
    flat = tree("flat.yaml")
    assert {key: repr(value) for key, value in flat.items()} == {
        key: repr(value) for key, value in plain(rules.root).items()
    }


@settings(derandomize=True, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text("a1 \n#:-[]{},'\"|>!&*\\徳、\u3000", max_size=12))
def test_any_text_survives_being_written_out(text):
    typed = json.dumps("\n".join(line.rstrip() for line in text.split("\n")))
    rules = load_rules(write("game.yaml", f"players: 2\ntext: {typed}\nwords:\n  W: [{typed}, b]"))
    Path("flat.yaml").write_text(as_yaml(rules.root), encoding="utf-8")
    flat = load_rules("flat.yaml")
    assert (plain(flat.root), flat.notes) == (plain(rules.root), ())


def test_an_editor_accepts_every_bundled_file_and_marks_a_misspelt_key():
    editors = {kind: Draft7Validator(editor_schema(kind)) for kind in FILE_KINDS}
    kinds = {file: kind for name in NAMES for file, kind in load_rules(name).kinds.items() if kind != "table"}
    assert set(kinds.values()) == set(editors)
    for file, kind in kinds.items():
        editors[kind].validate(yaml.safe_load(Path(file).read_text(encoding="utf-8")))
    assert not editors["variant"].is_valid({"extends": "duel", "actions": {"rob": {"cots": 1}}})


@pytest.mark.parametrize("kind", FILE_KINDS)
def test_every_key_of_a_schema_has_a_description(kind):
    def undescribed(schema):
        keys = schema.get("properties", {})
        yield from (key for key, inner in keys.items() if not inner.get("description"))
        for inner in (*keys.values(), schema.get("additionalProperties")):
            if isinstance(inner, dict):
                yield from undescribed(inner)

    Draft7Validator.check_schema(editor_schema(kind))
    assert list(undescribed(editor_schema(kind))) == []
