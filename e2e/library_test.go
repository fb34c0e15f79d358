//go:build e2e

package e2e

import "testing"

const debugHeader = `#pragma once
#include <unistd.h>
#define show(x) std::cerr << "\033[31m" #x " is " << x << "\033[0m, tty " << isatty(2) << '\n'
long square(long x) { int zeros[x % 2 + 1] = {0}; return x * x + zeros[0]; }
int at(int* values, int i) { return values[i]; }
`

func TestMyLibrary(t *testing.T) {
	parallelAndLong(t)
	tab := openSite(t, "#p=own")
	tab.fill("format", "n\n1 <= n <= 10^6")
	tab.fill("input", "1000000")
	tab.fill("reference", "import helper\nprint(helper.square(int(input())))")
	tab.shows("meaning", "Add “helper” to My library")
	tab.chooseFile("library-files", "helper.py", []byte("def square(n):\n    return n * n\n"))
	tab.answers("1000000000000")

	const start = "#include <iostream>\n#include \"../lib/debug.h\"\nint a[3], n;\nint main() { std::cin >> n;\n"
	tab.fill("defines", "LOCAL=7")
	tab.submit("run", start+"show(LOCAL); std::cout << square(n); }", "Add “../lib/debug.h” to My library")
	tab.isAccessible()
	tab.eval(`(() => {
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File([%s], "debug.h"));
		$("library").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
	})()`, debugHeader)
	tab.shows("findings", "LOCAL is 7, tty 0")
	tab.finds("depends") // on the header's long
	tab.holds("input", "1000000")

	tab.reload()
	tab.holds("defines", "LOCAL=7")
	tab.shows("library", "debug.h, helper.py")
	tab.submit("run", start+"std::cout << at(a, 3); }", "line 5: access outside a, inside debug.h:5")
	tab.chooseFile("library-files", "debug.h", []byte("int at(int*, int) { return 0; }"))
	tab.shows("findings", "This result is old")
	tab.holdEnter("defines")
	tab.finds("wrong-answer")

	// A standard header has that name too, and the overloads clash while the typedef is a long long.
	tab.chooseFile("library-files", "utime.h", []byte("typedef long Word;"))
	tab.shows("library", "utime.h")
	tab.submit("run", "#include \"utime.h\"\nvoid f(Word) {}\nvoid f(long long) {}\n"+
		"int main() { std::cout << 42; }", "more than 32 bits in a long")
}
