"""The commands that need no daemon, beside Python's start and beside curl."""
import os
import statistics
import subprocess
import sys
import tempfile
import time

from rig import BUILD, ROUNDS, Daemon, report

PROGRAM = BUILD / "puzzled"


def seconds_of(command):
    """Its output goes through a pipe, as it would to another program."""
    began = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        subprocess.run(["cat"], stdin=process.stdout, stdout=subprocess.DEVNULL, check=True)
    assert process.returncode == 0, command
    return time.perf_counter() - began


def median_seconds(commands, rounds):
    return map(statistics.median, zip(*[map(seconds_of, commands) for _ in range(rounds)]))


def peak_mib_after(size, target):
    """The peak memory of `get`, once so many bytes of a longer reply have been read."""
    with subprocess.Popen([PROGRAM, "get", target], stdout=subprocess.PIPE) as process:
        subprocess.run(["head", "-c", str(size)], stdin=process.stdout, stdout=subprocess.DEVNULL,
                       check=True)
        with open(f"/proc/{process.pid}/status") as status:
            return next(int(line.split()[1]) for line in status if line.startswith("VmHWM")) / 1024


def commands():
    with tempfile.NamedTemporaryFile("w") as answer:
        print("A->C, A->B, C->B, A->C, B->A, B->C, A->C", file=answer, flush=True)
        ours, python = median_seconds([[PROGRAM, "check", "hanoi?n=3", answer.name],
                                       [os.path.realpath(sys.executable), "-c", ""]], 5 * ROUNDS)
    report("puzzled check on a small file", ours / python, "x Python", most=1,
           beside=f"{ours * 1000:.1f} ms, where Python starts in {python * 1000:.1f}")
    with Daemon() as daemon:
        for target in ("/hanoi?n=24&boards=false", "/hanoi?n=22", "/pegs/games?empty=unique"):
            ours, curl = median_seconds(
                [[PROGRAM, "get", target],
                 ["curl", "-fsS", "--noproxy", "*", daemon.url + target]], ROUNDS)
            report(f"puzzled get {target}", curl / ours, "x curl", least=1)
    early, late = (peak_mib_after(size, "/hanoi?n=26&boards=false") for size in (10**6, 10**9))
    report("its memory after 1 GB, beside that after 1 MB", late / early, "x", most=1.1,
           beside=f"{late:.1f} MiB")


GROUPS = [commands]
