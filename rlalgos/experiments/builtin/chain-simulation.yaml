# Walks on the Markov chain, beside its exact figures
problem: chain
algorithm: simulation
