package python

import (
	"slices"
	"strings"
	"unicode/utf8"

	"upsolve/internal/pattern"
	"upsolve/internal/why/mutant"
)

const mostTexts = 8

// contents returns the bytes between a plain text's quotes.
func (e *editor) contents(n *node) (text string, at span, isPlain bool) {
	whole := e.text(n)
	if !n.Is("String") || len(whole) < 2 || !strings.ContainsAny(whole[:1], `"'`) ||
		strings.HasPrefix(whole, `"""`) || strings.HasPrefix(whole, "'''") {
		return "", span{}, false
	}
	return whole[1 : len(whole)-1], span{n.Start + 1, n.End - 1}, true
}

// quoted uses the program's own quotes.
func (e *editor) quoted(text string) string {
	if strings.Count(e.code, "'") > strings.Count(e.code, `"`) {
		return "'" + text + "'"
	}
	return `"` + text + `"`
}

// words returns those of the problem's that can stand between any quotes.
func (e *editor) words() []string {
	return slices.DeleteFunc(slices.Clone(e.problem.Words), func(word string) bool {
		return strings.ContainsAny(word, "\"'\\\n\r")
	})
}

// inputWords returns those of the failing inputs that aren't numbers.
func (e *editor) inputWords() (words []string) {
	for _, input := range e.problem.Inputs {
		for _, word := range strings.Fields(string(input[:min(len(input), 200)])) {
			if strings.Trim(word, "-0123456789") != "" && !strings.ContainsAny(word, `"'\`) {
				words = append(words, word)
			}
		}
	}
	return words
}

// letters returns those of the answers and of the inputs, where they use few.
func (e *editor) letters() (letters []string) {
	for _, words := range [][]string{e.words(), e.inputWords()} {
		used := slices.Compact(slices.Sorted(strings.SplitSeq(strings.Join(words, ""), "")))
		if len(used) <= 4 {
			letters = append(letters, used...)
		}
	}
	return letters
}

func (e *editor) editText(n *node) {
	e.editPrecision(n)
	e.editFields(n)
	text, at, isPlain := e.contents(n)
	if !isPlain {
		return
	}
	if e.isArgumentOf(n, "input") {
		e.add(mutant.Text, -e.handicap, e.retyped(n, "")) // a prompt
		return
	}
	put := func(oddness int, other string) {
		if !e.isAbsurdAt(n, expression{e.code[n.Start:at.start] + other + e.code[at.end:n.End], ofAtom, n}) {
			e.add(mutant.Text, oddness, mutant.Change{Start: at.start, End: at.end, Text: other})
		}
	}
	e.readInstead(n, "input()")
	words := e.words()
	if meant := mutant.Respelling(text, words); meant != "" {
		put(0, meant)
	}
	isCompared := e.isComparison(n.Parent)
	if meant := mutant.Respelling(text, e.inputWords()); meant != "" && len(text) > 1 {
		put(24, meant)
	}
	for _, alphabet := range []string{mutant.LowerCase, mutant.UpperCase} {
		if len(text) > 3 && strings.HasPrefix(alphabet, text) {
			put(15, alphabet)
		}
	}
	if utf8.RuneCountInString(text) <= 1 && !n.Parent.Is("MemberExpression") {
		for _, letter := range e.letters() {
			put(38, letter)
		}
	}
	if strings.TrimSpace(strings.ReplaceAll(text, `\n`, "")) == "" || n.Parent.Is("MemberExpression") {
		for _, separator := range []string{"", " ", `\n`} {
			put(25, separator)
		}
		return
	}
	isWord := slices.Contains(words, text)
	for _, word := range words[:min(len(words), mostTexts)] {
		put(20+oddIf(isCompared, 14)+oddIf(isWord, 4)+oddIf(len(words) > 3, 8), word)
	}
	for _, other := range e.ownTexts(n) {
		put(32+oddIf(len(other) != len(text), 8), other)
	}
	if isWord {
		return
	}
	put(38, strings.ToLower(text))
	put(38, strings.ToUpper(text))
	put(38, strings.ToUpper(text[:1])+strings.ToLower(text[1:]))
	put(42, "")
	if letters := []rune(text); len(letters) > 1 && len(letters) <= 12 && !strings.Contains(text, `\`) {
		for i := range letters {
			put(46, string(letters[:i])+string(letters[i+1:]))
		}
		put(50, text+string(letters[len(letters)-1]))
	}
}

// ownTexts returns the program's others, the nearest first.
func (e *editor) ownTexts(at *node) (texts []string) {
	others := slices.DeleteFunc(slices.Clone(e.values), func(n *node) bool { return !n.Is("String") || n == at })
	away := func(n *node) int { return max(n.Start-at.Start, at.Start-n.Start) }
	slices.SortStableFunc(others, func(a, b *node) int { return away(a) - away(b) })
	for _, n := range others {
		text, _, _ := e.contents(n)
		if strings.TrimSpace(text) != "" && !strings.ContainsAny(text, `"'\`) && !slices.Contains(texts, text) {
			texts = append(texts, text)
		}
	}
	return texts[:min(len(texts), mostTexts)]
}

// editPrecision changes the digits of a format such as %.3f.
func (e *editor) editPrecision(n *node) {
	for _, found := range pattern.Compiled(`[%:]\d*\.(\d+)f`).FindAllStringSubmatchIndex(e.text(n), -1) {
		for _, digits := range []string{"10", "3", "2", "1", "0"} {
			e.add(mutant.Constant, 30, mutant.Change{Start: n.Start + found[2], End: n.Start + found[3], Text: digits})
		}
	}
}

// editFields gives the numbers of an f-string leading zeros, or so many digits after the point.
func (e *editor) editFields(n *node) {
	var padded []mutant.Change
	for _, field := range childrenThat(n, func(part *node) bool { return part.Is("FormatReplacement") }) {
		end := field.End - 1
		if format := field.Child("FormatSpec"); format != nil {
			if pattern.Matches(`\.\d+$`, e.text(format)) {
				e.add(mutant.Text, 8, inserted(end, "f"))
			}
			continue
		}
		for _, format := range formatsOf(e.typeOf(field.Children[1])) {
			e.add(mutant.Text, format.oddness-20, inserted(end, ":"+format.text))
		}
		padded = append(padded, inserted(end, ":02"))
	}
	if len(padded) > 1 {
		e.add(mutant.Text, 30, padded...)
	}
}

func formatsOf(t valueType) []twin {
	switch {
	case t.is("float"):
		return []twin{{".3f", 24}, {".2f", 26}, {".10f", 26}, {".1f", 32}}
	case t.mayBeNumber():
		return []twin{{"02", 46}, {"03", 52}, {"04", 56}}
	default:
		return nil
	}
}

// respellAll mends all misspelt words at once, such as both YES and NO, and swaps two answers.
func (e *editor) respellAll() {
	var respelt, swapped []mutant.Change
	words := e.words()
	for _, n := range e.values {
		text, at, isPlain := e.contents(n)
		if !isPlain || e.isComparison(n.Parent) {
			continue
		}
		if meant := mutant.Respelling(text, words); meant != "" {
			respelt = append(respelt, mutant.Change{Start: at.start, End: at.end, Text: meant})
		}
		if i := slices.Index(words, text); i >= 0 && len(words) == 2 {
			swapped = append(swapped, mutant.Change{Start: at.start, End: at.end, Text: words[1-i]})
		}
	}
	if len(respelt) > 1 {
		e.add(mutant.Text, 4, respelt...)
	}
	if len(swapped) == 2 {
		e.add(mutant.Text, 30, swapped...)
	}
}
