"""Runs docs/deploy/nginx.conf before two daemons, with only its addresses and paths changed."""

import collections
import concurrent.futures
import contextlib
import gzip
import http.client
import itertools
import json
import os
import socket
import subprocess
import threading
import time

from harness import (IDLE_SECONDS, LARGEST_BATCH, LOOPBACK, MIB, ROOT, Site, attempt, check, daemon,
                     eventually, free_port, main, request_bytes, running)
from workload import (BATCH_ROWS, BIG_BODY, BIG_BODY_ANSWER, BIG_BODY_TARGET, LONG_SEARCH,
                      SMALL_REQUESTS, batch, right_grades)

DEPLOY = ROOT / "docs/deploy"
CLIENTS = 8
LOG_FIELDS = ["time", "client", "method", "target", "status", "bytes", "ms", "complete"]


def localized_configuration(scratch, port, replicas):
    text = (DEPLOY / "nginx.conf").read_text().replace("/tmp/", f"{scratch}/")
    text = text.replace("listen 8080", f"listen {LOOPBACK}:{port}")
    for name, replica in zip(["puzzled-a", "puzzled-b"], replicas):
        text = text.replace(f"{name}:8080", "%s:%d" % replica.address)
    (scratch / "nginx.conf").write_text(text)
    return scratch / "nginx.conf"


@contextlib.contextmanager
def cluster(scratch):
    """nginx, and the daemons behind it."""
    with daemon(scratch / "a.log") as first, daemon(scratch / "b.log") as second:
        port = free_port()
        configuration = localized_configuration(scratch, port, [first, second])
        with open(scratch / "nginx.log", "w") as errors, running(
                "nginx", "-e", "stderr", "-g", "daemon off;", "-c", configuration,
                stdout=subprocess.DEVNULL, stderr=errors):
            front = Site(port)
            if not front.comes_up():
                raise RuntimeError((scratch / "nginx.log").read_text())
            yield front, [first, second]


def replica_with(metric, replicas):
    eventually(lambda: any(replica.metric(metric) for replica in replicas))
    return next(replica for replica in replicas if replica.metric(metric))


def check_passes_everything(front, replicas):
    check("a body of 16 MiB is read whole",
          BIG_BODY_ANSWER in front.ask(BIG_BODY_TARGET, BIG_BODY).body)
    check("a larger one gets the daemon's own refusal",
          b"body_too_large" in front.ask(BIG_BODY_TARGET, BIG_BODY + b"\n").body)

    tower = "%2C".join(map(str, range(1000, 0, -1)))
    target = f"/hanoi?start={tower}//&goal=//{tower}&offset={10 ** 300}&limit=1&_={'x' * 4000}"
    link = front.ask(target).getheader("Link", "")
    check("a long URL and its Link pass", link and front.ask(link[1:link.index(">")]).status == 200,
          f"{len(target)} and {len(link)} bytes")

    packed = front.ask("/hanoi?n=12", headers={"Accept-Encoding": "gzip"})
    check("gzip passes", gzip.decompress(packed.body) == replicas[0].ask("/hanoi?n=12").body)
    known = {"If-None-Match": packed.getheader("ETag")}
    check("both replicas confirm the ETag of either",
          all(site.ask("/hanoi?n=12", headers=known).status == 304 for site in [front, *replicas]))


def check_batches_pass(front, _):
    rows = 256
    for route in BATCH_ROWS:
        body = batch(route, rows, LARGEST_BATCH)
        check(f"a batch of 256 MiB is graded whole at {route}", len(body) == LARGEST_BATCH
              and right_grades(route, front.ask(route, body).body) == rows)
    check("a larger one gets the daemon's own refusal",
          b"body_too_large" in front.ask(route, body + b"\n").body)


def check_metrics_are_private(front, replicas):
    endings = ["", "/", "?_=1", "%20", "%09", "%0A", "%0D%0A", "%2F", "/%20", "%2f%0c%0b"]
    spellings = [path + ending for path in ("/metrics", "/METRICS", "/%6Detric%73")
                 for ending in endings]
    served = [target for target in spellings if replicas[0].ask(target).status == 200]
    public = [target for target in spellings if front.ask(target).status != 404]
    check(f"metrics are not public under any of the {len(served)} spellings that the daemon takes",
          served and not public, public)


def check_slow_reader_is_kept(front, replicas):
    """For long enough that the daemon would give up on a reply that had stalled."""
    target = "/hanoi?n=19"
    with front.connect() as link:
        link.request("GET", target)
        reply = link.getresponse()
        received = b""
        for _ in range(IDLE_SECONDS + 10):
            received += reply.read(20_000)
            time.sleep(1)
        with contextlib.suppress(http.client.IncompleteRead):
            received += reply.read()
    check("a steady reader of 20 KB/s gets the whole list",
          received == replicas[0].ask(target).body)


