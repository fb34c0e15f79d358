package source

import (
	"strings"

	"upsolve/internal/pattern"
)

// WithStandardFormats writes %lld for Windows' %I64d, which Linux takes for an int in a field of 64 characters.
func WithStandardFormats(code string) string {
	return replaceTokens(code, func(text string) string {
		if text[0] != '"' {
			return text
		}
		return pattern.Compiled(`%%|%[-+\d]*I64[diouxX]`).ReplaceAllStringFunc(text, func(format string) string {
			return strings.Replace(format, "I64", "ll", 1)
		})
	})
}

// WithWindowsInt64 makes C++'s int64_t a long long. On Linux it is a long, so max(x, 0LL) doesn't compile there.
func WithWindowsInt64(code string) string {
	return replaceTokens(code, func(text string) string {
		// Unlike "long long", a decltype can stand in a cast such as int64_t(x).
		switch strings.TrimPrefix(text, "std::") {
		case "int64_t", "int_fast64_t", "int_least64_t", "intmax_t":
			return "decltype(0LL)"
		case "uint64_t", "uint_fast64_t", "uint_least64_t", "uintmax_t":
			return "decltype(0ULL)"
		default:
			return text
		}
	})
}

func replaceTokens(code string, replace func(text string) string) string {
	var replaced strings.Builder
	copied := 0
	for _, t := range tokensOf(code) {
		replaced.WriteString(code[copied:t.start] + replace(t.text))
		copied = t.start + len(t.text)
	}
	return replaced.String() + code[copied:]
}
