"""Moves in the game's own words, for scenarios, records and anyone who types them. `lines.py` has the format."""

from .decisions import Step, decider_name, options_by_name
from .lines import finish_move, play_line, write_moves
from .refusals import Refusal, WrongMove

__all__ = ["Refusal", "Step", "WrongMove", "decider_name", "finish_move", "options_by_name", "play_line", "write_moves"]
