package paste

import (
	"strings"
	"unicode/utf8"

	"upsolve/internal/pattern"
)

// spans are the formulas and the code of a text. While the rest is worked on, a private character stands for each.
type spans []string

const firstStandIn = 0xF0000

// hide returns a text with stand-ins for its spans, which it brings to the one form.
// Where Codeforces's triple dollars mark the formulas, a single one is only a sign.
func (s *spans) hide(text string, hasTriples bool) string {
	var out strings.Builder
	for text != "" {
		span, length := spanAt(text, hasTriples)
		r, size := utf8.DecodeRuneInString(text)
		switch {
		case length == 0 && r < firstStandIn:
			out.WriteRune(r)
		case span != "" && firstStandIn+len(*s) <= utf8.MaxRune:
			out.WriteRune(firstStandIn + rune(len(*s)))
			*s = append(*s, span)
		}
		text = text[max(length, size):]
	}
	return out.String()
}

// show puts the spans back, with a space between two whose marks would run together.
func (s spans) show(text string) string {
	var out strings.Builder
	previous := ""
	for _, r := range text {
		span := s.of(r)
		if span == "" {
			out.WriteRune(r)
		} else if previous != "" && previous[0] == span[0] && span[0] != '\\' {
			out.WriteByte(' ')
		}
		out.WriteString(span)
		previous = span
	}
	return out.String()
}

// of returns the span that a character stands for, if any.
func (s spans) of(r rune) string {
	if r < firstStandIn || int(r-firstStandIn) >= len(s) {
		return ""
	}
	return s[r-firstStandIn]
}

// spanAt returns the span that a text begins with, and how many bytes it takes there.
func spanAt(text string, hasTriples bool) (span string, length int) {
	if !strings.ContainsRune("`$\\", rune(text[0])) {
		return "", 0
	}
	if strings.HasPrefix(text, `\$`) {
		return `\$`, 2
	}
	for _, mark := range []string{"``", "`"} {
		inner, length := between(text, mark, mark)
		if length > 0 && !strings.Contains(inner, "\n") && !strings.Contains(inner, "$$$") {
			return code(inner), length
		}
	}
	marks := [][2]string{{"$$$$$$", "$$$$$$"}, {"$$$", "$$$"}, {"$$", "$$"}, {"$", "$"}, {`\(`, `\)`}, {`\[`, `\]`}}
	if hasTriples {
		marks = marks[:2]
	}
	for _, mark := range marks {
		inner, length := between(text, mark[0], mark[1])
		isPrice := mark[0] == "$" && pattern.Matches(`^\$\d[^$]* \$\d`, text[:min(length+1, len(text))])
		isEscape := mark[0] == `\[` && !strings.ContainsAny(inner, "\\^_=\n") // of brackets, in Markdown: a\[i\]
		if length > 0 && !isPrice && !isEscape && formula(inner) != "" {
			return formula(unescaped(inner)), length
		}
	}
	if text[0] == '$' {
		return `\$`, 1
	}
	return "", 0
}

// between returns what stands between two marks, in the paragraph that begins with the first.
func between(text, opening, closing string) (inner string, length int) {
	const longest = 3000
	rest, isOpen := strings.CutPrefix(text[:min(len(text), longest)], opening)
	if !isOpen || !strings.Contains(rest, closing) || strings.HasPrefix(rest, opening[:1]) && opening[0] != '\\' {
		return "", 0
	}
	for end := 0; end < len(rest) && !strings.HasPrefix(rest[end:], "\n\n"); end++ {
		if strings.HasPrefix(rest[end:], closing) {
			return rest[:end], len(opening) + end + len(closing)
		}
		if rest[end] == '\\' && opening[0] != '`' {
			end++
		}
	}
	return "", 0
}

// unescaped removes from TeX what converters to Markdown put there.
func unescaped(tex string) string {
	if !strings.Contains(tex, `\text`) && !strings.Contains(tex, `\math`) && !strings.Contains(tex, `\operatorname`) {
		tex = strings.ReplaceAll(tex, `\_`, "_")
	}
	if strings.Contains(tex, `\\`) && !strings.Contains(tex, `\begin`) {
		tex = replace(tex, `\\(\\(?:[a-z]{2}|[,{}]))`, "$1")
	}
	return entities(replaceEach(tex, `\*`, "*", `\<`, "<", `\>`, ">", `\-`, "-", `\[`, "[", `\]`, "]"))
}
