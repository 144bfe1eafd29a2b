# The classic settings of each algorithm. `problems` swaps an environment for the version that the text used.
softmax-pg:
  parameters: {learning_rate: 0.1, beta: 1, tolerance: 1.0e-3, patience: 1}
q-iteration:
  parameters: {sweeps: 100}
q-learning: {}
reinforce:
  problems: {CartPole-v1: CartPole-v0}
  parameters:
    discount: 0.95
    hidden: 4
    activation: elu
    normalise: false
    baseline: false
    iterations: 250
    episodes_per_update: 10
    max_steps: 1000
    learning_rate: 0.01
    annealing: 0
    checkpoint_every: 10
genetic-search:
  parameters: {survivors: 20, children: 4}
random-walk: {}
value-iteration: {}
td0: {}
simulation: {}
grid-search: {}
