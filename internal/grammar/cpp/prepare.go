package cpp

import (
	"slices"
	"strings"
)

// draft is a text that the grammar reads well, with each word's place in the code.
type draft struct {
	text   strings.Builder
	starts map[int]int // in the code, by the offset in the text
	ends   map[int]int
	types  map[string]bool
	angles map[int]bool // the tokens around templates' arguments
	casts  map[int]bool // by the offset in the code
	marks  map[int]mark // by the offset in the code
}

// mark is a macro that stands for a statement or for the head of one.
type mark struct {
	kind      string
	expansion tokenList
}

func (d *draft) put(text string, start, end int) {
	d.starts[d.text.Len()] = start
	d.text.WriteString(text)
	d.ends[d.text.Len()] = end
	d.text.WriteByte(' ')
}

// add puts words that the code doesn't have.
func (d *draft) add(words string, at int) {
	for word := range strings.FieldsSeq(words) {
		d.put(word, at, at)
	}
}

var (
	typeWords = strings.Fields("int long short signed unsigned char bool float double void auto const __int128")
	signs     = map[string]string{
		"and": "&&", "or": "||", "not": "!", "xor": "^", "bitand": "&", "bitor": "|", "not_eq": "!=",
	}
	statementWords = strings.Fields("for while if do return break continue switch {")
)

func (d *draft) write(tokens tokenList, uses map[int]use) {
	d.angles = map[int]bool{}
	for i, t := range tokens {
		if t.Is("<") {
			end := templateEnd(tokens, i)
			d.angles[i], d.angles[end] = end > 0, true
		}
	}
	before, after := hints(tokens), map[int]string{} // what to add to a token
	for i := 0; i < len(tokens); i++ {
		t, macro, isMacro := tokens[i], uses[i], uses[i].size > 0
		last := min(i+macro.size, len(tokens)) - 1
		d.add(before[i], t.Start)
		switch body := macro.expansion; {
		case isMacro && len(body) == 0:
			i = last
		case isMacro && isLoopHead(body):
			d.marks[t.Start] = mark{MacroLoop, body}
			d.add("while (", t.Start)
			d.put("m", t.Start, t.End)
			after[last] += " )"
		case isMacro && isStatement(body):
			d.marks[t.Start] = mark{MacroStatement, body}
			d.put("m", t.Start, t.End)
			if !tokens.at(last+1).Is(";", ",") {
				after[last] += " ;"
			}
		case isMacro && isFragment(body), isMacro && macro.size > 1 && d.isType(body[0]) && tokens.at(last+1).IsWord():
			for _, part := range body {
				d.put(spelling(part), t.Start, tokens[last].End)
			}
			i = last
		case d.castEnd(tokens, i) > 0: // the grammar's own cast would take all of (ll)a * b
			i = d.castEnd(tokens, i)
			d.casts[t.Start] = true
			d.put("!", t.Start, tokens[i].End)
		default:
			d.put(d.wordFor(tokens, uses, i), t.Start, t.End)
			if d.mayLookLikeParameters(tokens, i) {
				d.add("0 ,", t.End)
			}
		}
		d.add(after[i], tokens[i].End)
	}
}

// wordFor settles what the grammar can only guess, as it doesn't know which names are types.
func (d *draft) wordFor(tokens tokenList, uses map[int]use, i int) string {
	t, before, next := tokens[i], tokens.at(i-1), tokens.at(i+1)
	isSize := func(i int) bool {
		return tokens.at(i).Is("unsigned", "signed", "long") || uses[i].size == 1 && uses[i].expansion.at(0).Is("long")
	}
	switch {
	case t.Is("<", ">") && !d.angles[i]:
		return t.Text + "="
	case isSize(i) && !t.Is(typeWords...) && (isSize(i-1) || next.Is("int")):
		return "long"
	case t.Is("__int128", "long", "signed", "unsigned") && next.Is("(") && !isSize(i-1), t.Is("__int128"):
		return "int"
	case d.isType(t) && !t.Is(typeWords...) && before.Is("<") && d.angles[i-1] && next.Is(">", ">>", ","):
		return "int"
	case t.Is(typeWords...) && before.Is("(") && next.Is(",") && uses[i-2].size > 1:
		return "t"
	default:
		return spelling(t)
	}
}

// spelling hides capitals, which the grammar takes for a macro that it may skip.
func spelling(t Token) string {
	switch {
	case '0' <= t.Text[0] && t.Text[0] <= '9': // the grammar lacks some suffixes
		return "0"
	case signs[t.Text] != "":
		return signs[t.Text]
	case t.IsWord() && !t.Is("NULL") && (strings.ToLower(t.Text) != t.Text || strings.Contains(t.Text, "$")):
		return "x"
	default:
		return t.Text
	}
}

