"""Abuses one daemon round after round, while another process times small requests to it."""

import asyncio
import itertools
import multiprocessing
import os
import pathlib
import re
import resource
import time

import abuses
from harness import KIB, MIB, check, daemon, eventually, main
from workload import OTHER_REQUESTS, SMALL_REQUESTS

MAX_MEMORY = 256 * MIB
CACHE = 8 * MIB
# The overhead that docs/deploying.md states.
FIXED_OVERHEAD = 16 * MIB
CONNECTION_OVERHEAD = 72 * KIB

SLOWEST_MILLISECONDS = 50
ROUND_SECONDS = 240

# Each: its name, the most connections that it holds, and its abuses.
ROUNDS = [
    ("idle and slow connections", 4010, [abuses.slow_connections, abuses.slow_readers]),
    ("clients that leave", 270, [abuses.leavers]),
    ("a flood of searches", 210, [abuses.search_flood]),
    ("big bodies", 110, [abuses.big_bodies]),
    ("gzip streams", 60, [abuses.fast_streams]),
    ("odd URLs", 60, [abuses.odd_targets]),
    ("everything at once", 3810, [abuses.everything_at_once]),
]


def check_cost(claim, holds, evidence):
    """Sanitizers take time and memory of their own."""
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
    gauges = ["puzzled_jobs_running", "puzzled_jobs_waiting", "puzzled_streams"]
    asking = 2  # this process, and the one that times small requests
    return not any(map(site.metric, gauges)) and site.metric("puzzled_connections") <= asking


def time_small_requests(site, done, results):
    """Sends their sorted milliseconds, and the wrong replies. Each has a new connection."""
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
    process_file(site, "clear_refs").write_text("5")  # forgets the peak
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
    check_cost(f"99% of them within {SLOWEST_MILLISECONDS} ms", percentile <= SLOWEST_MILLISECONDS,
               f"of {len(times)}, median {times[len(times) // 2]:.1f} ms, "
               f"99% {percentile:.1f} ms, worst {times[-1]:.1f} ms")
    peak = memory(site, "VmHWM")
    allowed = MAX_MEMORY + CACHE + FIXED_OVERHEAD + connections * CONNECTION_OVERHEAD
    check_cost("memory stays within --max-memory and the overhead", peak <= allowed,
               f"{peak // MIB} of {allowed // MIB} MiB")


def check_rest(site, first_descriptors, first_memory):
    print("\nAt rest")
    eventually(lambda: descriptors(site) == first_descriptors)
    check("descriptors return to their first count", descriptors(site) == first_descriptors,
          f"{first_descriptors}, then {descriptors(site)}")
    held = site.metric("puzzled_memory_used_bytes")
    check("requests hold no memory, but for the one that asks", held < 64 * KIB, f"{held} bytes")
    cached = site.metric("puzzled_cache_bytes")
    allowed = first_memory + cached + 4 * MIB
    eventually(lambda: memory(site, "VmRSS") <= allowed)
    last_memory = memory(site, "VmRSS")
    check_cost("memory returns to within 4 MiB of its first, the cache aside",
               last_memory <= allowed, f"{first_memory / MIB:.1f} MiB, then "
               f"{last_memory / MIB:.1f} with {cached / MIB:.1f} cached")


def test(scratch):
    _, most_descriptors = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_descriptors, most_descriptors))
    with daemon(scratch / "log", f"--max-memory={MAX_MEMORY}", f"--cache={CACHE}",
                "--threads=2") as site:
        first_descriptors = descriptors(site)
        for target, body, _ in SMALL_REQUESTS + OTHER_REQUESTS:
            site.ask(target, body)
        first_memory = memory(site, "VmRSS")
        try:
            for settings in ROUNDS:
                play_round(site, *settings)
            check_rest(site, first_descriptors, first_memory)
        finally:
            site.process.terminate()
            check("SIGTERM ends it with status 0", site.process.wait(60) == 0)
            complaints = re.findall(r"^[^{].*\n", site.log.read_text(), re.M)
            check("it has written nothing but its log", not complaints, "".join(complaints[:200]))


main(test)
