"""Abuses a daemon round after round, while another process times small requests to it.

After each round it checks their answers and times, and the daemon's peak memory. After the last,
it checks that the daemon has given everything back. Arguments choose the rounds by a word of their
names. The daemon writes its log to a pipe, whose reader a round can stop.
"""

import asyncio
import contextlib
import itertools
import multiprocessing
import os
import pathlib
import re
import resource
import sys
import time

import abuses
from harness import KIB, MIB, check, daemon, eventually, main, running
from workload import OTHER_REQUESTS, SMALL_REQUESTS

MAX_MEMORY = 256 * MIB
CACHE = 8 * MIB
# The overhead that docs/deploying.md states.
FIXED_OVERHEAD = 16 * MIB
CONNECTION_OVERHEAD = 72 * KIB

USUAL_MILLISECONDS = 50  # for 99 small requests in 100
WORST_MILLISECONDS = 250
ROUND_SECONDS = 240

# Each round has a name, the most connections that it holds, and its abuses.
SEPARATE_ROUNDS = [
    ("table builds", 60, [abuses.table_builds]),
    ("idle and slow connections", 4010, [abuses.slow_connections, abuses.slow_readers]),
    ("clients that leave", 270, [abuses.leavers]),
    ("a flood of searches", 210, [abuses.search_flood]),
    ("big bodies", 110, [abuses.big_bodies]),
    ("gzip streams", 60, [abuses.fast_streams]),
    ("odd URLs", 60, [abuses.odd_targets]),
    ("a stalled log", 20, [abuses.stalled_log]),
    ("batches", 20, [abuses.batches]),
]
# This gets a new daemon, so that the tables are built again under the load. Its small requests
# share their threads with 3,500 connections that open at once, so their times have no limit.
FINAL_ROUND = ("everything at once", 3890, [abuses.everything_at_once])


def check_cost(claim, holds, evidence):
    """Checks a claim about time or memory, unless a sanitizer is adding costs of its own."""
    if abuses.IS_SANITIZED:
        print(f"SKIP {claim}: {evidence}")
    else:
        check(claim, holds, evidence)


def process_file(site, name):
    return pathlib.Path(f"/proc/{site.process.pid}/{name}")


def memory(site, field):
    return int(re.search(rf"{field}:\s*(\d+)", process_file(site, "status").read_text())[1]) * KIB


def descriptors(site):
    return len(os.listdir(process_file(site, "fd")))


def is_idle(site):
    gauges = ["puzzled_jobs_running", "puzzled_jobs_waiting", "puzzled_streams",
              "puzzled_tables_waiting_requests"]
    asking = 2  # this process, and the one that times small requests
    return not any(map(site.metric, gauges)) and site.metric("puzzled_connections") <= asking


def time_small_requests(site, done, results):
    """Asks on a new connection each time. When done, sends the sorted times and wrong replies."""
    times, wrong = [], []
    for target, body, answer in itertools.cycle(SMALL_REQUESTS):
        began = time.monotonic()
        try:
            reply = site.ask(target, body).body
        except Exception as error:
            reply = repr(error).encode()
        times.append(1000 * (time.monotonic() - began))
        wrong += [reply[:200]] * (answer not in reply)
        if done.wait(0.005):
            return results.send((sorted(times), wrong))


async def abuse(site, ways):
    await asyncio.wait_for(asyncio.gather(*(way(site) for way in ways)), ROUND_SECONDS)


def play_round(site, name, connections, ways):
    print(f"\n== {name}")
    process_file(site, "clear_refs").write_text("5")  # resets the peak of memory
    forking = multiprocessing.get_context("fork")
    done = forking.Event()
    results, sender = forking.Pipe(duplex=False)
    forking.Process(target=time_small_requests, args=(site, done, sender), daemon=True).start()
    asyncio.run(abuse(site, ways))
    check("no connection or work outlasts its client",
          eventually(lambda: is_idle(site), abuses.GRACE_SECONDS))
    done.set()

    times, wrong = results.recv()
    percentile = times[len(times) * 99 // 100]
    check("every small request is answered rightly", not wrong, wrong[:3])
    usual = f"of {len(times)}, median {times[len(times) // 2]:.1f} ms, 99% {percentile:.1f} ms"
    if name == FINAL_ROUND[0]:
        print(f"     their times: {usual}, the worst {times[-1]:.1f} ms")
    else:
        check_cost(f"99% of them within {USUAL_MILLISECONDS} ms", percentile <= USUAL_MILLISECONDS,
                   usual)
        check_cost(f"the worst within {WORST_MILLISECONDS} ms", times[-1] < WORST_MILLISECONDS,
                   f"{times[-1]:.1f} ms")
    peak = memory(site, "VmHWM")
    allowed = (MAX_MEMORY + CACHE + site.metric("puzzled_tables_bytes") + FIXED_OVERHEAD
               + connections * CONNECTION_OVERHEAD)
    check_cost("memory stays within --max-memory, the tables and the overhead", peak <= allowed,
               f"{peak // MIB} of {allowed // MIB} MiB")


def check_rest(site, first_descriptors, first_memory):
    print("\nAt rest")
    eventually(lambda: descriptors(site) == first_descriptors)
    check("descriptors return to their first count", descriptors(site) == first_descriptors,
          f"{first_descriptors}, then {descriptors(site)}")
    held = site.metric("puzzled_memory_used_bytes")
    check("requests hold no memory, but for the one that asks", held < 64 * KIB, f"{held} bytes")
    kept = site.metric("puzzled_cache_bytes") + site.metric("puzzled_tables_bytes")
    allowed = first_memory + kept + 4 * MIB
    eventually(lambda: memory(site, "VmRSS") <= allowed)
    last_memory = memory(site, "VmRSS")
    check_cost("memory returns to within 4 MiB of its first, the cache and the tables aside",
               last_memory <= allowed, f"{first_memory / MIB:.1f} MiB, then "
               f"{last_memory / MIB:.1f} with {kept / MIB:.1f} kept")


@contextlib.contextmanager
def piped_daemon(folder):
    """A Site with a .log_reader, the process that copies its log from the pipe to a file."""
    folder.mkdir()
    pipe, log = folder / "pipe", folder / "log"
    os.mkfifo(pipe)
    with (open(log, "w") as copy, running("cat", pipe, stdout=copy) as reader,
          daemon(pipe, f"--max-memory={MAX_MEMORY}", f"--cache={CACHE}", "--threads=2") as site):
        site.log_reader = reader
        try:
            yield site
        finally:
            site.process.terminate()
            check("SIGTERM ends it with status 0", site.process.wait(60) == 0)
            reader.wait(15)
            complaints = re.findall(r"^[^{].*\n", log.read_text(), re.M)
            check("it has written nothing but its log", not complaints, "".join(complaints[:200]))


def soak(folder, rounds):
    with piped_daemon(folder) as site:
        first_descriptors = descriptors(site)
        for target, body, _ in SMALL_REQUESTS + OTHER_REQUESTS:
            site.ask(target, body)
        first_memory = memory(site, "VmRSS") - site.metric("puzzled_tables_bytes")
        for settings in rounds:
            play_round(site, *settings)
        check_rest(site, first_descriptors, first_memory)


def test(scratch):
    _, most_descriptors = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_descriptors, most_descriptors))
    words = sys.argv[1:] or [""]
    for name, rounds in {"separate": SEPARATE_ROUNDS, "final": [FINAL_ROUND]}.items():
        if chosen := [each for each in rounds if any(word in each[0] for word in words)]:
            soak(scratch / name, chosen)


main(test)
