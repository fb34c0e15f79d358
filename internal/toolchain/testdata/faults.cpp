// Does what the word on its input says.
#include <cassert>
#include <cstdio>
#include <numeric>
#include <queue>
#include <string>
#include <vector>
using namespace std;

vector<int> unsized;
int cnt[100005], grid[3][4];
volatile int zero, one = 1, big = 200000;

int forgetful(int x) { // @no-return
  if (x) return 1;
}
int endless(int x) {
  if (x < 0) return 0;
  return endless(x + zero) + 1; // @endless
}
int deep(int x) {
  volatile char frame[200];
  frame[0] = 1;
  return x ? deep(x - 1) + frame[0] : 0;
}
__attribute__((noinline)) int local() {
  volatile int a[4 << 20];
  for (int i = 0; i < 4 << 20; i++) a[i] = i;
  return a[5];
}
__attribute__((noinline)) void set(int* a, int i) { a[i] = 1; } // @pointer

int main() {
  char word[20];
  scanf("%s", word);
  string is = word;
  int n = big, k = big, g = one;
  vector<int> a = {5, 1999999995, 2000000000}, seen(3);
  vector<vector<int>> rows(2);
  queue<int> q;
  int* nowhere = zero ? &n : nullptr;

  if (is == "product") printf("%d", n * k / g / k); // @product
  if (is == "long") printf("%lld", (g + (1LL << 40) - 1) * (one + (1LL << 40) - 1)); // @long
  if (is == "wide") printf("%d", (__int128(-g) << 100) * (__int128(-one) << 100) > n); // @wide
  if (is == "accumulate") printf("%d", accumulate(a.begin(), a.end(), 0)); // @accumulate
  if (is == "division") printf("%d", n / zero); // @division
  if (is == "shift") printf("%d", 1 << (g + 39)); // @shift
  if (is == "unsized") scanf("%d", &unsized[zero]); // @unsized
  if (is == "array") cnt[n]++; // @array
  if (is == "one-past") cnt[a[0] + 100000]++; // @one-past
  if (is == "grid") grid[g][g + 3] = 1; // @grid
  if (is == "outer") seen[a[0]] = 1; // @outer
  if (is == "inner") seen[a[-g]] = 1; // @inner
  if (is == "row") rows[g][0] = 1; // @row
  if (is == "string") putchar(is[n]); // @string
  if (is == "pointer") set(cnt, 100005);
  if (is == "empty") printf("%d", q.front()); // @empty
  if (is == "null") *nowhere = 1; // @null
  if (is == "no-return") printf("%d", forgetful(zero));
  if (is == "endless") printf("%d", endless(g));
  if (is == "assert") assert(n < 0); // @assert
  if (is == "at") printf("%d", a.at(n)); // @at

  if (is == "harmless") {
    int zeroed[1 << g] = {0};
    int* leaked = new int[n]();
    int* end = &cnt[100005];
    printf("%d %d %d %u", zeroed[1], leaked[1], -g << 31 < 0, unsigned(end - cnt) * 4000000000u / 4000000000u);
  }
  if (is == "deep") printf("%d %d", deep(n), local());
  if (is == "too-deep") printf("%d", deep(n * 1000));
  if (is == "317") printf("%d", vector<char>(317 << 20, 1)[n]);
  if (is == "huge") printf("%d", vector<char>(1LL << (g + 55), 1)[n]);
}
