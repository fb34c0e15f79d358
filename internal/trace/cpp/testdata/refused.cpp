#include <cstdio>
struct Bits { unsigned low : 2; };
int low(Bits b) {
  return b.low; // no reference can be bound to it
}
int main() {
  auto two = [] { return 2; };
  static_assert(two() == 2); // and this can't have steps
  int sum = two() + low({3}); //> sum = 5
  printf("%d\n", sum); //> prints "5\n"
}
