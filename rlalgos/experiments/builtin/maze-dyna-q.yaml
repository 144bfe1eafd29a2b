# Dyna-Q learns a maze in a few episodes
problem: {source: dyna-maze, step_reward: 0, goal_reward: 1}
algorithm: dyna-q
discount: 0.95
settings: {episodes: 50, epsilon: 0.1, learning_rate: 0.1, planning_steps: 50, max_steps: 10000}
seeds: 30
