// Package cpp reads C and C++ as it is written for contests, with macros that the grammar alone can't see through.
package cpp

import (
	"slices"

	"upsolve/internal/grammar"
	"upsolve/internal/language"
)

// The kinds of node that the grammar doesn't have. The first child of each is the macro's use: an Identifier, or a
// CallExpression.
const (
	// MacroLoop is rep(i, n) with its body, which is the last child.
	MacroLoop = "MacroLoop"
	// MacroStatement is a macro that stands for one statement or several, with the semicolon after it if there is one.
	MacroStatement = "MacroStatement"
)

// Source is a program with its tree. That has no comments, no directives, nothing that #if drops at a judge, and no
// macros that stand for nothing. Any other macro is a name or a call, unless it is a piece such as `else if`: all
// nodes of that have the macro's place.
type Source struct {
	// Text is the code, and after it the expansions. Every node's place is in it.
	Text   string
	Root   *grammar.Node
	Tokens []Token // that are compiled, before macros are replaced
	Macros map[string]*Macro
	// Expansions has a CompoundStatement for each MacroLoop and MacroStatement, with what the macro stands for.
	// A loop's body is empty there.
	Expansions map[*grammar.Node]*grammar.Node
}

// Read parses a program. What it can't read is marked as grammar.Error.
func Read(parser grammar.Parser, code string) (*Source, error) {
	tokens, uses, defined := preprocess(Tokens(code))
	d := &draft{types: map[string]bool{}, casts: map[int]bool{}, marks: map[int]mark{}}
	d.findTypes(tokens, uses)
	root, err := d.parse(parser, tokens, uses)
	if err != nil {
		return nil, err
	}
	root.Start, root.End = 0, len(code)
	s := &Source{code + "\n", root, tokens, defined, map[*grammar.Node]*grammar.Node{}}
	return s, s.readExpansions(parser, d)
}

// Expand returns a piece of code with its macros replaced, as they stand at the program's end.
func (s *Source) Expand(code string) []Token { return macros(s.Macros).expand(Tokens(code)) }

func (d *draft) parse(parser grammar.Parser, tokens tokenList, uses map[int]use) (*grammar.Node, error) {
	d.text.Reset()
	d.starts, d.ends = map[int]int{}, map[int]int{}
	d.write(tokens, uses)
	root, err := parser.Parse(language.Cpp, d.text.String())
	if err != nil {
		return nil, err
	}
	d.place(root)
	return root, nil
}

// place gives nodes their places in the code, and drops those that aren't there.
func (d *draft) place(n *grammar.Node) {
	n.Start, n.End = placeOf(n.Start, d.starts, d.ends), placeOf(n.End, d.ends, d.starts)
	n.End = max(n.Start, n.End)
	for _, child := range n.Children {
		d.place(child)
	}
	n.Children = slices.DeleteFunc(n.Children, func(c *grammar.Node) bool {
		return c.Start == c.End && !c.Is(grammar.Error)
	})
	switch kind := d.marks[n.Start].kind; {
	case len(n.Children) == 0:
	case n.Is("ConditionalExpression"):
		liftAssignment(n)
	case n.Is("UnaryExpression") && d.casts[n.Start]:
		n.Kind, n.Children[0].Kind = "CastExpression", "TypeDescriptor"
		n.Children[0].Start++
		n.Children[0].End--
	case kind == MacroLoop && n.Is("WhileStatement") && len(n.Children[0].Children) == 1:
		n.Kind, n.Children[0] = kind, n.Children[0].Children[0]
		n.Children[0].Parent = n
	case kind == MacroStatement && n.Is("ExpressionStatement"):
		n.Kind = kind
	}
}

// liftAssignment mends a = b ? c : d, where the grammar takes a = b for the condition.
func liftAssignment(n *grammar.Node) {
	first := n.Children[0]
	if !first.Is("AssignmentExpression") || len(first.Children) < 2 {
		return
	}
	last := len(first.Children) - 1
	n.Children[0], first.Children[last] = first.Children[last], first
	n.Kind, first.Kind, n.Children, first.Children = first.Kind, n.Kind, first.Children, n.Children
	first.Start, first.End = first.Children[0].Start, n.End
	for _, parent := range []*grammar.Node{n, first} {
		for _, child := range parent.Children {
			child.Parent = parent
		}
	}
	liftAssignment(first)
}

// placeOf looks at the edges of words. The grammar may split one, as it does >>.
func placeOf(offset int, likely, other map[int]int) int {
	for back := 0; back <= offset; back++ {
		for _, edges := range []map[int]int{likely, other} {
			if at, isEdge := edges[offset-back]; isEdge {
				return at + back
			}
		}
	}
	return 0
}

// readExpansions parses each distinct one once.
func (s *Source) readExpansions(parser grammar.Parser, d *draft) error {
	var tokens tokenList
	starts, users := map[string]int{}, map[int][]*grammar.Node{}
	for n := range s.Root.All() {
		if !n.Is(MacroLoop, MacroStatement) {
			continue
		}
		text := "{ " + d.marks[n.Start].expansion.String() + " ; }\n"
		if starts[text] == 0 {
			starts[text] = len(s.Text)
			for _, t := range Tokens(text) {
				tokens = append(tokens, Token{Text: t.Text, Start: len(s.Text) + t.Start, End: len(s.Text) + t.End})
			}
			s.Text += text
		}
		users[starts[text]] = append(users[starts[text]], n)
	}
	if len(tokens) == 0 {
		return nil
	}
	root, err := d.parse(parser, tokens, nil)
	if err != nil {
		return err
	}
	for _, block := range root.Children {
		for _, n := range users[block.Start] {
			s.Expansions[n] = block
		}
	}
	return nil
}
