# The generator: one input for the seed in its argument.
import random
import sys

random.seed(int(sys.argv[1]))
count = random.randint(3, 8)
print(count)
print(*(random.randint(-100, 100) for _ in range(count)))
