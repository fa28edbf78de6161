"""Checking answers, beside Python."""
import json
import statistics
import time

from rig import ROUNDS, Daemon, report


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


GROUPS = [checks]
