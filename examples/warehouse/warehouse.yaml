# A cart crosses a warehouse whose floor is slippery
problem: {source: floor.txt, slip: 0.1}
algorithm: q-learning
settings: {steps: 2000000}
discount: 0.99
seeds: 20
require: ["solved>=0.9"]
