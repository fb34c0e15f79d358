#include <stdio.h>
typedef int bool;
typedef struct { int x, y; } Point;
int cmp(const int* a, const int* b) { return *a - *b; }
twice(int n) { return 2 * n; } //> returns 6
main() {
  int n, m, i, *new; //> i = ?
  scanf("%d %d", &n, &m); //> n = 2; m = 3
  new = malloc(n * sizeof *new); //> new_ = [?, ?]
  for (i = 0; i < n; i++) scanf("%d", new + n - i - 1); //> new_ = [6, 5]
  qsort(new, n, sizeof *new, cmp); //> new_ = [5, 6]
  Point p = {1, 2.5}; //> p = Point(x: 1, y: 2)
  bool true = abs(1LL << 32 | n); //> true_ = 2
  printf("%d %d\n", new[0] + p.y + true, twice(m));
  return 0;
}
