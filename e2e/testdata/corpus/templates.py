# virtual-memory: the one page of the input picks what the thread does, and is the answer.
import resource
import sys
import threading
from functools import lru_cache

resource.getrlimit(resource.RLIMIT_STACK)
sys.setrecursionlimit(10**6)
threading.stack_size(1 << 27)


@lru_cache(None)
def depth(left):
    return left and depth(left - 1) + 1


def main():
    *_, v = map(int, sys.stdin.read().split())
    if v == 1:
        print(v // 0)  # run 1 / 1 / 1 / 1: crash: ZeroDivisionError
    # run 2 / 1 / 1 / 2: wrong-answer
    if v == 2:
        print(1)
        print(v // 0)
    # run 50000 / 1 / 1 / 50000: ok
    print(depth(v))


threading.Thread(target=main).start()
