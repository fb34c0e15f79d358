package words_test

import (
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

func TestRussianReadsAsEnglish(t *testing.T) {
	checkSplits(t, map[string]string{
		"В первой строке входного файла INPUT.TXT записаны два натуральных числа.": "first line of input contains " +
			"2 positive integers",
		"В четвёртой строке вводится $i$-е целое число": "fourth line contains $i$ th integer",
	})
}
