# PPO swings the acrobot up
problem: Acrobot-v1
algorithm: ppo
settings:
  steps: 400000
  hidden: [32, 32]
  activation: tanh
  rescale: false
  environments: 16
  rollout_steps: 128
  epochs: 4
  minibatches: 4
