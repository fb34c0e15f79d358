package words

import "strings"

type op int

const (
	opText op = iota
	opStem
	opKind
	opAny
	opGap
	opEnd
	opRow
	opEither
	opRepeat
	opNot
	opCapture
)

// node is a part of a parsed phrase.
type node struct {
	op    op
	kind  Kind
	text  string
	parts []*node

	// first has the initials of the tokens that a match can start with, so that most attempts end at once.
	first      uint64
	mayBeEmpty bool
}

// initial is a bit for the first letter of a text. Letters may share one.
func initial(text string) uint64 {
	if text == "" {
		return 1
	}
	return 1 << (text[0] % 64)
}

func leaf(op op, text string) *node { return &node{op: op, text: text, first: initial(text)} }

func wildcard(op op, kind Kind) *node {
	return &node{op: op, kind: kind, first: ^uint64(0), mayBeEmpty: op == opGap || op == opEnd}
}

func join(op op, parts ...*node) *node {
	if len(parts) == 1 && (op == opRow || op == opEither) {
		return parts[0]
	}
	n := &node{op: op, parts: parts, mayBeEmpty: op != opEither}
	for _, part := range parts {
		switch {
		case op == opEither || op == opRepeat:
			n.first, n.mayBeEmpty = n.first|part.first, n.mayBeEmpty || part.mayBeEmpty
		case op != opNot && n.mayBeEmpty:
			n.first, n.mayBeEmpty = n.first|part.first, part.mayBeEmpty
		}
	}
	return n
}

func optional(n *node) *node { return join(opEither, n, join(opRow)) }

type phraseParser struct {
	grammar      *Grammar
	phrase, rest string
}

func (g *Grammar) parse(phrase string) *node {
	if known, isKnown := g.parsed.Load(phrase); isKnown {
		return known.(*node)
	}
	p := phraseParser{g, phrase, phrase}
	root := p.rows()
	p.require(p.rest == "")
	g.parsed.Store(phrase, root)
	return root
}

func (p *phraseParser) require(holds bool) {
	if !holds {
		panic("malformed phrase: " + p.phrase + "; before: " + p.rest)
	}
}

func (p *phraseParser) skip(prefix string) (found bool) {
	p.rest, found = strings.CutPrefix(p.rest, prefix)
	return found
}

// rows parses "a b | c", up to a closing bracket.
func (p *phraseParser) rows() *node {
	var rows, row []*node
	for {
		p.rest = strings.TrimLeft(p.rest, " \t\n")
		switch {
		case p.rest == "" || p.rest[0] == ')' || p.rest[0] == ']':
			return join(opEither, append(rows, join(opRow, row...))...)
		case p.rest[0] == '|':
			rows, row, p.rest = append(rows, join(opRow, row...)), nil, p.rest[1:]
		default:
			row = append(row, p.item())
		}
	}
}

// item parses "!name:a|b*".
func (p *phraseParser) item() *node {
	if p.skip("!") {
		return join(opNot, p.item())
	}
	after := strings.TrimLeft(p.rest, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789")
	if name := strings.TrimSuffix(p.rest, after); name != "" && strings.HasPrefix(after, ":") {
		p.rest = after[1:]
		capture := join(opCapture, p.item())
		capture.text = name
		return capture
	}
	choices := []*node{p.atom()}
	for p.skip("|") {
		choices = append(choices, p.atom())
	}
	item := join(opEither, choices...)
	switch {
	case p.skip("?"):
		return optional(item)
	case p.skip("*"):
		return join(opRepeat, item)
	case p.skip("+"):
		return join(opRow, item, join(opRepeat, item))
	}
	return item
}

func (p *phraseParser) atom() *node {
	switch {
	case p.skip(`\(`):
		return leaf(opText, "(")
	case p.skip(`\)`):
		return leaf(opText, ")")
	case p.skip("("):
		rows := p.rows()
		p.require(p.skip(")"))
		return rows
	case p.skip("["):
		rows := p.rows()
		p.require(p.skip("]"))
		return optional(rows)
	}
	text := p.rest[:strings.IndexAny(p.rest+" ", " \t\n|()[]?*+")]
	p.require(text != "")
	p.rest = p.rest[len(text):]
	switch text {
	case "%", "#", "$", "@":
		return wildcard(opKind, Kind(strings.Index("%#$@", text)))
	case "_":
		return wildcard(opAny, 0)
	case "...":
		return wildcard(opGap, 0)
	case "END":
		return wildcard(opEnd, 0)
	}
	if text[0] == '<' {
		rule, isRule := p.grammar.Rules[strings.Trim(text, "<>")]
		p.require(isRule)
		return p.grammar.parse(rule)
	}
	if stem, isStem := strings.CutSuffix(text, "~"); isStem {
		return leaf(opStem, stem)
	}
	return leaf(opText, text)
}
