"""Measures the daemon against its targets. Arguments name the groups to run; none means all."""
import contextlib
import json
import random
import statistics
import subprocess
import sys
import time

from rig import (BUILD, ROUNDS, Daemon, bytes_a_second, cold, median_rates, nginx_with_copy_of,
                 report, requests_a_second)

SEED = 1


def beside_nginx(daemon, target, rate):
    """Our rate, nginx's with sendfile and nginx's without."""
    with nginx_with_copy_of(daemon.url + target) as urls:
        return median_rates(rate, [daemon.url + target, *urls])


def streams():
    with Daemon() as daemon:
        for target, least in [("/hanoi?n=24&boards=false", 1.0), ("/hanoi?n=22", 0.6),
                              ("/pegs/games?empty=unique", 0.6)]:
            ours, sendfile, copying = beside_nginx(daemon, target, bytes_a_second)
            report(target, ours / max(sendfile, copying), "x nginx", least=least,
                   beside=f"{ours / 1e9:.2f} GB/s, {ours / copying:.2f} x nginx without sendfile")
        report("peak memory of those", daemon.peak_mib(), "MiB", most=32)


def small():
    with Daemon() as daemon:
        for target in ("/hanoi?n=3", "/pegs?empty=1"):
            ours, *theirs = beside_nginx(daemon, target, requests_a_second)
            report(target, ours / max(theirs), "x nginx", least=0.9, beside=f"{ours:.0f} a second")
    games, plain = subprocess.check_output([BUILD / "tests/bench/plain_starts"], text=True).split()
    runs = [cold("/pegs/starts") for _ in range(ROUNDS)]
    assert runs[0][1]["unique"]["games"] == games
    ours = statistics.median(run[0] for run in runs)
    report("/pegs/starts, first request", float(plain) / ours, "x plain", least=100,
           beside=f"{ours * 1000:.2f} ms")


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


def wins():
    with Daemon("--cache", "0") as daemon:
        runs = [daemon.timed(f"/pegs?shape={shape['name']}&empty={hole['hole']}")
                for shape in daemon.json("/pegs/shapes")["shapes"] if len(shape["holes"]) > 21
                for hole in shape["holes"]]
    settled = [1000 * seconds for seconds, reply in runs if reply["solvable"] is not None]
    unknown = [1000 * seconds for seconds, reply in runs if reply["solvable"] is None]
    report(f"a win or a proof, worst of {len(settled)} starts", max(settled), "ms", most=50)
    report("their median", statistics.median(settled), "ms", most=10)
    report(f"worst of the {len(unknown)} starts that stay unknown", max(unknown, default=0), "ms")


def hints():
    dice = random.Random(SEED)
    for finish in ("", "&finish=17"):
        times, verdicts = [], []
        with Daemon("--cache", "0") as daemon:
            for _ in range(20):
                choices = [{"board": "1" * 16 + "0" + "1" * 16}]
                while choices:
                    board = dice.choice(sorted(choice["board"] for choice in choices))
                    target = f"/pegs/hints?shape=english&start={board}{finish}"
                    seconds, reply = daemon.timed(target)
                    choices = reply["hints"]
                    times.append(1000 * seconds)
                    verdicts += [hint["solvable"] is not None for hint in choices]
        report(f"English hints{finish}, worst of {len(times)}", max(times), "ms", most=300)
        share = 100 * statistics.mean(verdicts)
        report(f"settled, of {len(verdicts)} verdicts", share, "%", least=90)


def counts():
    english = "/pegs?shape=english&effort=full"
    alone = cold(english, "--threads", "1")[0]
    seconds, reply, peak = cold(english)
    assert reply["tally"]["games"] == "577116156815309849672"
    report("English centre tally", seconds, "s", most=3.0, beside=f"{alone:.2f} s on one thread")
    report("its peak memory", peak, "MiB", most=320)
    seconds, reply, peak = cold("/pegs?shape=english&finish=17&minimize=turns")
    assert (reply["turns"], reply["optimal"]) == (18, True)
    report("English centre in 18 turns, proved", seconds, "s", most=10, beside=f"{peak:.0f} MiB")
    seconds, reply, peak = cold("/pegs?shape=triangle7&effort=full")
    assert reply["tally"]["games"] == "15781465375116838924"
    report("triangle7 tally", seconds, "s", beside=f"{peak:.0f} MiB")


def crowding():
    with Daemon("--cache", "0") as daemon, contextlib.ExitStack() as searches:
        for hole in range(1, 11):
            link = searches.enter_context(contextlib.closing(daemon.connect()))
            link.request("GET", f"/pegs?shape=english&effort=full&empty={hole}")
        waits = []
        for request in range(1000):
            waits.append(1000 * daemon.timed(f"/pegs/hints?empty={request % 15 + 1}")[0])
            time.sleep(0.002)
    report("small requests beside full searches, 99th percentile",
           statistics.quantiles(waits, n=100)[-1], "ms", most=50)


def replay_in_python(body, disks):
    began = time.perf_counter()
    pegs = [None, list(range(disks, 0, -1)), [], []]
    for disk, source, target in json.loads(body):
        assert pegs[source].pop() == disk and (not pegs[target] or pegs[target][-1] > disk)
        pegs[target].append(disk)
    assert len(pegs[3]) == disks
    return time.perf_counter() - began


def checks():
    with Daemon() as daemon:
        moves = daemon.json("/hanoi?n=20&boards=false")["moves"]
        body = json.dumps([list(move.values()) for move in moves]).encode()
        count = len(moves)
        del moves
        assert daemon.timed("/hanoi/check?n=20", body)[1]["optimal"]
        pairs = [(daemon.timed("/hanoi/check?n=20", body)[0], replay_in_python(body, 20))
                 for _ in range(ROUNDS)]
        ours, python = map(statistics.median, zip(*pairs))
        report("checking 20 disks as JSON triples", python / ours, "x Python", least=2,
               beside=f"{count / ours / 1e6:.1f}M moves/s against {count / python / 1e6:.1f}M")
        report("its peak memory", daemon.peak_mib(), "MiB", most=64)


GROUPS = {group.__name__: group for group in
          (streams, small, methods, seeks, search, wins, hints, counts, crowding, checks)}

if __name__ == "__main__":
    if set(sys.argv[1:]) - set(GROUPS):
        sys.exit(f"The groups are: {' '.join(GROUPS)}")
    for name in sys.argv[1:] or GROUPS:
        print(f"\n# {name}")
        GROUPS[name]()