def has_thread_at_lowest_priority(replica):
    with contextlib.suppress(ProcessLookupError):  # a search's threads come and go
        return any(os.getpriority(os.PRIO_PROCESS, int(thread)) == 19
                   for thread in os.listdir(f"/proc/{replica.process.pid}/task"))


def check_search_is_abandoned(front, replicas):
    with socket.create_connection(front.address, timeout=10) as link:
        link.sendall(request_bytes(LONG_SEARCH))
        searcher = replica_with("puzzled_jobs_running", replicas)
        link.shutdown(socket.SHUT_WR)
        check("a client that half-closes is dropped", link.recv(100) == b"")
    check("and its search goes on at the lowest priority",
          eventually(lambda: has_thread_at_lowest_priority(searcher)))


def check_can_be_observed(_, replicas):
    replica = replicas[0]
    with socket.create_connection(replica.address, timeout=10) as link:
        link.sendall(b'G"T /"\\\x1b[2J\xff?' + b"x" * 2000 + b" HTTP/1.0\r\n\r\n")
        link.makefile("rb").read()
    verdict = attempt("promtool", "check", "metrics", input=replica.ask("/metrics").body.decode())
    check("promtool accepts the metrics", verdict.returncode == 0, verdict.stdout)
    entries = [json.loads(line) for line in replica.log.read_text("ascii").splitlines()]
    check("every line of the log is JSON with the same fields, whatever was asked",
          all(list(entry) == LOG_FIELDS for entry in entries)
          and any(entry["target"].startswith("/%22%5C%1B[2J%FF") for entry in entries))


def ask_until(front, done):
    outcomes = collections.Counter()
    requests = itertools.cycle(SMALL_REQUESTS)
    with front.connect() as link:
        while not done.is_set():
            target, body, answer = next(requests)
            link.request("POST" if body else "GET", target, body)
            outcomes["right" if answer in link.getresponse().read() else "wrong"] += 1
    return outcomes


def check_stop_under_load(front, replicas, signal="SIGTERM", status=0):
    done = threading.Event()
    with concurrent.futures.ThreadPoolExecutor(CLIENTS) as pool:
        try:
            clients = [pool.submit(ask_until, front, done) for _ in range(CLIENTS)]
            check("both replicas take a share of the load", eventually(lambda: all(
                replica.metric("puzzled_requests_total") > 1000 for replica in replicas), 30))
            (replicas[0].process.terminate if signal == "SIGTERM" else replicas[0].process.kill)()
            ended = replicas[0].process.wait(15)
            time.sleep(1)
        finally:
            done.set()
    outcomes = sum((client.result() for client in clients), collections.Counter())
    check(f"one ends on {signal}, and no small request fails",
          ended == status and outcomes.keys() == {"right"}, dict(outcomes))


def check_kill_under_load(front, replicas):
    check_stop_under_load(front, replicas, "SIGKILL", -9)


def check_search_moves_over(front, replicas):
    with socket.create_connection(front.address) as link:
        link.sendall(request_bytes(LONG_SEARCH))
        searcher = replica_with("puzzled_jobs_running", replicas)
        searcher.process.terminate()
        replicas.remove(searcher)
        check("a search moves to the other replica when its own stops",
              eventually(lambda: replicas[0].metric("puzzled_jobs_running")))


def check_cut_stream_resumes(front, replicas):
    target = "/hanoi?n=20&format=ndjson"
    whole = front.ask(target).body
    with front.connect() as link:
        link.request("GET", target)
        reply = link.getresponse()
        received = reply.read(MIB)
        replica_with("puzzled_streams", replicas).process.kill()
        try:
            received += reply.read()
            seen_as_cut = False
        except http.client.IncompleteRead as cut:
            received += cut.partial
            seen_as_cut = True
    check("a stream that is cut is seen as cut", seen_as_cut and len(received) < len(whole))
    kept = received[:received.rindex(b"\n") + 1]
    offset = kept.count(b"\n")
    check("it resumes by offset on the other replica, with the same moves",
          kept + front.ask(f"{target}&offset={offset}").body == whole, f"after {offset} moves")


def play(scenario, scratch):
    """Each scenario has a cluster of its own."""
    folder = scratch / scenario.__name__
    folder.mkdir()
    with cluster(folder) as (front, replicas):
        scenario(front, replicas)


def test(scratch):
    with concurrent.futures.ThreadPoolExecutor() as background:
        slow_reader = background.submit(play, check_slow_reader_is_kept, scratch)
        for scenario in (check_passes_everything, check_batches_pass, check_metrics_are_private,
                         check_search_is_abandoned, check_can_be_observed, check_stop_under_load,
                         check_kill_under_load, check_search_moves_over, check_cut_stream_resumes):
            play(scenario, scratch)
        slow_reader.result()
    verdict = attempt("docker-compose", "--file", DEPLOY / "compose.yaml", "config", "--quiet")
    check("docker-compose accepts compose.yaml", verdict.returncode == 0, verdict.stdout)


main(test)
