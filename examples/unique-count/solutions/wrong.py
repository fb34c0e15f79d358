# Wrong: the counts of one case are still there in the next.
from __future__ import annotations

from collections import Counter

counts: Counter[str] = Counter()


def solve_case() -> int:
    input()
    values = input().split()
    counts.update(values)
    return sum(counts[value] == 1 for value in values)


for _ in range(int(input())):
    print(solve_case())
