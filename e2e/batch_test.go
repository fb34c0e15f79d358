//go:build e2e

package e2e

import (
	"strings"
	"testing"
)

// Each of these fails an assertion if it finds anything that an earlier run has left, and then leaves all it can.
const (
	litteringCpp = `#include <bits/stdc++.h>
#include <unistd.h>
int given[3] = {1, 2, 3}, wide[5'000'000];
char buffer[1 << 20], *text = buffer + 500'000; // where only the system writes
void (*volatile keep)(void*) = [](void*) {};

[[gnu::noinline]] void useStack(int n) {
  volatile char local[100'000];
  keep((void*)local);
  for (int i = 0; i < 50'000; i += 1000) assert(local[i] != 77), local[i] = 77;
}

int main() {
  assert(text[0] == 0 && text[1] == 0);
  read(0, text, 100);
  int n = atoi(text);
  assert(given[1]++ == 2 && wide[n % 7 * 700'000]++ == 0 && wide[4'950'000] == 0);
  memset(wide + 4'900'000, n | 1, 400'000);
  useStack(n);
  volatile char* block = (char*)malloc(n % 9 ? 100 : 300'000);
  keep((void*)block);
  assert(block[50] != 77);
  block[50] = 77;
  assert(rand() == (srand(1), rand()) && std::cout.precision(9) == 6);
  assert(!fopen("left", "r") && fopen("left", "w"));
  if (n % 2) new int[n % 5];
  MORE
  std::cout << n;
  if (n % 3) exit(0);
}`

	litteringPython = `import builtins, decimal, math, os, random, sys
n = int(input())
assert "left" not in globals() and not hasattr(builtins, "left") and math.pi > 3 and "__hello__" not in sys.modules
assert sys.getrecursionlimit() == 1000 and decimal.getcontext().prec == 28 and "LEFT" not in os.environ
assert random.getstate() != random.Random(1).getstate() and os.getcwd() == "/solution"
for path in "left", "/tmp/left", "/home/left", "/left", "/lib/left":
    assert not os.path.exists(path)
    try:
        os.makedirs(path + "/deep")
        os.chmod(path, 0)
    except PermissionError:
        pass
MORE
import __hello__
left = builtins.left = math.pi = 0
sys.setrecursionlimit(5000)
decimal.getcontext().prec, os.environ["LEFT"] = 5, "1"
random.seed(1)
os.chdir("/tmp")
print(n)
builtins.print = builtins.open = None
`
)

// The reference refuses every input on which it finds something. To show that there were batches at all, it also
// refuses one in twenty of those that it gets in a batch. It tells those by the table of marks, or by the harness.
func TestNothingPassesFromOneTestToTheNext(t *testing.T) {
	parallel(t)
	for name, c := range map[string]struct{ code, refuseSome string }{
		"C++": {
			litteringCpp,
			"assert(n % 20 != 7 || !((volatile char*)(32 << 20))[(size_t)given >> 12]);",
		},
		"Python": {litteringPython, `assert n % 20 != 7 or not sys._getframe(1).f_globals["compiled"]`},
	} {
		t.Run(name, func(t *testing.T) {
			tab := openSite(t, "#p=own")
			tab.fill("format", "n\n1 <= n <= 300\n")
			tab.fill("reference", strings.Replace(c.code, "MORE", c.refuseSome, 1))
			tab.submit("judge", strings.Replace(c.code, "MORE", "", 1), "That is every input")
			tab.finds("ok")
			const refused = `Number(/refused (\d+) more/.exec($("findings").innerText)?.[1])`
			tab.expect(refused+" >= 1 && "+refused+" <= 15", "true")
		})
	}
}
