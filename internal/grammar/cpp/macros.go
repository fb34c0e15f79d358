package cpp

import (
	"slices"
	"strconv"
	"strings"
)

// Macro is a #define.
type Macro struct {
	Name       Token
	IsFunction bool
	Parameters []string // the last may be __VA_ARGS__
	Body       []Token

	isVariadic bool
}

type macros map[string]*Macro

func (m macros) define(line tokenList) {
	macro := &Macro{Name: line[0], Body: line[1:]}
	if line.at(1).Is("(") && line[1].Start == line[0].End {
		end := min(line.closer(1), len(line)-1)
		macro.IsFunction, macro.Body, macro.isVariadic = true, line[end+1:], line[end-1].Is("...")
		for i := 2; i < end; i++ {
			switch {
			case line[i].IsWord():
				macro.Parameters = append(macro.Parameters, line[i].Text)
			case line[i].Is("...") && !line[i-1].IsWord():
				macro.Parameters = append(macro.Parameters, "__VA_ARGS__")
			}
		}
	}
	m[macro.Name.Text] = macro
}

// useAt returns the index after the use of a macro that starts at i, or 0.
func (m macros) useAt(tokens tokenList, i int) int {
	macro := m[tokens[i].Text]
	switch {
	case macro == nil:
		return 0
	case !macro.IsFunction:
		// As in #define REP rep.
		isAlias := len(macro.Body) == 1 && m[macro.Body[0].Text] != nil && m[macro.Body[0].Text].IsFunction
		if !isAlias || !tokens.at(i+1).Is("(") {
			return i + 1
		}
	case !tokens.at(i + 1).Is("("):
		return 0
	}
	return (tokens.closer(i+1) + 1) % (len(tokens) + 1)
}

// mostSteps bounds the work on one use: macros can double a text at each level.
const mostSteps = 300

// expand replaces macros as the preprocessor does. The tokens keep their places, in a body or in an argument.
func (m macros) expand(tokens tokenList) tokenList {
	steps := 0
	return m.expandWithin(tokens, nil, &steps)
}

func (m macros) expandWithin(tokens tokenList, open []string, steps *int) (result tokenList) {
	for i := 0; i < len(tokens); i++ {
		end, macro := m.useAt(tokens, i), m[tokens[i].Text]
		if end == 0 || slices.Contains(open, tokens[i].Text) || *steps > mostSteps || len(result) > 10*mostSteps {
			result = append(result, tokens[i])
			continue
		}
		*steps++
		body := tokenList(macro.Body)
		if macro.IsFunction {
			body = macro.filled(tokens[i+2:end-1],
				func(t tokenList) tokenList { return m.expandWithin(t, open, steps) })
		} else {
			end = i + 1
		}
		body = m.expandWithin(body, append(slices.Clip(open), macro.Name.Text), steps)
		// A macro that chooses another by the number of its arguments leaves only that one's name.
		if last := m[body.at(len(body)-1).Text]; last != nil && last != macro && last.IsFunction {
			result, tokens, i = append(result, body[:len(body)-1]...), slices.Concat(body[len(body)-1:], tokens[end:]),
				-1
			continue
		}
		result, i = append(result, body...), end-1
	}
	return result
}

// filled returns the body with arguments for the parameters.
func (m *Macro) filled(list tokenList, expand func(tokenList) tokenList) (body tokenList) {
	arguments, depth := make([]tokenList, len(m.Parameters)+1), 0
	at := 0
	for _, t := range list {
		if t.Is("(", ")") {
			depth += t.nesting()
		}
		if t.Is(",") && depth == 0 && at < len(m.Parameters) && (!m.isVariadic || at < len(m.Parameters)-1) {
			at++
		} else {
			arguments[at] = append(arguments[at], t)
		}
	}
	for i, t := range m.Body {
		before, after := tokenList(m.Body).at(i-1), tokenList(m.Body).at(i+1)
		part := tokenList{t}
		switch at := slices.Index(m.Parameters, t.Text); {
		case t.Is("#", "##"):
			continue
		case at < 0:
		case before.Is("#"):
			part[0].Text = strconv.Quote(arguments[at].String())
		case before.Is("##") || after.Is("##"):
			part = arguments[at]
		default:
			part = expand(arguments[at])
		}
		if before.Is("##") && len(part) > 0 && len(body) > 0 && !body[len(body)-1].Is(",") {
			body[len(body)-1].Text += part[0].Text
			part = part[1:]
		}
		body = append(body, part...)
	}
	return body
}

// holds gives the value of a condition, as at a judge. It knows what contest code asks: which macros are defined.
func (m macros) holds(condition tokenList) bool {
	return slices.ContainsFunc(strings.Split(condition.String(), "||"), func(all string) bool {
		return !slices.ContainsFunc(strings.Split(all, "&&"), func(one string) bool { return !m.holdsAlone(one) })
	})
}

func (m macros) holdsAlone(condition string) bool {
	words := strings.Fields(strings.NewReplacer("(", "", ")", "").Replace(condition))
	switch {
	case len(words) == 0:
		return false
	case words[0] == "!":
		return !m.holdsAlone(strings.Join(words[1:], " "))
	case words[0] == "defined" && len(words) > 1:
		return m[words[1]] != nil || slices.Contains([]string{"ONLINE_JUDGE", "__GNUC__", "__cplusplus"}, words[1])
	case words[0] == "__cplusplus":
		return !strings.Contains(condition, "<")
	case words[0] == "__has_include":
		return strings.Contains(condition, "bits /")
	case m[words[0]] != nil:
		return tokenList(m[words[0]].Body).String() != "0"
	default:
		return words[0] == "ONLINE_JUDGE" || words[0] == "true" || '1' <= words[0][0] && words[0][0] <= '9'
	}
}

// use is a place where code has a macro.
type use struct {
	size      int // in tokens
	expansion tokenList
}

// preprocess returns the tokens that are compiled, and the uses of macros among them, by index.
func preprocess(all tokenList) (kept tokenList, uses map[int]use, defined macros) {
	uses, defined = map[int]use{}, macros{}
	type branch struct{ isOn, isDone bool }
	var open []branch
	isOn := func() bool { return !slices.ContainsFunc(open, func(b branch) bool { return !b.isOn }) }
	for i := 0; i < len(all); i++ {
		if !all[i].Is("#") || !all[i].startsLine {
			if !isOn() {
				continue
			}
			if end := defined.useAt(all, i); end > 0 {
				uses[len(kept)] = use{end - i, defined.expand(all[i:end])}
			}
			kept = append(kept, all[i])
			continue
		}
		start := i + 1
		for i+1 < len(all) && !all[i+1].startsLine {
			i++
		}
		name, rest, last := all[:i+1].at(start), all[min(start+1, i+1):i+1], len(open)-1
		switch {
		case name.Is("if"):
			open = append(open, branch{isOn: defined.holds(rest)})
		case name.Is("ifdef", "ifndef"):
			open = append(open, branch{isOn: defined.holdsAlone("defined "+rest.String()) == name.Is("ifdef")})
		case name.Is("elif", "else") && last >= 0:
			isDone := open[last].isDone || open[last].isOn
			open[last] = branch{!isDone && (name.Is("else") || defined.holds(rest)), isDone}
		case name.Is("endif") && last >= 0:
			open = open[:last]
		case name.Is("define") && len(rest) > 0 && isOn():
			defined.define(rest)
		case name.Is("undef") && isOn():
			delete(defined, rest.String())
		}
	}
	return kept, uses, defined
}
