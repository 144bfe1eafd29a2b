# REINFORCE balances the pole with a 4-4-1 network
problem: CartPole-v1
algorithm: reinforce
settings:
  hidden: 4
  activation: elu
  learning_rate: 0.07
  normalise: false
  baseline: false
