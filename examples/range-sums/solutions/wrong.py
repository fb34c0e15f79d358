# Wrong: an update changes the tree but not the array, so a second one there uses a stale value.
import sys


def main() -> None:
    n, _ = map(int, input().split())
    a = [0, *map(int, input().split())]
    tree = [0] * (n + 1)

    def add(place: int, change: int) -> None:
        while place <= n:
            tree[place] += change
            place += place & -place

    def prefix(end: int) -> int:
        return tree[end] + prefix(end & (end - 1)) if end else 0

    for place in range(1, n + 1):
        add(place, a[place])
    for line in sys.stdin:
        kind, first, second = map(int, line.split())
        if kind == 1:
            add(first, second - a[first])
        else:
            print(prefix(second) - prefix(first - 1))


main()
