"""The loads that soak.py puts on a daemon.

Each is a coroutine that takes the daemon's Site, runs many clients on loopback for a bounded time,
and checks the replies that they get. Several may run at once.
"""

import asyncio
import collections
import itertools
import re
import signal
import zlib

from clients import (ask, ask_and_stay, connection, give_up, leave, reader_is_kept, receive,
                     seconds_until_closed, status_of)
from harness import (BODY_SECONDS, BUILD, HEADERS_SECONDS, IDLE_SECONDS, KIB, LARGEST_BATCH,
                     LARGEST_BODY, MIB, check, request_bytes)
from workload import (BATCH_ROWS, BIG_BODY, BIG_BODY_ANSWER, BIG_BODY_TARGET, LONG_LIST, batch,
                      heavy_searches, right_grades)

# A sanitizer slows the daemon tenfold or more, so it gets more time and fewer costly clients.
IS_SANITIZED = re.search(rb"__[at]san_init", (BUILD / "puzzled").read_bytes())
GRACE_SECONDS = 60 if IS_SANITIZED else 3
LEAVER_COUNT, BODY_COUNT, STALLED_COUNT = (21, 20, 100) if IS_SANITIZED else (140, 100, 1000)
BATCH_ROW_COUNT = 2048 if IS_SANITIZED else 32768

GZIP = "Accept-Encoding: gzip\r\n"
BIG_POST = request_bytes(BIG_BODY_TARGET, f"Content-Length: {LARGEST_BODY}\r\n", "POST")

# For each kind of client: the bytes that it sends first, whether it then trickles more, and the
# seconds after which the daemon must close its connection.
SLOW_CONNECTIONS = {
    "that say nothing": (b"", False, IDLE_SECONDS),
    "that fall idle after a request": (request_bytes("/hanoi?n=8"), False, IDLE_SECONDS),
    "that trickle their first line": (b"GET /", True, HEADERS_SECONDS),
    "that trickle their headers": (b"GET /healthz HTTP/1.1\r\nSlow: ", True, HEADERS_SECONDS),
    "that trickle a body": (BIG_POST, True, BODY_SECONDS),
}

# What the clients that leave early send, and the seconds for which they stay.
LEAVERS = [request_bytes(LONG_LIST), request_bytes(LONG_LIST, GZIP), BIG_POST + BIG_BODY[:MIB],
           request_bytes("/pegs/games?empty=all"), request_bytes("/pegs/games?format=text")]
STAYS = [0, 0.01, 0.1, 0.5, 1, 2]

# Each target has the statuses that are right for it, where 0 stands for no reply.
ODD_TARGETS = {
    "a query of 900 ignored arguments": ("/hanoi?n=3" + "&_" * 900, {200}),
    "a query of 4,000 unknown arguments": ("/hanoi?" + "&".join(map(str, range(4000))), {400}),
    "a URL of 33 KiB": ("/hanoi?n=" + "1" * 33 * KIB, {414}),
    "a URL that nearly fills a connection's memory": ("/" + "x" * 63 * KIB, {414}),
    "a URL of 1 MiB": ("/" + "x" * MIB, {414, 0}),  # a reset may overtake the reply
}

# Requests that each need a table of their own, with a part of the right answer.
TABLE_REQUESTS = {
    "/pegs?shape=english&odds=true&tally=false": b'"solvable":true',
    "/pegs?shape=triangle7&empty=2&odds=true&tally=false": b'"solvable":true',
    "/hanoi/hints?start=13,9,5,1/12,8,4/11,7,3/10,6,2": b'"distance":"77"',
    "/hanoi/hints?start=11,6,1/10,5/9,4/8,3/7,2": b'"distance":"29"',
    "/hanoi/hints?start=10,4/9,3/8,2/7,1/6/5": b'"distance":"18"',
}


async def many(count, client, *arguments):
    return await asyncio.gather(*(client(*arguments) for _ in range(count)))


def check_statuses(claim, replies, allowed, required=frozenset()):
    """Every reply must have an allowed status, and each required status must occur."""
    statuses = collections.Counter(map(status_of, replies))
    check(claim, required <= statuses.keys() <= allowed, dict(statuses))


async def slow_connections(site):
    async def kind(name, opening, trickles, due):
        lives = await many(800, seconds_until_closed, site, opening, trickles)
        longest = max(at_least for at_least, _ in lives)
        check(f"800 connections {name} are closed after {due} s",
              all(at_most > due - 1 for _, at_most in lives) and longest < due + GRACE_SECONDS)

    await asyncio.gather(*(kind(name, *rest) for name, rest in SLOW_CONNECTIONS.items()))


async def slow_readers(site):
    async def reader(claim, expected, *pace, **manner):
        check(claim, await reader_is_kept(site, LONG_LIST, *pace, **manner) == expected)

    await asyncio.gather(
        reader("a reader of 6 KiB/s is kept", True, 6 * KIB, 65),
        reader("so is one that asks for gzip", True, 6 * KIB, 65, headers=GZIP),
        reader("and one of 256 B/s with a small buffer", True, 256, 65, receive_buffer=2 * KIB),
        reader("a reader that stops is cut off", False, 0, IDLE_SECONDS + 10))


async def leavers(site):
    searches = heavy_searches()
    streams = itertools.cycle(LEAVERS)

    async def client(number):
        """Each client starts at another place in STAYS, so that some are always leaving."""
        for visit in range(number, number + 3 * len(STAYS)):
            stay = STAYS[visit % len(STAYS)]
            await (give_up(site, request_bytes(next(searches)), stay) if number % 7 == 0
                   else leave(site, next(streams), stay))

    await asyncio.gather(*map(client, range(LEAVER_COUNT)))


