package cpp

import (
	"slices"
	"strings"

	"upsolve/internal/grammar"
	syntax "upsolve/internal/grammar/cpp"
)

// class is what can be done with a value.
type class int

const (
	unknown class = iota
	boolean
	character
	narrow // an integer of up to 32 bits
	wide
	floating
	text     // a std::string
	array    // or a pointer
	sequence // has [] and iterators
	adapter  // a set, a queue or a stack
	mapping
	pair
	iterator
	record
	stream
)

// valueType is as much of a type as it takes to keep edits well typed.
type valueType struct {
	class class
	name  string      // the same for the same type
	parts []valueType // a template's arguments, or what an array or an iterator has
}

var (
	boolType   = valueType{class: boolean, name: "bool"}
	charType   = valueType{class: character, name: "char"}
	intType    = valueType{class: narrow, name: "int"}
	longType   = valueType{class: wide, name: "long long"}
	sizeType   = valueType{class: wide, name: "size_t"}
	doubleType = valueType{class: floating, name: "double"}
	stringType = valueType{class: text, name: "string", parts: []valueType{charType}}
)

func (t valueType) is(classes ...class) bool { return slices.Contains(classes, t.class) }
func (t valueType) isInteger() bool          { return t.is(narrow, wide) }
func (t valueType) isNumber() bool           { return t.is(narrow, wide, floating) }
func (t valueType) isScalar() bool           { return t.isNumber() || t.is(boolean, character) }

func (t valueType) part(i int) valueType {
	if i >= len(t.parts) {
		return valueType{}
	}
	return t.parts[i]
}

// item is what a loop over it gets.
func (t valueType) item() valueType {
	if t.is(mapping) {
		return valueType{pair, "entry of " + t.name, t.parts}
	}
	if t.is(text, array, sequence, adapter, iterator) {
		return t.part(0)
	}
	return valueType{}
}

func arrayOf(t valueType) valueType { return valueType{array, t.name + "*", []valueType{t}} }

var classes = map[string]class{
	"int32_t": narrow, "uint32_t": narrow, "int64_t": wide, "uint64_t": wide, "size_t": wide, "__int128": wide,
	"__int128_t": wide, "__int64": wide, "int_fast64_t": wide, "bool": boolean, "pair": pair,
	"vector": sequence, "deque": sequence, "array": sequence, "map": mapping, "unordered_map": mapping,
	"set": adapter, "multiset": adapter, "unordered_set": adapter, "queue": adapter, "stack": adapter,
	"priority_queue": adapter, "list": adapter,
	"ifstream": stream, "ofstream": stream, "istream": stream, "ostream": stream, "stringstream": stream,
}

var (
	primitives = strings.Fields("int long short signed unsigned char float double")
	qualifiers = strings.Fields("const constexpr static inline register volatile typename struct std :: & &&")
)

// alias is a name that the program gives to a type.
type alias struct {
	parameters []string
	words      []string
}

// typeNamed reads a type's text.
func (p *program) typeNamed(code string) valueType { return p.typeOfWords(p.wordsOf(code), 0) }

func (p *program) wordsOf(code string) (words []string) {
	for _, t := range p.Expand(strings.ReplaceAll(code, ">>", "> > ")) {
		if !t.Is(qualifiers...) {
			words = append(words, strings.Fields(strings.ReplaceAll(t.Text, ">>", "> >"))...)
		}
	}
	return words
}

func (p *program) typeOfWords(words []string, depth int) valueType {
	const deepest = 12 // an alias may name itself
	switch {
	case len(words) == 0 || depth > deepest:
		return valueType{}
	case words[len(words)-1] == "*":
		return arrayOf(p.typeOfWords(words[:len(words)-1], depth+1))
	case slices.Contains(primitives, words[0]):
		return primitive(words)
	case len(words) > 1 && words[len(words)-1] != ">":
		return valueType{}
	}
	arguments := templateArguments(words[1:])
	if known, isAlias := p.aliases[words[0]]; isAlias {
		var filled []string
		for _, word := range known.words {
			if at := slices.Index(known.parameters, word); at >= 0 && at < len(arguments) {
				filled = append(filled, arguments[at]...)
			} else {
				filled = append(filled, word)
			}
		}
		return p.typeOfWords(filled, depth+1)
	}
	t := valueType{class: classes[words[0]], name: words[0]}
	switch {
	case p.records[words[0]] != nil:
		return valueType{class: record, name: words[0]}
	case words[0] == "string":
		return stringType
	}
	for _, argument := range arguments {
		t.parts = append(t.parts, p.typeOfWords(argument, depth+1))
		t.name += "<" + t.parts[len(t.parts)-1].name + ">"
	}
	return t
}

