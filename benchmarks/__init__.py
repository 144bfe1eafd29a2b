"""Every figure in docs/benchmarks.md. `make bench` runs them all, and `make bench ONLY=peers` one part."""
