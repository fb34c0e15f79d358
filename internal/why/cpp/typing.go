package cpp

import (
	"slices"
	"strings"

	"upsolve/internal/grammar"
	"upsolve/internal/pattern"
	"upsolve/internal/why/mutant"
)

// rank says how tightly an expression holds together.
type rank int

const (
	commaRank rank = iota
	assignmentRank
	orRank
	andRank
	_ // |
	_ // ^
	_ // &
	equalityRank
	orderRank
	shiftRank
	sumRank
	productRank
	prefixRank
	atomRank
)

var operatorsByRank = []string{orRank: "|| or", "&& and", "|", "^ xor", "&", "== !=", "< <= > >=", "<< >>", "+ -",
	"* / %"}

func rankOfOperator(operator string) rank {
	return rank(slices.IndexFunc(operatorsByRank, func(operators string) bool { return oneOf(operator, operators) }))
}

func (p *program) rankOf(n *grammar.Node) rank {
	switch n.Kind {
	case "BinaryExpression":
		return rankOfOperator(p.operatorOf(n))
	case "CommaExpression":
		return commaRank
	case "AssignmentExpression", "ConditionalExpression":
		return assignmentRank
	case "UnaryExpression", "CastExpression", "PointerExpression", "UpdateExpression":
		return prefixRank
	default:
		return atomRank
	}
}

// neededAt returns the least rank that can stand in a node's place without brackets.
func (p *program) neededAt(n *grammar.Node) rank {
	switch parent := n.Parent; {
	case parent.Is("BinaryExpression") && parent.Children[0] == n:
		return p.rankOf(parent)
	case parent.Is("BinaryExpression"):
		return p.rankOf(parent) + 1
	case parent.Is("ConditionalExpression") && parent.Children[0] == n:
		return orRank
	case parent.Is("SubscriptExpression", "FieldExpression", "CallExpression") && parent.Children[0] == n:
		return atomRank
	case p.rankOf(parent) == prefixRank:
		return prefixRank
	default:
		return commaRank
	}
}

// operand returns a node's text, in brackets if it has less than a rank.
func (p *program) operand(n *grammar.Node, needed rank) string {
	if p.rankOf(n) < needed {
		return "(" + p.text(n) + ")"
	}
	return p.text(n)
}

// unwrapped returns what is within brackets.
func unwrapped(n *grammar.Node) *grammar.Node {
	for n.Is("ParenthesizedExpression") && len(n.Children) == 3 {
		n = n.Children[1]
	}
	return n
}

// replacement puts an expression of some rank in a node's place.
func (p *program) replacement(n *grammar.Node, text string, r rank) mutant.Change {
	isDoubled := n.Start > 0 && strings.ContainsAny(text[:1], "+-") && p.code[n.Start-1] == text[0]
	if r < p.neededAt(n) || isDoubled {
		text = "(" + text + ")"
	}
	if n.Start > 0 && pattern.Matches(`^\w\w$`, p.code[n.Start-1:n.Start]+text[:1]) { // return(a);
		text = " " + text
	}
	return mutant.Change{Start: n.Start, End: n.End, Text: text}
}

func (e *editor) replace(kind mutant.Kind, oddness int, n *grammar.Node, text string, r rank) {
	e.changeAll(kind, oddness, e.replacement(n, text, r))
}

// retype puts another word in a node's place.
func (e *editor) retype(kind mutant.Kind, oddness int, n *grammar.Node, text string) {
	e.changeAll(kind, oddness, swapOf(n, text))
}

func swapOf(n *grammar.Node, text string) mutant.Change {
	return mutant.Change{Start: n.Start, End: n.End, Text: text}
}

// extend puts an operator and an operand after an expression.
func (e *editor) extend(kind mutant.Kind, oddness int, n *grammar.Node, operator, other string) {
	r := rankOfOperator(operator)
	e.replace(kind, oddness, n, e.joined(e.operand(n, r), operator, other), r)
}

// joined spaces an operator as the program does.
func (e *editor) joined(left, operator, right string) string {
	space := e.space
	if operator == "&&" || operator == "||" || operator[len(operator)-1] == right[0] {
		space = " "
	}
	return left + space + operator + space + right
}

func (e *editor) called(function string, arguments ...string) string {
	return function + "(" + strings.Join(arguments, ","+e.space) + ")"
}

// includes reports whether the program has one of some headers, or all of them.
func (p *program) includes(headers string) bool {
	return pattern.Matches(`#\s*include\s*[<"]\s*(bits/stdc\+\+|c?(`+headers+`))`, p.code)
}

// library returns the name by which the program can call a function of the standard library, or "".
func (e *editor) library(name string) string {
	switch {
	case e.Macros[name] != nil && e.Macros[name].IsFunction:
		return name
	case e.named[name] != nil:
		return ""
	case e.functions[name] != nil && oneOf(name, "min max abs"):
		return name
	case e.isTaken(name), e.isC && name != "abs":
		return ""
	case name == "abs" && !e.includes("iostream|algorithm|stdlib|cmath"),
		name != "abs" && !e.includes("iostream|algorithm|vector|queue|set>|map>|string>"):
		return ""
	case e.isC || pattern.Matches(`using\s+namespace\s+std\b`, e.code):
		return name
	default:
		return "std::" + name
	}
}

// longName is what the program calls a long long.
func (e *editor) longName() string {
	for _, name := range strings.Fields("ll LL lint i64 int64 Int") {
		if e.typeNamed(name).is(wide) {
			return name
		}
	}
	return "long long"
}

func (p *program) startsLine(n *grammar.Node) bool {
	return strings.TrimSpace(p.code[mutant.LineStart(p.code, n.Start):n.Start]) == ""
}

// gapBefore returns what parts a statement from a new one like it: a line end with its indentation, or a space.
func (p *program) gapBefore(n *grammar.Node) string {
	if !p.startsLine(n) {
		return " "
	}
	return "\n" + p.code[mutant.LineStart(p.code, n.Start):n.Start]
}

// endOf returns where a statement can be added after another: past a comment on its line.
func (p *program) endOf(n *grammar.Node) int {
	if end := mutant.LineEnd(p.code, n.End); p.startsLine(n) &&
		strings.HasPrefix(strings.TrimSpace(p.code[n.End:end]), "//") {
		return end
	}
	return n.End
}

// removalOf takes a statement's whole line if it has that to itself.
func (p *program) removalOf(n *grammar.Node) mutant.Change {
	rest := p.code[n.End:mutant.LineEnd(p.code, n.End)]
	if p.startsLine(n) && strings.TrimSpace(rest) == "" {
		end := n.End + strings.IndexByte(p.code[n.End:], '\n') + 1
		return mutant.Change{Start: mutant.LineStart(p.code, n.Start), End: max(end, n.End)}
	}
	return mutant.Change{Start: n.Start, End: n.End + len(rest) - len(strings.TrimLeft(rest, " \t"))}
}
