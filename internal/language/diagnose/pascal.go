package diagnose

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"upsolve/internal/pattern"
	"upsolve/internal/source"
)

const pascalText = `'[^'\n]*'|//.*|(?s:\{.*?\}|\(\*.*?\*\))`

// withoutPascalComments keeps every line in its place. Directives go too.
func withoutPascalComments(code string) string {
	return pattern.Compiled(pascalText).ReplaceAllStringFunc(code, func(text string) string {
		if text[0] == '\'' {
			return text
		}
		return " " + source.LineEndsOf(text)
	})
}

func withoutPascalTexts(code string) string {
	return pattern.Compiled(`'[^'\n]*'`).ReplaceAllString(withoutPascalComments(code), "''")
}

// livePascal leaves out the comments, and the usual forms of what is compiled only at home.
func livePascal(code string) string {
	const atHome = `(?is)\{\$(ifndef\s+ONLINE_JUDGE|ifdef\s+(LOCAL|DEBUG|HOME)\w*)\s*\}.*?\{\$(else|endif)[^}]*\}` +
		`|\{\$ifdef\s+ONLINE_JUDGE\s*\}[^{]*\{\$else\s*\}.*?\{\$endif[^}]*\}`
	if !pattern.Matches(`(?i)\{\$define\s+(LOCAL|DEBUG|HOME)`, code) {
		code = pattern.Compiled(atHome).ReplaceAllStringFunc(code, source.LineEndsOf)
	}
	return withoutPascalComments(code)
}

// GarbledPascalLine returns the first line at which decoding has lost more than a comment, or 0.
func GarbledPascalLine(code string) int {
	before, _, isGarbled := strings.Cut(withoutPascalComments(code), string(utf8.RuneError))
	if !isGarbled {
		return 0
	}
	return 1 + strings.Count(before, "\n")
}

// PascalUnit returns the name of the unit that the code is, or "" for a program.
func PascalUnit(code string) string {
	return pattern.Find(`(?i)^\s*unit\s+(\w[\w.]*)\s*;`, withoutPascalComments(code))
}

// PascalUses reports whether the code names a unit in its uses clause.
func PascalUses(code, unit string) bool {
	return pattern.Matches(`(?i)\buses\s[^;]*\b`+regexp.QuoteMeta(unit)+`\b`, withoutPascalTexts(code))
}

// isOfPascalArray reports whether a range error on a line is surely a mistake: there are only arrays' indexes to
// blame. It may instead be a hash that wraps round, or a look at the zero that follows a string.
func isOfPascalArray(code string, number int) bool {
	plain := Source{Code: withoutPascalTexts(code)}
	line := plain.Line(number)
	indexed := pattern.Compiled(`(\w+)\s*\[`).FindAllStringSubmatch(line, -1)
	for _, name := range indexed {
		element := pattern.Find(`(?i)\b`+name[1]+`\b[\w\s,]*:\s*array\b([^;]*)`, plain.Code)
		if element == "" || pattern.Matches(`(?i)string`, element) {
			return false
		}
	}
	outside := pattern.Compiled(`\[[^\[\]]*\]|(?i)\bfor\b.*?\bdo\b`).ReplaceAllString(line, "")
	const computes = `(?i)(:=|\w\().*([-+*]|\b(shl|xor|not)\b)|[-+*]=|\b(inc|dec)\b`
	return len(indexed) > 0 && !pattern.Matches(computes, outside)
}
