package facts

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"upsolve/internal/statement/document"
	"upsolve/internal/statement/figure"
	"upsolve/internal/statement/paste"
	"upsolve/internal/statement/prose"
)

// outcome has the facts, then "?" for each unread sentence, then "x?" for each value that is left open.
func outcome(t *testing.T, text string) []string {
	text = "# Title\n\n" + strings.ReplaceAll(text, "'", "`") + "\n\n## Output\n\nPrint it.\n"
	doc := document.Parse(paste.Markdown(text))
	readings := append(figure.Read(doc), prose.Read(doc)...)
	if len(readings) == 0 {
		t.Fatalf("no layout in %s", text)
	}
	result := Read(doc, readings[0])
	var got []string
	for _, f := range result.Facts {
		got = append(got, f.Line.String())
	}
	for range result.Unread {
		got = append(got, "?")
	}
	for _, name := range result.Unbounded {
		got = append(got, name.Text+"?")
	}
	return got
}

func withFigure(picture, constraints string) string {
	return "## Constraints\n\n- " + constraints + "\n\n## Input\n\n> " + strings.ReplaceAll(picture, "\n", "\n> ")
}

func checkConstraints(t *testing.T, picture, known string, cases map[string]string) {
	t.Helper()
	before := outcome(t, withFigure(picture, known))
	for constraint, want := range cases {
		got := filter(outcome(t, withFigure(picture, known+"\n- "+constraint)), func(line string) bool {
			return !slices.Contains(before, line)
		})
		if strings.Join(got, "; ") != want {
			t.Errorf("%s\n got %s\nwant %s", constraint, strings.Join(got, "; "), want)
		}
	}
}

const list = "$N$ $K$\n$A_1$ $A_2$ $\\ldots$ $A_N$"

func TestConstraintsOnNumbers(t *testing.T) {
	checkConstraints(t, list, `$1 \le N \le 100$`, map[string]string{
		`$K$ is an integer between $0$ and $10^9$ (inclusive).`:                 "0 <= K <= 10^9",
		`$K$ is a positive integer not exceeding $N$.`:                          "K <= N; 1 <= K",
		`$K$ does not exceed $50$ by absolute value.`:                           "|K| <= 50",
		`$\frac{N}{2} \le K < \frac{N}{3}$`:                                     "(N+2-1)/2 <= K < (N+3-1)/3",
		`$2 \le K \le \min(N,$ $10$ $)$`:                                        "2 <= K <= min(N, 10)",
		`$K$ is one of the following numbers: $4, 8, 15$.`:                      "K in {4, 8, 15}",
		`$2 \le K, 3K \le N$`:                                                   "2 <= K; 3*K <= N",
		`$K$ is an odd number.`:                                                 "K is odd",
		`$K$ is not a multiple of $N$.`:                                         "K%N != 0",
		`$K$ is $1$, $2$ or $5$.`:                                               "K in {1, 2, 5}",
		`$K = 1$ or $K = 2$.`:                                                   "1 <= K <= 2",
		`$1 \le K \le 10^{30}$`:                                                 "K: [1-9][0-9]{0,29}|10{30}",
		`$K$ is a real number with at most $3$ digits after the decimal point.`: "K is real(3)",
		`All values in the input are integers.`:                                 "",
		`If $N = 1$, then $K \le 5$.`:                                           "?",
		`$K \le 5$ if $N = 1$.`:                                                 "?",
		`$K \le 5$ or $N \le 5$.`:                                               "?",
		`$K$ can be written as a product of two primes.`:                        "?",
		`The answer is at most $10^9$.`:                                         "?",
		`$1 \le K \le \boxed{?}$`:                                               "?",
	})
}

