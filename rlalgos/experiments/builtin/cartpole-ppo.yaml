# PPO balances the pole
problem: CartPole-v1
algorithm: ppo
settings:
  steps: 40000
  hidden: 16
  learning_rate: 0.02
