from itertools import combinations


def main() -> None:
    n, total = map(int, input().split())
    a = list(map(int, input().split()))
    for i, j in combinations(range(n), 2):
        if a[i] + a[j] == total:
            print(i + 1, j + 1)
            return
    print(-1)


main()
