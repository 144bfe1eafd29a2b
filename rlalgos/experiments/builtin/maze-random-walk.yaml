# The baseline in the maze: 46 steps on average
problem: maze
algorithm: random-walk
