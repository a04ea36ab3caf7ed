# The validator: it ends with code 0 only for a proper input.
import sys

first, second = sys.stdin.read().splitlines()
numbers = list(map(int, second.split()))
assert 1 <= int(first) == len(numbers) and all(abs(number) <= 100 for number in numbers)
