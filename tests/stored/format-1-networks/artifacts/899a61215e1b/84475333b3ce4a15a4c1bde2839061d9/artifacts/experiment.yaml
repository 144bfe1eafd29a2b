format: 1
name: cartpole-dqn
problem: {source: CartPole-v1}
algorithm: dqn
settings:
  hidden: [16]
  activation: relu
  rescale: true
  checkpoint_every: null
  steps: 4096
  environments: 8
  rollout_steps: 32
  learning_rate: 0.002
  reward_scale: 0.1
  updates: 8
  batch_size: 128
  replay_size: 100000
  lookahead: 10
  target_period: 2
  final_epsilon: 0.05
  exploration_share: 0.2
  persistence: 0.5
  max_gradient_norm: 10.0
discount: 0.99
seeds: [0, 1, 2]
require: []
