# Values spread out from the maze's goal
problem: {source: maze, step_reward: 0, goal_reward: 1}
algorithm: value-iteration
discount: 0.9
