"""Hanoi's methods, seeks and searches."""
import random
import statistics

from rig import SEED, Daemon, bytes_a_second, cold, median_rates, report


def random_stacks(disks, pegs, dice):
    stacks = [[] for _ in range(pegs)]
    for disk in range(disks, 0, -1):
        dice.choice(stacks).append(str(disk))
    return "/".join(",".join(stack) for stack in stacks)


def random_ends(disks, pegs, dice):
    return f"start={random_stacks(disks, pegs, dice)}&goal={random_stacks(disks, pegs, dice)}"


def methods():
    puzzles = {
        "classic": "n=24", "rightward": "n=23&method=rightward",
        "two positions": random_ends(26, 3, random.Random(SEED)),
        "cyclic": "n=17&rules=cyclic", "adjacent": "n=16&rules=adjacent",
        "4 pegs": "n=200&pegs=4", "5 pegs": "n=800&pegs=5",
    }
    with Daemon() as daemon:
        for page in ("boards=false&limit=8000000", "limit=500000"):
            urls = [f"{daemon.url}/hanoi?{query}&{page}" for query in puzzles.values()]
            classic, *rates = median_rates(bytes_a_second, urls)
            for name, rate in zip(list(puzzles)[1:], rates):
                report(f"{name}, {page}", rate / classic, "x classic", least=0.5)
        report("peak memory of those", daemon.peak_mib(), "MiB", most=32)


def seeks():
    dice = random.Random(SEED)
    ends = random_ends(1000, 3, dice)
    puzzles = {
        "classic": "n=1000", "cyclic": "n=1000&rules=cyclic", "adjacent": "n=1000&rules=adjacent",
        "4 pegs": "n=1000&pegs=4", "64 pegs": "n=1000&pegs=64", "two positions": ends,
        "two positions, cyclic": ends + "&rules=cyclic",
        "two positions, adjacent": ends + "&rules=adjacent",
    }
    with Daemon("--cache", "0") as daemon:
        for name, query in puzzles.items():
            total = int(daemon.json(f"/hanoi?{query}&limit=0")["total_moves"])
            pairs = [(daemon.timed(f"/hanoi?{query}&limit=1&offset={dice.randrange(total)}")[0],
                      daemon.timed("/hanoi?n=1000&limit=1")[0]) for _ in range(100)]
            seek, first = map(statistics.median, zip(*pairs))
            report(f"seek at 1000 disks, {name}", seek / first, "x no seek", most=10,
                   beside=f"{seek * 1000:.2f} ms")


def search():
    for disks, effort, most in ((10, "quick", 0.1), (13, "full", 6)):
        # With one disk astray no formula applies, and nearly every position is nearer the goal.
        tower = ",".join(map(str, range(disks, 1, -1)))
        seconds, _, peak = cold(f"/hanoi?n={disks}&goal=1///{tower}&effort={effort}")
        report(f"search, {disks} disks on four pegs", seconds, "s", most=most)
    report("its peak memory", peak, "MiB", most=128)


def hanoi_tables() -> None:
    dice = random.Random(SEED)
    for disks, pegs in ((13, 4), (11, 5), (10, 6)):
        # The largest disk stands on the first peg, so that every disk counts.
        rest = random_stacks(disks - 1, pegs, dice)
        start = f"{disks}{'' if rest.startswith('/') else ','}{rest}"
        seconds, _, peak = cold(f"/hanoi/hints?start={start}")
        report(f"first hints, {disks} disks on {pegs} pegs", seconds, "s",
               beside=f"peak {peak:.0f} MiB")


def past_the_search() -> None:
    dice = random.Random(SEED)
    with Daemon("--cache", "0") as daemon:
        def moves(query: str) -> int:
            return int(daemon.json(f"/hanoi?{query}&limit=0")["total_moves"])

        for disks, pegs in ((30, 4), (1000, 4), (100, 6), (1000, 12), (1000, 64)):
            tower = moves(f"n={disks}&pegs={pegs}")
            starts = [f"start={random_stacks(disks, pegs, dice)}" for _ in range(20)]
            pairs = [random_ends(disks, pegs, dice) for _ in range(20)]
            report(f"to a tower, {disks} disks on {pegs} pegs",
                   statistics.mean(map(moves, starts)) / tower, "x a tower", most=2,
                   beside=f"{statistics.mean(map(moves, pairs)) / tower:.2f} to any position")


GROUPS = [methods, seeks, search, hanoi_tables, past_the_search]
