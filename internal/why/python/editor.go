package python

import (
	"slices"
	"strings"

	"upsolve/internal/why/mutant"
)

// editor makes a program's edits. Their oddness goes by how often students' fixes are of the same sort:
// ten more is about half as likely.
type editor struct {
	code    string
	root    *node
	problem mutant.Program
	seen    observed

	lineStarts []int
	variables  []*variable
	named      map[string][]*variable
	values     []*node            // all the expressions that may be edited, whether they were reached or not
	copies     map[string][]*node // of those, by their text
	usual      style

	style    style // of the statement that is being edited
	handicap int   // the oddness of any edit there
	edits    []mutant.Edit
}

// mostSites bounds the work on a very long program.
const mostSites = 3000

func editsOf(program mutant.Program, root *node, seen observed) []mutant.Edit {
	dropComments(root)
	regroup(root)
	e := &editor{code: program.Code, root: root, problem: program, seen: seen, named: map[string][]*variable{}}
	at := 0
	for line := range strings.Lines(e.code) {
		e.lineStarts = append(e.lineStarts, at)
		at += len(line)
	}
	e.usual = e.styleOf(root, style{" ", " ", ", "})
	e.findVariables()
	var statements []*node
	e.collect(root, &statements)
	e.copies = map[string][]*node{}
	for _, n := range e.values {
		e.copies[e.text(n)] = append(e.copies[e.text(n)], n)
	}

	// The end of a program is its own part, and the start is its template.
	reached := slices.DeleteFunc(slices.Clone(e.values), func(n *node) bool { return !e.isReached(n) })
	for _, n := range reached[max(0, len(reached)-mostSites):] {
		e.enter(n)
		e.editValue(n)
	}
	for _, n := range statements {
		if e.isReached(n) {
			e.enter(n)
			e.editStatement(n)
		}
	}
	e.handicap = 0
	e.respellAll()
	e.handleSmallestCase()
	return e.edits
}

// collect finds what may be edited.
func (e *editor) collect(n *node, statements *[]*node) {
	if n.Is("ImportStatement", "ScopeStatement", "AssertStatement", "RaiseStatement", "TypeDef", "Decorator") ||
		strings.HasSuffix(n.Kind, "Pattern") || isSystemCall(e.code, n) || e.isMainCheck(n) {
		return
	}
	if n.Is("ExpressionStatement") && (last(n).Is("String") || strings.Contains(e.text(n), "stderr")) {
		return // a comment, or a note that no judge reads
	}
	if isStatement(n) {
		// The blocks of a statement that the grammar has misread may still be sound.
		if slices.ContainsFunc(n.Children, func(part *node) bool { return !part.Is("Body") && part.HasError() }) {
			for _, body := range childrenThat(n, func(part *node) bool { return part.Is("Body") }) {
				e.collect(body, statements)
			}
			return
		}
		*statements = append(*statements, n)
	}
	isCalled := n.Parent.Is("CallExpression")
	if isExpression(n) && !isCalled && !isTarget(n) && (!n.Is("VariableName") || isName(n)) {
		e.values = append(e.values, n)
	}
	for _, child := range n.Children {
		e.collect(child, statements)
	}
}

func (e *editor) isMainCheck(n *node) bool {
	return n.Is("BinaryExpression") && e.text(n.Children[0]) == "__name__"
}

func (e *editor) editValue(n *node) {
	switch {
	case n.Is("BinaryExpression"):
		e.editBinary(n)
	case n.Is("UnaryExpression"):
		e.editUnary(n)
	case n.Is("CallExpression"):
		e.editCall(n)
	case n.Is("MemberExpression"):
		e.editMember(n)
	case n.Is("String", "FormatString"):
		e.editText(n)
	case n.Is("Boolean"):
		e.put(mutant.Constant, 22, n, atom(map[string]string{"True": "False", "False": "True"}[e.text(n)]))
	case n.Is("ParenthesizedExpression"):
		e.dropParentheses(n)
		return
	}
	if n.Parent.Is("ExpressionStatement") {
		return
	}
	e.editNumber(n)
	e.shift(n)
	e.useOther(n)
	e.swapParts(n)
	e.wrap(n)
	e.editCondition(n)
}

