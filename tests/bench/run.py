"""Measures the daemon against its targets. Arguments name the groups to run; none means all.

Each module in this folder lists its groups, which are functions, in GROUPS."""
import importlib
import sys
from pathlib import Path


def find_groups():
    names = sorted(path.stem for path in Path(__file__).parent.glob("*.py"))
    modules = [importlib.import_module(name) for name in names if name not in ("rig", "run")]
    return {group.__name__: group for module in modules for group in module.GROUPS}


if __name__ == "__main__":
    groups = find_groups()
    if set(sys.argv[1:]) - set(groups):
        sys.exit(f"The groups are: {' '.join(groups)}")
    for name in sys.argv[1:] or groups:
        print(f"\n# {name}")
        groups[name]()
