format: 1
name: three-state-first_action
problem: {source: three-state, start: null}
algorithm: inputs/algorithm/first_action.py
settings: {checkpoint_every: null}
discount: 0.95
seeds: [0]
require: []
