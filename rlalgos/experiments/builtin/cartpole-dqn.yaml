# DQN balances the pole
problem: CartPole-v1
algorithm: dqn
settings:
  lookahead: 10
  updates: 8