func TestConstraintsOnLists(t *testing.T) {
	checkConstraints(t, list, `$1 \le K \le N \le 100$`, map[string]string{
		`$0 \le A_i \le 9\ (1 \le i \le N)$`:             "0 <= A <= 9",
		`$0 \le A_i \le 9\ (2 \le i \le N)$`:             "?",
		`$1 \le A_1 < A_2 < \dots < A_N \le K$`:          "A is increasing; 1 <= A <= K",
		`$0 = A_1 \le \dots \le A_N \le 9$`:              "A is sorted; 0 = A[1]; 0 <= A <= 9",
		`$A_i \ne A_j$ if $i \ne j$.`:                    "A is distinct",
		`$A_1, \dots, A_N$ are pairwise different.`:      "A is distinct",
		`$A_i$ are not necessarily all distinct.`:        "",
		`$A_i \ne A_{i+1}$`:                              "A[i] != A[i+1]",
		`$A_i \ge A_{i+1}$`:                              "A is non-increasing",
		`$i \le A_i \le N$`:                              "index(A) <= A <= N",
		`$A_1 + A_2 + \dots + A_N \le 500$`:              "sum(A) <= 500",
		`$A$ is a permutation of $(1, 2, \dots, N)$.`:    "A is permutation",
		`$A$ is a permutation of $0, 1, \dots, N-1$.`:    "0 <= A <= N-1; A is distinct",
		`$A_i \in \{-1, 1\}$`:                            "A in {-1, 1}",
		`$A_i = -1$ or $1 \le A_i \le N$.`:               "-1 <= A <= N; A != 0",
		`There is at least one $i$ such that $A_i = 2$.`: "count(A, 2) >= 1",
		`$A_i \le 5$ for each $i$ such that $A_i = K$.`:  "?",
		`$A$ has a unique maximum.`:                      "?",
		`$A_i = 1$ for a red ball.`:                      "?",
		`$A_i \le 0$ for some $i$.`:                      "?",
		`$A_K = 0$`:                                      "A[K] = 0",
	})
	checkConstraints(t, "$N$\n$P_2$ $P_3$ $\\ldots$ $P_N$", `$2 \le N \le 100$`, map[string]string{
		`$1 \le P_i < i$`: "1 <= P < index(P)+1",
	})
}

func TestBoundByTheRowOfAnArray(t *testing.T) {
	rows := "$N$\n$K_1$ $A_{1,1}$ $\\ldots$ $A_{1,K_1}$\n$\\vdots$\n$K_N$ $A_{N,1}$ $\\ldots$ $A_{N,K_N}$"
	checkConstraints(t, rows, `$0 \le K_i < N \le 9$`, map[string]string{
		`$1 \le A_{i,j} < i$`: "1 <= A; A < index(K)",
	})
}

func TestDistinctCells(t *testing.T) {
	table := "$H$ $W$\n$A_{1,1}$ $\\ldots$ $A_{1,W}$\n$\\vdots$\n$A_{H,1}$ $\\ldots$ $A_{H,W}$"
	checkConstraints(t, table, `$1 \le H, W, A_{i,j} \le 9$`, map[string]string{
		`All $A_{i,j}$ are distinct.`:                 "A is all-distinct",
		`$A_{i,j} \ne A_{k,l}$ if $(i,j) \ne (k,l)$.`: "A is all-distinct",
		`$A_{i,j} \ne A_{i,k}$ if $j \ne k$.`:         "A is distinct",
		`$A_{i,j} \ne A_{k,j}$ if $i \ne k$.`:         "?",
	})
}

func TestBoundsInKindsOfQuery(t *testing.T) {
	const queries = "## Constraints\n\n- $1 \\le Q \\le 9$\n- If the $q$-th query is in the second format, " +
		"$0 \\le y_q \\le 5$.\n\n## Input\n\n> $Q$\n> $query_1$\n> $\\vdots$\n> $query_Q$\n\n" +
		"Each query is in one of the following formats:\n\n> $1$\n\n> $2$ $y$"
	if got := strings.Join(outcome(t, queries), "; "); got != "1 <= Q <= 9; 0 <= y <= 5" {
		t.Errorf("got %s", got)
	}
}

func TestSentencesOnKindsOfQuery(t *testing.T) {
	const picture = "\n\n## Input\n\n> $Q$\n> $query_1$\n> $\\vdots$\n> $query_Q$\n\n" +
		"Each query is given in the form:\n\n> $1$ $a$ $b$\n\nor:\n\n> $2$ $a$"
	const first = `For each query in the format '1 a b', $1 \le a \le 5$.`
	for constraint, isUnread := range map[string]bool{
		`Each query is in the format '1 a b' or '2 a'.`:          false,
		`Every query is in one of the formats described above.`:  false,
		`For each query in the format '1 a b', $1 \le b \le 5$.`: false,
		`$1 \le a \le 5$ for queries of types $1$ and $2$.`:      false,
		`In a type-1 query, $1 \le b \le 5$.`:                    false,
		first + "\n- " + `In a type 2 query, $1 \le a \le 5$.`:   false,
		first + "\n- " + `In a type 2 query, $1 \le a \le 6$.`:   false, // the layout parts the two
		first: true,
		`$1 \le a \le 5$ for queries of type $2$.`:         true,
		`Each query is in the format '1 a b'.`:             true,
		`Each query is in the format '1 a a' or '2 a'.`:    true,
		`Each query is in the format '1 a b' or '2 7'.`:    true,
		`There is at least one query in the format '2 a'.`: true,
		`or`: true,
	} {
		got := outcome(t, "## Constraints\n\n- $1 \\le Q \\le 9$\n- "+constraint+picture)
		if slices.Contains(got, "?") != isUnread {
			t.Errorf("%s gives %s", constraint, got)
		}
	}
}

