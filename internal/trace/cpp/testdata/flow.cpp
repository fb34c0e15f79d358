#pragma GCC optimize("O3")
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <set>
#include <vector>
#define TWO(a) a++; a++
#define SAY(x) printf("%s=%d\n", #x, x+0); calls++
#define SWAP(a, b) do { int t = a; a = b; b = t; } while (0)
#define elif else if
#define double long double
#define HALF(x) double x = 0.5
int calls, y1, text, top, steps, map[2];
constexpr int square(int x) { return x * x; }
int table[square(2)];
void count() { calls++; }
struct Noisy { std::vector<int> v{1}; ~Noisy() { count(); } };
struct Node { int key; Node* left; unsigned bit : 1; };
int& cell(int i) { return table[i]; }
void show(int x) { return (void)printf("%d\n", x *= 10); } //> x = 2; x = 20
std::unique_ptr<int> make() { auto p = std::make_unique<int>(3); return p; }
std::vector<int> list() {
  std::vector<int> v{1, 2};
  return v; //> returns [1, 2]
}
Node* none() { return 0; }
int narrow() { return (1LL << 32) + 7; } //> returns 7
const char* word(bool b) { return b ? "yes" : "no"; } //> returns "yes"
int main(int argc, char** argv) {
  int a = 0, b = 5;
  if (a) TWO(a); //> a = 1
  if (b == 0) SAY(a); //> calls = 1
  SAY(a+b);
  if (a) if (b == 1) show(1); else show(2);
  if (!a) SWAP(a, b); elif (b) SWAP(a, b); else show(4); //> a = 5; b = 1
  switch (a) {
    int skipped;
    case 5: int late; late = 1; show(late);
    [[fallthrough]];
    default: { int z = 2; show(z); } //> z = 2
  }
  goto end;
  int never;
end:
  never = 2;
  for (a = 0, b = 3; a < b; a++, b--) continue; //> a = 2; b = 1
#pragma GCC unroll 2
  do a--; while (a > 0); //> a = 0
  while (int left = 2 - a++) show(left); //> left = 2; left = 1
  if (int c = a + 1; c > 0) show(c); //> c = 4
  HALF(half); //> half = 0.5
  cell(1) = *make() + list().size() + !none() + narrow(); //> table = [0, 13, 0, 0]
  std::vector<std::set<int>> sets{{1, 2}};
  auto& last = sets.back();
  sets.pop_back();
  sets.resize(2); //> last is gone
  {
    std::vector<Noisy> noisy(1);
    int a = 9;
    a++; //> a = 10
  }
  Node node; //> node = Node(key: ?, left: ?, bit: 1); a = 3
  node = {1, (Node*)8, 0}; //> node = Node(key: 1, left: pointer, bit: 0)
  int* p = (int*)malloc(2 * sizeof(int)); p[0] = 1; //> p = [1, ?]
  free(p); //> p = pointer
  int n, m = (n = 4); //> n = 4
  struct Local { int q; int twice() { return 2 * q; } } local{4}; //> local = Local(q: 4)
  puts(word(argc == 1));
  printf("%d %d %d\n", calls + y1 + text + top + steps + map[0], n + m + never, local.twice()); //> prints "3 10 8\n"
  y1 = 1, exit(0); //> y1 = 1
}
