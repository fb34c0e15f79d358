package cpp

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"upsolve/internal/grammar"
	syntax "upsolve/internal/grammar/cpp"
	"upsolve/internal/judge"
	"upsolve/internal/pattern"
	"upsolve/internal/why/mutant"
)

// edit is one with the way to try it.
type edit struct {
	mutant.Edit
	choices []choice // none if it needs a build of its own
	number  int      // in the schema
	endings int      // of its runs so far, by themselves
	build   func() (judge.Built, error)
	size    int64 // of the array that it makes larger
}

func (e edit) needsBuild() bool { return len(e.choices) == 0 }

// editor gathers a program's edits.
type editor struct {
	*layout
	problem mutant.Program
	edits   []edit
	alike   map[string][]edit // by what they change into what

	space     string // around an operator
	constants []string
	moduli    []string
	strings   []string
	letters   []string
}

// The compiler's time grows with these.
const (
	mostEdits = 1400
	mostBytes = 90_000
)

func newEditor(l *layout, problem mutant.Program) *editor {
	e := &editor{layout: l, problem: problem, alike: map[string][]edit{}}
	e.survey()
	return e
}

// editsOf returns the likeliest first, and how many there is no room for.
func editsOf(l *layout, problem mutant.Program) (edits []edit, leftOut int) {
	if l.mayDoHarm() {
		return nil, 0
	}
	e := newEditor(l, problem)
	for _, definition := range l.live {
		for n := range last(definition).All() {
			if !e.isOffLimits(n) {
				e.editOperators(n)
				e.editValue(n)
				e.editNames(n)
				e.editTexts(n)
				e.addGuards(n)
				e.editCondition(n)
				e.editStatement(n)
			}
		}
	}
	e.editNamedConstants()
	e.editDeclarations()
	e.editAllAlike()
	return e.likeliest()
}

// isOffLimits reports whether a node is in what must stay: a file's opening, a type, or output that nobody judges.
func (e *editor) isOffLimits(n *grammar.Node) bool {
	if n.Child(grammar.Error) != nil || n.Parent.Child(grammar.Error) != nil && !n.Parent.Is("CompoundStatement") {
		return true
	}
	if n.Around("TemplateArgumentList", "AbstractFunctionDeclarator", "LambdaCaptureSpecifier", "SizeofExpression",
		"Decltype") != nil || n.Parent.Is("CaseStatement") && !n.Is(statements...) {
		return true
	}
	simple := n
	if !n.Is(append([]string{"Declaration"}, statements...)...) {
		simple = n.Around(append([]string{"Declaration", "ConditionClause"}, statements...)...)
	}
	if !simple.Is("ExpressionStatement", "Declaration", "ConditionClause", syntax.MacroStatement) {
		return false
	}
	text := e.text(simple)
	if e.Expansions[simple] != nil {
		text = e.text(e.Expansions[simple])
	}
	return pattern.Matches(`\b(f?re?open|f?open|fclose|[io]?fstream|system|sync_with_stdio|cerr|stderr|assert)\b`+
		`|(\.|->) ?tie\b`, text) && !has(simple, "LambdaExpression")
}

// change is an edit of one place within a statement.
func (e *editor) change(kind mutant.Kind, oddness, start, end int, text string) {
	e.changeAll(kind, oddness, mutant.Change{Start: start, End: end, Text: text})
}

func (e *editor) changeAll(kind mutant.Kind, oddness int, changes ...mutant.Change) {
	slices.SortStableFunc(changes, byPlace)
	made := edit{Edit: e.edit(kind, oddness, changes), choices: e.choicesFor(changes)}
	if made.needsBuild() {
		return
	}
	e.edits = append(e.edits, made)
	if c := changes[0]; len(changes) == 1 && oddness <= 30 {
		// A sign must have the same operand after it, and a name the same use.
		n := e.nodeAround(c.Start, c.End)
		switch {
		case strings.HasSuffix(n.Kind, "Op"):
			n = last(n.Parent)
		case n.Is("Identifier") && n.Parent.Child("CompareOp") == nil:
			n = n.Parent
		}
		key := fmt.Sprint(kind, e.code[c.Start:c.End], "→", c.Text, " at ", e.text(n))
		e.alike[key] = append(e.alike[key], made)
	}
}

func (e *editor) edit(kind mutant.Kind, oddness int, changes []mutant.Change) mutant.Edit {
	return mutant.Edit{Kind: kind, Line: e.lineAt(changes[0].Start), Changes: changes, Oddness: min(oddness, 100)}
}

