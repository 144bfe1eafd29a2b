"""Runs in MLflow. No other code imports it."""
