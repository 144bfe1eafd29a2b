# A vacuum robot, evolved
problem: vacuum
algorithm: genetic-search