func TestSentencesThatAddNothing(t *testing.T) {
	const known = "$1 \\le N, K \\le 9$\n- $S$ is a string of length $N$ consisting of 'x' and 'y'."
	checkConstraints(t, "$N$ $K$\n$S$", known, map[string]string{
		`All values in the input other than $S$ are integers.`: "",
		`All input values except for $S$ are integers.`:        "",
		`All input values except for $K$ are integers.`:        "?",
		`$S$ consists of the two letters 'x' and 'y'.`:         "",
		`$N$ and $K$ have no leading zeros.`:                   "",
		`The integers in the input have no leading zeros.`:     "",
		`All numbers are written without any leading zeros.`:   "?",
		`$S$ has no leading zeros.`:                            `S[1] != "0"`,
		`$K \le N$ (corrected at 20:15 JST)`:                   "K <= N",
	})
	checkConstraints(t, list, `$1 \le K \le N \le 100$`, map[string]string{
		`$A_i \ne A_j$ if $(i \ne j)$.`: "A is distinct",
		`$A_i \ne A_j$ if $(K > 1)$.`:   "?",
	})
	const edges = "$N$ $M$\n$u_1$ $v_1$\n$\\vdots$\n$u_M$ $v_M$"
	checkConstraints(t, edges, "$1 \\le N, M \\le 9$\n- $1 \\le u_i, v_i \\le N$", map[string]string{
		`$G$ is connected.`: "u v is connected",
		`$G$ is bipartite.`: "?",
		`The graph is simple: it has no loops and no multiple edges.`: "u v is simple",
	})
}

func TestConstraintsOnWords(t *testing.T) {
	checkConstraints(t, "$N$\n$S$", `$1 \le N \le 100$`, map[string]string{
		`$S$ is a string of length $N$ consisting of lowercase English letters and '?'.`: "S: [?a-z]{N}",
		`$S$ is a string of digits with length between $2$ and $N$, inclusive.`:          "2 <= len(S) <= N; S: [0-9]+",
		`$S$ is a string of length $N$, consisting of 'x' and 'y' only.`:                 "S: [xy]{N}",
		`$S$ is a binary string of length $2N$.`:                                         "S: [01]{2*N}",
		`$S$ is a regular bracket sequence of length $N$.`:                               "S is balanced; S: [()]{N}",
		`$S$ is one of 'red', 'green' and 'blue'.`:                                       "S: red|green|blue",
		`$S=$ 'H' or $S=$ 'D'.`:                                                          "S: [DH]",
		`$S$='H' or $S$='D'.`:                                                            "S: [DH]",
		`$S$ is an uppercase or lowercase English letter.`:                               "S: [A-Za-z]",
		`$S$ consists of lowercase letters 'a' and 'b', and $|S| = N$.`:                  "S: [ab]{N}",
		`$S$ consists of the letters from 'a' to 'f', and its length is $5$.`:            "S: [a-f]{5}",
		`$S$ is a palindrome of length $N$.`:                                             "?",
	})
	grid := "$H$ $W$\n$S_{1,1}S_{1,2}\\ldots S_{1,W}$\n$\\vdots$\n$S_{H,1}S_{H,2}\\ldots S_{H,W}$"
	checkConstraints(t, grid, "$1 \\le H, W \\le 9$\n- $S_{i,j}$ is 'S', '.' or '#'.", map[string]string{
		`The $i$-th character of $S_i$ is '.'.`: "?",
		`$S_1 = S_H$`:                           "?",
		`The grid contains exactly one 'S'.`:    `count(S, "S") = 1`,
		`Each $S_i$ contains at least one '#'.`: `count(S[i], "#") >= 1`,
		`$S_{1,1}$ and $S_{H,W}$ are '.'.`:      `S[1][1] = "."; S[H][W] = "."`,
	})
}