async def search_flood(site):
    """200 clients ask for searches for 15 s. Those who are still waiting then leave."""
    searches = heavy_searches()
    replies = []

    async def client(effort):
        while True:
            replies.append(await ask(site, next(searches).replace("full", effort)))
            await asyncio.sleep(0.25)

    clients = [asyncio.create_task(client(effort)) for effort in ["full"] * 150 + ["quick"] * 50]
    failed, _ = await asyncio.wait(clients, timeout=15)
    for task in clients:
        task.cancel()
    check("no searcher loses its connection", not failed)
    check_statuses("searches are answered, or refused with 503", replies, {200, 422, 503}, {503})


async def big_bodies(site, required={200}):
    replies = await many(BODY_COUNT, ask, site, BIG_BODY_TARGET, BIG_BODY)
    replies = [reply if BIG_BODY_ANSWER in reply or status_of(reply) != 200 else b""
               for reply in replies]
    check_statuses("bodies of 16 MiB are read whole, or refused with 503", replies, {200, 503},
                   required)


async def fast_streams(site):
    async def checksum(headers):
        """HTTP/1.0, so that there are no chunks to undo."""
        opening = request_bytes("/hanoi?n=17", headers, version="1.0")
        async with connection(site, opening) as link:
            head = b""
            while b"\r\n\r\n" not in head and (piece := await receive(link)):
                head += piece
            head, _, piece = head.partition(b"\r\n\r\n")
            packed = b"Content-Encoding: gzip" in head
            unpack = zlib.decompressobj(16 + zlib.MAX_WBITS).decompress if packed else bytes
            crc = zlib.crc32(unpack(piece))
            while piece := await receive(link):
                crc = zlib.crc32(unpack(piece), crc)
                await asyncio.sleep(0)  # lets the other streams be read
            return packed, crc

    _, plain = await checksum("")
    streams = await many(50, checksum, GZIP)
    packed = sum(packed for packed, _ in streams)
    check("50 streams that ask for gzip hold what a plain one does",
          packed and all(crc == plain for _, crc in streams), f"{packed} were compressed")


async def odd_targets(site):
    for name, (target, statuses) in ODD_TARGETS.items():
        replies = [reply for _ in range(20) for reply in await many(25, ask, site, target)]
        check_statuses(f"{name} gets {max(statuses)}", replies, statuses)


async def metric(site, name):
    return await asyncio.to_thread(site.metric, name)


async def stalled_log(site):
    """Stops the process that reads the log, and has 8 MiB of lines written to it."""
    async def client():
        return [await ask(site, "/healthz?_=" + "x" * KIB) for _ in range(1024)]

    dropped = await metric(site, "puzzled_log_dropped_lines_total")
    site.log_reader.send_signal(signal.SIGSTOP)
    try:
        replies = itertools.chain(*await many(8, client))
        check_statuses("requests are answered while nobody reads the log", replies, {200})
        dropped = await metric(site, "puzzled_log_dropped_lines_total") - dropped
        check("the lines that are dropped are counted", dropped > 0, dropped)
    finally:
        site.log_reader.send_signal(signal.SIGCONT)


async def batches(site, required={200}):
    """Sends each grading route three batches of short rows, and one of the largest size."""
    async def client(route, rows, size):
        body = await asyncio.to_thread(batch, route, rows, size)
        reply = await ask(site, route, body, version="1.0")
        return reply if status_of(reply) != 200 or right_grades(route, reply) == rows else b""

    sizes = [(BATCH_ROW_COUNT, 0)] * 3 + [(BATCH_ROW_COUNT // 8, LARGEST_BATCH)]
    replies = await asyncio.gather(*(client(route, *size)
                                     for route in BATCH_ROWS for size in sizes))
    check_statuses("batches are graded whole, or refused with 503", replies, {200, 503}, required)


async def table_builds(site):
    """Asks for tables that are not built yet. The first client of each leaves at once."""
    async def client(target):
        while status_of(reply := await ask(site, target)) == 503:
            await asyncio.sleep(1)
        return reply

    async def clients(target, answer):
        await leave(site, request_bytes(target), 0.01)
        replies = await many(10, client, target)
        check(f"all who wait for a table get the answer to {target}",
              all(answer in reply for reply in replies))

    built = await metric(site, "puzzled_tables_built")
    await asyncio.gather(*itertools.starmap(clients, TABLE_REQUESTS.items()))
    built = await metric(site, "puzzled_tables_built") - built
    check("the tables were built in this round, and no build failed", built >= len(TABLE_REQUESTS)
          and not await metric(site, "puzzled_tables_failed_builds_total"), built)


async def everything_at_once(site):
    stalled = itertools.cycle([LONG_LIST, "/pegs/games?empty=all", "/hanoi?n=1000&pegs=64&limit=99",
                               "/hanoi?n=1000&limit=1000", "/hanoi/hints?n=1000&pegs=64"])

    async def crowd():
        openings = [request_bytes("/pegs")] * 2500
        openings += [request_bytes(next(stalled), GZIP) for _ in range(STALLED_COUNT)]
        replies = await asyncio.gather(*(ask_and_stay(site, opening, 15) for opening in openings))
        check_statuses("connections that open at once are all answered", replies, {200, 503}, {200})

    await asyncio.gather(
        search_flood(site), big_bodies(site, required=set()), batches(site, required=set()),
        stalled_log(site), table_builds(site), crowd())
