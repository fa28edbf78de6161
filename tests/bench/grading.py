"""Checking answers, beside Python."""
import json
import os
import random
import re
import statistics
import time

from rig import ROUNDS, SEED, Daemon, report

BATCH_BYTES = 146_000_000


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


def model_like_rows(daemon):
    """Answers in the shapes that models give: reasoning, and then sentences or a list."""
    dice = random.Random(SEED)
    for disks in range(3, 9):
        moves = [list(move.values()) for move in
                 daemon.json(f"/hanoi?n={disks}&boards=false")["moves"]]
        for _ in range(50):
            given = [move for move in moves if dice.random() > 0.01]
            thoughts = "".join(f"So disk {disk} must go to peg {to}, which is move {step}.\n"
                               for step, (disk, _, to) in enumerate(given[:40], 1))
            sentences = "\n".join("Move disk {} from Peg {} to Peg {}".format(*move)
                                  for move in given)
            answer = dice.choice([f"<answer>\n{sentences}\n</answer>", f"moves = {given}"])
            yield json.dumps({"puzzle": f"n={disks}", "answer": f"{thoughts}\n{answer}"})


def batches():
    """ANSWERS may name a file of rows for /hanoi/grade, to use in place of the made-up ones."""
    with Daemon() as daemon:
        if "ANSWERS" in os.environ:
            with open(os.environ["ANSWERS"], encoding="utf-8") as file:
                rows = [line.strip() for line in file]
        else:
            rows = list(model_like_rows(daemon))
        rows *= BATCH_BYTES // sum(map(len, rows))
        body = "\n".join(rows).encode()
        began = time.perf_counter()
        for row in rows:
            list(map(int, re.findall(r"\d{1,9}", json.loads(row)["answer"])))
        python = time.perf_counter() - began
        before, times = daemon.peak_mib(), []
        for _ in range(3):
            began = time.perf_counter()
            daemon.link.request("POST", "/hanoi/grade", body)
            grades = daemon.link.getresponse().read()
            times.append(time.perf_counter() - began)
            assert grades.count(b'"solved":') == len(rows)
        ours = statistics.median(times)
        report(f"a batch of {len(rows)} answers, {len(body) / 1e6:.0f} MB", python / ours,
               "x Python", least=6, beside=f"{len(rows) / ours:.0f} answers a second")
        report("the memory that it adds", daemon.peak_mib() - before, "MiB", most=64)


GROUPS = [checks, batches]
