# virtual-memory: the one page of the input picks a way to end, and is the answer. The time limit is short.
import sys
from array import array
from itertools import islice

*_, v = map(int, sys.stdin.read().split())


def endless(x):
    return endless(x + 1)  # run 1 / 1 / 1 / 1: crash: a stack overflow


if v == 1:
    endless(v)
if v == 2:
    print([][v])  # run 2 / 1 / 1 / 2: crash: IndexError
# run 3 / 1 / 1 / 3: memory-limit: and the limit is 256 MB
if v == 3:
    kept = b"x" * (317 << 20)
# run 4 / 1 / 1 / 4: ok
if v == 4:
    v = next(islice([v], sys.maxsize))
# run 5 / 1 / 1 / 5: ok or runtime-limit (32 bits)
if v == 5:
    v = array("L", [4 * 10**10, v])[1]
# run 6 / 1 / 1 / 6: wrong-format: a form feed
if v == 6:
    print(end="\f")
# run 7 / 1 / 1 / 7: time-out: got this far
if v == 7:
    print("got this far")
while v == 7:
    pass
if v == 8:
    import colections  # run 8 / 1 / 1 / 8: crash: ModuleNotFoundError
# run 200000 / 1 / 1 / 200000: ok
if v == 200000:
    sys.setrecursionlimit(10**6)
    v = (depth := lambda left: left and depth(left - 1) + 1)(v)
print(v)