func TestConstraintsOnGraphs(t *testing.T) {
	edges := "$N$ $M$\n$U_1$ $V_1$\n$\\vdots$\n$U_M$ $V_M$"
	checkConstraints(t, edges, "$2 \\le N, M \\le 9$\n- $1 \\le U_i, V_i \\le N$", map[string]string{
		`The given graph is simple and connected.`:              "U V is simple; U V is connected",
		`The graph has no self-loops or multiple edges.`:        "U V is simple",
		`The given directed graph does not contain cycles.`:     "U V is acyclic",
		`One can travel between any two towns using the roads.`: "U V is connected",
		`If $i \ne j$, $(U_i, V_i) \ne (U_j, V_j)$.`:            "U V is distinct",
		`$U_i \ne U_j$ or $V_i \ne V_j$ if $i \ne j$.`:          "U V is distinct",
		`$U_i \ne V_j$`:                     "?",
		`The given graph is a tree.`:        "?",
		`The graph has no negative cycles.`: "?",
	})
}

func TestSentences(t *testing.T) {
	const count = "## Input\n\nThe first line contains an integer $n$ ($2 \\le n \\le 50$). "
	const array = count + `The second line contains $n$ integers $a_1, \dots, a_n$ ($1 \le a_i \le n$). `
	const pairs = count + `Each of the next $n-1$ lines contains two integers $u$ and $v$ ($1 \le u, v \le n$). `
	edges := strings.Replace(pairs, "n-1", "n", 1)
	for _, c := range []struct{ text, want string }{
		{count + `The second line contains $n$ distinct integers from $1$ to $1000$ — the heights.`,
			"a is distinct; 1 <= a <= 1000"},
		{count + `The second line contains $n$ odd integers $a_1, \dots, a_n$, not exceeding $9$ by absolute value.`,
			"a is odd; |a| <= 9"},
		{count + `The second line contains $n$ integers — the heights.`, "a?"},
		{count + `The second line contains an integer $k$ ($0 \le k \le n$) — the number of odd elements.`,
			"0 <= k <= n"},
		{count + `The second line contains $n$ integers $a_1, \dots, a_n$ ($0 \le a_i \le 1$), ` +
			`where $a_i = 0$ means a hole.`, "0 <= a <= 1"},
		{count + `The second line contains a string $s$ of length $n$. Its $i$-th character is '#' if there is ` +
			`a wall, and '.' otherwise.`, "s: [#.]{n}"},
		{"The towns form a tree.\n\n" + pairs, "1 <= u, v <= n; u v is tree"},
		{pairs, "1 <= u, v <= n; u v is tree; ?"},
		{edges + `There are no multiple edges.`, "1 <= u, v <= n; u v is simple; ?"},
		{edges + `There are no loops. There are no multiple edges.`, "1 <= u, v <= n; u v is simple"},
		{strings.Replace(edges, "u, v", `u \le v`, 1) + `There are no multiple edges.`,
			"1 <= u <= v <= n; u v is distinct"},
		{array + `It is assumed that $n$ is odd.`, "1 <= a <= n; n is odd"},
		{"There are $n$ towers ($n$ is even).\n\n" + array, "1 <= a <= n; n is even"},
		{"It is assumed that $n$ is odd.\n\n" + array, "1 <= a <= n; n is odd"},
		{"You are given an array $a$ such that its median is $1$.\n\n" + array, "1 <= a <= n; ?"},
		{"Ann " + strings.Repeat("walks and ", maxTokens) + "sings.\n\n" + array, "1 <= a <= n; ?"},
		{strings.TrimSuffix(array, ". ") + `, whose sum is even.`, "1 <= a <= n; ?"},
		{array + `Each number from $1$ to $n$ occurs exactly once.`, "1 <= a <= n; a is permutation"},
		{array + `If $n > 5$, then the numbers are distinct.`, "1 <= a <= n; ?"},
		{array + `It is guaranteed that the given numbers form a permutation.`, "1 <= a <= n; a is permutation"},
		{array + `City $1$ is Turku, and city $n$ is Oulu.`, "1 <= a <= n"},
		{array + `Adjacent numbers are distinct.`, "1 <= a <= n; ?"},
		{array + `It is not guaranteed that the numbers are distinct.`, "1 <= a <= n"},
		{strings.TrimSuffix(array, ". ") + `, which are powers of $2$.`, "1 <= a <= n; ?"},
		{strings.TrimSuffix(array, ". ") + `, forming a progression.`, "1 <= a <= n; ?"},
		{array + `The total amount of balls is odd.`, "1 <= a <= n; ?"},
		{strings.TrimSuffix(count, ". ") + ` — the length of $x$.`, "2 <= n <= 50"},
		{array + `The line ends with $1$.`, "1 <= a <= n; ?"},
		{count + `Each of the next $n$ lines contains two integers $x$ and $y$ ($1 \le x$, $y \le 9$). ` +
			`All points are distinct.`, "1 <= x, y <= 9; x y is distinct"},
		{array + `Note that the numbers may repeat.`, "1 <= a <= n"},
		{array + `All the numbers are different.`, "1 <= a <= n; a is distinct"},
		{array + `It is guaranteed that the array can be sorted.`, "1 <= a <= n; ?"},
		{array + `At least one of them is even.`, "1 <= a <= n; ?"},
		{"You are given a permutation $a$.\n\n" + array, "1 <= a <= n; a is permutation"},
		{"A string $s$ of even length $n$ consists of 'a' and 'b'.\n\n" + count + `The second line contains the ` +
			`string $s$ of length $n$, consisting of 'a' and 'b'.`, "n is even; s: [ab]{n}"},
		{"Ann has a permutation $p$, which she hides.\n\n" + array, "1 <= a <= n"},
		{"You are given an array $a$. Choose $n$ with $n \\le 5$, and make $a$ sorted.\n\n" + array, "1 <= a <= n"},
		{"There are $n$ towers. No two towers have the same height.\n\n" + array, "1 <= a <= n; ?"},
		{"Find the pair. It is guaranteed that it exists.\n\n" + array, "1 <= a <= n; ?"},
	} {
		got := strings.TrimPrefix(strings.Join(outcome(t, c.text), "; "), "2 <= n <= 50; ")
		if got != c.want {
			t.Errorf("%s\n got %s\nwant %s", c.text, got, c.want)
		}
	}
}

