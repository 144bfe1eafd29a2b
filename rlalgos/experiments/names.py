"""The built-in experiments."""

from pathlib import Path

CORE = ("maze-pg", "mdp-q-iteration", "mdp-q-learning", "cartpole-pg")
NEED_EXTRAS = ("lander-ppo",)


def built_in() -> dict[str, Path]:
    """Each one's file, with the core four first. A file's first line is a comment that describes it."""
    paths = {path.stem: path for path in sorted(Path(__file__).with_name("builtin").glob("*.yaml"))}
    return {name: paths[name] for name in CORE} | paths


def expanded(name: str) -> list[str]:
    """`all` stands for those that run on any installation."""
    return [each for each in built_in() if each not in NEED_EXTRAS] if name == "all" else [name]


def descriptions() -> dict[str, str]:
    """Each built-in experiment's first line, which is a comment."""
    return {name: path.read_text("utf-8").splitlines()[0].lstrip("# ") for name, path in built_in().items()}
