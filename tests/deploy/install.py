"""Installs the last commit as a user would, from the tarball that is named on the command line.

A clone must hold the same files, so one build stands for both. This also checks what `make` says
on a system that is too old.
"""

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

# Without the settings of the make that runs this test.
PLAIN_ENVIRONMENT = {name: os.environ[name] for name in ("PATH", "CC") if name in os.environ}


def make(source, *arguments):
    run("make", "-C", source, f"-j{len(os.sched_getaffinity(0))}", *arguments,
        env=PLAIN_ENVIRONMENT)


def files_in(folder):
    return sorted(str(file.relative_to(folder)) for file in folder.rglob("*") if file.is_file())


def check_clone_matches(source, clone):
    run("git", "clone", "--quiet", ROOT.as_uri(), clone)
    differences = attempt("git", "-C", clone, f"--work-tree={source}", "status", "--porcelain",
                          "--ignored")
    check("the tarball holds exactly what a clone does",
          differences.returncode == 0 and not differences.stdout, differences.stdout)


def check_old_systems_are_named(source, stand_ins):
    """With stand-ins that give the versions of older releases."""
    stand_ins.mkdir()
    for library, version in {"libcurl": "7.81.0", "libmicrohttpd": "0.9.72"}.items():
        (stand_ins / library).mkdir()
        (stand_ins / library / f"{library}.pc").write_text(
            f"Name: {library}\nDescription:\nVersion: {version}\n")
    (stand_ins / "node").write_text("#!/bin/sh\necho v12.22.9\n")
    (stand_ins / "node").chmod(0o755)
    for goal, settings, name in [
        ("all", {"CC": "cc -U__clang__ -U__GNUC__ -D__GNUC__=9"}, "gcc 9"),
        ("all", {"PKG_CONFIG_PATH": stand_ins / "libmicrohttpd"}, "libmicrohttpd 0.9.72"),
        ("test-libraries", {"PKG_CONFIG_PATH": stand_ins / "libcurl"}, "libcurl 7.81.0"),
        ("lint-web", {"PATH": f"{stand_ins}:{os.environ['PATH']}"}, "node 12.22.9"),
    ]:
        result = attempt("make", "-C", source, goal, env=PLAIN_ENVIRONMENT | settings)
        check(f"make {goal} stops, and says that {name} is too old",
              result.returncode and f"{name} is too old" in result.stdout)


def check_installation(source, setting, prefix):
    make(source, "install", setting)
    check(f"with {setting.partition('=')[0]}, it installs the daemon and its man page, and no more",
          files_in(prefix) == ["bin/puzzled", "share/man/man1/puzzled.1"])


def check_hardening(program):
    elf = run("readelf", "--wide", "--segments", "--dynamic", "--dyn-syms", program)
    for claim, sign in HARDENING.items():
        check(f"the daemon {claim}", re.search(sign, elf))


def check_manuals(prefix):
    manual = prefix / "share/man/man1/puzzled.1"
    lint = attempt("mandoc", "-Tlint", "-Wwarning", manual)
    check("the man page is well formed", lint.returncode == 0, lint.stdout)

    flags = set(re.findall(r"^[ *] (--[a-z-]+)", run(prefix / "bin/puzzled", "--help"), re.M))
    entries = {
        "the man page": re.findall(r"^\.TP\n\.BI? (--[a-z-]+)",
                                   manual.read_text().replace("\\-", "-"), re.M),
        "docs/deploying.md": re.findall(r"^\| `(--[a-z-]+)",
                                        (ROOT / "docs/deploying.md").read_text(), re.M),
    }
    for name, listed in entries.items():
        check(f"{name} has an entry for each flag of --help, and for no other",
              flags and flags == set(listed), flags ^ set(listed))


def check_removal(setting, prefix):
    make(ROOT, "uninstall", setting)
    check("uninstall leaves no file", not files_in(prefix), files_in(prefix))


def test(scratch):
    tarball = pathlib.Path(sys.argv[1])
    run("tar", "-xzf", tarball, "-C", scratch)
    source = scratch / tarball.name.removesuffix(".tar.gz")
    check_clone_matches(source, scratch / "clone")
    check_old_systems_are_named(source, scratch / "stand-ins")

    prefix, stage = scratch / "a prefix", scratch / "stage"
    destinations = {f"PREFIX={prefix}": prefix, f"DESTDIR={stage}": stage / "usr/local"}
    for setting, folder in destinations.items():
        check_installation(source, setting, folder)
    shutil.rmtree(source)
    check_hardening(prefix / "bin/puzzled")
    check_manuals(prefix)
    for setting, folder in destinations.items():
        with daemon(scratch / "log", program=folder / "bin/puzzled") as site:
            check_serves_everything(site, "with the source gone, the daemon")
        check_removal(setting, folder)


main(test)
