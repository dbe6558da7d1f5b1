"""What a playtest costs and how far it can be trusted. It prints a line for each target, and fails if one is missed.

    python benchmarks/playtest.py [PART ...]

One unit is the CPU time in which the C baseline plays 16 million random games, measured in the same run. The parts
share one cache, which is empty at the start unless `--cache` names a folder to keep. `agreement` takes about 65 units,
and the others about 10 together.
"""

import argparse
import json
import os
import resource
import sys
import tempfile
from pathlib import Path

from measures import HERE, output_of, unit_seconds

sys.path.insert(0, str(HERE.parent / "tests" / "support"))
from planted_flaws import FLAWS, IDLE, MIRRORED, TWINS, warnings_of

VARIANTS = [
    HERE / "variants" / "low_cap.yaml",
    HERE.parent / "examples" / "costly_robbery.yaml",
    HERE.parent / "examples" / "square_garden.yaml",  # structural
    HERE.parent / "examples" / "tile_market.yaml",  # structural
    HERE / "variants" / "bare_sand.yaml",  # rewards what the base game's bot avoids
    HERE / "variants" / "broken_beauty.yaml",  # the same
]
SEEDS_EFFORT = 0.02  # since each of the twenty carries on eight trainings
REFERENCE_TRAININGS, REFERENCE_GAMES = 5, 4_800
TRAINING_UNITS, GAMES_UNITS = 2.35, 1.2  # what one `expert` training and the reference's games cost, roughly


class Bench:
    def __init__(self, folder, cache, asked):
        self.cache, self.asked, self.missed = cache, asked, 0
        self.unit = unit_seconds(folder)
        print(f"One unit is {self.unit:.0f} CPU seconds.", flush=True)

    def run(self, *words):
        """A command's document, and the units that it took."""
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        command = sys.executable, "-m", "karesansui", *words, "--jobs", self.asked.jobs, "--format", "json"
        document = json.loads(output_of(*command, cache=self.cache))
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        return document, (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime) / self.unit

    def playtest(self, *words, effort=1):
        return self.run("playtest", *words, "--effort", effort * self.asked.effort)

    def report(self, measure, result, is_met):
        self.missed += not is_met
        print(f"{'met   ' if is_met else 'MISSED'}  {measure}: {result}", flush=True)


def half(metric):
    return (metric["ci"][1] - metric["ci"][0]) / 2


def by_name(metrics):
    return {metric["name"]: metric for metric in metrics}


def first(bench):
    is_empty = not any(bench.cache.iterdir())
    playtest, units = bench.playtest("karesansui")
    measure = "The first playtest of the base game" + (", from an empty cache" if is_empty else ", CACHE NOT EMPTY")
    bench.report(measure, f"{units:.2f} units (4), {playtest['all_games']:,} games", is_empty and units <= 4)


def variant(bench):
    bench.playtest("karesansui")
    playtest, units = bench.playtest(VARIANTS[0])
    metrics = by_name(playtest["comparison"]["metrics"])
    score, seat = half(metrics["mean_score"]), half(metrics["seat_1_win_share"])
    result = f"{units:.2f} units (1), mean score ±{score:.2f} (1), seat 1's wins ±{100 * seat:.1f} points (3)"
    bench.report("A variant, after the base game", result, units <= 1 and score <= 1 and seat <= 0.03)


