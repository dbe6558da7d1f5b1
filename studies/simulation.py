"""A game and options go in, bots play, and the health report comes out as a document."""

from dataclasses import replace
from pathlib import Path
from typing import Literal, TextIO

from .. import __version__
from ..engine.game import Game
from .cards import cards_of
from .documents import FORMAT, Bins, CardRow, Estimate, Example, Record, Simulation, Standing, Verdict
from .estimates import against, interval_of, value_of
from .findings import findings_of
from .lab import Lab
from .options import Options
from .quantities import quantities_of
from .summary import Summary
from .sums import Sums
from .verdicts import MARGINS, Question, verdicts


def simulation(given: str, game: Game, options: Options, lab: Lab, lines: TextIO | None = None) -> Simulation:
    """`game` is from `lab.load`, and `given` is what its rules are called. `lines` gets a JSON record of each game."""
    options = replace(options, players=game.program.players)
    lab.begin("simulate", [game.program.digest], options)
    (summary,) = lab.play("games", [game], options, lines=lines)
    return lab.end(report_of(given, game, options, summary))


def record_of(
    study: Literal["simulate", "compare", "sweep", "tune", "playtest"],
    given: str,
    game: Game,
    options: Options,
    interrupted: bool,
) -> Record:
    about, lang = game.program.about, options.lang
    variants = (one.name(lang) for one in game.rules.variants)
    title = about.names.get(lang) or about.names.get("en") or Path(game.rules.base).stem
    return {
        "format": FORMAT,
        "version": __version__,
        "study": study,
        "rules": given,
        "title": " + ".join([title, *variants]),
        "assumed": about.assumptions.get(lang) or about.assumed,
        "digest": game.program.digest,
        "options": options.as_json(),
        "seed": options.seed,
        "interrupted": interrupted,
    }


def report_of(given: str, game: Game, options: Options, summary: Summary) -> Simulation:
    program, figures = game.program, _Figures(game, options, summary)
    seats = [f"seat_{seat}_" for seat in game.seats]
    names = list(dict.fromkeys(options.names))
    endings = {about.id: figures.sums[f"ending.{about.id}"].y for about in program.endings}
    result: Simulation = {
        **record_of("simulate", given, game, options, summary.games < options.games),
        "games": summary.games,
        "players": program.players,
        "fair_share": figures.fair,
        "parameters": {name: parameter.value for name, parameter in program.parameters.items()},
        "findings": [],
        "seats": [{"seat": seat, **row} for seat, row in enumerate(figures.shares_of_the_table(seats), 1)],
        "bots": [{"bot": name, **row} for name, row in zip(names, figures.bots(names), strict=True)],
        "cards": figures.cards(),
        "endings": {name: count for name, count in endings.items() if count},
        "estimates": figures.estimates,
        "histograms": _histograms(summary, [f"{seat}score" for seat in seats]),
        "examples": _examples(summary),
        "mean_score": figures.estimates["mean_score"]["value"],
        "mean_rounds": figures.estimates["rounds"]["value"],
        "items": figures.means("item."),
        "metrics": figures.means("metric."),
    }
    result["findings"] = findings_of(result, options.who, options.check_command("simulate", given))
    return result


