import shutil

import pytest

from tests.support import ROOT


def test_only_the_first_process_compiles_even_where_the_package_cannot_be_written(project):
    """A file in place of each `__pycache__` keeps out root too."""
    package = shutil.copytree(ROOT / "rlalgos", project.folder / "site" / "rlalgos", ignore=lambda *_: ["__pycache__"])
    for module in list(package.rglob("__init__.py")):
        module.with_name("__pycache__").touch()
    project.environment |= {"PYTHONPATH": str(package.parent), "XDG_CACHE_HOME": str(project.folder / "cache")}
    project.environment.pop("NUMBA_CACHE_DIR", None)
    assert ["Compiling" in project.run("solve", "three-state").stderr for _ in range(2)] == [True, False]


KERNEL = """
import numpy as np, constants, steps
from constants import ROWS
from rlalgos.compiled.kernel import kernel

@kernel
def total():
    return ROWS[1] + constants.BY_MODULE + steps.inlined()

print(total(), total.stats.cache_hits.total())
"""
STEPS = """
from constants import DEEP
from rlalgos.compiled.kernel import inline

@inline
def inlined():
    return DEEP + 0
"""


@pytest.mark.slow
def test_a_change_in_any_file_that_a_kernel_is_made_from_compiles_it_again(project):
    files = {"main.py": KERNEL, "steps.py": STEPS, "constants.py": "ROWS, BY_MODULE, DEEP = (0, 1), 10, 100"}
    changes = [("", ""), ("", ""), ("(0, 1)", "(0, 2)"), ("10,", "20,"), ("100", "200"), ("+ 0", "+ 1000")]
    printed = []
    for old, new in changes:
        for name in files:
            files[name] = files[name].replace(old, new)
            (project.folder / name).write_text(files[name])
        printed.append(project.run("-B", "main.py", program="python").stdout.strip())
    assert printed == ["111 0", "111 1", "112 0", "122 0", "222 0", "1222 0"]
