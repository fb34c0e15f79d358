package mutant

import (
	"math"
	"slices"
	"strings"
)

// The alphabets.
const (
	LowerCase = "abcdefghijklmnopqrstuvwxyz"
	UpperCase = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
)

// Respelling returns the word, alphabet or row of digits that a text misspells, or "" if there is none.
func Respelling(text string, words []string) string {
	if text == "" || slices.Contains(words, text) {
		return ""
	}
	best, least := "", math.MaxInt
	for _, word := range slices.Concat(words, []string{LowerCase, UpperCase, "0123456789"}) {
		if word == text {
			return ""
		}
		allowed := (len(word) + 1) / 3
		if max(len(word)-len(text), len(text)-len(word)) > allowed {
			continue
		}
		typos := distance(strings.ToLower(text), strings.ToLower(word))
		if farness := typos + distance(text, word); typos <= allowed && farness < least {
			best, least = word, farness
		}
	}
	return best
}

// distance counts the letters to add, drop or replace, and the neighbours to swap.
func distance(a, b string) int {
	table := make([][]int, len(a)+1)
	for i := range table {
		table[i] = make([]int, len(b)+1)
		for j := range table[i] {
			switch {
			case i == 0 || j == 0:
				table[i][j] = i + j
			case a[i-1] == b[j-1]:
				table[i][j] = table[i-1][j-1]
			case i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1]:
				table[i][j] = 1 + min(table[i-1][j], table[i][j-1], table[i-2][j-2])
			default:
				table[i][j] = 1 + min(table[i-1][j], table[i][j-1], table[i-1][j-1])
			}
		}
	}
	return table[len(a)][len(b)]
}
