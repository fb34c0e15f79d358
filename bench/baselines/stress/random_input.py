"""Prints a test for a seed, as a generator written for a shell loop does."""

import random
import sys

random.seed(int(sys.argv[1]))
length: int = random.randint(1, 10)
print(length)
print(*(random.randint(1, 100) for _ in range(length)))
