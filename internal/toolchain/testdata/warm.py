# Runs the case that its first argument names. A warm run must do just what a fresh one does.
import atexit, io, os, stat, sys, threading

def deep(n):
    return n and deep(n - 1) + 1

class Noisy:
    def __del__(self):
        print("finalized")

class OwnOutput(io.IOBase):
    text = ""
    def write(self, text):
        self.text += text
    def flush(self):
        os.write(1, self.text.encode())
        self.text = ""

def unfinished():
    try:
        yield
    finally:
        print("finally")

def after_main():
    threading.main_thread().join()
    print(deep(50000))

case = sys.argv[1]

if case == "input":
    print(input(), input())
if case == "past the end":
    sys.stdin.read()
    input()
if case == "buffer":
    print(sys.stdin.buffer.readline(), sys.stdin.buffer.tell(), sys.stdin.buffer.read())
if case == "open(0)":
    print(open(0).read())
if case == "/dev/stdin":
    print(open("/dev/stdin").read())
if case == "fstat":
    print(stat.S_ISREG(os.fstat(0).st_mode), sys.stdin.isatty(), os.read(0, os.fstat(0).st_size))
if case == "fileinput":
    import fileinput
    print(list(fileinput.input("-")))

if case == "order of writes":
    print("buffered")
    os.write(1, b"direct\n")
    print("said", end="", file=sys.stderr)
if case == "own stdout":
    sys.stdout = OwnOutput()
    print("own")
if case == "second stdout":
    out = open(1, "w", closefd=False)
    out.write("second")
if case == "closed stdout":
    print("before")
    sys.stdout.close()
if case == "closed descriptor":
    print("lost")
    os.close(1)
if case == "atexit":
    held = io.BytesIO(b"at exit")
    atexit.register(lambda: os.write(1, held.getvalue()))
if case == "finalizer":
    held = Noisy()
if case == "generator":
    held = unfinished()
    next(held)

if case == "exit":
    print("before")
    exit(eval(sys.argv[2]))
if case == "os._exit":
    print("lost")
    os._exit(3)
if case == "signal":
    os.abort()
if case == "exception":
    print("before")
    sorted([1], key=lambda x: [][x])
if case == "assertion":
    assert not input(), "no"
if case == "hook":
    sys.excepthook = lambda *_: sys.exit(4)
    raise ValueError
if case == "huge":
    bytearray(1 << 56)

if case == "recursion":
    print(sys.getrecursionlimit(), deep(int(sys.argv[2])))
if case == "thread":
    sys.setrecursionlimit(10**6)
    threading.stack_size(128 << 20)
    threading.Thread(target=after_main).start()
if case == "failing thread":
    threading.Thread(target=lambda: 1 // 0).start()
if case == "daemon":
    threading.Thread(target=threading.Event().wait, daemon=True).start()

if case == "names":
    print(__name__, __file__, __doc__, __spec__, sys.argv, sys.path, sys.flags, sys.stdout.encoding, dir())
    print(sys.modules["__main__"].deep is deep, sorted(os.listdir("/proc/self/fd")))
if case == "seeded":
    import random
    random.seed(5)
    print(random.random())
if case == "traces of another run":
    print(hasattr(os, "mark"), os.listdir(), open("given").read())
    os.mark = open("left", "w").close()

if case == "file":
    with open("input.txt") as given, open("output.txt", "w") as out:
        out.write(given.read())
if case == "unclosed file":
    out = open("output.txt", "w")
    out.write(open("input.txt").read())
if case == "files as streams":
    sys.stdin, sys.stdout = open("input.txt"), open("output.txt", "w")
    print(input())
if case == "endless file":
    with open("output.txt", "w") as out:
        while True:
            out.write("x" * 4000)
