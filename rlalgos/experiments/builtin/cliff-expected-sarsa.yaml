# Expected SARSA on the cliff
problem: CliffWalking-v1
algorithm: expected-sarsa
discount: 1
settings: {episodes: 1000, epsilon: 0.1, learning_rate: 0.5}
