package source

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"upsolve/internal/ints"
	"upsolve/internal/language"
)

// garbled is what decoding leaves of a byte that it can't read.
const garbled = string(utf8.RuneError)

// UnreadableLine is ints.UnreadableLine for a file in a language, whose comments don't count.
func UnreadableLine(file []byte, l *language.Language) int {
	line := ints.UnreadableLine(file)
	if line == 0 || l == nil {
		return line
	}
	return GarbledLine(string(ints.Decode(file)), l)
}

// GarbledLine is UnreadableLine for code that has been decoded.
func GarbledLine(code string, l *language.Language) int {
	if !strings.Contains(code, garbled) {
		return 0
	}
	depth := 0 // of brackets
	for at := 0; at < len(code); {
		token, isComment := nextToken(code[at:], l.ID)
		isLong := strings.HasPrefix(token, `"""`) || strings.HasPrefix(token, "'''")
		if isLong && l.ID == language.Python && depth == 0 {
			isComment = standsAlone(code[:at], code[at+len(token):]) && !strings.Contains(code, "__doc__")
		}
		if offset := strings.Index(token, garbled); offset >= 0 && !isComment {
			return 1 + strings.Count(code[:at+offset], "\n")
		}
		switch token {
		case "(", "[", "{":
			depth++
		case ")", "]", "}":
			depth--
		}
		at += len(token)
	}
	return 0
}

// standsAlone reports whether a string is a whole statement, as Python's long comments are.
func standsAlone(before, after string) bool {
	before, after = "\n"+strings.TrimRight(before, " \t"), cmp.Or(strings.TrimLeft(after, " \t"), "\n")
	startsLine := strings.HasSuffix(before, "\n") && !strings.HasSuffix(before, "\\\n")
	return startsLine && (after[0] == '\n' || after[0] == '#')
}
