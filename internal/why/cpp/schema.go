package cpp

import (
	"cmp"
	_ "embed"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"upsolve/internal/grammar"
	"upsolve/internal/pattern"
	"upsolve/internal/why/mutant"
)

//go:embed runtime.h
var runtime string

// choice is what an edit has in a slot.
type choice struct {
	slot  *slot
	where where
	text  string
	edit  int // set when the schema is written
}

type where int

const (
	instead where = iota
	before
	after
	firstValue // of a variable that has none; the slot is then that of its declarator
)

// schema writes one program that has many edits, and runs the one that its arguments name.
type schema struct {
	*layout
	choices map[*grammar.Node][]choice
	unset   map[*grammar.Node]*variable // by declarator

	out    strings.Builder
	line   int
	editOn map[int]int // by line
}

const (
	entry = " __up_int __up_frame __attribute__((cleanup(__up_leave))) = __up_enter(); "
	// rubbish is what a variable has before it is set, so that all edits are tried on the same program.
	rubbish = "53535"
)

func writeSchema(l *layout, edits []edit) (code string, editOn map[int]int) {
	s := &schema{layout: l, choices: map[*grammar.Node][]choice{}, unset: map[*grammar.Node]*variable{}, line: 1,
		editOn: map[int]int{}}
	for i, e := range edits {
		for _, c := range e.choices {
			c.edit = i
			s.choices[c.slot.node] = append(s.choices[c.slot.node], c)
		}
	}
	for _, v := range l.unsetVariables() {
		s.unset[v.declarator] = v
	}
	s.put(l.prelude())
	s.write(l.Root)
	return withoutPragmas(s.out.String()), s.editOn
}

// withoutPragmas drops those for speed. They would take seconds over all the copies, or be parted from their loops.
func withoutPragmas(code string) string {
	const pragma = `(?m)^[ \t]*#[ \t]*pragma[ \t]+(GCC[ \t]+)?(optimize|unroll|ivdep|clang loop)\b.*`
	return pattern.Compiled(pragma).ReplaceAllString(code, "")
}

func (l *layout) prelude() string {
	return strings.Replace(runtime, "SITES", strconv.Itoa(l.marks()+1), 1)
}

func (s *schema) put(texts ...string) {
	for _, text := range texts {
		s.out.WriteString(text)
		s.line += strings.Count(text, "\n")
	}
}

// putChoice gives it lines of its own, by which a compiler's messages name it.
func (s *schema) putChoice(c choice, start, end string) {
	s.put("\n")
	first := s.line
	s.put(start, s.lenient(c.text), end)
	for line := first; line <= s.line; line++ {
		s.editOn[line] = c.edit
	}
	s.put("\n")
}

// lenient lets min and max take two types. An edit that mixes them by mistake then costs no second compilation.
func (s *schema) lenient(text string) string {
	for _, name := range []string{"min", "max"} {
		if !s.isC && !s.isTaken(name) && strings.Contains(text, name) {
			text = pattern.Compiled(`(^|[^\w.:>"])(?:std::)?`+name+`\s*\(\s*([^{\s])`).
				ReplaceAllString(text, "${1}__up_"+name+"($2")
		}
	}
	return text
}

// isTaken reports whether the program has a meaning of its own for a name.
func (p *program) isTaken(name string) bool {
	return p.Macros[name] != nil || p.functions[name] != nil || p.named[name] != nil
}

func (s *schema) choicesAt(n *grammar.Node, w where) []choice {
	return slices.DeleteFunc(slices.Clone(s.choices[n]), func(c choice) bool { return c.where != w })
}

func (s *schema) write(n *grammar.Node) {
	slot, condition := s.slots[n], slices.Index(s.conditions, n)
	switch {
	case condition >= 0:
		s.put("((")
		s.writeParts(n)
		s.put(fmt.Sprintf(") ? (__up_at(%d), 1) : (__up_at(%d), 0))", s.markOf(condition)+1, s.markOf(condition)))
	case slot == nil:
		s.writeParts(n)
		if v := s.unset[n]; v != nil && v.valueType.isScalar() {
			s.put(" = ")
			s.writeExpression(s.choicesAt(n, firstValue), "(__typeof__("+v.name+"))", func() { s.put(rubbish) })
		}
	case slot.form == expression && len(s.choices[n]) == 0:
		s.writeParts(n)
	case slot.form == expression:
		s.writeExpression(s.choices[n], slot.cast, func() { s.writeParts(n) })
	case slot.form == declaration:
		s.put(step(slot))
		s.writeAdded(n, before)
		s.writeParts(n)
		s.writeFillings(n)
		s.writeAdded(n, after)
	default:
		s.put("{", entryOf(n), step(slot))
		s.writeAdded(n, before)
		s.writeStatement(n)
		s.writeAdded(n, after)
		s.put("}")
	}
}

