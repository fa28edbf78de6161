"""Drawing Hanoi puzzles, beside asking for the distance of one position at a time."""
import statistics

from rig import ROUNDS, Daemon, report

PAGE = 2000
HINTS = 200


def hanoi_puzzles() -> None:
    recipes = {
        "any start": "n=12",
        "at a distance": "n=12&distance=1000-2000",
        "random goals at a distance": "n=12&distance=20&goal=random",
        "cyclic rules": "n=12&distance=1000-2000&rules=cyclic",
        "four pegs": "n=12&pegs=4&distance=40-80",
    }
    with Daemon("--cache", "0") as daemon:
        for name, query in recipes.items():
            page_seconds, hint_seconds = [], []
            for seed in range(ROUNDS):
                seconds, page = daemon.timed(f"/hanoi/puzzles?{query}&limit={PAGE}&seed={seed}")
                page_seconds.append(seconds / PAGE)
                hint_seconds.append(statistics.mean(
                    daemon.timed(f"/hanoi/hints?{item['puzzle']}")[0]
                    for item in page["puzzles"][:HINTS]))
            each, hint = statistics.median(page_seconds), statistics.median(hint_seconds)
            report(f"puzzles of 12 disks, {name}", hint / each, "x hints", least=3,
                   beside=f"{each * 1e6:.0f} us each")


GROUPS = [hanoi_puzzles]
