"""What one variant does to the rules that it extends."""

import pytest

from karesansui.dsl.diagnostics import InputError
from karesansui.dsl.loading.rules import load_rules
from karesansui.dsl.reading.nodes import plain
from karesansui.engine.game import load_game
from rule_folders import SHOP, faults, places, tree, variant, write


def test_a_change_reaches_the_leaf_and_leaves_the_rest():
    changed = tree(variant("parameters: {price: 3}\nactions: {work: {cost: 1 coins}, buy: {require: {open: yes}}}"))
    expected = tree("shop.yaml")
    expected["parameters"]["price"]["value"] = "3"
    expected["actions"]["work"]["cost"] = "1 coins"
    expected["actions"]["buy"]["require"]["open"]["that"] = "yes"
    assert changed == expected


def test_the_games_settings_can_be_set_and_the_variants_name_stays_its_own():
    file = variant("name: Big\nbasis: assumed\nplayers: 5\nturn_order: coins\nlimits: {decisions: 9}")
    changed = tree(file)
    assert [changed[key] for key in ("name", "players", "turn_order")] == ["Shop", "5", "coins"]
    assert changed["limits"] == {"decisions": "9"}
    assert load_rules(file).variants[0].about == {"name": "Big", "basis": "assumed"}


@pytest.mark.parametrize(("typed", "kept"), [("rich", "rich(amount)"), ("rich(n)", "rich(n)")])
def test_a_term_is_matched_by_the_id_before_its_bracket(typed, kept):
    assert tree(variant(f"terms:\n  {typed}: coins > 9"))["terms"] == {kept: {"means": "coins > 9"}}


def test_things_are_added_at_any_depth_after_those_there_are():
    write("toys/top.yaml", "worth: 3")
    write("toys.csv", "id,worth\ndrum,4")
    changed = tree(
        variant("""
        add:
          phases: {night: pass}
          metrics: {savings: coins}
          components: {Toy: {items: {doll: }, folder: toys, table: toys.csv}}
          actions:
            buy: {require: {awake: yes}, pick: {toy: Toy}}
            work: {cost: 1 coins}
        """)
    )
    assert list(changed["phases"]) == ["day", "night"]
    assert changed["metrics"] == {"savings": {"value": "coins"}}
    assert list(changed["components"]["Toy"]["items"]) == ["ball", "kite", "doll", "top", "drum"]
    assert list(changed["actions"]["buy"]["require"]) == ["open", "solvent", "awake"]
    assert changed["actions"]["buy"]["pick"] == {"toy": "Toy"}
    assert changed["actions"]["work"] == {"phase": "day", "do": "gain wage coins", "cost": "1 coins"}


def test_a_replacement_keeps_nothing_but_its_place():
    changed = tree(variant("replace: {actions: {work: pass}, components: {Toy: {items: {ball: {worth: 5}}}}}"))
    assert list(changed["actions"].items())[:1] == [("work", {"do": "pass"})]
    assert changed["components"]["Toy"]["items"] == {"ball": {"worth": "5"}, "kite": {"worth": "2"}}


def test_a_table_can_change_items_that_exist():
    write("toys.csv", "id,worth\nball,7")
    items = tree(variant("components: {Toy: {table: toys.csv}}"))["components"]["Toy"]["items"]
    assert items["ball"] == {"worth": "7", "copies": "3"}


@pytest.mark.parametrize(
    ("old", "new", "merged"),
    [
        ("a b", "{may: [flip]}", {"picture": "a b", "may": ["flip"]}),
        ("{picture: a b, may: [flip]}", "b a", {"picture": "b a", "may": ["flip"]}),
        ("{picture: a b, may: [flip]}", "{picture: b a}", {"picture": "b a", "may": ["flip"]}),
    ],
)
def test_a_picture_and_how_it_may_move_change_separately(old, new, merged):
    write("drawn.yaml", SHOP.replace("{worth: 2}", f"{{shape: {old}}}"))
    file = variant(f"components: {{Toy: {{items: {{kite: {{shape: {new}}}}}}}}}", extends="drawn.yaml")
    assert tree(file)["components"]["Toy"]["items"]["kite"] == {"shape": merged}


@pytest.mark.parametrize(
    ("typed", "path"),
    [
        ("components.Toy.items.kite", "components.Toy.items.kite"),
        ("components.Toy.kite", "components.Toy.items.kite"),
        ("Toy.kite", "components.Toy.items.kite"),
        ("kite", "components.Toy.items.kite"),
        ("actions.buy.open", "actions.buy.require.open"),
        ("ｂｕｙ．ｃｏｓｔ", "actions.buy.cost"),
        ("terms.rich(amount)", "terms.rich"),
        ("worth", "components.Toy.attributes.worth"),
        ("scoring.coins", "scoring.coins"),
        ("[actions.buy.cost, actions.buy]", "actions.buy"),
    ],
)
def test_removal_by_whole_and_short_paths(typed, path):
    changed = tree(variant(f"remove: {typed}"))
    expected = owner = tree("shop.yaml")
    *above, last = path.replace("rich", "rich(amount)").split(".")
    for key in above:
        owner = owner[key]
    del owner[last]
    assert changed == expected


