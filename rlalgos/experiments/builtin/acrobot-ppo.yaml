# PPO swings the acrobot up
problem: Acrobot-v1
algorithm: ppo
settings: {steps: 400000}
