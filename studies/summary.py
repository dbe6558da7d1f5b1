"""What is kept of many games. Two summaries merge into that of all their games, exactly. Each is plain JSON."""

from dataclasses import dataclass, field
from typing import Any

from .columns import Columns
from .histogram import Histogram, histogram_of
from .sums import Observed, Products, Sums, added, sums_of

_EXAMPLES = 200  # A typical game is picked from this many, at the start.


@dataclass
class Summary:
    """Of one set of rules. `products` pair it with the baseline's games, if it is a variant.

    An example is a game's top score, the game's number and the seat that made the score.
    """

    games: int = 0
    sums: dict[str, Sums] = field(default_factory=dict)
    products: dict[str, Products] = field(default_factory=dict)
    histograms: dict[str, Histogram] = field(default_factory=dict)
    best: list[int] = field(default_factory=list)
    examples: list[list[int]] = field(default_factory=list)

    def add(self, later: "Summary") -> None:
        self.games += later.games
        for name, sums in later.sums.items():
            self.sums[name] = added(self.sums.get(name, Sums()), sums)
        for name, products in later.products.items():
            self.products[name] = added(self.products.get(name, Products()), products)
        for name, histogram in later.histograms.items():
            self.histograms[name] = self.histograms.get(name, Histogram()).merged(histogram)
        if later.best[:1] > self.best[:1]:
            self.best = later.best
        self.examples += later.examples

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Summary":
        """The reverse of `dataclasses.asdict`."""
        return cls(
            games=data["games"],
            sums={name: Sums(*row) for name, row in data["sums"].items()},
            products={name: Products(*row) for name, row in data["products"].items()},
            histograms={name: Histogram(row[0], row[1], tuple(row[2])) for name, row in data["histograms"].items()},
            best=data["best"],
            examples=data["examples"],
        )


def summary_of(columns: Columns, observed: dict[str, Observed]) -> Summary:
    numbers = columns.results.numbers

    def example(index: int) -> list[int]:
        return [int(columns.top[index]), numbers[index], int(columns.scores[:, index].argmax()) + 1]

    spread = {f"seat_{seat}_score": scores for seat, scores in enumerate(columns.scores, 1)}
    spread |= {name: observed[name][0] for name in ("rounds", "winning_margin") if name in observed}
    return Summary(
        games=len(numbers),
        sums={name: sums_of(each) for name, each in observed.items()},
        histograms={name: histogram_of(column) for name, column in spread.items()},
        best=example(int(columns.top.argmax())),
        examples=[example(index) for index in range(min(len(numbers), _EXAMPLES - numbers.start))],
    )
