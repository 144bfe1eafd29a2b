# TD(0) learns the values of the uniform policy
problem: three-state
algorithm: td0
