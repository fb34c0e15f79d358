package model

import (
	"strings"
	"unicode/utf8"

	"upsolve/internal/wording"
)

// closest returns the candidate that the word is most likely a slip for, or "".
func closest(word string, candidates []string) (best string) {
	least := min(utf8.RuneCountInString(word)/3, 2) + 1
	for _, candidate := range candidates {
		if d := editDistance([]rune(plainly(word)), []rune(plainly(candidate))); d < least {
			best, least = candidate, d
		}
	}
	return best
}

var cyrillicTwins = strings.NewReplacer(
	"а", "a", "в", "b", "с", "c", "е", "e", "н", "h", "к", "k",
	"м", "m", "о", "o", "р", "p", "т", "t", "х", "x", "у", "y",
)

func plainly(word string) string { return cyrillicTwins.Replace(strings.ToLower(word)) }

func editDistance(a, b []rune) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		diagonal := row[0]
		row[0] = i + 1
		for j := range b {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}

var both wording.Both
