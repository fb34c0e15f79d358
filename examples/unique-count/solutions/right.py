from collections import Counter


def main() -> None:
    for _ in range(int(input())):
        input()
        counts = Counter(input().split())
        print(list(counts.values()).count(1))


main()
