package python

import (
	"slices"
	"strings"

	"upsolve/internal/why/mutant"
)

var functionTwins = map[string][]twin{
	"min": {{"max", 18}, {"sum", 50}}, "max": {{"min", 18}, {"sum", 48}, {"len", 52}},
	"sum": {{"max", 40}, {"len", 40}, {"min", 50}}, "len": {{"sum", 52}, {"max", 54}},
	"any": {{"all", 18}}, "all": {{"any", 18}},
	"floor": {{"ceil", 18}, {"round", 35}}, "ceil": {{"floor", 22}},
	"round": {{"int", 25}}, "int": {{"round", 34}, {"float", 44}}, "float": {{"int", 28}},
	"gcd": {{"lcm", 30}}, "lcm": {{"gcd", 30}}, "sqrt": {{"isqrt", 15}},
	"comb": {{"perm", 35}}, "perm": {{"comb", 30}}, "sin": {{"cos", 25}}, "cos": {{"sin", 25}},
	"radians": {{"degrees", 25}}, "degrees": {{"radians", 25}}, "log": {{"log2", 25}, {"log10", 30}},
	"bisect_left": {{"bisect_right", 8}}, "bisect_right": {{"bisect_left", 8}}, "bisect": {{"bisect_left", 10}},
	"permutations":                  {{"combinations", 30}},
	"combinations":                  {{"permutations", 22}, {"combinations_with_replacement", 25}},
	"combinations_with_replacement": {{"combinations", 22}},
	"list":                          {{"sorted", 25}, {"set", 40}},
	"set":                           {{"list", 34}, {"sorted", 38}},
	"sorted":                        {{"list", 38}},
	"reversed":                      {{"sorted", 40}},
	"copy":                          {{"deepcopy", 12}},
}

var methodTwins = map[string][]twin{
	"find": {{"rfind", 20}}, "rfind": {{"find", 20}}, "index": {{"rindex", 35}},
	"pop": {{"popleft", 22}}, "popleft": {{"pop", 24}}, "appendleft": {{"append", 26}}, "append": {{"appendleft", 32}},
	"upper": {{"lower", 25}}, "lower": {{"upper", 25}},
	"isupper": {{"islower", 28}}, "islower": {{"isupper", 28}},
	"startswith": {{"endswith", 25}}, "endswith": {{"startswith", 25}},
	"strip": {{"rstrip", 25}, {"lstrip", 28}}, "lstrip": {{"rstrip", 28}}, "rstrip": {{"lstrip", 35}},
	"keys": {{"values", 25}}, "values": {{"keys", 28}}, "sort": {{"reverse", 40}}, "reverse": {{"sort", 35}},
	"issubset": {{"issuperset", 22}}, "issuperset": {{"issubset", 22}},
	"union": {{"intersection", 30}}, "intersection": {{"union", 30}},
	"rjust": {{"ljust", 25}}, "ljust": {{"rjust", 25}}, "remove": {{"discard", 15}},
}

// builtIn are those of the twins that need no import.
var builtIn = strings.Fields("min max sum len any all round int float list set sorted")

// functionOf returns the f of f() or of a.f(), or "".
func (e *editor) functionOf(n *node) string {
	switch {
	case !n.Is("CallExpression"):
		return ""
	case n.Children[0].Is("VariableName"):
		return e.text(n.Children[0])
	default:
		return propertyOf(e.code, n.Children[0])
	}
}

func isMethodCall(n *node) bool {
	return n.Is("CallExpression") && n.Children[0].Is("MemberExpression")
}

func (e *editor) isArgumentOf(n *node, functions ...string) bool {
	return n.Parent.Is("ArgList") && slices.Contains(functions, e.functionOf(n.Parent.Parent)) &&
		slices.Contains(argumentsOf(n.Parent.Parent), n)
}

