# REINFORCE balances the pole with a 4-4-1 network
problem: CartPole-v1
algorithm: reinforce
