"""Building the tables of winnable peg positions, and drawing peg puzzles."""
import statistics

from rig import Daemon, cold, report


def winnable():
    for puzzle in ("english&pegs=20&finish=17", "english&pegs=20&finish=2",
                   "english&pegs=20&finish=1", "triangle7&pegs=20&finish=2",
                   "french&pegs=26&finish=19", "french&pegs=26"):
        # Any start will do, so the time is that of the one table that judges it.
        target = f"/pegs/puzzles?shape={puzzle}&winning_jumps=1-99&limit=1"
        alone = cold(target, "--threads", "1")[0]
        seconds, _, peak = cold(target)
        assert peak > 8, "no table was built"
        report(f"first wait for the table of {puzzle}", seconds, "s",
               beside=f"{alone:.2f} s on one thread, {peak:.0f} MiB")


def peg_puzzles():
    with Daemon("--cache", "0") as daemon:
        def median_ms(query, seeds):
            targets = (f"/pegs/puzzles?{query}&limit=1&seed={seed}" for seed in range(seeds))
            return 1000 * statistics.median(daemon.timed(target)[0] for target in targets)

        for finish in ("", "&finish=17"):
            report(f"median English puzzle, 12 pegs, 1 winning jump{finish}",
                   median_ms(f"shape=english&pegs=12&winning_jumps=1{finish}", 101), "ms", most=20)
        report("median English puzzle, 32 pegs", median_ms("shape=english&pegs=32", 21), "ms")
        report("median triangle10 puzzle, 54 pegs", median_ms("shape=triangle10&pegs=54", 21), "ms")
        seconds, reply = daemon.timed("/pegs/puzzles?shape=english&limit=1000")
        assert len(reply["puzzles"]) == 1000
        report("a page of 1,000 English puzzles, 10 pegs", 1000 * seconds, "ms")


GROUPS = [winnable, peg_puzzles]
