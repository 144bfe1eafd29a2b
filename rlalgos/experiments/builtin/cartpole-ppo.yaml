# PPO balances the pole
problem: CartPole-v1
algorithm: ppo
settings:
  steps: 40000
  hidden: 16
  learning_rate: 0.02
  activation: elu
  environments: 8
  rollout_steps: 32
  minibatches: 1
  entropy_bonus: 0
  rescale: true
  normalise: false
  reward_scale: 0.1
