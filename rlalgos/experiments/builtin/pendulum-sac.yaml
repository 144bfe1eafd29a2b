# SAC swings the pendulum up
problem: Pendulum-v1
algorithm: sac
