"""Prefect tasks, one for each stage of an experiment, and the store that they write to."""
