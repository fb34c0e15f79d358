package document

import (
	"strings"
	"unicode"

	"upsolve/internal/pattern"
)

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

// outsideMarks puts a sign in the place of each formula and each piece of code.
func outsideMarks(text string) string {
	if !strings.ContainsAny(text, "$`") {
		return text
	}
	return pattern.Compiled(marked).ReplaceAllString(text, "¤")
}

const marked = `\\\$|\$(?:\\.|[^$\\])+\$|` + "``.+?``|`[^`]+`"

// wordCount counts what looks like the words of a language, and not like names or data.
func wordCount(text string) (count int) {
	for field := range strings.FieldsSeq(outsideMarks(text)) {
		letters := []rune(strings.Trim(field, `.,:;!?()"*`))
		isOther := func(r rune) bool { return !unicode.IsLower(r) }
		if len(letters) > 1 && unicode.IsLetter(letters[0]) && !strings.ContainsFunc(string(letters[1:]), isOther) {
			count++
		}
	}
	return count
}

func endsSentence(text string) bool {
	return strings.ContainsAny(text[max(len(text)-1, 0):], ".:!?;") && !strings.HasSuffix(text, "..")
}

// isProse tells a sentence, or a line of one, from a title, a sample and a picture of the input.
func isProse(text string) bool {
	words := wordCount(text)
	return words >= 4 || words >= 1 && endsSentence(text) && strings.Contains(text, " ")
}
