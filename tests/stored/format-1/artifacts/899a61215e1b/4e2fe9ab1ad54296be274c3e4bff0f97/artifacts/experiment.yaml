format: 1
name: CartPole-v1-reinforce
problem: {source: CartPole-v1}
algorithm: reinforce
settings:
  hidden: [4]
  activation: elu
  rescale: false
  checkpoint_every: null
  iterations: 3
  episodes_per_update: 10
  max_steps: 1000
  learning_rate: 0.07
  annealing: 1.0
discount: 0.99
seeds: [0, 1, 2, 3]
require: []
