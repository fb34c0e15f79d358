from collections import Counter

n, k = map(int, input().split())
counts = Counter(input().split())

# For x copies, a value that occurs c times can fill c // x of the k slots.
# More copies only fill fewer, so search for the largest x that fills them all.
low, high = 1, n // k
while low < high:
    x = (low + high + 1) // 2
    if sum(c // x for c in counts.values()) >= k:
        low = x
    else:
        high = x - 1

slots = [value for value, c in counts.items() for _ in range(c // low)]
print(*slots[:k])  # there may be slots to spare
