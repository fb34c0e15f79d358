for _ in range(int(input())):
    fours, rest = divmod(int(input()), 4)
    if rest in (1, 2):
        print("NO")
    else:
        print("+--+" * fours + ("++-" if rest == 3 else ""))
