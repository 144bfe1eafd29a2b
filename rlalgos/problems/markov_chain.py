"""A Markov chain is an `Mdp` with one action."""


class Chain:
    """Names the Markov chains among the finite problems, for an algorithm's `PROBLEMS`."""
