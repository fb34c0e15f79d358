# Wrong: a value that is half the sum is paired with itself.
def main() -> None:
    _, total = map(int, input().split())
    places = {int(word): place for place, word in enumerate(input().split(), 1)}
    pairs = [(place, places[total - x]) for x, place in places.items() if total - x in places]
    print(*pairs[0] if pairs else [-1])


main()