func (e *editor) line(n *node) int { return e.lineAt(n.Start) }

func (e *editor) lineAt(offset int) int {
	before, _ := slices.BinarySearch(e.lineStarts, offset+1)
	return before
}

func (e *editor) isReached(n *node) bool { return e.seen.lines == nil || e.seen.lines[e.line(n)] }

// enter prepares for the edits of a node.
func (e *editor) enter(n *node) {
	statement := statementOf(n)
	e.style, e.handicap = e.styleOf(statement, e.usual), 0
	if e.readsInput(statement) && !strings.HasPrefix(e.text(statement), "print") {
		e.handicap += 15
	}
	if n.Around("ClassDefinition") != nil {
		e.handicap += 20 // most classes come from libraries
	}
}

// add makes an edit, which blames the line of its first difference.
func (e *editor) add(kind mutant.Kind, oddness int, changes ...mutant.Change) {
	slices.SortFunc(changes, func(a, b mutant.Change) int { return a.Start - b.Start })
	first, same := changes[0], 0
	for same < len(first.Text) && first.Start+same < first.End-1 && first.Text[same] == e.code[first.Start+same] {
		same++
	}
	e.addAt(e.lineAt(first.Start+same), kind, oddness, changes...)
}

func (e *editor) addAt(line int, kind mutant.Kind, oddness int, changes ...mutant.Change) {
	slices.SortStableFunc(changes, func(a, b mutant.Change) int { return a.Start - b.Start })
	for i := 1; i < len(changes); i++ {
		if changes[i].Start < changes[i-1].End {
			return
		}
	}
	oddness = min(100, max(0, oddness+e.handicap))
	e.edits = append(e.edits, mutant.Edit{Kind: kind, Line: line, Changes: changes, Oddness: oddness})
}

// put makes the edit that has an expression in a node's place, unless nobody would write it there.
func (e *editor) put(kind mutant.Kind, oddness int, n *node, x expression) {
	if !e.isAbsurdAt(n, x) {
		e.add(kind, oddness, e.replaced(n, x))
		e.repeat(kind, oddness, n, x)
	}
}

// repeat makes a likely edit in all copies of an expression, those of its line and those of the program.
func (e *editor) repeat(kind mutant.Kind, oddness int, n *node, x expression) {
	const oddest, shortest = 36, 3
	copies := e.copies[e.text(n)]
	if oddness > oddest || len(copies) < 2 || n.Is("VariableName") {
		return
	}
	var inLine, all []mutant.Change
	for _, other := range copies {
		isInLine := e.line(other) == e.line(n)
		if isInLine && other.Start < n.Start || e.isAbsurdAt(other, x) {
			return
		}
		all = append(all, e.replaced(other, x))
		if isInLine {
			inLine = append(inLine, e.replaced(other, x))
		}
	}
	if len(inLine) > 1 {
		e.add(kind, oddness+6, inLine...)
	}
	if n == copies[0] && len(e.text(n)) >= shortest && len(all) <= 4 {
		e.add(kind, oddness+14, all...)
	}
}

func (e *editor) replaced(n *node, x expression) mutant.Change {
	// What needs no parentheses loses those of its place.
	if around := n.Parent; around.Is("ParenthesizedExpression") && x.binds == ofAtom && !isWholeCondition(around) {
		n = around
	}
	return e.retyped(n, x.within(e.needed(n)))
}

func (e *editor) retyped(n *node, text string) mutant.Change { return e.between(n.Start, n.End, text) }

// between keeps the text from running into the words around it, as in `if(a)`.
func (e *editor) between(start, end int, text string) mutant.Change {
	if text != "" && start > 0 && isWordByte(e.code[start-1]) && isWordByte(text[0]) {
		text = " " + text
	}
	if text != "" && end < len(e.code) && isWordByte(e.code[end]) && isWordByte(text[len(text)-1]) {
		text += " "
	}
	return mutant.Change{Start: start, End: end, Text: text}
}

func inserted(at int, text string) mutant.Change {
	return mutant.Change{Start: at, End: at, Text: text}
}

func isWordByte(b byte) bool {
	return b == '_' || b >= '0' && b <= '9' || b >= 'a' && b <= 'z' || b >= 'A' && b <= 'Z' || b >= 0x80
}