func (d *draft) isType(t Token) bool { return d.types[t.Text] || t.Is(typeWords...) }

// castEnd returns the index of the bracket that closes a cast, or 0.
func (d *draft) castEnd(tokens tokenList, open int) int {
	before, end := tokens.at(open-1), open+1
	if !tokens[open].Is("(") || before.IsWord() && !before.Is("return", "else") || before.Is("]") {
		return 0
	}
	for d.isType(tokens.at(end)) || tokens.at(end).Is("size_t", "int64_t", "uint64_t") ||
		end > open+1 && tokens.at(end).Is("*") {
		end++
	}
	if end == open+1 || !tokens.at(end).Is(")") || tokens.at(end+1).Is(";", ",", ")", "{", "const", "=", ">", "") {
		return 0
	}
	return end
}

// findTypes notes the names that the code gives to types.
func (d *draft) findTypes(tokens tokenList, uses map[int]use) {
	for i, t := range tokens {
		switch body := uses[i].expansion; {
		case t.Is("struct", "class", "typename", "using"):
			d.types[tokens.at(i+1).Text] = tokens.at(i + 1).IsWord()
		case t.Is("typedef"):
			end := slices.IndexFunc(tokens[i:], func(t Token) bool { return t.Is(";") })
			d.types[tokens.at(i+end-1).Text] = tokens.at(i + end - 1).IsWord()
		case len(body) > 0 && !slices.ContainsFunc(body, func(t Token) bool { return !d.isType(t) }):
			d.types[t.Text] = true
		}
	}
}

// mayLookLikeParameters reports whether a bracket opens arguments such as those of vector<int> a(n);
func (d *draft) mayLookLikeParameters(tokens tokenList, open int) bool {
	before, first := tokens.at(open-2), tokens.at(open+1)
	isDeclared := before.IsWord() && !before.Is("else", "return", "do", "new") || before.Is(">", ">>", ",")
	if !tokens[open].Is("(") || !isDeclared || !tokens.at(open-1).IsWord() || !first.IsWord() || d.isType(first) {
		return false
	}
	end := tokens.closer(open)
	for i := open + 1; i < end-1; i++ {
		isType := tokens[i].IsWord() && signs[tokens[i].Text] == "" || tokens[i].Is(">", ">>")
		if isType && (tokens[i+1].IsWord() || tokens[i+1].Is("&") && tokens[i].Is(">", ">>")) {
			return false
		}
	}
	return tokens.at(end+1).Is(";", ",") && !tokens[open-1].Is("while", "sizeof", "decltype", "return", "static_assert")
}

// templateEnd returns the index of the > that closes a <, or -1 if that is a comparison.
func templateEnd(tokens tokenList, open int) int {
	if tokens.at(open - 1).Is("operator") {
		return -1
	}
	depth, angles := 0, 0
	for i := open; i < len(tokens) && tokens.at(open-1).IsWord(); i++ {
		t := tokens[i]
		depth += t.nesting()
		switch {
		case depth < 0 || t.Is(";", "{") || depth == 0 && t.Is("&&", "||", "and", "or", "?", "==", "!=", "<=", ">="):
			return -1
		case depth == 0 && t.Is("<"):
			angles++
		case depth == 0 && t.Is(">", ">>"):
			angles -= len(t.Text)
		}
		if angles <= 0 {
			return i
		}
	}
	return -1
}

// isLoopHead reports whether the tokens wait for a body, after anything else: int t; cin >> t; while (t--)
func isLoopHead(body tokenList) bool {
	for i := 0; i < len(body); i++ {
		if body[i].Is("for", "while", "if") && !body[0].Is("else") && body.closer(i+1) == len(body)-1 {
			return !body[0].Is("do", "if")
		}
		if body[i].nesting() > 0 {
			i = body.closer(i)
		}
	}
	return false
}

func isStatement(body tokenList) bool {
	depth, hasEnd := 0, false
	for _, t := range body {
		depth += t.nesting()
		hasEnd = hasEnd || depth == 0 && t.Is(";")
	}
	isWhole := len(body) > 2 && body[0].Is(statementWords...) &&
		(!body[0].Is("{") || strings.Contains(body.String(), ";"))
	return depth == 0 && (hasEnd && !body[0].Is("<<") || isWhole)
}

// isFragment reports whether the tokens can't be taken for a name or a call: else if, or << " " <<.
func isFragment(body tokenList) bool {
	depth := 0
	for _, t := range body {
		depth += t.nesting()
	}
	first, last := body[0], body[len(body)-1]
	return depth != 0 || first.Is("<<", ">>", "&&", "||", "%", "==", "!=", ".", "->", "else", "const", "inline",
		"register",
		"static", "for", "while", "if", "return", "break", "continue") || last.Is("<<", ">>", "=", ".")
}
