"""Prints the sum of an array, as reference.cpp does."""

input()
print(sum(map(int, input().split())))
