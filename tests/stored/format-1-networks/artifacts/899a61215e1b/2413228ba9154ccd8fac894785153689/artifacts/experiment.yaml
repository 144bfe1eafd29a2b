format: 1
name: CartPole-v1-cross_entropy
problem: {source: CartPole-v1}
algorithm: inputs/algorithm/cross_entropy.py
settings:
  hidden: [4]
  activation: elu
  rescale: false
  checkpoint_every: null
  generations: 3
  population: 50
  elite: 10
  episodes: 8
discount: 0.99
seeds: [0, 1]
require: []
