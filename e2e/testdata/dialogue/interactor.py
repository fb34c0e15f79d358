# Says how many numbers it wants, and answers each with the next.
import sys

count = int(open(sys.argv[1]).read())
print(count, flush=True)
for i in range(count):
    if sys.stdin.readline().strip() != str(i):
        sys.exit(f"expected {i}")
    print(i + 1, flush=True)
