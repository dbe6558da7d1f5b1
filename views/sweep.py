"""A sweep's document goes in, and the terminal shows a row for each point."""

from collections.abc import Sequence

from rich.console import Console
from rich.text import Text

from ..studies.documents import Estimate, Point, Sweep
from ..studies.wording import NOT_JUDGED, counted, shown, unable
from .reports import cell, interval, print_footing, print_heading, table

_USUAL = "seat_1_win_share", "mean_score", "rounds"
_SEATS = {"warning": "uneven", "fine": "even", "open": "undecided"}
_STYLES = {"uneven": "bold red", "even": "green", "undecided": "yellow"}


def print_sweep(sweep: Sweep, console: Console, show: Sequence[str] = ()) -> None:
    points = sweep["points"]
    if not points:
        return
    print_heading(sweep, f"{counted(len(points), 'point')} of {counted(sweep['options']['games'], 'game')}", console)
    if warning := inability(sweep):
        console.print(cell(warning, "bold red"), end="\n\n")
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
    return cell(fairness(point) or "-", _STYLES.get(fairness(point), ""))


def fairness(point: Point) -> str:
    """A word for its seats."""
    if point["result"]["cannot_play"]:
        return NOT_JUDGED
    seats = (one for one in point["result"]["findings"] if one["topic"] == "seats")
    return next(("intended" if one["intended"] else _SEATS[one["level"]] for one in seats), "")


def inability(sweep: Sweep) -> str:
    """The warning that the bots cannot play, if that is so at any point."""
    signs = [(point["parameters"], sign) for point in sweep["points"] if (sign := point["result"]["cannot_play"])]
    if not signs:
        return ""
    (setting, sign), bots = signs[0], " and ".join(dict.fromkeys(sweep["options"]["bots"]))
    where = ", ".join(f"{name} = {value}" for name, value in setting.items())
    many = f"{len(signs):,} of {counted(len(sweep['points']), 'setting')}"
    return f"{unable(bots, f'at {where}, {sign}')} So nothing is claimed of {many}."