func (e *editor) editCall(n *node) {
	e.callTwin(n)
	function, arguments := e.functionOf(n), argumentsOf(n)
	closing := last(last(n)).Start
	switch function {
	case "range":
		e.editRange(n, arguments)
		return
	case "print":
		e.editPrint(n, arguments)
		return
	case "sort", "sorted":
		e.editSort(n)
	case "round":
		if len(arguments) == 1 {
			e.put(mutant.Function, 10, n, e.call("int", e.binary(e.own(arguments[0]), "+", atom("0.5"))))
		}
		if len(arguments) > 0 { // round() takes a half to the even side
			e.put(mutant.Constant, 16, arguments[0], e.binary(e.own(arguments[0]), "+", atom("1e-9")))
		}
	case "enumerate":
		if len(arguments) == 1 {
			e.add(mutant.OffByOne, 24, inserted(closing, e.style.comma+"1"))
		}
	case "pop":
		if len(arguments) == 0 {
			e.add(mutant.Function, 28, inserted(closing, "0"))
		} else {
			e.add(mutant.Function, 30, e.retyped(last(n), "()"))
		}
	case "readline":
		e.add(mutant.Function, 10, inserted(n.End, ".strip()"))
	case "input":
		if strings.Contains(e.code, "readline") && !n.Parent.Is("MemberExpression") && !e.isArgumentOf(n, "int") {
			e.add(mutant.Function, 0, inserted(n.End, ".strip()"))
		}
		if isPlainAssignment(n.Parent) {
			e.add(mutant.Function, 22, inserted(n.End, ".split()"))
		}
	case "split":
		if numbers := e.call("map", atom("int"), e.own(n)); isPlainAssignment(n.Parent) {
			e.put(mutant.Function, 10, n, e.call("list", numbers))
		} else if n.Parent.Is("AssignStatement") {
			e.put(mutant.Function, 5, n, numbers)
		}
	}
	if !n.Parent.Is("ExpressionStatement") {
		e.unwrap(n, arguments)
	}
}

func (e *editor) callTwin(n *node) {
	name, twins, module := n.Children[0], functionTwins[e.functionOf(n)], ""
	if isMethodCall(n) {
		owner := name.Children[0]
		name, module = last(name), e.text(owner)
		if !owner.Is("VariableName") || e.variableAt(owner) != nil {
			twins = methodTwins[e.functionOf(n)]
		}
		if (e.text(name) == "append" || e.text(name) == "pop") && !e.typeOf(owner).mayBe("deque") {
			return
		}
	}
	arguments := argumentsOf(n)
	readsInteger := e.text(name) == "int" && len(arguments) == 1 && e.typeOf(arguments[0]).is("str")
	for _, other := range twins {
		isForCollection := other.text == "sum" || other.text == "len"
		if isForCollection && len(arguments) > 1 || readsInteger {
			continue
		}
		changes := []mutant.Change{e.retyped(name, other.text)}
		if module == "" && !slices.Contains(builtIn, other.text) {
			changes = append(changes, e.importBeside(e.text(name), other.text)...)
		}
		e.addAt(e.line(name), mutant.Function, other.oddness, changes...)
	}
}

// importBeside adds a name to `from m import other`, unless it is there.
func (e *editor) importBeside(other, name string) []mutant.Change {
	for n := range e.root.All() {
		if e.text(n) != other || n.Around("ImportStatement") == nil || !n.Sibling(-1).Is("import", ",", "(") {
			continue
		}
		if !slices.ContainsFunc(n.Parent.Children, func(word *node) bool { return e.text(word) == name }) {
			return []mutant.Change{inserted(n.End, e.usual.comma+name)}
		}
	}
	return nil
}

// unwrap leaves a call's argument, or the owner of a method.
func (e *editor) unwrap(n *node, arguments []*node) {
	kept := arguments
	if isMethodCall(n) && e.typeOf(n.Children[0].Children[0]).isCollection() {
		kept = []*node{n.Children[0].Children[0]}
	}
	for _, part := range kept {
		isConversion := slices.Contains([]string{"int", "float", "set", "sorted", "reversed", "tuple"}, e.functionOf(n))
		if isConversion || e.typeOf(part).mayReplace(e.typeOf(n)) {
			e.put(mutant.Function, 27+oddIf(len(kept) > 1, 8)+oddIf(e.isConstant(part), 20), n, e.own(part))
		}
	}
}

