"""Follows a page of the docs in the current folder: saves its files, and runs its commands and its Python.

A `console` block holds commands, a `pycon` block a Python session, and a block with a name after its language a file.
"""

import doctest
import re
import shlex
import sys
from pathlib import Path

from flows.cli import dispatch


def follow(page):
    names = {}
    for language, file, text in re.findall(r"^```(\w+) ?(\S*)\n(.*?)^```$", page.read_text("utf-8"), re.S | re.M):
        if file:
            Path(file).parent.mkdir(exist_ok=True)
            Path(file).write_text(text, "utf-8")
        elif language == "console":
            for command in re.findall(r"^\$ rlalgos (.*)", text, re.M):
                ids = newest_runs() if "RUN" in command else {}
                assert dispatch([ids.get(word, word) for word in shlex.split(command)]) == 0, command
        elif language == "pycon":
            names |= newest_runs() if "RUN" in text else {}
            session = doctest.DocTestParser().get_doctest(text, names, page.name, None, 0)
            assert not doctest.DocTestRunner().run(session, clear_globs=False).failed
            names = session.globs


def newest_runs():
    from tasks.store import Store
    from tasks.tracking.stored import experiment_runs

    ids = [run.id for run in experiment_runs(Store.at())]
    return {"RUN": ids[0], "RUN1": ids[0], "RUN2": ids[:2][-1]}


if __name__ == "__main__":
    for path in sys.argv[1:]:
        follow(Path(path))
