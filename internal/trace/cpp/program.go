package cpp

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"upsolve/internal/grammar"
	syntax "upsolve/internal/grammar/cpp"
	"upsolve/internal/language"
	"upsolve/internal/pattern"
	"upsolve/internal/trace/wire"
)

// program is the user's code, read.
type program struct {
	*syntax.Source
	code       string
	isC        bool
	outputFile string
	time       time.Duration // after which a run is cut
	lineStarts []int
	typed      map[string]bool // the words of the code as the user has typed it, outside its macros' bodies
	isUsed     map[string]bool // the names that main leads to
}

func read(p wire.Program, code string) (*program, error) {
	code = withoutPragmas(code)
	source, err := syntax.Read(p.Parser, code)
	if err != nil {
		return nil, err
	}
	read := &program{
		Source: source, code: code, isC: p.Language == language.C, outputFile: p.OutputFile,
		time: cmp.Or(p.Time, wire.MaxTime), lineStarts: []int{0}, typed: map[string]bool{},
	}
	for i := range len(code) {
		if code[i] == '\n' {
			read.lineStarts = append(read.lineStarts, i+1)
		}
	}
	for _, t := range syntax.Tokens(withoutDefines(p.Code)) {
		read.typed[t.Text] = true
	}
	read.findUsed()
	return read, nil
}

func (p *program) lineAt(offset int) int {
	line, _ := slices.BinarySearch(p.lineStarts, offset+1)
	return line
}

func (p *program) text(n *grammar.Node) string { return n.Text(p.Text) }

// tokenAt returns the index of the first token that starts at the offset or after it.
func (p *program) tokenAt(offset int) int {
	i, _ := slices.BinarySearchFunc(p.Tokens, offset, func(t syntax.Token, offset int) int { return t.Start - offset })
	return i
}

// token is empty beyond the code's ends.
func (p *program) token(i int) syntax.Token {
	if i < 0 || i >= len(p.Tokens) {
		return syntax.Token{}
	}
	return p.Tokens[i]
}

func (p *program) tokensIn(start, end int) []syntax.Token {
	return p.Tokens[p.tokenAt(start):p.tokenAt(max(start, end))]
}

func (p *program) tokensOf(n *grammar.Node) []syntax.Token { return p.tokensIn(n.Start, n.End) }

// spelled returns a node's text on one line.
func (p *program) spelled(n *grammar.Node, separator string) string {
	var texts []string
	for _, t := range p.tokensOf(n) {
		texts = append(texts, t.Text)
	}
	return strings.Join(texts, separator)
}

func has(tokens []syntax.Token, texts ...string) bool {
	return slices.ContainsFunc(tokens, func(t syntax.Token) bool { return t.Is(texts...) })
}

func count(tokens []syntax.Token, texts ...string) (found int) {
	for _, t := range tokens {
		if t.Is(texts...) {
			found++
		}
	}
	return found
}

// last returns a node's last child that isn't a mistake, or nil.
func last(n *grammar.Node) *grammar.Node {
	for _, child := range slices.Backward(n.Children) {
		if !child.Is(grammar.Error) {
			return child
		}
	}
	return nil
}

// withoutPragmas drops those that are for speed. One for a loop must stand straight before it, and a template that
// was compiled for no target can't inline one that was.
func withoutPragmas(code string) string {
	pragmas := `optimize|unroll|ivdep|loop`
	if !strings.Contains(code, "intrin.h") {
		pragmas += "|target"
	}
	return pattern.Compiled(`(?m)^[ \t]*#[ \t]*pragma[ \t]+(omp|unroll|(GCC|clang)[ \t]+(`+pragmas+`))\b.*[^\\\n]$`).
		ReplaceAllString(code, "")
}

func withoutDefines(code string) string {
	return pattern.Compiled(`(?m)^[ \t]*#[ \t]*define(.*\\\n)*.*`).ReplaceAllString(code, "")
}