func (e *editor) editRange(n *node, arguments []*node) {
	if len(arguments) == 0 || len(arguments) != len(childrenThat(last(n), isExpression)) {
		return
	}
	put := func(oddness int, bounds ...expression) {
		e.put(mutant.OffByOne, oddness, n, e.call("range", bounds...))
	}
	first, end := e.own(arguments[0]), arguments[min(1, len(arguments)-1)]
	switch len(arguments) {
	case 1:
		put(18, integer(1), first)
		put(20, integer(1), e.plus(end, 1))
		put(52, integer(0), first, integer(2))
		if outer := loopAround(n); outer.Is("ForStatement") && outer.Children[1].Is("VariableName") {
			put(28, e.plus(outer.Children[1], 1), first)
			put(32, e.own(outer.Children[1]), first)
		}
	case 2:
		put(8+oddIf(!first.is(1), 20), e.own(end))
		put(26, e.plus(first.node, 1), e.plus(end, 1))
		put(28, e.plus(first.node, -1), e.plus(end, -1))
		put(26, e.plus(first.node, -1), e.plus(end, 1))
	default:
		put(40, first, e.own(end))
		put(32, e.plus(first.node, -1), e.plus(end, -1), e.own(arguments[2]))
		put(32, e.plus(first.node, 1), e.plus(end, 1), e.own(arguments[2]))
	}
	if n.Sibling(-1).Is("in") {
		e.put(mutant.Function, 38, n, e.call("reversed", e.own(n)))
	}
}

func (e *editor) editSort(n *node) {
	list := last(n)
	closing, hasKey := last(list).Start, false
	for _, name := range childrenThat(list, func(n *node) bool { return n.Sibling(1).Is("AssignOp") }) {
		hasKey = hasKey || e.text(name) == "key"
		e.add(mutant.Function, 22, withoutItems(name, name.Sibling(2)))
	}
	comma := e.style.comma
	if len(list.Children) == 2 {
		comma = ""
	}
	if !strings.Contains(e.text(list), "reverse") {
		e.add(mutant.Function, 22, inserted(closing, comma+"reverse=True"))
	}
	sorted := n
	if isMethodCall(n) {
		sorted = n.Children[0].Children[0]
	}
	items := valueType(strings.TrimPrefix(string(e.typeOf(sorted)), "list "))
	switch {
	case hasKey:
	case items.is("list", "tuple"):
		for _, key := range []string{"x[1]", "x[0]", "-x[0]", "(-x[0], x[1])", "(x[0], -x[1])"} {
			e.add(mutant.Function, 32, inserted(closing, comma+"key=lambda x: "+key))
		}
	case items.is("str"):
		e.add(mutant.Function, 32, inserted(closing, comma+"key=int"))
		e.add(mutant.Function, 36, inserted(closing, comma+"key=len"))
	}
}

// withoutItems takes some nodes out of a list in brackets, with a comma.
func withoutItems(first, final *node) mutant.Change {
	switch {
	case first.Sibling(-1).Is(","):
		return mutant.Change{Start: first.Sibling(-1).Start, End: final.End}
	case final.Sibling(1).Is(","):
		return mutant.Change{Start: first.Start, End: final.Sibling(2).Start}
	default:
		return mutant.Change{Start: first.Start, End: final.End}
	}
}

func (e *editor) editPrint(n *node, arguments []*node) {
	closing := last(last(n)).Start
	isPlain := last(n).Child("AssignOp") == nil
	for _, argument := range arguments {
		if len(arguments) > 1 {
			e.add(mutant.Removal, 14, withoutItems(argument, argument))
		}
		if printed := e.typeOf(argument); printed.mayBe("list", "tuple", "set", "deque", "map") {
			e.add(mutant.Function, oddIf(printed == "", 30), inserted(argument.Start, "*"))
			if isPlain {
				glued := inserted(closing, e.style.comma+"sep="+e.quoted(""))
				e.add(mutant.Function, 12+oddIf(printed == "", 30), inserted(argument.Start, "*"), glued)
			}
		}
	}
	if star := last(n).Child("*"); star != nil {
		for _, index := range []string{"[0]", "[1]", "[-1]"} {
			item := e.own(star.Sibling(1)).within(ofAtom) + index
			e.add(mutant.Variable, 42, e.between(star.Start, star.Sibling(1).End, item))
		}
	}
	if isPlain && (len(arguments) > 1 || last(n).Child("*") != nil) {
		e.add(mutant.Text, 25, inserted(closing, e.style.comma+"sep="+e.quoted("")))
	}
	if isPlain && len(last(n).Children) > 2 && loopAround(n) != nil {
		e.add(mutant.Text, 40, inserted(closing, e.style.comma+"end="+e.quoted("")))
	}
}
