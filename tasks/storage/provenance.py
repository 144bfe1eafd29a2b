"""What a result depends on, besides its experiment."""

import json
import platform
import subprocess
from functools import cache
from hashlib import sha256
from importlib.metadata import distribution, version
from pathlib import Path

import rlalgos

NUMERIC_LIBRARIES = ("numpy", "scipy", "numba", "llvmlite", "torch", "gymnasium")
_LIBRARY = Path(rlalgos.__file__).parent


@cache
def conditions() -> dict[str, str]:
    """Where all of these are the same, a rerun has to be identical."""
    from llvmlite import binding

    code = sha256()
    for path in sorted(_LIBRARY.rglob("*")):
        if path.suffix in (".py", ".yaml", ".txt", ".csv"):
            code.update(path.read_bytes())
    features = sha256(binding.get_host_cpu_features().flatten().encode()).hexdigest()[:6]
    return {
        "code": code.hexdigest()[:12],
        "python": platform.python_version(),
        **{name: version(name) for name in NUMERIC_LIBRARIES},
        "cpu": f"{platform.machine()} {binding.get_host_cpu_name()} {features}",
        "system": " ".join([platform.system(), *platform.libc_ver()]).strip(),
    }


@cache
def provenance() -> dict[str, str]:
    others = {"rlalgos": version("rlalgos"), "prefect": version("prefect"), "mlflow": version("mlflow")}
    return conditions() | others | {"commit": _commit()}


def _commit() -> str:
    if (_LIBRARY.parent / ".git").exists():
        command = ["git", "-C", str(_LIBRARY), "describe", "--always", "--dirty", "--abbrev=40", "--exclude=*"]
        try:
            return subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip() or "unknown"
        except FileNotFoundError:
            return "unknown"
    origin = json.loads(distribution("rlalgos").read_text("direct_url.json") or "{}")
    return str(origin.get("vcs_info", {}).get("commit_id", "unknown"))