func TestOnlyMeaningsMayHaveUnknownWords(t *testing.T) {
	const array = "## Input\n\nThe first line contains an integer $n$ ($1 \\le n \\le 9$). " +
		`The second line contains $n$ integers $a_1, \dots, a_n$ ($1 \le a_i \le 99$)`
	const russian = "## Входные данные\n\nВ первой строке дано число $n$ ($1 \\le n \\le 9$). " +
		`Во второй строке даны $n$ целых чисел $a_1, \dots, a_n$ ($1 \le a_i \le 99$)`
	const single = "## Input\n\nThe only line contains an integer $n$ ($1 \\le n \\le 99$)"
	const word = "## Input\n\nThe only line contains a binary string $s$ ($1 \\le |s| \\le 9$)"
	promises := []string{
		array + `, each a power of two.`,
		array + `, free of squares.`,
		array + ` taken from the Fibonacci sequence.`,
		array + `, where each $a_i$ is a factorial.`,
		array + ` — the heights, each a Fibonacci number.`,
		array + ` — the heights, which are triangular.`,
		array + `. The numbers are Fibonacci numbers.`,
		array + `. $a_i$ is a perfect square.`,
		array + `. The line contains a repeated number.`,
		array + `. The array can be split into two similar parts.`,
		array + `. If $n = 1$, then $a_1$ is $5$.`,
		single + `, a perfect square.`,
		single + `, which is the product of two neighbours.`,
		word + `. The string contains a one.`,
		word + `. The string reads alike from both ends.`,
		russian + `, свободных от квадратов.`,
		russian + `, каждое из которых является степенью двойки.`,
		russian + `. Числа являются числами Фибоначчи.`,
		russian + `. Массив содержит единицу.`,
		array + ` — the heights, listed from the lowest to the highest.`,
		array + ` — the heights (no tower hides another).`,
		array + `. The first tower is the tallest.`,
		array + `. Each test case has a solution.`,
		word + ` — a word without repeated letters.`,
		"You are given an array $a$ whose median is odd.\n\n" + array,
		"You are given a palindromic array $a$.\n\n" + array,
		"You are given an array $a$. It is known that its sum is even.\n\n" + array,
		"You are given an hill $a$ such that $a$ has a peak.\n\n" + array + ".\n\n## Constraints\n\n- $n \\le 9$",
		"Some square of the table was painted.\n\n" + array,
	}
	meanings := []string{
		russian + ` — высоты башен.`,
		russian + `. Числа в строке разделены пробелом.`,
		array + `, the heights of the towers.`,
		array + `, where $a_i$ is the height of a tower.`,
		array + ` denoting the heights of the towers.`,
		array + `. $a_i$ is the height of the $i$-th tower.`,
		array + `. The towers can have equal heights.`,
		single + `, number of towers.`,
	}
	for _, text := range slices.Concat(promises, meanings) {
		if got := outcome(t, text); slices.Contains(got, "?") != slices.Contains(promises, text) {
			t.Errorf("%s\ngives %q", text, got)
		}
	}
}

