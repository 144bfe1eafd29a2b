# Policy iteration solves the three-state MDP
problem: three-state
algorithm: policy-iteration
