"""Reading bodies of awkward content, beside JSON triples of the same size."""
import random

from rig import SEED, Daemon, report

BODY_BYTES = 2 << 20
ROUNDS = 3

# What stands first, and what is repeated after it.
PATTERNS = {
    "sentences": ("", "Move disk 1 from A to B\nMove disk 1 from B to A\n"),
    "rows of a table": ("from,to\n", "1,2\n2,1\n"),
    "rows of a Markdown table": ("|step|move|\n", "|1|A->B|\n|2|B->A|\n"),
    "objects": ("", '{"from":1,"to":2}\n{"from":2,"to":1}\n'),
    "strings in a list": ("[", '"A->B","B->A",'),
    "moves on one line": ("", "1-2 2-1 "),
    "two forms in turn": ("", "1 2\n2-1\n"),
    "a list on each line": ("", "[[1,2]]\n"),
    "a position after each move": ("", "A->B\nA:[3,2] B:[1] C:[]\n"),
    "prose": ("A->B\n", "so the disk goes on top of it\n"),
    "a backslash on each line": ("A->B\n", "\\\n"),
    "a number on each line": ("A->B\n", "1\n"),
    "opening brackets": ("A->B\n", "("),
}


def repeated(first: str, pattern: str) -> bytes:
    return (first + pattern * (BODY_BYTES // len(pattern))).encode()


def shuffled(pieces: list[str]) -> bytes:
    chosen = random.Random(SEED).choices(pieces, k=BODY_BYTES)
    return "".join(chosen)[:BODY_BYTES].encode()


def reading() -> None:
    words = ["move", "disk", "from", "to", "the", "step", "so", "a", "1", "B"]
    bodies = {name: repeated(*parts) for name, parts in PATTERNS.items()}
    bodies["random signs"] = shuffled(list("abAB123 ,-()>.:\n\n"))
    bodies["random words"] = shuffled([word + gap for word in words for gap in "    \n"])
    triples = repeated("[", "[1,1,2],[1,2,1],") + b"[1,1,2]]"
    with Daemon() as daemon:
        def seconds(body: bytes) -> float:
            return daemon.timed("/hanoi/check?n=3&read=lenient", body)[0]

        for name, body in bodies.items():
            rounds = [(seconds(body), seconds(triples)) for _ in range(ROUNDS)]
            ours, plain = map(min, zip(*rounds))
            report(f"reading {name}", ours / plain, "x triples", most=8,
                   beside=f"{len(body) / ours / 1e6:.0f} MB/s")


GROUPS = [reading]
