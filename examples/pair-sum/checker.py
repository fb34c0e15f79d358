"""Called as testlib's checkers are: checker.py INPUT OUTPUT ANSWER."""

from __future__ import annotations

import re
import sys
from pathlib import Path

ACCEPTED, WRONG_ANSWER, WRONG_FORMAT, FAILURE = range(4)


def check(test: list[bytes], output: list[bytes], answer: list[bytes]) -> tuple[int, str]:
    n, total, *a = map(int, test)
    has_pair = answer != [b"-1"]
    if output == [b"-1"]:
        return (WRONG_ANSWER, "there is a pair") if has_pair else (ACCEPTED, "there is no pair")
    if len(output) != 2 or not all(re.fullmatch(rb"-?[0-9]{1,18}", word) for word in output):
        return WRONG_FORMAT, "expected two positions, or -1"
    i, j = map(int, output)
    if not (1 <= i <= n and 1 <= j <= n):
        return WRONG_ANSWER, f"a position must be from 1 to {n}"
    if i == j:
        return WRONG_ANSWER, f"position {i} is taken twice"
    if a[i - 1] + a[j - 1] != total:
        return WRONG_ANSWER, f"{a[i - 1]} + {a[j - 1]} is not {total}"
    if not has_pair:
        return FAILURE, "the pair is right, and the reference found none"
    return ACCEPTED, "the pair is right"


def main() -> None:
    # As bytes, since a wrong program may print anything.
    test, output, answer = (Path(path).read_bytes().split() for path in sys.argv[1:4])
    status, comment = check(test, output, answer)
    print(comment, file=sys.stderr)
    sys.exit(status)


main()