func TestSumsOverTestCases(t *testing.T) {
	const cases = "## Input\n\nThe first line contains an integer $t$ ($1 \\le t \\le 9$) — the number of tests.\n\n" +
		`The first line of each test case contains two integers $n$ and $m$ ($1 \le n, m \le 9$) — the length of the ` +
		`string and the number of moves. The second line contains a string $s$ consisting of zeros and ones. `
	for promise, want := range map[string]string{
		`The sum of $n$ over all test cases does not exceed $20$.`:                          "sum(n) <= 20",
		`It is guaranteed that the sum of $n \cdot m$ is at most $20$.`:                     "sum(n*m) <= 20",
		`The sum of $n$ and the sum of $m$ over all test cases do not exceed $20$.`:         "sum(n), sum(m) <= 20",
		`The total length of the strings over all test cases doesn’t exceed $2\cdot 10^1$.`: "sum(len(s)) <= 2*10^1",
	} {
		want = "1 <= t <= 9; 1 <= n, m <= 9; " + want + "; s: [01]{n}"
		if got := strings.Join(outcome(t, cases+promise), "; "); got != want {
			t.Errorf("%s\n got %s\nwant %s", promise, got, want)
		}
	}
}

// checkEndings takes the ends of an input section, and what each adds to the outcome of its start.
func checkEndings(t *testing.T, start string, wants map[string]string) {
	t.Helper()
	before := outcome(t, start)
	for ending, want := range wants {
		got := filter(outcome(t, start+ending), func(line string) bool { return !slices.Contains(before, line) })
		if strings.Join(got, "; ") != want {
			t.Errorf("%s\n got %s\nwant %s", ending, strings.Join(got, "; "), want)
		}
	}
}

const nestedCases = `## Input

The first line contains $t$ ($1 \le t \le 9$) — the number of test cases.

The first line of each test case contains two integers $n$ and $m$ ($1 \le n, m \le 9$). `

func TestSumsOfNestedLists(t *testing.T) {
	const ofAll, ofEach = "sum(sum(len(s))) <= 20", "sum(len(s)) <= 20"
	const grid = "Each of the next $n$ lines contains a binary string of length $m$. "
	checkEndings(t, nestedCases+grid, map[string]string{
		`The total length of the strings over all test cases is at most $20$.`:   ofAll,
		`The total length of the strings is at most $20$ over all test cases.`:   ofAll,
		`Over all test cases, the total length of the strings is at most $20$.`:  ofAll,
		`The total length of all codes per test does not exceed $20$ letters.`:   ofAll,
		`The total length of the strings in each test case is at most $20$.`:     ofEach,
		`The total length of the strings is at most $20$.`:                       ofEach,
		`The sum of $nm$ over all test cases is at most $20$.`:                   "sum(n*m) <= 20",
		`It is guarantied that the sum of $n$ by all data sets is at most $20$.`: "sum(n) <= 20",
	})
	checkEndings(t, nestedCases+`The second line contains $n$ integers $a_i$ ($1 \le a_i \le 9$). `, map[string]string{
		`The sum of $a_i$ over all test cases is at most $20$.`:              "sum(sum(a)) <= 20",
		`The sum of $a_i$ over all rooms of all test cases is at most $20$.`: "sum(sum(a)) <= 20",
		`The sum of $a_i$ over all queries is at most $20$.`:                 "sum(a) <= 20",
		`The total length of all arrays in one test is at most $20$.`:        "sum(n) <= 20",
	})
}

