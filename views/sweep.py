"""A sweep's document goes in, and the terminal shows a row for each point."""

from collections.abc import Sequence

from rich.console import Console
from rich.text import Text

from ..studies.documents import Estimate, Point, Sweep
from ..studies.wording import counted, shown
from .reports import cell, interval, print_footing, print_heading, table

_USUAL = "seat_1_win_share", "mean_score", "rounds"
_SEATS = {"warning": ("uneven", "bold red"), "fine": ("even", "green"), "open": ("undecided", "yellow")}


def print_sweep(sweep: Sweep, console: Console, show: Sequence[str] = ()) -> None:
    points = sweep["points"]
    if not points:
        return
    print_heading(sweep, f"{counted(len(points), 'point')} of {counted(sweep['options']['games'], 'game')}", console)
    known = {name: one for point in points for name, one in point["result"]["estimates"].items()}
    names = [name for name in show or _USUAL if name in known]
    made = table(*sweep["options"]["vary"], *(known[name]["label"] for name in names), "Seats", words=1)
    for point in points:
        values = (str(value) for value in point["parameters"].values())
        made.add_row(*values, *(_figure(point["result"]["estimates"].get(name)) for name in names), _seats(point))
    console.print(made, "")

    facts = [("Ranges", "95% intervals, each for its own point. Confirm the best-looking point with another --seed.")]
    if unfinished := sum(point["result"]["endings"].get("unfinished", 0) for point in points):
        facts.append(("Warning", f"{counted(unfinished, 'game')} reached the decision limit, and nobody won them."))
    if points[-1]["result"]["interrupted"]:
        facts.append(("Warning", f"The last point has only {counted(points[-1]['result']['games'], 'game')}."))
    print_footing(sweep, facts, sweep["check"], console)


def _figure(estimate: Estimate | None) -> Text:
    if estimate is None:
        return Text("-")
    return Text.assemble(shown(estimate["value"], estimate["kind"]), "\n", interval(estimate["ci"], estimate["kind"]))


def _seats(point: Point) -> Text:
    levels = [finding["level"] for finding in point["result"]["findings"] if finding["topic"] == "seats"]
    return cell(*_SEATS[levels[0]]) if levels else Text("-")
