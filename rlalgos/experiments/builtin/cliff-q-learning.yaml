# Q-learning finds the path along the cliff's edge
problem: CliffWalking-v1
algorithm: q-learning
discount: 1
settings: {episodes: 1000, epsilon: 0.1, learning_rate: 0.5}
