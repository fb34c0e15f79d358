"""A right solution of sport, which fails if anything is left over from the test before."""

import math
import os
import sys


def main():
    assert not hasattr(math, "seen") and not os.path.exists("seen")
    math.seen = open("seen", "w")
    n, m, k = map(int, input().split())
    trees = list(map(int, sys.stdin.readline().split()))
    g = math.gcd(n, k)
    last = {tree: (i - n) // g for i, tree in enumerate(trees)}
    photos = [0] * (m + 1)
    for i, tree in enumerate(trees):
        photos[tree] += min(i // g - last[tree], k // g)
        last[tree] = i // g
    print(*photos[1:])
    sys.exit()


if __name__ == "__main__":
    main()
