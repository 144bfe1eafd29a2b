# Q-learning finds the same policy from experience
problem: three-state
algorithm: q-learning
