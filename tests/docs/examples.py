"""Runs the examples in the README and the docs against a real daemon, in an empty folder.

An example is a fenced block that calls localhost:8080. A `console` block must print what it
shows, where `…` stands for any text. An `sh` block must succeed, and so must its requests.
"""
import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

ADDRESS = "localhost:8080"
BLOCK = re.compile(r"^```(sh|console)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ ((?:.*[\\|]\n)*.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)
STARTS_A_SERVER = re.compile(r"^(\$ )?(docker|podman|kubectl|make) ", re.MULTILINE)


def shell(script, address, folder):
    done = subprocess.run(["bash", "-euo", "pipefail", "-c", script.replace(ADDRESS, address)],
                          cwd=folder, capture_output=True, text=True, timeout=300,
                          env={**os.environ, "no_proxy": "*"})
    assert done.returncode == 0, f"{script}\nfailed: {done.stderr}"
    return done.stdout


def run_console(block, address, folder):
    for command, shown in COMMAND.findall(block):
        printed = shell(command, address, folder)
        pattern = ".*".join(map(re.escape, shown.strip().split("…")))
        assert re.fullmatch(pattern, printed.strip(), re.DOTALL), f"{command}\nprinted:\n{printed}"


def run_example(kind, block):
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as log:
        daemon = subprocess.Popen([os.environ.get("PUZZLED", "build/puzzled"), "--port", "0"],
                                  stdout=subprocess.PIPE, stderr=log, text=True)
        try:
            address = daemon.stdout.readline().strip().split("//")[-1]
            (run_console if kind == "console" else shell)(block, address, folder)
        finally:
            daemon.terminate()
            daemon.wait()
        log.seek(0)
        requests = [json.loads(line) for line in log]
    # A check's 400 is a verdict on the answer sent, which an example may mean to show.
    refused = [request for request in requests if request["status"] >= 400
               and not (request["status"] == 400 and request["method"] == "POST")]
    assert requests and (kind == "console" or not refused), f"{block}\nrefused: {refused}"


def main():
    passed = failed = 0
    for page in [Path("README.md"), *sorted(Path("docs").glob("*.md"))]:
        for kind, block in BLOCK.findall(page.read_text()):
            if ADDRESS in block and not STARTS_A_SERVER.search(block):
                try:
                    run_example(kind, block)
                    passed += 1
                except AssertionError as error:
                    print(f"{page}: {error}")
                    failed += 1
    print(f"examples: {passed} passed, {failed} failed")
    return 1 if failed or not passed else 0


if __name__ == "__main__":
    sys.exit(main())
