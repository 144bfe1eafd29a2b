"""What the compiled paths stand on: the kernel decorators, random numbers and vector lanes."""
