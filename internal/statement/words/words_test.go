package words_test

import (
	"strings"
	"testing"

	"upsolve/internal/statement/words"
)

func checkSplits(t *testing.T, cases map[string]string) {
	t.Helper()
	for sentence, want := range cases {
		if got := words.Join(words.Split(sentence)); got != want {
			t.Errorf("%s\n got %s\nwant %s", sentence, got, want)
		}
	}
}

func TestEnglishHasOneSpelling(t *testing.T) {
	checkSplits(t, map[string]string{
		"Two space-separated non-negative integers.":    "2 space separated nonnegative integers",
		"The $i$-th, $j^{th}$, $2$-nd and 3rd testcase": "the $i$ th , $j$ th , second and third test case",
		"It's so, doesn't and can't hurt Bob's dog":     "it is so , does not and can not hurt bob 's dog",
		"$n$ --- size - or $-$ length – ($n > 1$)":      "$n$ — size — or — length — ( $n > 1$ )",
		"'.', \"`#`\", «ab» or $\\texttt{x}$":           "`.` , `#` , `ab` or `x`",
		`from $-1$ to $200\,000$, 1,000,000 or $10^5$`:  "from -1 to 200000 , 1000000 or $10^5$",
	})
}

func TestNumbersOfSeveralWords(t *testing.T) {
	checkSplits(t, map[string]string{
		"twenty-six letters, one two, 10 5": "26 letters , 1 2 , 10 5",
		"two hundred fifty thousand":        "250000",
		"до ста двадцати трёх тысяч":        "to 123000",
		"5 млн или 32 768":                  "5000000 or 32768",
	})
}

func TestRussianReadsAsEnglish(t *testing.T) {
	checkSplits(t, map[string]string{
		"В четвёртой строке файла INPUT.TXT записано $n$.": "fourth line of input contains $n$",
		"В $i$-й строке набора — строка $s$":               "in $i$ th line of test case — string $s$",
		"два целых неотрицательных числа":                  "2 nonnegative integers",
		"по модулю не превышающих 5":                       "not exceeding 5 by absolute value",
		"$n$ строк по $m$ цифр в каждой":                   "$n$ lines , each containing $m$ digits",
		"Никакие два слова не совпадают":                   "all words are distinct",
		"Не гарантируется, что граф связен":                "it is not guaranteed that graph is connected",
		"веса гирь, с гирями":                              "weight of гир , with гир",
	})
}

func BenchmarkOpenQuotes(b *testing.B) {
	sentence := strings.Repeat("« никакие ", 10_000)
	for b.Loop() {
		words.Split(sentence)
	}
}

func FuzzSplit(f *testing.F) {
	for _, seed := range []string{"", "$", `"`, "«", "-", "'", "\xff", "я ^", "$ $-й", "в строке по", "1,000 $\\"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, sentence string) {
		for _, token := range words.Split(sentence) {
			if token.Text == "" && token.Kind != words.Code {
				t.Errorf("%q has an empty token", sentence)
			}
		}
	})
}