func step(s *slot) string { return fmt.Sprintf(" __up_at(%d); ", s.site) }

func entryOf(n *grammar.Node) string {
	if n.Parent.Is(callables...) {
		return entry
	}
	return ""
}

func (s *schema) writeParts(n *grammar.Node) {
	at := n.Start
	for _, child := range n.Children {
		if child.Start >= at && child.End <= n.End {
			s.put(s.code[at:child.Start])
			s.write(child)
			at = child.End
		}
	}
	s.put(s.code[at:n.End])
}

func (s *schema) writeAdded(n *grammar.Node, w where) {
	for _, c := range s.choicesAt(n, w) {
		s.putChoice(c, fmt.Sprintf("if (__up_edit == %d) { ", c.edit), " }")
	}
}

func (s *schema) writeFillings(declaration *grammar.Node) {
	for _, declarator := range declaration.Children {
		if v := s.unset[declarator]; v != nil && v.valueType.is(array) {
			s.put(" __up_spoil((void*)", v.name, ", sizeof ", v.name, "); ")
		}
	}
}

func (s *schema) writeStatement(n *grammar.Node) {
	choices := s.choicesAt(n, instead)
	mayBreak := func(c choice) bool { return strings.Contains(c.text, "break") }
	if len(choices) > 2 && n.Is("ExpressionStatement", "ReturnStatement") && !slices.ContainsFunc(choices, mayBreak) {
		s.put("switch (__up_edit) {")
		for _, c := range choices {
			s.putChoice(c, fmt.Sprintf("case %d: { ", c.edit), " } break;")
		}
		s.put("default: ")
		s.writeParts(n)
		s.put("}")
		return
	}
	for _, c := range choices {
		s.putChoice(c, fmt.Sprintf("if (__up_edit == %d) { ", c.edit), " } else")
	}
	s.put("{")
	s.writeParts(n)
	s.put("}")
}

// writeExpression halves the choices, since a long chain would overflow the stack of a compiler in a browser.
func (s *schema) writeExpression(choices []choice, cast string, writeOwn func()) {
	own := func() {
		s.put(cast, "(")
		writeOwn()
		s.put(")")
	}
	var choose func(choices []choice)
	choose = func(choices []choice) {
		if len(choices) == 1 {
			s.putChoice(choices[0], cast+"(", ")")
			return
		}
		half := len(choices) / 2
		s.put(fmt.Sprintf("(__up_edit < %d ? ", choices[half].edit))
		choose(choices[:half])
		s.put(" : ")
		choose(choices[half:])
		s.put(")")
	}
	if len(choices) == 0 {
		own()
		return
	}
	s.put("(", isAmong(choices), " ? ")
	choose(choices)
	s.put(" : ")
	own()
	s.put(")")
}

// isAmong is a condition that holds for the choices' edits: a look at a text with a 1 for each.
func isAmong(choices []choice) string {
	first := choices[0].edit
	marks := []byte(strings.Repeat("0", choices[len(choices)-1].edit-first+1))
	for _, c := range choices {
		marks[c.edit-first] = '1'
	}
	return fmt.Sprintf(`__up_edit >= %d && __up_edit < %d && "%s"[__up_edit - %[1]d] == '1'`, first, first+len(marks),
		marks)
}

// copyOf returns some bytes of the code with changes. Its loops and functions still count their steps.
func (l *layout) copyOf(start, end int, changes []mutant.Change) string {
	all := slices.Clone(changes)
	isChanged := func(at int) bool {
		return slices.ContainsFunc(changes, func(c mutant.Change) bool { return c.Start < at && at < c.End })
	}
	for _, n := range l.sites {
		isCounted := n.Parent.Is(loops...) || n.Parent.Is(callables...) || n.Is("GotoStatement")
		if isCounted && start < n.Start && n.End <= end && !isChanged(n.Start) && !isChanged(n.End) {
			all = append(all, insertion(n.Start, "{"+entryOf(n)+step(l.slots[n])), insertion(n.End, "}"))
		}
	}
	slices.SortStableFunc(all, byPlace)
	for i := range all {
		all[i].Start, all[i].End = all[i].Start-start, all[i].End-start
	}
	return mutant.Edit{Changes: all}.Apply(l.code[start:end])
}

func insertion(at int, text string) mutant.Change {
	return mutant.Change{Start: at, End: at, Text: text}
}

func byPlace(a, b mutant.Change) int { return cmp.Or(a.Start-b.Start, a.End-b.End) }
