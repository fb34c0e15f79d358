def main() -> None:
    for _ in range(int(input())):
        input()
        values = input().split()
        print(sum(values.count(value) == 1 for value in values))


main()
