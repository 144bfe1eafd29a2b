format: 1
name: corridor-q-learning
problem: {source: inputs/problem/corridor.txt, start: null, goal: null, 
    step_reward: -1.0, goal_reward: 0.0, slip: 0.0}
algorithm: q-learning
settings: {checkpoint_every: null, steps: 200, episodes: null, max_steps: 1000, 
    learning_rate: 1.0, horizon: 20.0, epsilon: null, final_epsilon: 0.2, 
    exploration_steps: 200000, averaging: 0.0}
discount: 1.0
seeds: [0, 1]
require: []
