"""How long `karesansui lint` takes as a whole process, and how its time and memory grow with the number of cards.

Growth is measured inside a fresh process, after imports and a small lint, so that start-up does not flatter it.
"""

import os
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

RULES = Path(__file__).parents[1] / "rules"
RUNS = 5
CARD_COUNTS = (90, 900)  # a component may have 1,000 kinds
CARD = """\
name: Apprentice {n}
text: A card for the benchmark.
pick:
  cell: laid
require:
  in_time: round < {later}
do: |
  set monk to cell
  if mossy(cell) then gain {gain} virtue
"""


def whole_process(*command: str) -> tuple[float, float]:
    """The medians of wall-clock and CPU seconds, after one run that fills the caches."""
    walls, cpus = [], []
    for _ in range(RUNS + 1):
        start, before = time.perf_counter(), os.times()
        subprocess.run([sys.executable, *command], check=True, capture_output=True)
        after = os.times()
        walls.append(time.perf_counter() - start)
        cpus.append(after.children_user + after.children_system - before.children_user - before.children_system)
    return statistics.median(walls[1:]), statistics.median(cpus[1:])


def with_cards(folder: Path, count: int) -> Path:
    """The base game, with its gardeners made up to this number."""
    rules = shutil.copytree(RULES, folder / str(count) / "rules")
    for n in range(count - len(list((rules / "gardeners").iterdir()))):
        (rules / "gardeners" / f"apprentice_{n}.yaml").write_text(CARD.format(n=n, later=n + 2, gain=n % 3 + 1))
    return rules / "karesansui.yaml"


def peak_bytes() -> int:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)


def measure(path: str) -> None:
    """Prints the CPU seconds of one lint, and how many bytes it adds to the process's peak memory."""
    from karesansui.cli import main

    def lint(rules: str) -> None:
        assert not main(["lint", "--strict", rules], standalone_mode=False)

    lint("tic_tac_toe")
    start, before = time.process_time(), peak_bytes()
    lint(path)
    print(time.process_time() - start, peak_bytes() - before)


def main() -> None:
    wall, cpu = whole_process("-m", "karesansui.cli", "lint", "karesansui")
    print(f"The base game, as a whole process: {wall:.2f} s, of which CPU {cpu:.2f} s (the target is under 1 s)")
    print("Python doing nothing: {:.2f} s, of which CPU {:.2f} s".format(*whole_process("-c", "pass")))
    results = []
    with tempfile.TemporaryDirectory() as folder:
        for count in CARD_COUNTS:
            command = [sys.executable, __file__, str(with_cards(Path(folder), count))]
            output = subprocess.run(command, check=True, capture_output=True, text=True).stdout
            results.append([float(word) for word in output.split()[-2:]])
            print(f"{count} cards: CPU {results[-1][0]:.2f} s, memory {results[-1][1] / 1e6:.1f} MB")
    times, memory = (many / few for few, many in zip(*results, strict=True))
    print(f"Ten times the cards: {times:.1f} times the time, {memory:.1f} times the memory (the target is about 10)")


if __name__ == "__main__":
    measure(sys.argv[1]) if sys.argv[1:] else main()
