"""How good a result is: exact values, fresh episodes, and statistics over seeds."""
