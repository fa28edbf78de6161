"""Runs the examples in the README and the docs against a real daemon.

The fenced blocks of one page run in order, in a scratch folder that starts with a copy of
docs/examples. So a block may use the files that an earlier one wrote. Each block gets a new
daemon, whose address replaces localhost:8080 in the block and in that copy.

- A `console` block must print what it shows, where `…` stands for any text.
- An `sh` block that names the address, a command of puzzled or docs/examples must succeed, and so
  must its requests.
- So must a `python` block, which may import from docs/examples. But one that opens with a file's
  path, as in `# docs/examples/reward.py`, is a quotation: that file must hold the rest of it.

Usage: examples.py [PAGE...], from the repository's root.
"""
import contextlib
import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

ADDRESS = "localhost:8080"
EXAMPLES = Path("docs/examples")
BLOCK = re.compile(r"^```(sh|console|python)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
QUOTATION = re.compile(rf"# ({EXAMPLES}/\S+)\n(.*)", re.DOTALL)
STARTS_A_SERVER = re.compile(r"^(\$ )?(docker|podman|kubectl|make) ", re.MULTILINE)
RUNS_A_COMMAND = re.compile(r"\bpuzzled (get|check) ")
PROGRAM = Path(os.environ.get("PUZZLED", "build/puzzled")).resolve()
SHELL = ["bash", "-euo", "pipefail", "-c"]
PYTHON = [sys.executable, "-c"]


@contextlib.contextmanager
def daemon():
    """Gives its address, and a list that holds its log's entries once it has stopped."""
    requests = []
    with tempfile.TemporaryFile() as log:
        with subprocess.Popen([PROGRAM, "--port", "0"],
                              stdout=subprocess.PIPE, stderr=log, text=True) as process:
            try:
                yield process.stdout.readline().strip().split("//")[-1], requests
            finally:
                process.terminate()
        log.seek(0)
        requests += map(json.loads, log)


def copy_examples(folder, address):
    for file in filter(Path.is_file, EXAMPLES.rglob("*")):
        copy = folder / file
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(file.read_bytes().replace(ADDRESS.encode(), address.encode()))
        copy.chmod(file.stat().st_mode)


def output_of(interpreter, script, folder):
    settings = {"no_proxy": "*", "PYTHONPATH": str(EXAMPLES), "PYTHONDONTWRITEBYTECODE": "1",
                "PATH": f"{PROGRAM.parent}:{os.environ['PATH']}"}
    done = subprocess.run([*interpreter, script], cwd=folder, env=os.environ | settings,
                          stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, f"{script}\nfailed with {done.returncode}: {done.stderr}"
    return done.stdout


def is_whole_command(text):
    """Whether bash would stop prompting: no backslash, pipe, quote or here-document is open."""
    parsed = subprocess.run(["bash", "-n"], input=text, capture_output=True, text=True)
    return not text.endswith("\\\n") and not parsed.stderr


def commands_in(block):
    """Yields each command of a console block, with the output that is shown for it."""
    lines = block.splitlines(keepends=True)
    while lines:
        assert lines[0].startswith("$ "), f"{block}\ndoes not start with a command"
        command, shown = lines.pop(0).removeprefix("$ "), ""
        while lines and not is_whole_command(command):
            command += lines.pop(0)
        while lines and not lines[0].startswith("$ "):
            shown += lines.pop(0)
        yield command, shown


def run_console(block, folder):
    for command, shown in commands_in(block):
        printed = output_of(SHELL, command, folder)
        pattern = ".*".join(map(re.escape, shown.strip().split("…")))
        assert re.fullmatch(pattern, printed.strip(), re.DOTALL), f"{command}\nprinted:\n{printed}"


def run_example(kind, block, folder):
    with daemon() as (address, requests):
        copy_examples(folder, address)
        script = block.replace(ADDRESS, address)
        if kind == "console":
            run_console(script, folder)
        else:
            output_of(SHELL if kind == "sh" else PYTHON, script, folder)
    # A check's 400 is a verdict on the answer sent, which an example may mean to show.
    refused = [request for request in requests if request["status"] >= 400
               and not (request["status"] == 400 and request["method"] == "POST")]
    assert kind == "console" or not refused, f"{block}\nwas refused: {refused}"
    assert kind == "python" or requests or ADDRESS not in block, f"{block}\nmade no request"


def check_quotation(path, text):
    assert Path(path).is_file() and text in Path(path).read_text(), f"{path} lacks:\n{text}"


def examples_on(page):
    return [(kind, block) for kind, block in BLOCK.findall(page.read_text())
            if not STARTS_A_SERVER.search(block)
            and (kind != "sh" or ADDRESS in block or str(EXAMPLES) in block
                 or RUNS_A_COMMAND.search(block))]


def check_page(page):
    """Yields whether each of its examples passes."""
    with tempfile.TemporaryDirectory() as folder:
        for kind, block in examples_on(page):
            try:
                if quotation := QUOTATION.match(block):
                    check_quotation(*quotation.groups())
                else:
                    run_example(kind, block, Path(folder))
                yield True
            except AssertionError as error:
                print(f"{page}: {error}")
                yield False


def check_programs_are_used(pages):
    """Yields whether some example runs or imports each program in docs/examples."""
    blocks = "".join(block for page in pages for _, block in examples_on(page)
                     if not QUOTATION.match(block))
    for program in sorted(EXAMPLES.glob("*.py")):
        used = re.search(rf"{program}|(from|import) {program.stem}\b", blocks)
        if not used:
            print(f"{program}: no example runs or imports it")
        yield bool(used)


def main():
    manual = [Path("README.md"), *sorted(Path("docs").glob("*.md"))]
    pages = [Path(name) for name in sys.argv[1:]] or manual
    verdicts = [verdict for page in pages for verdict in check_page(page)]
    verdicts += check_programs_are_used(manual + pages)
    print(f"examples: {verdicts.count(True)} passed, {verdicts.count(False)} failed")
    return 0 if verdicts and all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
