package cpp

import (
	"slices"
	"strconv"
	"strings"

	"upsolve/internal/grammar"
	"upsolve/internal/pattern"
	"upsolve/internal/why/mutant"
)

const conversion = `%[-+ #0]*\d*(\.\d*)?(hh?|ll?|L|I64|z)?[a-zA-Z]`

// opensFiles reports whether a text in a variable may become a file's name.
func (p *program) opensFiles() bool {
	return pattern.Matches(`\b(f?re?open|f?open|[io]?fstream\s+\w+)\s*[({]\s*([^"\s]|"[^"]*"\s*\+)`, p.code)
}

func (e *editor) editTexts(n *grammar.Node) {
	switch {
	case n.Is("String", "CharLiteral") && !n.Parent.Is("ConcatenatedString", "UserDefinedLiteral") && !e.opensFiles():
		if e.isFormat(n) {
			e.editFormat(n)
		}
		for _, o := range e.otherLiterals(n) {
			e.retype(mutant.Text, o.oddness, n, o.text)
		}
	case n.Is("ExpressionStatement") && len(n.Children) == 1 && e.operatorOf(n.Children[0]) == "<<" &&
		e.typeOf(n.Children[0]).is(stream):
		e.editOutput(n.Children[0])
	}
}

func (e *editor) isFormat(n *grammar.Node) bool {
	return n.Is("String") && strings.Contains(e.text(n), "%") && oneOf(e.calleeOf(n.Parent.Parent), "printf scanf")
}

func (e *editor) otherLiterals(n *grammar.Node) (others []other) {
	literal := e.text(n)
	switch {
	case literal[0] == '\'':
		return e.otherLetters(literal)
	case literal[0] != '"' || len(literal) < 2 || e.isFormat(n):
		return nil
	}
	content := literal[1 : len(literal)-1]
	word := strings.TrimSuffix(content, `\n`)
	add := func(oddness int, text string) { others = append(others, other{`"` + text + `"`, oddness}) }
	isBlank, end := strings.TrimSpace(word) == "", content[len(word):]
	if meant := mutant.Respelling(word, e.problem.Words); meant != "" && !strings.ContainsAny(meant, `"\%`) {
		add(2, meant+end)
	}
	for i, meant := range e.problem.Words[:min(len(e.problem.Words), 6)] {
		if !isBlank && !strings.ContainsAny(meant, `"\%`) {
			add(22+i, meant+end)
		}
	}
	if number, err := strconv.ParseInt(word, 10, 64); err == nil {
		for i, near := range []int64{number + 1, number - 1, 0, -1} {
			add(14+10*(i/2), itoa(near)+end)
		}
	}
	for i, text := range e.strings[:min(len(e.strings), 8)] {
		if own := strings.TrimSuffix(strings.Trim(text, `"`), `\n`); strings.TrimSpace(own) != "" && !isBlank {
			add(26+i, own+end)
		}
	}
	switch isPrinted := e.isPrinted(n); {
	case !isPrinted:
	case content == "":
		add(15, " ")
	case isBlank:
		add(25, "")
	case word == content:
		add(22, word+`\n`)
		add(30, word+" ")
	}
	return others
}

func (e *editor) otherLetters(literal string) (others []other) {
	add := func(oddness int, letter string) { others = append(others, other{"'" + letter + "'", oddness}) }
	if len(literal) == 3 && pattern.Matches(`[[:alnum:]]`, literal) {
		letter := literal[1:2]
		add(18, strings.ToUpper(letter))
		add(18, strings.ToLower(letter))
		for _, near := range []string{string(rune(letter[0] + 1)), string(rune(letter[0] - 1))} {
			if pattern.Matches(`[[:alnum:]]`, near) {
				add(24, near)
			}
		}
	}
	if strings.TrimSpace(strings.Trim(literal, `'\n`)) == "" && literal != "'n'" {
		return nil
	}
	for i, letter := range e.letters[:min(len(e.letters), 6)] {
		if !oneOf(letter, `'\n' '\0'`) {
			others = append(others, other{letter, 22 + i})
		}
	}
	// The letters of a small input are the problem's own.
	var seen []byte
	for _, c := range append(slices.Concat(e.problem.Inputs...), strings.Join(e.problem.Words, "")...) {
		if c > ' ' && c < 0x7f && !isDigit(c) && c != '\'' && c != '\\' && !slices.Contains(seen, c) && len(seen) < 5 {
			seen = append(seen, c)
			add(30, string(rune(c)))
		}
	}
	return others
}

// conversions returns the place of each in a format.
func (e *editor) conversions(format *grammar.Node) (found []mutant.Change) {
	for _, at := range pattern.Compiled(`%%|%\*\w+|`+conversion).FindAllStringIndex(e.text(format), -1) {
		if text := e.text(format)[at[0]:at[1]]; text != "%%" && text[1] != '*' {
			found = append(found, mutant.Change{Start: format.Start + at[0], End: format.Start + at[1], Text: text})
		}
	}
	return found
}

