package words

import (
	"slices"
	"strings"
	"sync"
)

// Grammar matches phrases against tokens. A phrase is a row of these, with spaces between them:
//
//	line 2 , —        that word, number or sign; round brackets are \( and \)
//	integer~          a word that starts so
//	$ # @ %           any formula, number, code or word
//	_                 any token
//	...               any tokens, as few as will do
//	END               the end of the tokens
//	<count>           the rule of that name
//	line|row          either; this binds tightest, so n:$|# and line|row? are about both
//	(a b | c)         either row; this bar has spaces around it
//	[a b | c]         either row, or nothing
//	x? x* x+          at most once, any number of times, at least once; as many as will do
//	!x                nothing, where x doesn't follow
//	name:x            x, with its tokens kept under that name
//
// A phrase is parsed when it is first used, and a malformed one panics.
type Grammar struct {
	Rules  map[string]string
	parsed sync.Map
}

// Match is where a phrase was found: tokens[Start:End].
type Match struct {
	Start, End int
	tokens     []Token
	captures   []capture
}

type capture struct {
	name       string
	start, end int
}

// Prefix matches a phrase at the start of the tokens, or returns nil.
func (g *Grammar) Prefix(phrase string, tokens []Token) *Match {
	return g.search(phrase, tokens, 0, 0)
}

// Whole matches a phrase against all the tokens, or returns nil.
func (g *Grammar) Whole(phrase string, tokens []Token) *Match {
	return g.search(phrase, tokens, 0, len(tokens))
}

// Find returns the first match of a phrase, or nil.
func (g *Grammar) Find(phrase string, tokens []Token) *Match {
	return g.search(phrase, tokens, len(tokens), 0)
}

// All returns the tokens of each capture of that name.
func (m *Match) All(name string) [][]Token {
	var all [][]Token
	for _, c := range m.captures {
		if c.name == name && c.start < c.end {
			all = append(all, m.tokens[c.start:c.end:c.end])
		}
	}
	return all
}

// Get returns the tokens of all captures of that name, in one row.
func (m *Match) Get(name string) []Token { return slices.Concat(m.All(name)...) }

// Has reports whether a capture of that name holds a token.
func (m *Match) Has(name string) bool { return len(m.All(name)) > 0 }

// Text returns the texts of the captured tokens, with spaces between them.
func (m *Match) Text(name string) string {
	var texts []string
	for _, token := range m.Get(name) {
		texts = append(texts, token.Text)
	}
	return strings.Join(texts, " ")
}

// Rest returns the tokens after the match.
func (m *Match) Rest() []Token { return m.tokens[m.End:] }

// Without returns a copy of the tokens that lacks the matched ones.
func (m *Match) Without() []Token { return slices.Concat(m.tokens[:m.Start], m.Rest()) }

// maxSteps ends a search that backtracks too much, with no match.
const maxSteps = 200_000

type matcher struct {
	tokens   []Token
	captures []capture
	steps    int
}

func (g *Grammar) search(phrase string, tokens []Token, lastStart, leastEnd int) *Match {
	root, m, end := g.parse(phrase), matcher{tokens: tokens}, 0
	accept := func(at int) bool {
		end = at
		return at >= leastEnd && m.steps <= maxSteps
	}
	for start := 0; start <= lastStart; start++ {
		if m.match(root, start, accept) {
			return &Match{start, end, tokens, m.captures}
		}
	}
	return nil
}

// match reports whether a node matches at a token in such a way that the rest of the phrase, next, does too.
func (m *matcher) match(n *node, at int, next func(int) bool) bool {
	m.steps++
	if m.steps > maxSteps || !n.mayBeEmpty && (at == len(m.tokens) || n.first&initial(m.tokens[at].Text) == 0) {
		return false
	}
	switch n.op {
	case opRow:
		return m.row(n.parts, at, next)
	case opEither:
		for _, part := range n.parts {
			if m.match(part, at, next) {
				return true
			}
		}
		return false
	case opRepeat:
		return m.match(n.parts[0], at, func(end int) bool { return end > at && m.match(n, end, next) }) || next(at)
	case opGap:
		return next(at) || at < len(m.tokens) && m.match(n, at+1, next)
	case opEnd:
		return at == len(m.tokens) && next(at)
	case opNot:
		kept := len(m.captures)
		follows := m.match(n.parts[0], at, func(int) bool { return true })
		m.captures = m.captures[:kept]
		return !follows && next(at)
	case opCapture:
		return m.match(n.parts[0], at, func(end int) bool {
			m.captures = append(m.captures, capture{n.text, at, end})
			if next(end) {
				return true
			}
			m.captures = m.captures[:len(m.captures)-1]
			return false
		})
	}
	return n.takes(m.tokens[at]) && next(at+1)
}

func (m *matcher) row(parts []*node, at int, next func(int) bool) bool {
	if len(parts) == 0 {
		return next(at)
	}
	return m.match(parts[0], at, func(end int) bool { return m.row(parts[1:], end, next) })
}

func (n *node) takes(token Token) bool {
	switch n.op {
	case opText:
		return token.Text == n.text && token.Kind != Formula && token.Kind != Code
	case opStem:
		return token.Kind == Word && strings.HasPrefix(token.Text, n.text)
	case opKind:
		return token.Kind == n.kind
	}
	return true
}
