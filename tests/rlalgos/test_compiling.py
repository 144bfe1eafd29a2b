import shutil

from tests.support import ROOT


def test_only_the_first_process_compiles_even_where_the_package_cannot_be_written(project):
    """A file in place of each `__pycache__` keeps out root too."""
    package = shutil.copytree(ROOT / "rlalgos", project.folder / "site" / "rlalgos", ignore=lambda *_: ["__pycache__"])
    for module in list(package.rglob("__init__.py")):
        module.with_name("__pycache__").touch()
    project.environment |= {"PYTHONPATH": str(package.parent), "XDG_CACHE_HOME": str(project.folder / "cache")}
    project.environment.pop("NUMBA_CACHE_DIR", None)
    assert ["Compiling" in project.run("solve", "three-state").stderr for _ in range(2)] == [True, False]
