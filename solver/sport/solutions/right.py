from math import gcd

n, m, k = map(int, input().split())
trees = list(map(int, input().split()))

# Legs start at every g-th tree, once each. So the ring is n/g blocks, and a leg is k/g of them.
g = gcd(n, k)
blocks, leg = n // g, k // g

# Before its first tree, a type was last seen a lap earlier.
last = [0] * (m + 1)
for i, kind in enumerate(trees):
    last[kind] = i // g - blocks

# A tree d blocks after the last of its type is the first of that type in min(d, leg) legs.
photos = [0] * (m + 1)
for i, kind in enumerate(trees):
    photos[kind] += min(i // g - last[kind], leg)
    last[kind] = i // g
print(*photos[1:])
