"""Installs the last commit as a user would, from the tarball that is named and from a clone."""

import os
import pathlib
import re
import shutil
import sys

from harness import ROOT, attempt, check, daemon, main, run
from workload import check_serves_everything

# What readelf shows of each hardening flag.
HARDENING = {
    "is position-independent": r"FLAGS_1.*\bPIE\b",
    "has read-only relocations": r"GNU_RELRO",
    "binds its symbols at once": r"BIND_NOW",
    "has no executable stack": r"GNU_STACK.* RW +0x",
    "guards its stack": r"__stack_chk_fail",
    "is fortified": r"printf_chk",
}


def make(source, *arguments):
    """Runs make without the settings of the make that runs this test."""
    run("make", "-C", source, f"-j{len(os.sched_getaffinity(0))}", *arguments,
        env={name: os.environ[name] for name in ("PATH", "CC") if name in os.environ})


def files_in(folder):
    return sorted(str(file.relative_to(folder)) for file in folder.rglob("*") if file.is_file())


def check_installation(name, source, prefix, *settings):
    make(source, "install", *settings)
    check(f"{name} installs the daemon and its man page, and no more",
          files_in(prefix) == ["bin/puzzled", "share/man/man1/puzzled.1"])
    shutil.rmtree(source)
    with daemon(source.with_name("log"), program=prefix / "bin/puzzled") as site:
        check_serves_everything(site, f"with the source gone, {name}'s daemon")


def check_hardening(program):
    elf = run("readelf", "--wide", "--segments", "--dynamic", "--dyn-syms", program)
    for claim, sign in HARDENING.items():
        check(f"the daemon {claim}", re.search(sign, elf))


def check_manuals(prefix):
    manual = prefix / "share/man/man1/puzzled.1"
    lint = attempt("mandoc", "-Tlint", "-Wwarning", manual)
    check("the man page is well formed", lint.returncode == 0, lint.stdout)

    flags = set(re.findall(r"^  (--[a-z-]+)", run(prefix / "bin/puzzled", "--help"), re.M))
    entries = {
        "the man page": re.findall(r"^\.TP\n\.BI? (--[a-z-]+)",
                                   manual.read_text().replace("\\-", "-"), re.M),
        "docs/deploying.md": re.findall(r"^\| `(--[a-z-]+)",
                                        (ROOT / "docs/deploying.md").read_text(), re.M),
    }
    for name, listed in entries.items():
        check(f"{name} has an entry for each flag of --help, and for no other",
              flags and flags == set(listed), flags ^ set(listed))


def check_removal(prefix, *settings):
    make(ROOT, "uninstall", *settings)
    check("uninstall leaves no file", not files_in(prefix), files_in(prefix))


def test(scratch):
    tarball = pathlib.Path(sys.argv[1])
    run("tar", "-xzf", tarball, "-C", scratch)
    prefix = scratch / "a prefix"
    check_installation("the tarball", scratch / tarball.name.removesuffix(".tar.gz"), prefix,
                       f"PREFIX={prefix}")
    check_hardening(prefix / "bin/puzzled")
    check_manuals(prefix)
    check_removal(prefix, f"PREFIX={prefix}")

    run("git", "clone", "--quiet", ROOT.as_uri(), scratch / "clone")
    stage = scratch / "stage"
    check_installation("a clone", scratch / "clone", stage / "usr/local", f"DESTDIR={stage}")
    check_removal(stage, f"DESTDIR={stage}")


main(test)
