# PPO lands on the moon. It needs the box2d extra
problem: LunarLander-v3
algorithm: ppo
settings:
  steps: 1000000
