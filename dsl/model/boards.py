"""A board is a graph. Its cells count from 1 in reading order, and its edges have directions."""

from dataclasses import dataclass
from functools import cached_property

import networkx as nx

from .about import About
from .types import Finite, SetOf


@dataclass(frozen=True, eq=False)
class Board:
    """`steps` has an edge for each step, labelled with its `direction`. `adjacency` joins the neighbours.

    `positions` gives each cell's row and column from 0. On a hex board, odd rows sit half a cell to the right. `axes`
    has one direction of each opposite pair.
    """

    about: About
    shape: str
    cell: Finite
    positions: dict[int, tuple[int, int]]
    steps: "nx.DiGraph[int]"
    adjacency: "nx.Graph[int]"
    directions: tuple[str, ...]
    axes: tuple[str, ...]

    @property
    def size(self) -> int:
        return self.cell.size

    @property
    def cells(self) -> SetOf:
        return SetOf(self.cell)

    @cached_property
    def direction(self) -> Finite:
        return Finite("direction", self.directions)

    @cached_property
    def rows(self) -> int:
        return 1 + max(row for row, _ in self.positions.values())

    @cached_property
    def columns(self) -> int:
        return 1 + max(column for _, column in self.positions.values())

    @cached_property
    def cell_at(self) -> dict[tuple[int, int], int]:
        return {position: cell for cell, position in self.positions.items()}

    def step(self, cell: int, direction: str) -> int:
        edges = self.steps.adj.get(cell, {})
        return next((other for other, edge in edges.items() if edge["direction"] == direction), 0)
