# DQN rocks the car up the hill
problem: MountainCar-v0
algorithm: dqn
