"""Markdown tables, printed a row at a time."""

from statistics import median


def heading(title, *columns):
    print(f"\n### {title}\n")
    row(*columns)
    print("|" + "---|" * len(columns))


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def figure(value):
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"


def spread(values, unit=""):
    """The median, and the range."""
    return f"{figure(median(values))}{unit} ({figure(min(values))} to {figure(max(values))})"
