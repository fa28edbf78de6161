"""Builds the Dockerfile, queries the image, and overloads it under a memory limit."""

import collections
import concurrent.futures
import contextlib
import itertools
import re
import socket

import engines
from harness import MIB, ROOT, check, free_port, main, request_bytes
from workload import BIG_BODY, BIG_BODY_TARGET, LONG_LIST, check_serves_everything, heavy_searches

LARGEST_IMAGE = 15_000_000
MEMORY_LIMIT = 256 * MIB
SEARCHES = 24
BODIES = 48
STALLED_READERS = 90  # with the others, nearly as many connections as the limit allows for


def check_image(image):
    check("the image is under 15 MB", image.size < LARGEST_IMAGE, f"{image.size / 1e6:.1f} MB")
    user = image.config["User"].partition(":")[0]
    check("its user is a number, and not root", user.isdigit() and int(user) != 0, user)
    with image.container(free_port()) as site:
        check("it listens on PORT, on every address, on a read-only root", site.comes_up())
        check_serves_everything(site, "it")
        check("HEALTHCHECK's command succeeds", site.health() == 0)
        check("SIGTERM ends it with status 0", site.stop() == 0)
        check("HEALTHCHECK's command then fails", site.health() != 0)


def overload(site):
    """Sends more work than the limit can hold, and returns the count of each status."""
    requests = [(target, None) for target in itertools.islice(heavy_searches(), SEARCHES)]
    requests += [(BIG_BODY_TARGET, BIG_BODY)] * BODIES
    with contextlib.ExitStack() as links, concurrent.futures.ThreadPoolExecutor(99) as pool:
        for _ in range(STALLED_READERS):
            link = links.enter_context(socket.create_connection(site.address))
            link.sendall(request_bytes(LONG_LIST))
        return collections.Counter(pool.map(lambda request: site.ask(*request).status, requests))


def memory_settings(site):
    site.comes_up()
    return site.metric("puzzled_memory_limit_bytes"), site.metric("puzzled_tables_limit_bytes")


def check_deployed_limits(image):
    for name, limit in {"compose.yaml": r"mem_limit: (\d+)g",
                        "kubernetes.yaml": r"limits: .*memory: (\d+)Gi"}.items():
        gibibytes = int(re.search(limit, (ROOT / "docs/deploy" / name).read_text())[1])
        with image.container(free_port(), gibibytes * 1024 * MIB) as site:
            check(f"under the limit in {name}, --max-memory is 1G and --tables is 2G",
                  memory_settings(site) == (1024 * MIB, 2048 * MIB))


def check_memory_limit(image):
    with image.container(free_port(), MEMORY_LIMIT) as site:
        check("under a limit of 256 MiB, --max-memory is 128M and --tables is 32M",
              memory_settings(site) == (128 * MIB, 32 * MIB))
        statuses = overload(site)
        check("searches and bodies that do not fit get 422 or 503",
              statuses.keys() - {200} and statuses.keys() <= {200, 422, 503}, dict(statuses))
        check("it was not killed", site.health() == 0 and site.stop() == 0)


def test(scratch):
    image = engines.build_image(scratch)
    check_image(image)
    try:
        check_deployed_limits(image)
        check_memory_limit(image)
    except engines.CannotLimitMemory as refusal:
        print(f"SKIP the memory limit, since no cgroup can be made here: {refusal}")


main(test)
