package mutant

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"
)

// The alphabets.
const (
	LowerCase = "abcdefghijklmnopqrstuvwxyz"
	UpperCase = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
)

// inLatin replaces the signs and the Cyrillic letters that look like Latin ones.
var inLatin = strings.NewReplacer(strings.Fields("○ o 〇 o ◯ o × x ✕ x − - – - " +
	"\u0430 a \u0441 c \u0435 e \u043e o \u0440 p \u0445 x \u0443 y \u0410 A \u0412 B " +
	"\u0421 C \u0415 E \u041d H \u041a K \u041c M \u041e O \u0420 P \u0422 T \u0425 X")...)

func isForeign(r rune) bool { return r >= utf8.RuneSelf }

// Respelling returns the word, alphabet or row of digits that a text misspells, or "" if there is none.
func Respelling(text string, words []string) string {
	if text == "" || slices.Contains(words, text) {
		return ""
	}
	if latin := inLatin.Replace(text); latin != text && !strings.ContainsFunc(latin, isForeign) {
		return latin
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
