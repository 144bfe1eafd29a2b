# DQN balances the pole
problem: CartPole-v1
algorithm: dqn
settings:
  lookahead: 10
  updates: 8
  rescale: true
  normalise: false
  reward_scale: 0.1
