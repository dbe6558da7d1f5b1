"""A simulation's figures go in, and the few things that a designer should know come out as sentences, gravest first.

Nothing is a warning unless its interval bears it out. Each sentence is true of these bots, and perhaps not of people.
"""

from collections.abc import Iterator
from typing import Literal, TypeAlias

from .documents import CardRow, Estimate, Finding, Simulation, Standing
from .wording import between, counted, listed, margin_of, shown

_Level: TypeAlias = Literal["warning", "open", "fine"]
_Found: TypeAlias = Iterator[tuple[str, _Level, str]]

# The shares past which a thing is worth a sentence.
_RUNAWAY, _MANY_TIES, _OFTEN_EMPTY, _SELDOM_USED = 0.75, 0.25, 0.1, 0.1


def findings_of(result: Simulation, bot: str, check: str | None) -> list[Finding]:
    if not result["games"]:
        return []
    found = [one for find in (_unfinished, _seats, _bots, _cards, _course, _idle) for one in find(result)]
    found.sort(key=lambda one: one[0] not in ("unfinished", "seats", "bots") and 1 + (one[1] != "warning"))
    return [
        {"topic": topic, "level": level, "text": f"With {bot} bots, {text}", "bot": bot, "check": check}
        for topic, level, text in found
    ]


def _unfinished(result: Simulation) -> _Found:
    if count := result["endings"].get("unfinished"):
        share = _share(result["estimates"]["ending.unfinished"])
        text = f"{counted(count, 'game')}, or {share}, reached the decision limit unfinished, and nobody won them."
        yield "unfinished", "warning", text


def _seats(result: Simulation) -> _Found:
    if result["players"] > 1 and result["fair_share"]:
        yield "seats", *_fairness("seat", {f"seat {row['seat']}": row for row in result["seats"]}, result)


def _bots(result: Simulation) -> _Found:
    if len(result["bots"]) > 1 and result["fair_share"]:
        yield "bots", *_fairness("bot", {row["bot"]: row for row in result["bots"]}, result)


def _fairness(noun: str, rows: dict[str, Standing], result: Simulation) -> tuple[_Level, str]:
    fair, edges = shown(result["fair_share"], "share"), [row["edge"] for row in rows.values()]
    margin = margin_of(edges[0], "share")
    ranked = sorted(rows, key=lambda name: -(rows[name]["win_share"] or 0))
    if uneven := [name for name in ranked if rows[name]["edge"]["verdict"] == "differs"]:
        wins = listed([f"{name} wins {_wins(rows[name])}" for name in dict.fromkeys([uneven[0], uneven[-1]])])
        if all(edge["within_margin"] for edge in edges):
            return "fine", f"{wins}: not quite an even {fair}, but every {noun} is within {margin} of it."
        return "warning", f"{wins}, where an even share is {fair}."
    if all(edge["verdict"] == "same" for edge in edges):
        return "fine", f"every {noun} wins within {margin} of an even {fair}."
    doubt = next((name for name in ranked if rows[name]["edge"]["fails_correction"]), None)
    seen = f"no {noun} is shown to have an edge"
    if doubt:
        seen = f"{doubt} wins {_wins(rows[doubt])}, which could be luck among {counted(len(rows), noun)}"
    return "open", f"{seen}. Too few games to call it even: run {max(edge['games_needed'] for edge in edges):,}."


def _cards(result: Simulation) -> _Found:
    cards = sorted(result["cards"], key=lambda card: -abs(card["edge"]["difference"] or 0))
    for status, more in ("strong", "more"), ("weak", "less"):
        if some := [card for card in cards if card["status"] == status and not card["edge"]["within_margin"]]:
            first, others = some[0], [card["label"] for card in some[1:]]
            text = f"a player dealt {first['label']} wins {_wins(first)}, against {shown(first['fair'], 'share')}."
            rest = f" {listed(others)} also win{'s' * (len(others) == 1)} {more} than others." if others else ""
            yield "cards", "warning", text + _seldom(first) + rest
    if untested := [card["label"] for card in result["cards"] if card["status"] == "untested"]:
        one = len(untested) == 1
        fact = f"{'was' if one else 'were'} never used or met, so {'it is' if one else 'they are'} untested"
        yield "untested", "open", f"{listed(untested)} {fact}."
    tested = [card["edge"] for card in cards if card["status"] != "untested"]
    if tested and all(edge["within_margin"] for edge in tested):
        yield "cards", "fine", f"every tested card wins within {margin_of(tested[0], 'share')} of the others."
    elif tested and not any(edge["verdict"] == "differs" for edge in tested):
        needed = max(edge["games_needed"] for edge in tested)
        yield (
            "cards",
            "open",
            f"no card is shown to be strong or weak. Too few games to call them even: run {needed:,}.",
        )


def _seldom(card: CardRow) -> str:
    for verb, estimate in ("use", card["used"]), ("meet", card["met"]):
        if estimate and (estimate["value"] or 0) < _SELDOM_USED and card["status"] == "weak":
            return f" They {verb} it only {shown(estimate['value'], 'share')} of the time, which may be their fault."
    return ""


def _course(result: Simulation) -> _Found:
    estimates = result["estimates"]
    if _passes(leader := estimates.get("leader_win_share"), _RUNAWAY) and leader:
        yield "leader", "warning", f"whoever leads halfway goes on to win {_share(leader)}."
    if _passes(ties := estimates.get("tie_share"), _MANY_TIES) and ties:
        yield "ties", "warning", f"the win is shared in {_share(ties)} of games."
    empty = [one for one in estimates.values() if one["group"] == "supplies" and _passes(one, _OFTEN_EMPTY)]
    if empty:
        first, *others = sorted(empty, key=lambda one: -(one["value"] or 0))
        rest = f" Others that often do: {listed([one['label'] for one in others])}." if others else ""
        yield "supplies", "warning", f"{first['label']} runs out in {_share(first)} of games.{rest}"


def _idle(result: Simulation) -> _Found:
    actions = [one for one in result["estimates"].values() if one["group"] == "actions"]
    if never := [one["label"] for one in actions if one["value"] == 0]:
        yield "actions", "open", f"these actions were never taken, and so are untested: {listed(never)}."


def _passes(estimate: Estimate | None, share: float) -> bool:
    return bool(estimate and estimate["ci"] and estimate["ci"][0] > share)


def _share(estimate: Estimate) -> str:
    return f"{shown(estimate['value'], 'share')} ({between(estimate['ci'], 'share')})"


def _wins(row: Standing) -> str:
    return f"{shown(row['win_share'], 'share')} ({between(row['win_share_ci'], 'share')})"
