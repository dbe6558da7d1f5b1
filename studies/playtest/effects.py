"""A variant's differences go in, and out come findings that say in words what the change did."""

from collections.abc import Iterator

from ...messages import Message
from ..documents import Metric, Simulation
from ..statistics.quantities import Quantity
from ..wording import listed, named, number, percent
from .measures import Objective
from .ranking import Found, Level

# The figures that have sentences: by name, by group, or by the end of a card's or a choice's name.
_TOLD = {"rounds", "winning_margin", "tie_share", "leader_win_share", "win_share", "used", "met"}
_TOLD |= {
    "pick_rate",
    "seats",
    "seat_scores",
    "endings",
    "metrics",
    "items",
    "actions",
    "supplies",
    "won_share",
    "stages",
}
_HEADLINE_WEIGHT = 4  # A detail is mostly the cause of a headline figure's change, and has to be larger to come first.
_CORE = "won_share", "mean_score", "rounds", "seats"
_TOPICS = *_CORE, "winning_margin", "tie_share", "leader_win_share", "seat_scores", "endings"


def topic_of(metric: Metric) -> Message | str:
    """As in "the effect on ties"."""
    keys = (key for key in (_subject(metric), metric["group"]) if key in _TOPICS)
    return next((Message(f"topic.{key}") for key in keys), metric["label"])


def is_headline(metric: Metric) -> bool:
    return metric["family"] == "headline" or metric["group"] == "seat_scores"


def is_told(metric: Metric, measure: Objective) -> bool:
    """Seats are told of by the playtest's measure, and the top score says little that the mean does not."""
    by_wins = metric["name"].endswith("win_share") or metric["name"] == "tie_share"
    is_other_measure = by_wins if measure.name == "points" else metric["group"] == "seat_scores"
    return (metric["name"] == measure.score or _key(metric) in _TOLD) and not is_other_measure


def on_effects(metrics: list[Metric], quantities: dict[str, Quantity], measure: Objective) -> Iterator[Found]:
    told = [metric for metric in metrics if is_told(metric, measure)]
    scores = [_values(metric) for metric in metrics if metric["name"] == "mean_score"]
    for metric in told:
        if metric["group"] in ("items", "seat_scores") and _values(metric) in scores:
            continue  # The only scoring item, or the only seat, says again what the mean score says.
        size = abs(metric["difference"] or 0) / metric["margin"]
        weight = size * (_HEADLINE_WEIGHT if is_headline(metric) else 1)
        if metric["verdict"] == "differs":
            level: Level = "fine" if metric["within_margin"] else "warning"
            yield Found("changed", metric["name"], level, _sentence(metric, quantities, True), weight, metric["group"])
        elif is_headline(metric) and metric["fails_correction"] and size > 1:
            yield Found(
                "changed", metric["name"], "open", _sentence(metric, quantities, False), weight, metric["group"]
            )
    yield from _unchanged(told)


def on_novelties(variant: Simulation, quantities: dict[str, Quantity], added: list[str]) -> Iterator[Found]:
    """How much use is made of what the baseline lacks."""
    for name in added:
        estimate = variant["estimates"][name]
        value, label = estimate["value"], named(name, str(quantities[name].thing))
        if value is None:
            continue
        if estimate["group"] == "items" and value == 0:
            yield Found("new", name, "open", Message("playtest.new-item-unscored", label=label), float("inf"))
            continue
        if estimate["group"] == "items":
            text, size = Message("playtest.new-item", label=label, points=number(value)), abs(value)
        elif estimate["group"] == "actions":
            text, size = Message("playtest.new-action", label=label, times=number(value)), 2 * value
        elif estimate["group"] == "endings":
            text, size = Message("playtest.new-ending", label=label, share=percent(value)), 50 * value
        elif estimate["group"] in ("card_uses", "card_picks"):
            text = Message(f"playtest.new.{name.rpartition('.')[2]}", thing=label, share=percent(value))
            size = 5 * value
        else:
            continue
        yield Found("new", name, "warning" if size >= 1 else "fine", text, size)


def _sentence(metric: Metric, quantities: dict[str, Quantity], is_sure: bool) -> Message:
    values, is_up = _values(metric), (metric["difference"] or 0) > 0
    old, new = map(percent if metric["kind"] == "share" else number, values)
    if old == new:
        old, new = (f"{value:.2%}" if metric["kind"] == "share" else f"{value:,.3f}" for value in values)
    id = f"effect.{_key(metric)}.{'up' if is_up else 'down'}{'' if is_sure else '.maybe'}"
    thing = named(metric["name"], str(quantities[metric["name"]].thing))
    text = Message(id, thing=thing.lower() if metric["name"] == "stages" else thing, new=new, old=old)
    return Message("playtest.slight", text=text) if metric["within_margin"] else text


def _values(metric: Metric) -> tuple[float, float]:
    return metric["baseline"] or 0, metric["variant"] or 0


def _unchanged(metrics: list[Metric]) -> Iterator[Found]:
    if metrics and all(metric["within_margin"] for metric in metrics):
        yield Found("unchanged", "", "fine", Message("playtest.no-difference"), float("inf"))
        return
    if not any(metric["verdict"] == "differs" and not metric["within_margin"] for metric in metrics):
        yield Found("unchanged", "", "open", Message("playtest.none-shown"), float("inf"))
    cores = {key: [one for one in metrics if key in (_subject(one), one["group"])] for key in _CORE}
    if same := [key for key, some in cores.items() if some and all(one["within_margin"] for one in some)]:
        text = Message("playtest.as-before", topics=listed([Message(f"topic.{key}") for key in same]))
        yield Found("unchanged", "mean_score" * ("mean_score" in same), "fine", text, 100)


def _subject(metric: Metric) -> str:
    return "mean_score" if _key(metric) == "score_together" else metric["name"]


def _key(metric: Metric) -> str:
    if metric["group"] == "game":
        return "score_together" if metric["name"] == "team_1_score" else metric["name"]
    is_of_a_card = metric["group"] in ("cards", "card_uses", "card_picks")
    return metric["name"].rpartition(".")[2] if is_of_a_card else metric["group"]
