"""Game records: a game's rules and every move in it, in one file that reads back as the same game."""

from .history import Move, Record, grouped, record_of
from .reading import parse_record, read_record
from .writing import record_text, write_record

__all__ = ["Move", "Record", "grouped", "parse_record", "read_record", "record_of", "record_text", "write_record"]
