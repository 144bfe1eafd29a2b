# Q-iteration solves the three-state MDP
problem: three-state
algorithm: q-iteration
