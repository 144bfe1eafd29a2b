# The classic policy gradient finds the way through the 3 × 3 maze
problem: maze
algorithm: softmax-pg
