count, number = int(input()), 0
while number < count:
    print(number, flush=True)
    number = int(input())
