"""A chance decision goes in and its outcome comes out, as a function of the seed, the game's number and the stream.

Each stream has luck of its own, so what one player does cannot change what another stream deals. A pile is ordered by
a hash of each piece's id and copy number, so adding a piece to the rules leaves the others in the same order.
"""

from itertools import accumulate
from typing import NamedTuple

import numpy as np

from ..dsl.limits import MAX_KINDS
from ..dsl.model.program import Program
from ..dsl.model.state import CHANCE, DECIDER, STREAM
from .game import Game, State, failure
from .luck import draw, joined, key_of, weighted
from .portable import Ints, inlined, numbers, part, portable, ragged, slots, table

_KIND_BITS = MAX_KINDS.bit_length()
_KIND_MASK = (1 << _KIND_BITS) - 1


class Deck(NamedTuple):
    """What the dealer holds, by stream. A pile is a heap of keys, each with its piece's kind in the lowest bits."""

    streams: int
    names: Ints
    kinds: Ints  # ragged: the key of each kind of a pile, from kind 1
    heap_at: Ints
    luck: Ints
    sizes: Ints
    left: Ints  # how many of each kind the heap holds, at the same index as in `kinds`
    heaps: Ints


def deck_of(program: Program) -> Deck:
    components = [stream.component for stream in program.streams]
    kinds = ragged([[key_of(item.id) for item in one.items] if one else [] for one in components])
    room = [max(one.total, sum(one.copies)) if one else 0 for one in components]
    return Deck(
        streams=len(components),
        names=table(key_of(f"chance:{stream.name}") for stream in program.streams),
        kinds=kinds,
        heap_at=table(accumulate(room, initial=0)),
        luck=numbers(len(components)),
        sizes=numbers(len(components)),
        left=numbers(len(kinds)),
        heaps=numbers(sum(room)),
    )


class Dealer:
    """Deals one game from Python, just as `simulate` deals the game of that seed and number."""

    def __init__(self, game: Game, seed: int, number: int = 0) -> None:
        self._game = game
        self._deck = deck_of(game.program)
        new_deal(self._deck, joined(key_of(seed), number))

    def outcome(self, state: State) -> int:
        """Ask once for each chance decision, in the order of play."""
        if state[DECIDER] != CHANCE:
            raise ValueError("It is not for chance to decide.")
        outcomes = self._game.outcomes(state)
        if not outcomes:
            raise failure(self._game.program, state)
        offered, weights = slots(len(outcomes)), slots(len(outcomes))
        np.asarray(offered)[:], np.asarray(weights)[:] = zip(*outcomes, strict=True)
        return deal(self._deck, int(state[STREAM]), offered, weights, len(outcomes))

    def advance(self, state: State) -> None:
        """Plays on until a player must decide or the game is over."""
        while state[DECIDER] == CHANCE:
            self._game.apply(state, self.outcome(state))


@inlined
def new_deal(deck: Deck, game_key: int) -> None:
    for stream in range(deck.streams):
        deck.luck[stream] = joined(game_key, deck.names[stream])
        deck.sizes[stream] = 0


@portable
def deal(deck: Deck, stream: int, offered: Ints, weights: Ints, count: int) -> int:
    luck = part(deck.luck, stream, 1)
    room = deck.heap_at[stream + 1] - deck.heap_at[stream]
    total = 0
    for index in range(count):
        total += weights[index]
    if total > room:  # It is no pile.
        return offered[weighted(luck, weights, count)]

    heap = part(deck.heaps, deck.heap_at[stream], room)
    before_kinds = deck.kinds[stream] - 1
    as_expected = total == deck.sizes[stream]
    for index in range(count):
        as_expected &= deck.left[before_kinds + offered[index]] == weights[index]
    if not as_expected:
        # This is the first draw, or pieces have come or gone by another way.
        shuffle, size = draw(luck), 0
        for index in range(deck.kinds[stream], deck.kinds[stream + 1]):
            deck.left[index] = 0
        for index in range(count):
            kind = offered[index]
            deck.left[before_kinds + kind] = weights[index]
            kind_key = joined(shuffle, deck.kinds[before_kinds + kind])
            for number in range(weights[index]):
                heap[size] = (joined(kind_key, number) & ~_KIND_MASK) | kind
                size += 1
        for index in range(size // 2 - 1, -1, -1):
            _sink(heap, size, index, heap[index])

    top = heap[0] & _KIND_MASK
    deck.left[before_kinds + top] -= 1
    deck.sizes[stream] = total - 1
    _sink(heap, total - 1, 0, heap[total - 1])
    return top


@portable
def _sink(heap: Ints, size: int, index: int, key: int) -> None:
    child = 2 * index + 1
    while child < size:
        if child + 1 < size:
            child += heap[child + 1] < heap[child]
        if key <= heap[child]:
            break
        heap[index] = heap[child]
        index, child = child, 2 * child + 1
    heap[index] = key
