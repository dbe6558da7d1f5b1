from pathlib import Path
from xml.etree import ElementTree

import pytest

from karesansui.engine.knowledge import HIDDEN
from karesansui.views.drawing import Painter, board_text, boards_of

SVG = "{http://www.w3.org/2000/svg}"
ROOT = Path(__file__).parents[2]
STONE = 'stones: ["boat - - - -", "- - - - -", "- - - - -"]'
CROWDED = """
shared:
  terrain: ["forest lake -", "- . lake"]
  tokens: ["knight(wear=2) - tower", "- . -"]
  claims: ["1 - 2", "- 1 -", "- - -"]
  buried: ["- - -", "- - -", "tower - -"]
  grain: {north: 3}
players: [{pawn: north}, {pawn: port}]
"""


def cells(svg):
    """What the hook of each cell says lies there."""
    hooks = (one for one in ElementTree.fromstring(svg).iter() if "data-cell" in one.attrib)
    return {hook.get("data-cell"): hook.findtext(f"{SVG}title").split(" · ")[1:] for hook in hooks}


def words(svg):
    return " ".join(span.text or "" for span in ElementTree.fromstring(svg).iter(f"{SVG}tspan"))


def marks(game, face):
    """Each mark on the face, known by its glyph, with where the top left corner of its drawing comes to lie."""
    figure = game.art.figure("Tile", game.program.components["Tile"].spellings[face])
    return {(one.glyph[0], matrix(0, 0)) for one, matrix in figure if one.glyph and one.glyph[0] != "-------"}


def test_marks_are_drawn_where_the_face_has_them(named):
    game = named("karesansui")
    assert marks(game, "twin_left") == {("oo.....", (100, 0)), ("OOO....", (0, 100))}
    assert marks(game, "twin_left^") == {("oo.....", (0, 100)), ("OOO....", (100, 0))}


def test_every_face_of_the_game_has_a_look_of_its_own_and_needs_no_label(named):
    game = named("karesansui")
    painter = Painter(game)
    for name in ("Tile", "Stone"):
        component = game.program.components[name]
        pictures = [painter.piece(component, face) for face in range(1, component.kinds.size + 1)]
        assert len({picture.partition(">")[2] for picture in pictures}) == component.kinds.size
        assert not any(map(words, pictures))


def test_a_variants_pieces_draw_themselves_or_else_are_labelled(typed):
    game = typed("""
extends: karesansui
words: {Centre: [straight, wavy, island, pond]}
colours: {sand: 010203}
add:
  components:
    Tile: {items: {mixed: {top_left: small, bottom_right: large}, pool: {name: Pool, centre: pond}, copy: {}}}
    Stone: {items: {lantern: {name: Lantern}}}
""")
    painter, (tile, stone) = Painter(game), (game.program.components[name] for name in ("Tile", "Stone"))
    assert marks(game, "mixed^") == {("oo.....", (100, 100)), ("OOO....", (0, 0))}
    assert "#010203" in painter.piece(tile, tile.spellings["mixed"])
    assert words(painter.piece(tile, tile.spellings["copy"])) == "Copy"
    assert words(painter.piece(tile, tile.spellings["straight"])) == ""
    assert words(painter.piece(stone, stone.spellings["lantern"])) == "Lantern"


def test_what_is_drawn_for_an_item_turns_with_it(typed):
    game = typed("extends: karesansui\nadd: {art: {stamp: {of: Tile, only: half, glyph: x}}}")
    assert ("x", (0, 0)) in marks(game, "half")
    assert ("x", (100, 100)) in marks(game, "half^")


def test_a_board_shows_all_that_lies_on_it_from_the_bottom_up(named, position):
    game = named("karesansui")
    state = position(game, 'tiles: ["half^ - - - -", "- - - - -", "- - - - -"]\nmonk: a1\n' + STONE)
    board = game.program.boards["garden"]
    shown = cells(Painter(game).board(state, board, 1))
    assert len(shown) == 15
    assert shown["a1"] == ["Half circle, turned", "Boat stone", "Monk (Player 1)"]
    assert cells(Painter(game).board(state, board, 2))["a1"] == []
    corner = [line[3:10] for line in board_text(game, state, board, 1).plain.splitlines()[1:4]]
    assert corner == ["--ooo--", "--[B]@-", "-------"]


def test_a_game_with_no_art_gets_plain_boards_of_every_shape(plain_game, position):
    state, painter = position(plain_game, CROWDED), Painter(plain_game)
    field, hive, roads = (painter.board(state, *board) for board in boards_of(plain_game.program))
    assert cells(field) == {"a1": ["Knight", "forest"], "b1": ["lake"], "c1": ["Watch tower"], "a2": [], "c2": ["lake"]}
    assert {"Knight", "forest", "2", "lake"} <= set(words(field).split())
    assert (len(cells(hive)), cells(hive)["c1"]) == (9, ["Player 2"])
    assert (cells(roads)["north"], cells(roads)["port"]) == (["3", "Pawn (Player 1)"], ["Pawn (Player 2)"])
    assert "knight(wear=2)+forest" in board_text(plain_game, state, plain_game.program.boards["field"]).plain


def test_a_view_gives_away_nothing_that_lies_face_down(plain_game, position):
    hive = plain_game.program.boards["hive"]
    states = [position(plain_game, CROWDED.replace('"tower - -"', f'"{name} - -"')) for name in ("tower", "knight")]
    views = [plain_game.view(state, 1) for state in states]
    assert len({Painter(plain_game).board(state, hive) for state in states}) == 2
    assert len({Painter(plain_game).board(view, hive) for view in views}) == 1
    assert len({board_text(plain_game, view, hive).plain for view in views}) == 1


def test_a_card_has_its_name_points_and_pattern(named):
    game = named("karesansui")
    cards = game.program.components["FamousGarden"]
    front = words(Painter(game, "ja").card(cards, cards.spellings["tofuku_ji"])).split()
    assert {"東福寺", "10", "b1", "立石(小)", "c3", "横石"} <= set(front)
    assert words(Painter(game).card(cards, HIDDEN)) == "Famous garden"


@pytest.mark.parametrize("pooled", [False, True])
def test_every_reference_has_its_definition(named, pooled):
    game = named("karesansui")
    painter, cards = Painter(game, pooled=pooled), game.program.components["FamousGarden"]
    page = f"<p>{painter.card(cards, 1)}{painter.pool() if pooled else ''}</p>"
    elements = list(ElementTree.fromstring(page).iter())
    wanted = {one.get("href")[1:] for one in elements if one.get("href")}
    assert wanted
    assert wanted == {one.get("id") for one in elements if one.get("id")}


def test_score_draws_a_position(run, tmp_path):
    result = run("score", ROOT / "docs" / "garden.yaml", "--draw", "--svg", "garden.svg")
    assert result.exit_code == 0
    assert "[T]" in result.stdout
    assert cells((tmp_path / "garden.svg").read_text("utf-8"))["b1"] == ["Moss island"]
