"""Schedules: when they fire, their deployments, and the loop that runs them."""
