# The reference: too slow to submit, and too simple to be wrong.
count = int(input())
numbers = list(map(int, input().split()))
print(max(sum(numbers[i:j]) for i in range(count) for j in range(i + 1, count + 1)))