def agreement(bench):
    """The variants share the baseline's trainings, and their cost. They are cached, so the first one runs them."""
    each_side = bench.asked.units * (1 - GAMES_UNITS / 10) * len(VARIANTS) / (len(VARIANTS) + 1)
    effort = max(0.01, each_side / REFERENCE_TRAININGS / TRAINING_UNITS)
    games = max(100, round(REFERENCE_GAMES * min(1, bench.asked.units / 10)))
    options = "--bots", f"expert:{effort:.2f}", "--trainings", REFERENCE_TRAININGS, "--games", games
    for rules in (VARIANTS[number - 1] for number in bench.asked.variants):
        quick = by_name(bench.playtest(rules)[0]["comparison"]["metrics"])
        comparison, units = bench.run("compare", "karesansui", rules, *options)
        headline = [one for one in comparison["variants"][0]["metrics"] if one["family"] == "headline"]
        faults = []
        for slow in headline:
            fast = quick[slow["name"]]
            both = (f"{one['difference']:+8.3f} ±{half(one):.3f} {one['verdict']:9}" for one in (fast, slow))
            print(f"        {slow['name']:28} {'   reference '.join(both)}")
            if contradicts(fast, slow) or contradicts(slow, fast):
                faults.append(f"the verdict on {slow['name']} is contradicted")
            if abs(fast["difference"] - slow["difference"]) > half(fast) + half(slow):
                faults.append(f"the intervals for {slow['name']} do not meet")
        result = "; ".join(faults) or f"all {len(headline)} headline figures agree"
        bench.report(f"{rules.stem}, against {units:.1f} units of trainings from scratch", result, not faults)


def contradicts(one, other):
    """One shows a difference past the margin, where the other shows none that large, or the opposite one."""
    if one["verdict"] != "differs" or one["within_margin"]:
        return False
    is_opposite = other["verdict"] == "differs" and one["difference"] * other["difference"] < 0
    return is_opposite or (other["within_margin"] and abs(one["difference"]) - half(one) > one["margin"])


def seeds(bench):
    """The first variant tests the statistics. The second also tests that the bots play as well when steps are added."""
    for rules in MIRRORED, IDLE:
        each = [bench.playtest(rules, "--players", 3, "--seed", seed, effort=SEEDS_EFFORT)[0] for seed in range(1, 21)]
        alarms = sum(any(metric["verdict"] == "differs" for metric in one["comparison"]["metrics"]) for one in each)
        is_learnt = all(playtest["trainings"] for playtest in each)
        result = f"`differs` for {alarms} of 20 seeds (2){'' if is_learnt else ', BUT THE GAME WAS SOLVED'}"
        bench.report(f"{rules.stem}, which changes nothing that matters", result, alarms <= 2 and is_learnt)


def flaws(bench):
    def warnings(rules, parameters):
        settings = (word for name, value in parameters.items() for word in ("--set", f"{name}={value}"))
        return warnings_of(bench.playtest(rules, "--against", "none", "--players", 2, *settings)[0])

    missed = [flaw.code for flaw in FLAWS if (flaw.code, flaw.subject) not in warnings(flaw.rules, flaw.parameters)]
    bench.report("Planted flaws", f"{len(FLAWS) - len(missed)} of {len(FLAWS)} named {missed or ''}", not missed)
    accused = [(twin.stem, found) for twin in TWINS if (found := warnings(twin, {}))]
    bench.report("Their mended twins", f"{len(accused)} of {len(TWINS)} accused {accused or ''}", not accused)


PARTS = {part.__name__: part for part in (first, variant, agreement, seeds, flaws)}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; all by default")
    parser.add_argument("--units", type=float, default=10, help="for each variant's reference, in `agreement`")
    numbers = range(1, len(VARIANTS) + 1)
    parser.add_argument("--variants", type=int, nargs="+", choices=numbers, default=numbers, help="for `agreement`")
    parser.add_argument("--effort", type=float, default=1, help="of each playtest; the targets are for 1")
    parser.add_argument("--cache", type=Path, help="a folder in which to keep the cache between runs")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    asked = parser.parse_args()
    if unknown := set(asked.parts) - set(PARTS):
        parser.error(f"There is no part {unknown.pop()!r}.")
    with tempfile.TemporaryDirectory() as folder:
        cache = asked.cache or Path(folder, "cache")
        cache.mkdir(parents=True, exist_ok=True)
        bench = Bench(Path(folder), cache, asked)
        for name in (name for name in PARTS if name in (asked.parts or PARTS)):
            PARTS[name](bench)
    sys.exit(bool(bench.missed))


if __name__ == "__main__":
    main()
