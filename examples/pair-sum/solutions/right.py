from __future__ import annotations


def main() -> None:
    _, total = map(int, input().split())
    earlier: dict[int, int] = {}
    for place, value in enumerate(map(int, input().split()), 1):
        if total - value in earlier:
            print(earlier[total - value], place)
            return
        earlier[value] = place
    print(-1)


main()
