# Double Q-learning is not fooled by noisy bets
problem: max-bias
algorithm: double-q-learning
settings: {episodes: 300, epsilon: 0.1, learning_rate: 0.1}
seeds: 100
