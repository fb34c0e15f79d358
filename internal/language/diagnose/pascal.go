package diagnose

import (
	"regexp"

	"upsolve/internal/language"
	"upsolve/internal/pattern"
	"upsolve/internal/source"
)

// livePascal leaves out the comments, and the usual forms of what is compiled only at home.
func livePascal(code string) string {
	const atHome = `(?is)\{\$(ifndef\s+ONLINE_JUDGE|ifdef\s+(LOCAL|DEBUG|HOME)\w*)\s*\}.*?\{\$(else|endif)[^}]*\}` +
		`|\{\$ifdef\s+ONLINE_JUDGE\s*\}[^{]*\{\$else\s*\}.*?\{\$endif[^}]*\}`
	if !pattern.Matches(`(?i)\{\$define\s+(LOCAL|DEBUG|HOME)`, code) {
		code = pattern.Compiled(atHome).ReplaceAllStringFunc(code, source.LineEndsOf)
	}
	return source.WithoutComments(code, language.Pascal)
}

// PascalUnit returns the name of the unit that the code is, or "" for a program.
func PascalUnit(code string) string {
	return pattern.Find(`(?i)^\s*unit\s+(\w[\w.]*)\s*;`, source.WithoutComments(code, language.Pascal))
}

// PascalUses reports whether the code names a unit in its uses clause.
func PascalUses(code, unit string) bool {
	code = source.WithoutTexts(code, language.Pascal)
	return pattern.Matches(`(?i)\buses\s[^;]*\b`+regexp.QuoteMeta(unit)+`\b`, code)
}

// isOfPascalArray reports whether a range error on a line is surely a mistake: there are only arrays' indexes to
// blame. It may instead be a hash that wraps round, or a look at the zero that follows a string.
func isOfPascalArray(code string, number int) bool {
	plain := Source{Code: source.WithoutTexts(code, language.Pascal)}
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