def test_what_is_removed_can_be_added_afresh():
    changed = tree(variant("add: {components: {Toy: {items: {kite: }}}}\nremove: [components.Toy.items]"))
    assert changed["components"]["Toy"]["items"] == {"kite": {}}


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        ("parameters: {prize: 3}", "unknown-name", "Did you mean `price`? A new parameter goes under `add:`."),
        ("actions: {work: {require: {fit: yes}}}", "unknown-name", "no requirement `fit` in `work`"),
        ("replace: {phases: {night: pass}}", "unknown-name", "`add:`"),
        ("replace: {actions: {buy: {require: {opn: no}}}}", "unknown-name", "`open`"),
        ("actions: {buy: {cots: 1 coins}}", "unknown-key", "`cost`"),
        ("add: {actions: {work: pass}}", "already-exists", "action `work`"),
        ("add: {actions: {buy: {cost: 1 coins}}}", "already-exists", "action `buy`"),
        ("add: {components: {Toy: {items: {kite: {copies: 2}}}}}", "already-exists", "item `kite`"),
        ("add: {terms: {rich(n): no}}", "already-exists", "term `rich`"),
        ("add: {scoring: {bonus: {text: More.}}}", "missing-key", "`points`"),
        ("replace: {parameters: {price: {range: 1..2}}}", "missing-key", "`value`"),
        ("components: {Toy: {items: {kite: {shape: {may: [flip]}}}}}", "missing-key", "`picture`"),
        ("remove: [actions.by]", "unknown-name", "Did you mean `actions.buy`?"),
        ("remove: [toys.kite]", "unknown-name", "Did you mean `components.Toy.items.kite`?"),
        ("remove: [actions.open]", "unknown-name", "`actions.buy.require.open`"),
        ("remove: [coins]", "ambiguous-name", "`each_player.coins` or `scoring.coins`"),
        ("remove: [parameters.wage.value]", "missing-key", "`parameters.wage`"),
        ("remove: [players]", "missing-key", "`players`"),
    ],
)
def test_a_faulty_variant(text, code, words):
    (fault,) = faults(variant(text))
    assert (fault.code, places(fault)[0]) == (code, ("idea.yaml", 2))
    assert words in f"{fault.message} {fault.hint}"


def test_adding_what_exists_shows_both_places():
    assert places(faults(variant("add: {parameters: {wage: 2}}"))[0]) == [("idea.yaml", 2), ("shop.yaml", 5)]


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        ("name: Nothing yet", "changes-nothing", 1),
        ("parameters: {price: 2, wage: 5}", "changes-nothing", 2),
        ("parameters: {price: ２}", "changes-nothing", 2),
        ("actions:\n  buy:", "changes-nothing", 3),
        ("replace: {parameters: {wage: 1}}", "changes-nothing", 2),
        ("replace: {actions: {work: {cost: 1 coins}}}", "replaced-whole", 2),
        ("add: {actions: {by: {require: {awake: yes}}}}", "similar-name", 2),
    ],
)
def test_a_doubtful_variant_loads_with_a_warning(text, code, line):
    (note,) = load_rules(variant(text)).notes
    assert (note.severity, note.code, places(note)[0]) == ("warning", code, ("idea.yaml", line))


def test_the_rules_list_what_their_variants_did():
    rules = load_rules(variant("parameters: {price: 3, wage: 1}\nremove: [buy.cost]\nadd: {phases: {night: pass}}"))
    listed = [
        (c.variant, c.kind, c.dotted, c.old and plain(c.old), c.new and plain(c.new), c.span.line)
        for c in rules.changes
    ]
    assert listed == [
        ("idea", "remove", "actions.buy.cost", "price coins", None, 3),
        ("idea", "add", "phases.night", None, {"do": "pass"}, 4),
        ("idea", "change", "parameters.price.value", "2", "3", 2),
    ]
    assert (rules.name, rules.base, rules.files) == ("idea", "shop.yaml", ("idea.yaml", "shop.yaml"))


def test_a_use_of_a_removed_name_shows_the_removal():
    with pytest.raises(InputError) as caught:
        load_game(variant("remove: [parameters.wage]"), engine="interpreter")
    (fault,) = caught.value.diagnostics
    assert fault.span.text == "wage"
    assert [(span.text, label) for span, label in fault.others] == [("parameters.wage", "it is removed here")]