func TestBoundsThatLookLikeRemarks(t *testing.T) {
	checkConstraints(t, "$N$ $L$ $R$", `$1 \le N \le 100$`, map[string]string{
		`$1 \le L \le R \le k$`:              "1 <= L <= R; ?",
		`$L$ is given to one decimal place.`: "L is fixed(1)",
	})
	checkConstraints(t, "$N$\n$A_{11}$ $\\ldots$ $A_{1N}$\n$\\vdots$\n$A_{N1}$ $\\ldots$ $A_{NN}$", `$1 \le N \le 9$`,
		map[string]string{`$A_{ij} \ne i$`: "?"})
	checkConstraints(t, list, `$1 \le N \le 100$`, map[string]string{`$K \le A_1 + \cdots A_N$`: "K <= sum(A)"})
}

func TestPromisesInPassing(t *testing.T) {
	const edges = `## Input

The first line contains two integers $n$ and $m$ ($1 \le n, m \le 9$).
Each of the next $m$ lines contains two integers $u$ and $v$ ($1 \le u, v \le n$). `
	checkEndings(t, edges, map[string]string{
		`Some roads may coincide.`:                                   "",
		`Some roads may coincide, but no road leads to the capital.`: "?",
		`Each test case is a map with exactly one dead end.`:         "?",
	})
	for legend, isUnread := range map[string]bool{
		"Ann has a forest with $n$ vertices.":                true,
		"You are given the state of the town after a storm.": true,
		"Ann has a forest with $n$ glades.":                  false,
	} {
		if got := outcome(t, legend+"\n\n"+edges); slices.Contains(got, "?") != isUnread {
			t.Errorf("%s gives %s", legend, got)
		}
	}
	got := outcome(t, "The factorial is a product.\n\n"+withFigure(list, `$N!=K$`))
	if !slices.Contains(got, "?") || slices.Contains(got, "N != K") {
		t.Errorf("a factorial gives %s", got)
	}
}

func TestLengthsInOtherWords(t *testing.T) {
	const start = "## Input\n\nThe first line contains two integers $n$ and $m$ ($1 \\le n, m \\le 9$). "
	for text, want := range map[string]string{
		`The next line contains $n$ strings $s_1, \dots, s_n$, each of length at most $5$.`: "len(s) <= 5",
		`The next line contains a string $s$ of $n$ steps, each either 'U' or 'D'.`:         "s: [DU]{n}",
		`The next line contains a "01-string" $s$ of length $n$.`:                           "s: [01]{n}",
		`The next line contains a 01-string $s$ of length $m$.`:                             "s: [01]{m}",
		`The next line contains an integer $x$, its length $k$ is between $1$ and $50$.`:    "1 <= len(x) <= 50",
		`The next $n$ lines describe the maze. ` +
			`Each of them has length of $m$ and consists only of symbols 'x' and 'o'.`: "s: [ox]{m}",
	} {
		if got := outcome(t, start+text); !slices.Contains(got, want) || slices.Contains(got, "?") {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
	}
	checkConstraints(t, "$S$\n$T$", "$S$ and $T$ consist of digits.", map[string]string{
		`The length of $T$ is at least that of $S$.`: "len(T) >= len(S)",
	})
}

func TestStrokeOfAndOrIsNoLetter(t *testing.T) {
	const start = "## Input\n\nThe first line contains an integer $n$ ($1 \\le n \\le 9$). " +
		"The second line contains a string $s$ of length $n$"
	for _, end := range []string{
		", consisting of the letters 'L' and/or 'R'.",
		". It tells the turns: 'L' and/or 'R' stand for left and right.",
	} {
		if got := outcome(t, start+end); !slices.Contains(got, "s: [LR]{n}") {
			t.Errorf("%s gives %s", end, got)
		}
	}
}

func TestJumbledWordsGiveWholeLines(t *testing.T) {
	parts := strings.Fields(`$N$ $K$ $A_i$ $A_1$ $|A|$ $(A_i,K)$ $A_i\ne{A_j}$ $1<A_1<\dots<A_N$ $K\le10^{99}$ $K=$
		$K=1$ 'a' 'bc' 0 1 5 ( ) , — is are of and or to from between at most least length sum string digits letters
		consisting distinct permutation sorted tree real each all contains exactly not even multiple binary first
		character guaranteed`)
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		text := ""
		for range 1 + random.IntN(9) {
			text += parts[random.IntN(len(parts))] + " "
		}
		for _, line := range outcome(t, withFigure(list, text)) {
			if strings.TrimSpace(line) != line || strings.Contains(line, "  ") {
				t.Errorf("%s gives %q, which lacks a term", text, line)
			}
		}
	}
}
