import os
import platform
import sys

from llvmlite import binding

from benchmarks import commands, deep, exact, intervals, scale, side_by_side, success

PARTS = {
    "peers": side_by_side.main,
    "exact": exact.main,
    "success": success.main,
    "deep": deep.main,
    "intervals": intervals.main,
    "commands": commands.main,
    "scale": scale.main,
}

if unknown := set(sys.argv[1:]) - set(PARTS):
    sys.exit(f"There is no part {', '.join(unknown)}. The parts are {', '.join(PARTS)}.")
print(
    f"{os.cpu_count()} cores of {binding.get_host_cpu_name()}, {platform.system()}, Python {platform.python_version()}"
)
for part in sys.argv[1:] or PARTS:
    PARTS[part]()
