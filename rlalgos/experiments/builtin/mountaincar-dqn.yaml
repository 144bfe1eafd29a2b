# DQN rocks the car up the hill
problem: MountainCar-v0
algorithm: dqn
settings:
  steps: 800000
  environments: 16
  learning_rate: 0.005
  updates: 8
  lookahead: 5
  replay_size: 400000
  target_period: 1
  final_epsilon: 0.02
  persistence: 0.9
  rescale: true
  normalise: false
  reward_scale: 0.1
