#pragma GCC optimize("O3")
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;
#define rep(i, from, to) for (int i = from; i < to; i++)
#define all(a) a.begin(), a.end()
#define INT(x) int x; cin >> x
#define elif else if
#define BASE 4
using ll = long long;
const int MOD = 11;
int rises = 0;

template <class T> bool chmax(T& a, const T& b) { return a < b ? a = b, true : false; }

struct Range {
  int from = 0, to = 0;
  int size() const { return to - from; }
};

int main() {
  INT(n);
  vector<int> a(n);
  for (auto& x : a) cin >> x;
  int sum = 0, best = 0;
  rep(i, 1, n) {
    if (a[i] < a[i - 1]) chmax(best, i);
    elif (a[i] > a[i - 1]) rises++;  // строго
  }
  auto add = [&](int x) {
    sum += x;
    return sum;
  };
#pragma GCC unroll 2
  for (int x : a) add(x);
  sort(all(a), [](int x, int y) { return x > y; });
  Range whole{0, 1};
  whole.to = BASE;
  switch (n) {
    case 1:
      whole.to = 1;
      break;
    default:
      break;
  }
  int square = 100000;
  square *= square;
  cout << a[0] << ' ' << sum % MOD << ' ' << rises << ' ' << whole.size() << ' ' << square << '\n';
}
