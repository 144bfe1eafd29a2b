# TD3 swings the pendulum up
problem: Pendulum-v1
algorithm: td3
