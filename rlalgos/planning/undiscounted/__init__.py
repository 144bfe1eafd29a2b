"""The optimum at discount 1, with a proof. `solver.py` shows the whole way."""
