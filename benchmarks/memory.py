"""The peak memory of `karesansui simulate`, as a whole process, as the number of games grows."""

import os
import subprocess

from measures import KARESANSUI, simulate

from karesansui.engine.game import load_game


def peak_megabytes(games):
    command = [KARESANSUI, "simulate", "--bots", "random", "--games", str(games)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"simulate failed with status {status}")
    return usage.ru_maxrss / 1024


if __name__ == "__main__":
    load_game().machine.optimised()  # fills the caches, so that neither run compiles
    simulate("karesansui", "random", 1)
    for games in 100_000, 1_000_000:
        print(f"{games:>9,} games: {peak_megabytes(games):.0f} MB", flush=True)
