import sys

MOST_QUESTIONS = 20

with open(sys.argv[1], encoding="utf-8") as hidden:
    n, x = map(int, hidden.read().split())

print(n, flush=True)
for asked in range(MOST_QUESTIONS + 1):
    words = sys.stdin.readline().split()
    if len(words) != 2 or words[0] not in ("?", "!") or not words[1].isdecimal():
        sys.exit("expected ? or !, and a number")
    y = int(words[1])
    if words[0] == "!":
        sys.exit(0 if y == x else f"the number was {x}")
    if asked < MOST_QUESTIONS:
        print("<" if x < y else ">=", flush=True)
sys.exit(f"more than {MOST_QUESTIONS} questions")