// formatFor changes the conversion of the argument of printf or scanf whose type comes from an expression, if any.
func (e *editor) formatFor(n *grammar.Node, letters string) []mutant.Change {
	for n.Parent.Is("ParenthesizedExpression", "PointerExpression", "UnaryExpression") ||
		n.Parent.Is("BinaryExpression") && e.typeOf(n.Parent).is(narrow, floating) ||
		n.Parent.Is("SubscriptExpression") && n.Parent.Children[0] == n ||
		n.Parent.Is("ConditionalExpression") && n.Parent.Children[0] != n {
		n = n.Parent
	}
	if !n.Parent.Is("ArgumentList") || !e.isFormat(operands(n.Parent)[0]) {
		return nil
	}
	conversions, index := e.conversions(operands(n.Parent)[0]), slices.Index(operands(n.Parent), n)-1
	if index < 0 || index >= len(conversions) {
		return nil
	}
	c := conversions[index]
	c.Text = withLetters(c.Text, letters)
	return []mutant.Change{c}
}

func withLetters(conversion, letters string) string {
	start := pattern.Find(`^(%[-+ #0]*\d*(\.\d*)?)`, conversion)
	if !strings.HasSuffix(letters, "f") {
		start, _, _ = strings.Cut(start, ".")
	}
	return start + letters
}

func (e *editor) editFormat(format *grammar.Node) {
	arguments, conversions := operands(format.Parent)[1:], e.conversions(format)
	isInput := e.calleeOf(format.Parent.Parent) == "scanf"
	var mended []mutant.Change
	var bare []string
	for i, c := range conversions[:min(len(conversions), len(arguments))] {
		try := func(oddness int, text string) { e.change(mutant.Text, oddness, c.Start, c.End, text) }
		t := e.typeOf(arguments[i])
		if isInput {
			t = t.item()
		}
		letters := map[string]string{"int": "d", "long long": "lld", "unsigned long long": "llu", "double": "lf",
			"long double": "Lf", "float": "f"}[t.name]
		if letters != "" && !pattern.Matches(`^%[^a-zA-Z]*(`+letters+`|c|I64d)$`, c.Text) &&
			(letters != "lf" || isInput ||
				!strings.HasSuffix(c.Text, "f")) {
			mended = append(mended, mutant.Change{Start: c.Start, End: c.End, Text: withLetters(c.Text, letters)})
			try(4, withLetters(c.Text, letters))
		}
		switch {
		case isInput && c.Text == "%c":
			try(10, " %c")
		case isInput:
		case t.is(floating):
			try(8, "%.10"+strings.TrimPrefix(letters, "l"))
			try(18, "%.0"+strings.TrimPrefix(letters, "l"))
			try(28, "%.2"+strings.TrimPrefix(letters, "l"))
		case t.isInteger():
			try(30, "%02"+strings.TrimLeft(c.Text, "%0123456789"))
		}
		if !isInput {
			try(24, c.Text+" ")
		}
		bare = append(bare, c.Text)
	}
	if len(mended) > 1 {
		e.changeAll(mutant.Text, 5, mended...)
	}
	if literal := e.text(format); !isInput && len(bare) == len(conversions) {
		end := pattern.Find(`((?:\\n)?")$`, literal)
		e.retype(mutant.Text, 14, format, `"`+strings.Join(bare, " ")+end)
		if end == `"` {
			e.retype(mutant.Text, 22, format, strings.TrimSuffix(literal, end)+`\n"`)
		}
	}
}

// editOutput takes cout << a << b.
func (e *editor) editOutput(whole *grammar.Node) {
	n, hasReal := whole, false
	for ; e.operatorOf(n) == "<<"; n = n.Children[0] {
		item, earlier := last(n), n.Children[0]
		hasReal = hasReal || e.typeOf(item).is(floating)
		if earlier.Is("BinaryExpression") || n != whole {
			e.change(mutant.Removal, 34, earlier.End, n.End, "")
		}
		if earlier.Is("BinaryExpression") && earlier.Children[0].Is("BinaryExpression") {
			if first := last(earlier.Children[0]); e.typeOf(item).isNumber() && !first.Is("CharLiteral") {
				e.exchange(26, first, item)
			}
		}
		isBeforeNumber := n.Parent.Is("BinaryExpression") && e.typeOf(last(n.Parent)).isNumber()
		if e.typeOf(item).isNumber() && (n == whole || isBeforeNumber) {
			e.retype(mutant.Text, 20, item, e.joined(e.text(item), "<<", `" "`))
		}
	}
	precision, hasHeader := e.library("setprecision"), e.includes("iomanip")
	if !hasReal || precision == "" || strings.Contains(e.text(whole), "fixed") || e.isTaken("fixed") {
		return
	}
	fixed := e.joined(e.text(n), "<<", e.library("fixed"))
	e.retype(mutant.Text, 16, n, fixed)
	if hasHeader {
		e.retype(mutant.Text, 6, n, e.joined(fixed, "<<", precision+"(10)"))
		e.retype(mutant.Text, 22, n, e.joined(fixed, "<<", precision+"(0)"))
	}
}
