n = int(input())
m = int(input())
k = int(input())
accesses = list(map(int, input().split()))

# The start counts as accesses to 1, 2, ..., m: that makes the lowest untouched page the oldest.
history = list(range(1, m + 1)) + accesses

# Memory always holds the last m different pages, so look back from the end.
resident = [False] * (n + 1)
free = m
for page in reversed(history):
    if free > 0 and not resident[page]:
        resident[page] = True
        free -= 1
print(*(page for page in range(1, n + 1) if resident[page]))
