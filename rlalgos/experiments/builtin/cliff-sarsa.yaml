# SARSA keeps away from the cliff, since it knows that it explores
problem: CliffWalking-v1
algorithm: sarsa
discount: 1
settings: {episodes: 1000, epsilon: 0.1, learning_rate: 0.5}
