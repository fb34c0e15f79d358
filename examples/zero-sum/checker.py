"""Judges without a reference, so it never opens its third argument, the right answer."""

import sys
from pathlib import Path

_, *cases = map(int, Path(sys.argv[1]).read_text().split())
words = Path(sys.argv[2]).read_text(errors="replace").split()
if len(words) != len(cases):
    sys.exit(f"expected {len(cases)} words, found {len(words)}")

for case, (n, signs) in enumerate(zip(cases, words), 1):
    if signs == "NO":
        # Signs can't change whether the sum is odd. If it is even, some always work.
        if n * (n + 1) // 2 % 2 == 0:
            sys.exit(f"case {case}: there is an answer")
    elif len(signs) != n or set(signs) - set("+-"):
        sys.exit(f"case {case}: expected {n} signs")
    else:
        total = sum(i if sign == "+" else -i for i, sign in enumerate(signs, 1))
        if total != 0:
            sys.exit(f"case {case}: the sum is {total}")
