// What every solution starts with. It isn't mutated.
#include <cstdio>

static int next() {
  int c = getchar_unlocked(), number = 0;
  while (c != EOF && c < '0') c = getchar_unlocked();
  for (; c >= '0'; c = getchar_unlocked()) number = number * 10 + c - '0';
  return number;
}

static void digits(unsigned long long number) {
  if (number > 9) digits(number / 10);
  putchar_unlocked('0' + number % 10);
}

static void print(long long number) {
  if (number < 0) putchar_unlocked('-');
  digits(number < 0 ? -number : number);
  putchar_unlocked(' ');
}

static long long min(long long a, long long b) { return a < b ? a : b; }
