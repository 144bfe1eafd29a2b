# Every vacuum robot on a grid
problem: vacuum
algorithm: grid-search