class _Figures:
    def __init__(self, game: Game, options: Options, summary: Summary) -> None:
        self.game, self.lang, self.games = game, options.lang, summary.games
        self.quantities = quantities_of(game, options.names, options.lang)
        self.sums = {name: summary.sums.get(name, Sums()) for name in self.quantities}
        self.finished = self.games - self.sums["ending.unfinished"].y
        self.fair = (self.finished / self.games if self.games else 1) / game.program.players
        self.estimates = {name: self._estimate(name) for name in self.quantities}

    def means(self, start: str) -> dict[str, float | None]:
        return {name[len(start) :]: one["value"] for name, one in self.estimates.items() if name.startswith(start)}

    def shares_of_the_table(self, stems: list[str]) -> list[Standing]:
        """Of seats or of bots. Where there are two, each is the other's mirror, so that is one test and not two."""
        questions = [self._among_finished(f"{stem}win_share") for stem in stems]
        families = [[one] for one in questions] if len(stems) == self.game.program.players == 2 else [questions]
        edges = (edge for family in families for edge in verdicts(family, self.games))
        return [self._standing(stem, edge) for stem, edge in zip(stems, edges, strict=True)]

    def bots(self, names: list[str]) -> list[Standing]:
        if len(names) > 1:
            return self.shares_of_the_table([f"bot.{name}." for name in names])
        players, score = self.game.program.players, self.estimates["mean_score"]
        (edge,) = verdicts([Question(None, MARGINS["share"], is_certain=True)], self.games)
        # One bot in every seat has every win, so its share is exact unless some games have no winner.
        lost = self.finished < self.games and self.estimates["ending.unfinished"]["ci"]
        wins = [(1 - end) / players for end in reversed(lost or [0, 0])]
        mean, ci = score["value"], score["ci"]
        return [{"win_share": self.fair, "win_share_ci": wins, "mean_score": mean, "mean_score_ci": ci, "edge": edge}]

    def cards(self) -> list[CardRow]:
        cards = cards_of(self.game)
        wins: dict[str, float] = {}
        dealt: dict[str, int] = {}
        for card in cards:
            name = f"{card.name}.win_share"
            wins[card.type.id] = wins.get(card.type.id, 0) + self.sums[name].y / self.quantities[name].unit
            dealt[card.type.id] = dealt.get(card.type.id, 0) + self.sums[name].x
        fair = {name: wins[name] / count for name, count in dealt.items() if count}
        edges = verdicts([self._question(f"{card.name}.", fair.get(card.type.id, 0)) for card in cards], self.games)
        rows: list[CardRow] = []
        for card, edge in zip(cards, edges, strict=True):
            used, met = self.estimates.get(f"{card.name}.used"), self.estimates.get(f"{card.name}.met")
            times, shows = self.sums[f"{card.name}.win_share"].x, [one["value"] for one in (used, met) if one]
            rows.append(
                {
                    "type": card.type.id,
                    "type_label": card.type.name(self.lang),
                    "card": card.about.id,
                    "label": card.about.name(self.lang),
                    "dealt": times,
                    "fair": fair.get(card.type.id),
                    "used": used,
                    "met": met,
                    "status": "untested" if not times or (shows and not any(shows)) else _status(edge),
                    **self._standing(f"{card.name}.", edge),
                }
            )
        return rows

    def _estimate(self, name: str) -> Estimate:
        quantity, sums = self.quantities[name], self.sums[name]
        interval = interval_of(quantity, sums)
        return {
            "label": quantity.label,
            "group": quantity.group,
            "kind": quantity.kind,
            "value": value_of(quantity, sums),
            "ci": list(interval) if interval else None,
            "sample": sums.x,
        }

    def _question(self, stem: str, fair: float) -> Question:
        name = f"{stem}win_share"
        return Question(against(self.quantities[name], self.sums[name], fair) if fair else None, MARGINS["share"])

    def _among_finished(self, name: str) -> Question:
        """An unfinished game adds nothing to anyone's wins, so leaving it out changes only the count."""
        sums = self.sums[name]._replace(x=self.finished, xx=self.finished)
        return Question(against(self.quantities[name], sums, 1 / self.game.program.players), MARGINS["share"])

    def _standing(self, stem: str, edge: Verdict) -> Standing:
        wins, score = self.estimates[f"{stem}win_share"], self.estimates[f"{stem}score"]
        return {
            "win_share": wins["value"],
            "win_share_ci": wins["ci"],
            "mean_score": score["value"],
            "mean_score_ci": score["ci"],
            "edge": edge,
        }


def _status(edge: Verdict) -> Literal["strong", "weak", "even", "undecided"]:
    if edge["verdict"] == "differs":
        return "strong" if (edge["difference"] or 0) > 0 else "weak"
    return "even" if edge["verdict"] == "same" else "undecided"


def _histograms(summary: Summary, seats: list[str]) -> dict[str, Bins]:
    """`score` is of all seats together, and each seat's has bins of the same width."""
    found = dict(summary.histograms)
    if found:
        found["score"] = found[seats[0]]
        for seat in seats[1:]:
            found["score"] = found["score"].merged(found[seat])
        found |= {seat: found[seat].widened(found["score"].shift) for seat in seats}
    return {
        name: {"start": one.first << one.shift, "width": 1 << one.shift, "counts": list(one.counts)}
        for name, one in found.items()
    }


def _examples(summary: Summary) -> dict[str, Example]:
    """The typical game has the middle top score of the first few."""
    if not summary.examples:
        return {}
    picked = {"best": summary.best, "typical": sorted(summary.examples)[len(summary.examples) // 2]}
    return {name: {"game": game, "seat": seat, "score": score} for name, (score, game, seat) in picked.items()}
