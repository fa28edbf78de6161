"""The daemon, nginx and the clients that the benchmarks time. All of it stays on loopback."""
import contextlib
import http.client
import json
import os
import re
import socket
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

BUILD = Path(os.environ.get("BUILD", "build"))
ROUNDS = 7
SEED = 1

NGINX_CONFIGURATION = """
daemon off;
worker_processes auto;
pid nginx.pid;
events {{}}
http {{
    client_body_temp_path scratch; proxy_temp_path scratch; fastcgi_temp_path scratch;
    uwsgi_temp_path scratch; scgi_temp_path scratch;
    access_log off;
    keepalive_requests 1000000000;
    open_file_cache max=16;
    server {{
        listen 127.0.0.1:{port};
        location = /sendfile {{ alias {file}; sendfile on; tcp_nopush on; }}
        location = /copy {{ alias {file}; }}
    }}
}}
"""


class Daemon(contextlib.AbstractContextManager):
    """A fresh daemon, and one connection to it."""

    def __init__(self, *flags):
        command = [BUILD / "puzzled", "--port", "0", "--quiet", *flags]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        self.url = self.process.stdout.readline().split()[-1]
        self.link = self.connect()

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()

    def connect(self):
        link = http.client.HTTPConnection(self.url.removeprefix("http://"), timeout=120)
        link.connect()
        return link

    def timed(self, target, body=None):
        """The seconds that a request takes, and its JSON."""
        began = time.perf_counter()
        self.link.request("GET" if body is None else "POST", target, body)
        reply = self.link.getresponse()
        text = reply.read()
        seconds = time.perf_counter() - began
        assert reply.status == 200, f"{target}: {text}"
        return seconds, json.loads(text)

    def json(self, target):
        return self.timed(target)[1]

    def peak_mib(self):
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.search(r"VmHWM:\s+(\d+)", status)[1]) / 1024


def cold(target, *flags):
    """A fresh daemon's first request: its seconds, its JSON and the peak MiB."""
    with Daemon(*flags) as daemon:
        return *daemon.timed(target), daemon.peak_mib()


def curl(url, *options):
    return subprocess.check_output(["curl", "-fsS", "--noproxy", "*", *options, url], text=True)


def bytes_a_second(url):
    size, seconds = curl(url, "-o", os.devnull, "-w", "%{size_download} %{time_total}").split()
    return int(size) / float(seconds)


def requests_a_second(url):
    report = subprocess.check_output(["wrk", "-t1", "-c32", "-d1s", url], text=True)
    assert "Non-2xx" not in report, report
    return float(re.search(r"Requests/sec:\s+(\S+)", report)[1])


def median_rates(rate, urls):
    """Takes turns among the URLs, so that a slow moment falls on all of them."""
    rounds = [[rate(url) for url in urls] for _ in range(ROUNDS)]
    return [statistics.median(rates) for rates in zip(*rounds)]


def wait_for_port(port):
    for _ in range(100):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.05)
    raise TimeoutError("nginx did not start")


@contextlib.contextmanager
def nginx_with_copy_of(url):
    """Yields the URLs at which nginx sends the same bytes from a file: by sendfile, and not."""
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        port = reserved.getsockname()[1]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        folder.chmod(0o755)
        curl(url, "-o", folder / "reply")
        os.sync()
        (folder / "nginx.conf").write_text(
            NGINX_CONFIGURATION.format(port=port, file=folder / "reply"))
        with subprocess.Popen(["nginx", "-p", name, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
            try:
                wait_for_port(port)
                yield [f"http://127.0.0.1:{port}/{way}" for way in ("sendfile", "copy")]
            finally:
                nginx.terminate()


def report(name, value, unit, *, least=None, most=None, beside=""):
    """Prints a figure, and whether it meets its target."""
    target = ""
    if least is not None:
        target = f"{'meets' if value >= least else 'MISSES'} >= {least}"
    elif most is not None:
        target = f"{'meets' if value <= most else 'MISSES'} <= {most}"
    print(f"{name:<58} {value:>7.2f} {unit:<10} {target:<14} {beside}".rstrip(), flush=True)
