package cpp

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"upsolve/internal/grammar"
	syntax "upsolve/internal/grammar/cpp"
	"upsolve/internal/why/mutant"
)

// editNamedConstants changes what has no slot, where it is defined. The schema does so at each use.
func (e *editor) editNamedConstants() {
	for _, v := range e.variables {
		if v.value == nil || len(v.uses) == 0 || v.declaration.Is("FieldDeclaration") {
			continue
		}
		isFixed := v.isGlobal() || v.isConstant && e.slots[v.value] == nil
		for n := range v.value.All() {
			if isFixed && (n.Is("Number") || n.Is("String", "CharLiteral") && !e.opensFiles()) &&
				e.isConstant(v.value) {
				e.editDefinition(v, n)
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(e.Macros)) {
		if macro := e.Macros[name]; !macro.IsFunction && macroType(macro.Body).isNumber() {
			e.editMacro(macro)
		}
	}
}

func (e *editor) editDefinition(v *variable, literal *grammar.Node) {
	others, kind := e.otherLiterals(literal), mutant.Text
	whole := literal
	if literal.Is("Number") {
		if literal.Parent.Is("UnaryExpression") {
			whole = literal.Parent
		}
		others, kind = e.otherNumbers(e.text(whole), whole), mutant.Constant
	}
	for _, o := range others {
		change := e.replacement(whole, o.text, prefixRank)
		value := e.copyOf(v.value.Start, v.value.End, []mutant.Change{change})
		var choices []choice
		switch {
		case v.valueType.isScalar() && v.isConstant:
			choices = e.substitutions(v.uses, "((__typeof__("+v.name+"))("+value+"))")
		case v.isGlobal() && !v.isConstant && (v.valueType.isScalar() || v.valueType.is(text)):
			choices = e.atStart(v, v.name+" = "+value+";")
		case v.isGlobal() && !v.isConstant && whole.Parent == v.value && v.value.Is("InitializerList") &&
			(v.valueType.item().isScalar() || v.valueType.item().is(text)) && v.valueType.is(array, sequence) &&
			o.oddness < 30 && len(v.value.Children) > 3:
			index := slices.Index(operands(v.value), whole)
			choices = e.atStart(v, v.name+"["+strconv.Itoa(index)+"] = "+o.text+";")
			o.oddness += 15
		}
		if len(choices) > 0 {
			e.emulate(kind, o.oddness, 0, []mutant.Change{change}, choices...)
		}
	}
}

// atStart runs a statement about a global before all of main.
func (e *editor) atStart(v *variable, text string) []choice {
	for _, main := range e.functions["main"] {
		if body := last(main); e.lookUp(v.name, body.Start) == v && e.slots[body] != nil {
			return []choice{{slot: e.slots[body], where: before, text: text}}
		}
	}
	return nil
}

func (e *editor) editMacro(macro *syntax.Macro) {
	var uses []*grammar.Node
	for n := range e.Root.All() {
		if n.Is("Identifier") && e.text(n) == macro.Name.Text {
			uses = append(uses, n)
		}
	}
	start, end := macro.Body[0].Start, macro.Body[len(macro.Body)-1].End
	try := func(kind mutant.Kind, oddness int, change mutant.Change) {
		body := e.code[start:change.Start] + change.Text + e.code[change.End:end]
		if choices := e.substitutions(uses, " "+body+" "); len(choices) > 0 {
			e.emulate(kind, oddness, 0, []mutant.Change{change}, choices...)
		}
	}
	if len(macro.Body) > 2 && !macro.Body[0].Is("(") {
		try(mutant.Operator, 10, mutant.Change{Start: start, End: end, Text: "(" + e.code[start:end] + ")"})
	}
	for _, t := range macro.Body {
		if !isDigit(t.Text[0]) {
			continue
		}
		for _, o := range e.otherNumbers(t.Text, nil) {
			if value, isInteger := integerOf(o.text); isInteger && !literalType(t.Text).is(floating) {
				o.text = itoa(value) // it may meet a %
			}
			if !strings.HasPrefix(o.text, "-") {
				try(mutant.Constant, o.oddness, mutant.Change{Start: t.Start, End: t.End, Text: o.text})
			}
		}
	}
}

// substitutions put a text in place of those uses of a name that are in slots.
func (e *editor) substitutions(uses []*grammar.Node, text string) []choice {
	var changes []mutant.Change
	for _, use := range uses {
		change := swapOf(use, text)
		if use.Around("TemplateArgumentList") == nil && e.choicesFor([]mutant.Change{change}) != nil {
			changes = append(changes, change)
		}
	}
	return e.choicesFor(changes)
}
