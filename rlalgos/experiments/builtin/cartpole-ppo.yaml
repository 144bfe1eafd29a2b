# PPO balances the pole
problem: CartPole-v1
algorithm: ppo
settings: {steps: 40000}
