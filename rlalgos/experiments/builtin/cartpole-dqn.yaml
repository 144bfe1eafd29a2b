# DQN balances the pole
problem: CartPole-v1
algorithm: dqn
