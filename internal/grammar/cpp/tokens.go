package cpp

import (
	"slices"
	"strings"

	"upsolve/internal/pattern"
)

// Token is a word, a number, a literal or a sign.
type Token struct {
	Text       string
	Start, End int

	startsLine bool
}

const tokenPattern = `^(?:` +
	`(?:u8|[LuU])?"(?:\\(?s:.)|[^"\\\n])*"|(?:u8|[LuU])?'(?:\\.|[^'\\\n])+'` +
	`|\.?\d(?:[eEpP][-+]|[\w.]|'\w)*|[\w$\x{80}-\x{10ffff}]+` +
	`|<=>|<<=?|>>=?|\.\.\.|->|::|##|\+\+|--|&&|\|\||[-+*/%&|^<>=!]=|(?s:.))`

// Tokens leaves out spaces and comments.
func Tokens(code string) (tokens []Token) {
	startsLine := true
	for at := len(code) - len(strings.TrimPrefix(code, "\ufeff")); at < len(code); {
		rest := code[at:]
		size := blankAt(rest)
		if size == 0 {
			size = tokenAt(rest)
			tokens = append(tokens, Token{rest[:size], at, at + size, startsLine})
			startsLine = false
		}
		startsLine = startsLine || rest[0] == '\n'
		at += size
	}
	return tokens
}

// blankAt returns the size of the space or the comment that the code starts with.
func blankAt(code string) int {
	switch {
	case code[0] <= ' ':
		return 1
	case strings.HasPrefix(code, "\\\n"), strings.HasPrefix(code, "\\\r\n"):
		return strings.IndexByte(code, '\n') + 1
	case strings.HasPrefix(code, "//"):
		return len(pattern.Compiled(`^(?:\\\r?\n|.)*`).FindString(code))
	case strings.HasPrefix(code, "/*"):
		return through(code, 2, "*/")
	default:
		return 0
	}
}

func tokenAt(code string) int {
	if rest, isRaw := strings.CutPrefix(code, `R"`); isRaw {
		delimiter, _, _ := strings.Cut(rest, "(")
		return through(code, 2, ")"+delimiter+`"`)
	}
	return len(pattern.Compiled(tokenPattern).FindString(code))
}

func through(code string, from int, end string) int {
	if at := strings.Index(code[from:], end); at >= 0 {
		return from + at + len(end)
	}
	return len(code)
}

// IsWord reports whether the token is a name or a keyword.
func (t Token) IsWord() bool {
	if t.Text == "" || strings.ContainsAny(t.Text, `"'`) {
		return false
	}
	c := t.Text[0]
	return c == '_' || c == '$' || c >= 0x80 || 'a' <= c|' ' && c|' ' <= 'z'
}

// Is reports whether the token has one of the texts.
func (t Token) Is(texts ...string) bool { return slices.Contains(texts, t.Text) }

// tokenList can be looked at beyond its ends.
type tokenList []Token

func (l tokenList) at(i int) Token {
	if i < 0 || i >= len(l) {
		return Token{}
	}
	return l[i]
}

// closer returns the index of the bracket that closes one, or len(l).
func (l tokenList) closer(open int) int {
	depth := 0
	for i := open; i < len(l); i++ {
		depth += l[i].nesting()
		if depth == 0 {
			return i
		}
	}
	return len(l)
}

func (t Token) nesting() int {
	switch t.Text {
	case "(", "[", "{":
		return 1
	case ")", "]", "}":
		return -1
	default:
		return 0
	}
}

func (l tokenList) String() string {
	texts := make([]string, len(l))
	for i, t := range l {
		texts[i] = t.Text
	}
	return strings.Join(texts, " ")
}