// emulate adds an edit that the schema tries in another way than by its text.
func (e *editor) emulate(kind mutant.Kind, oddness, line int, changes []mutant.Change, choices ...choice) {
	if slices.ContainsFunc(choices, func(c choice) bool { return c.slot == nil }) {
		return
	}
	slices.SortStableFunc(changes, byPlace)
	made := edit{Edit: e.edit(kind, oddness, changes), choices: choices}
	made.Line = cmp.Or(line, made.Line)
	e.edits = append(e.edits, made)
}

// choicesFor puts each change in the smallest slot that it fits. It returns nil if one would need a whole block copied.
func (e *editor) choicesFor(changes []mutant.Change) (choices []choice) {
	var slots []*slot
	for i, c := range changes {
		s := e.slotAround(c.Start, c.End, e.nodeAround(c.Start, c.End))
		if s == nil || s.form == declaration || i > 0 && c.Start < changes[i-1].End || !e.isSmall(s) {
			return nil
		}
		slots = append(slots, s)
	}
	for i, s := range slots {
		isInner := slices.ContainsFunc(slots, func(o *slot) bool { return o != s && isWithin(s.node, o.node) })
		if !isInner && slices.Index(slots, s) == i {
			choices = append(choices, e.copied(s.node, changes))
		}
	}
	return choices
}

func (e *editor) isSmall(s *slot) bool {
	return !has(s.node, "LambdaExpression", "CompoundStatement", "IfStatement") && !s.node.Is(loops...) &&
		!s.node.Is("SwitchStatement") && e.mayCopy(s.node)
}

// copied is a node's text with those of the changes that are in it.
func (e *editor) copied(n *grammar.Node, changes []mutant.Change) choice {
	inner := slices.DeleteFunc(slices.Clone(changes), func(c mutant.Change) bool {
		return c.Start < n.Start || c.End > n.End
	})
	return e.inPlaceOf(n, e.copyOf(n.Start, n.End, inner))
}

// inPlaceOf has no slot if the node can't be replaced.
func (e *editor) inPlaceOf(n *grammar.Node, text string) choice {
	if s := e.slots[n]; s != nil && s.form != declaration && e.mayCopy(n) {
		return choice{slot: s, text: text}
	}
	return choice{}
}

// editAllAlike makes one edit of those that do the same in several places, as a mistake is often pasted.
func (e *editor) editAllAlike() {
	const mostPlaces, oddnessOfMany = 6, 12
	join := func(group []edit) {
		var changes []mutant.Change
		oddness := 0
		for _, one := range group {
			changes, oddness = append(changes, one.Changes[0]), max(oddness, one.Oddness)
		}
		slices.SortFunc(changes, byPlace)
		if changes = slices.Compact(changes); len(changes) > 1 && len(changes) <= mostPlaces {
			e.changeAll(group[0].Kind, oddness+oddnessOfMany+2*len(changes), changes...)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(e.alike)) {
		group := e.alike[key]
		join(group)
		byLine := map[int][]edit{}
		for _, one := range group {
			byLine[one.Line] = append(byLine[one.Line], one)
		}
		for _, line := range slices.Sorted(maps.Keys(byLine)) {
			join(byLine[line])
		}
	}
}

// likeliest drops what is doubled, and what there is no room for. A library's code is the first to go.
func (e *editor) likeliest() (kept []edit, leftOut int) {
	for i := range e.edits {
		n := e.nodeAround(e.edits[i].Changes[0].Start, e.edits[i].Changes[0].End)
		if n.Around("TemplateDeclaration", "NamespaceDefinition") != nil {
			e.edits[i].Oddness = min(e.edits[i].Oddness+20, 100)
		}
	}
	slices.SortStableFunc(e.edits, func(a, b edit) int { return a.Oddness - b.Oddness })
	isSeen, bytes := map[string]bool{e.differenceOf(nil): true}, 0
	for _, one := range e.edits {
		size, difference := 0, e.differenceOf(one.Changes)
		for _, c := range one.choices {
			size += len(c.text)
		}
		switch {
		case isSeen[difference]:
		case len(kept) < mostEdits && bytes+size <= mostBytes:
			isSeen[difference], bytes, kept = true, bytes+size, append(kept, one)
		default:
			leftOut++
		}
	}
	return kept, leftOut
}

// differenceOf is the same for changes that give the same code.
func (e *editor) differenceOf(changes []mutant.Change) string {
	if len(changes) == 0 {
		return ""
	}
	start, end := mutant.LineStart(e.code, changes[0].Start), mutant.LineEnd(e.code, changes[len(changes)-1].End)
	var edited strings.Builder
	at := start
	for _, c := range changes {
		edited.WriteString(e.code[at:c.Start] + c.Text)
		at = c.End
	}
	edited.WriteString(e.code[at:end])
	if edited.String() == e.code[start:end] {
		return ""
	}
	return fmt.Sprint(start, end, strings.ReplaceAll(edited.String(), " ", ""), strings.Count(edited.String(), ` "`))
}
