"""The problems: finite ones as one sparse `Mdp`, Gymnasium's environments, and the vacuum robot."""
