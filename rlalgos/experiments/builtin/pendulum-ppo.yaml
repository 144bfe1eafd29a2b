# PPO swings the pendulum up
problem: Pendulum-v1
algorithm: ppo
settings:
  steps: 200000
