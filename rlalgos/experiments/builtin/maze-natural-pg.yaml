# The natural policy gradient in a 20 × 20 maze with loops
problem: {source: maze, size: 20, loops: 0.1}
algorithm: natural-pg
