"""Requests that several of the deployment tests make."""

import itertools
import re

from harness import LARGEST_BODY, ROOT, check

# Each request is a target, a body or None, and a part of its right answer.
SMALL_REQUESTS = [
    ("/healthz", None, b'"status":"ok"'),
    ("/hanoi?n=3", None, b'"total_moves":"7"'),
    ("/pegs?empty=1", None, b'"wins":"29760"'),
    ("/hanoi/check?n=1", b"A->C", b'"solved":true'),
]
OTHER_REQUESTS = [
    ("/hanoi/hints?n=2", None, b'"distance":"3"'),
    ("/pegs?shape=english", None, b'"solvable":true'),
    ("/pegs/starts", None, b'"games":"2150587"'),
    ("/pegs/games?limit=1", None, b'"total_games":"568630"'),
    ("/pegs/hints", None, b'"fewest_pegs":1'),
    ("/pegs/check", b"4-1", b'"pegs_left":13'),
    ("/hanoi/grade", b'{"puzzle":"n=1","answer":"A->C"}', b'"score":1'),
    ("/pegs/grade", b'{"answer":"4-1"}', b'"pegs_left":13'),
    ("/hanoi/puzzles?n=3&distance=4", None, b'"distance":"4"'),
    ("/pegs/puzzles?pegs=5", None, b'"jumps":4'),
    ("/pegs/shapes", None, b'"name":"wiegleb"'),
    ("/metrics", None, b"puzzled_requests_total"),
]

LONG_LIST = "/hanoi?n=64&limit=10000000"
LONG_SEARCH = "/pegs?shape=english&effort=full"

# Disk 1 goes to and fro, legally. Most of the 16 MiB is spaces, which are quick to read.
BIG_BODY = b"[%b]" % b",".join([b"[1,2],[2,1]"] * 1000).center(LARGEST_BODY - len("[]"))
BIG_BODY_TARGET = "/hanoi/check?n=3"
BIG_BODY_ANSWER = b'"moves_played":2000'


# For each route that grades batches, a row, and a part of its right grade.
BATCH_ROWS = {
    "/hanoi/grade": (b'{"puzzle":"n=2","answer":"A->B, A->C, B->C"', b'"solved":true'),
    "/pegs/grade": (b'{"puzzle":"empty=1","answer":"4-1 6-4 1-6"', b'"pegs_left":11'),
}


def batch(route, rows, size=0):
    """A body for the route, whose rows are padded with spaces until it has that size."""
    return (BATCH_ROWS[route][0].ljust(size // rows - len("}\n")) + b"}\n") * rows


def right_grades(route, reply):
    return reply.count(BATCH_ROWS[route][1])


def heavy_searches():
    """Searches that take seconds and much memory, each unlike those before it."""
    for hole, pegs in zip(itertools.cycle(range(1, 29)), itertools.cycle(range(4, 9))):
        yield f"/pegs?shape=english&effort=full&empty={hole}"
        yield f"/pegs?shape=triangle7&effort=full&empty={hole}"
        yield f"/hanoi?rules=cyclic&effort=full&limit={hole}&pegs={pegs}&n={17 - pegs}"


def check_serves_everything(site, name):
    wrong = [target for target, body, answer in SMALL_REQUESTS + OTHER_REQUESTS
             if answer not in site.ask(target, body).body]
    check(f"{name} answers every route", not wrong, wrong)

    web = ROOT / "server/web"
    files = {f"/web/{file.relative_to(web)}": file for file in web.rglob("*")
             if re.search(r"\.(html|js|css|svg)$", file.name)}
    files |= {"/": web / "index.html", "/openapi.yaml": ROOT / "openapi.yaml"}
    wrong = [target for target, file in files.items() if file.read_bytes() != site.ask(target).body]
    check(f"{name} serves the page's files and the contract, byte for byte", not wrong, wrong)
