from __future__ import annotations


def main() -> None:
    _, total = map(int, input().split())
    earlier: dict[str, int] = {}  # with integers for keys, a test could make them collide
    for place, value in enumerate(map(int, input().split()), 1):
        if str(total - value) in earlier:
            print(earlier[str(total - value)], place)
            return
        earlier[str(value)] = place
    print(-1)


main()
