"""Runs any algorithm: on all cores, with curves and snapshots, and from or to a checkpoint."""
