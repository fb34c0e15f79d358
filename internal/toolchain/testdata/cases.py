# Does what the word on its input says.
import sys, threading
from array import array
from itertools import islice

def endless():
    endless()  # @endless

def in_thread():
    return 1 // 0  # @thread

word = input()
if word == "index":
    sorted([1], key=lambda x: [][x])  # @index
if word == "endless":
    endless()
if word == "thread":
    threading.Thread(target=in_thread).start()
if word == "huge":
    bytearray(1 << 56)  # @huge
if word == "library":
    import __pypy__  # @library
if word == "wide":
    print(*islice(array("L", [4 * 10**10]), sys.maxsize))
if word == "100":
    held = b"x" * (100 << 20)
if word == "file":
    open("input.txt")
if word == "hang":
    print("so far")
    while True:
        pass
