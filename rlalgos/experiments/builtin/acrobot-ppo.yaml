# PPO swings the acrobot up
problem: Acrobot-v1
algorithm: ppo
settings:
  steps: 400000
  hidden: [32, 32]
  epochs: 4
  minibatches: 4
  learning_rate: 0.002
  entropy_bonus: 0
  normalise: false
  reward_scale: 0.1
