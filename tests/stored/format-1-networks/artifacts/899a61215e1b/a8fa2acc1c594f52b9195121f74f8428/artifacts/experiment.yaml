format: 1
name: cartpole-ppo
problem: {source: CartPole-v1}
algorithm: ppo
settings:
  hidden: [16]
  activation: elu
  rescale: true
  checkpoint_every: null
  steps: 4096
  environments: 8
  rollout_steps: 32
  learning_rate: 0.02
  reward_scale: 0.1
  epochs: 8
  minibatches: 3
  clip: 0.2
  gae_lambda: 0.95
  entropy_bonus: 0.0
  max_gradient_norm: 0.5
discount: 0.99
seeds: [0, 1, 2]
require: []
