"""A game's boards, pieces and cards as SVG and as terminal text, from the art in its rules or plainly without."""

from .glyphs import board_text
from .painter import Painter
from .scene import boards_of
from .sheets import sheet

__all__ = ["Painter", "board_text", "boards_of", "sheet"]