func primitive(words []string) valueType {
	name := strings.Join(slices.DeleteFunc(slices.Clone(words), func(w string) bool {
		return w == "int" || w == "signed"
	}), " ")
	switch {
	case strings.Contains(name, "double"), name == "float":
		return valueType{class: floating, name: name}
	case strings.Contains(name, "char"):
		return valueType{class: character, name: name}
	case strings.Contains(name, "long"):
		return valueType{class: wide, name: name}
	case name == "":
		return intType
	default:
		return valueType{class: narrow, name: name}
	}
}

func templateArguments(words []string) (arguments [][]string) {
	depth, start := 0, 1
	for i, word := range words {
		switch word {
		case "<", "(":
			depth++
		case ">", ")":
			depth--
		}
		if (depth == 1 && word == "," || depth == 0 && word == ">") && start <= i {
			arguments, start = append(arguments, words[start:i]), i+1
		}
	}
	return arguments
}

// typeNode returns the part of a declaration that names its type.
func typeNode(declaration *grammar.Node) *grammar.Node {
	return declaration.Child("PrimitiveType", "SizedTypeSpecifier", "TypeIdentifier", "TemplateType",
		"ScopedTypeIdentifier", "StructSpecifier", "auto", "Decltype")
}

func (p *program) declaredType(declaration *grammar.Node) valueType {
	n := typeNode(declaration)
	switch {
	case n == nil:
		return valueType{}
	case n.Is("StructSpecifier"):
		return valueType{class: record, name: p.recordName(n)}
	default:
		return p.typeNamed(p.text(n))
	}
}

// recordName also has one for a struct that only a typedef or a variable names.
func (p *program) recordName(n *grammar.Node) string {
	if name := n.Child("TypeIdentifier"); name != nil {
		return p.text(name)
	}
	return p.text(last(n.Parent))
}

func (p *program) findTypes() {
	for n := range p.Root.All() {
		switch {
		case n.Is("StructSpecifier", "ClassSpecifier") && n.Child("FieldDeclarationList") != nil:
			p.records[p.recordName(n)] = n.Child("FieldDeclarationList")
		case n.Is("TypeDefinition") && typeNode(n) != nil && last(n).Is("TypeIdentifier"):
			words := p.wordsOf(p.text(typeNode(n)))
			if typeNode(n).Is("StructSpecifier") {
				words = []string{p.recordName(typeNode(n))}
			}
			if !slices.Equal(words, []string{p.text(last(n))}) {
				p.aliases[p.text(last(n))] = alias{words: words}
			}
		case n.Is("AliasDeclaration") && len(n.Children) > 2:
			named := alias{words: p.wordsOf(p.text(last(n)))}
			if list := n.Parent.Child("TemplateParameterList"); list != nil {
				for _, parameter := range list.Children {
					if name := parameter.Child("TypeIdentifier"); name != nil {
						named.parameters = append(named.parameters, p.text(name))
					}
				}
			}
			p.aliases[p.text(n.Children[1])] = named
		}
	}
}

// literalType is that of a number as it is written.
func literalType(literal string) valueType {
	lower := strings.ToLower(literal)
	value, _ := integerOf(literal)
	switch {
	case !strings.HasPrefix(lower, "0x") && strings.ContainsAny(lower, ".e"):
		return doubleType
	case strings.Contains(lower, "ul") || strings.Contains(lower, "lu"):
		return valueType{class: wide, name: "unsigned long long"}
	case strings.HasSuffix(lower, "u"):
		return valueType{class: narrow, name: "unsigned"}
	case strings.HasSuffix(lower, "ll"):
		return longType
	case strings.Contains(lower, "l") || value >= 1<<31:
		return valueType{class: wide, name: "long"}
	default:
		return intType
	}
}

// macroType is that of a macro which is made of numbers, or is one text.
func macroType(body []syntax.Token) (t valueType) {
	for _, token := range body {
		switch {
		case strings.HasPrefix(token.Text, `"`):
			return arrayOf(charType)
		case token.Is("long", "ll", "LLONG_MAX"):
			return longType
		case token.Is("int", "INT_MAX"):
			return intType
		case token.IsWord():
			return valueType{}
		case isDigit(token.Text[0]) && t.is(unknown):
			t = literalType(token.Text)
		case isDigit(token.Text[0]):
			t = common(t, literalType(token.Text))
		}
	}
	return t
}

// common is the type of arithmetic on two values.
func common(a, b valueType) valueType {
	switch {
	case !a.isScalar() || !b.isScalar():
		return valueType{}
	case max(a.class, b.class) < narrow:
		return intType
	case a.name == "size_t" && b.is(wide):
		return a
	case b.class > a.class, b.class == a.class && len(b.name) > len(a.name), b.name == "size_t" && a.is(wide):
		return b
	default:
		return a
	}
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
