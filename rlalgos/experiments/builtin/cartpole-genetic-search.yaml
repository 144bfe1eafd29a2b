# The CartPole network, evolved
problem: CartPole-v1
algorithm: genetic-search
