package facts

import (
	"slices"
	"strings"

	"upsolve/internal/pattern"
	"upsolve/internal/statement/formula"
	"upsolve/internal/statement/words"
)

func word(text string) words.Token { return words.Token{Kind: words.Word, Text: text} }

func sign(text string) words.Token { return words.Token{Kind: words.Sign, Text: text} }

// tidy drops articles, which Russian lacks, and puts into words the parts of formulas that are no arithmetic.
func tidy(tokens []words.Token) []words.Token {
	var all []words.Token
	tokens = joinFormulas(tokens)
	for i, token := range tokens {
		switch {
		case token == word("z") || token == word("a") && starts(`a —|and|to z`, tokens[i:]):
			all = append(all, words.Token{Kind: words.Code, Text: token.Text})
		case token.Text == "=" && i > 0 && tokens[i-1].Kind == words.Formula && starts(`@`, tokens[i+1:]):
			all = append(all, word("is"))
		case token.Kind == words.Number && i > 1 && starts(`of the # <letter> :? @ ,|and`, tokens[i-2:]):
			// "Of the two letters `a` and `b`" counts an alphabet, and is no length.
		case token.Text == "/" && i > 0 && starts(`and _ or`, tokens[i-1:]):
			// The stroke of "and/or" is no letter.
		case token.Kind == words.Formula && isChoice(tokens, i):
			all = append(all, spellOutChoice(token.Text)...)
		case token.Kind == words.Formula:
			all = append(all, spellOut(token.Text)...)
		case token.Kind != words.Word || !slices.Contains([]string{"a", "an", "the"}, token.Text):
			all = append(all, token)
		}
		// "x is 1 or x is 2" needs its subject only once.
		if at := len(all) - 6; at >= 0 && starts(`$ is _ or $ is`, all[at:]) && all[at] == all[at+4] {
			all = all[:at+4]
		} else if at--; at >= 0 && starts(`$ is _ or $ is`, all[at:]) && all[at] == all[at+4] {
			all = slices.Delete(all, at+4, at+6)
		}
	}
	return all
}

// joinFormulas makes formulas plain, and mends those that were set in pieces, as in "$1$ $≤$ $n$".
func joinFormulas(tokens []words.Token) []words.Token {
	var all []words.Token
	for _, token := range tokens {
		if token.Kind == words.Formula || token.Kind == words.Code && pattern.Matches(`^[≤≥≠≦≧]$`, token.Text) {
			token = words.Token{Kind: words.Formula, Text: formula.Plain(token.Text)}
		}
		if token.Kind == words.Code && len(token.Text) == 3 && token.Text[0] == '\'' && token.Text[2] == '\'' {
			token.Text = token.Text[1:2]
		}
		last := len(all) - 1
		if last >= 0 && isAmount(all[last]) && isAmount(token) &&
			pattern.Matches(`[<≤≥>≠=,] *\n|\n[<≤≥>≠=)]|\d\n000`, all[last].Text+"\n"+token.Text) {
			all[last] = words.Token{Kind: words.Formula, Text: formula.Plain(all[last].Text + " " + token.Text)}
			continue
		}
		// So is "$1 ≤ h$, $w ≤ 500$".
		if last > 0 && all[last] == sign(",") && all[last-1].Kind == words.Formula && token.Kind == words.Formula &&
			pattern.Matches(`^\(?[^\pL<≤]+[<≤][^<≤=≥>]+\n\pL[^=≥>≠]*$`, all[last-1].Text+"\n"+token.Text) {
			all[last-1].Text += "," + token.Text
			all = all[:last]
			continue
		}
		all = append(all, token)
	}
	return all
}

func isAmount(token words.Token) bool {
	return token.Kind == words.Formula || token.Kind == words.Number
}

// isChoice reports whether a token stands beside an "or", across which there is no range.
func isChoice(tokens []words.Token, i int) bool {
	if m := grammar.Prefix(`,? or other:_`, tokens[i+1:]); m != nil {
		return !pattern.Matches(`^[^(]*[<≤≠]`, m.Text("other"))
	}
	return i > 1 && tokens[i-1] == word("or") && !isComparison(tokens[i-2])
}

// spellOutChoice turns the x = 1 of "x = 1 or 2" into words.
func spellOutChoice(plain string) []words.Token {
	parts := pattern.Groups(`^([^=]+?) *= *\{?(-?\d+|[A-Z]|[^\w{}])\}? *(?:\(1 *≤ *i[^()]*\))?$`, plain)
	if parts == nil || !isInteger(parts[1]) && !strings.Contains(parts[0], "_") {
		return spellOut(plain)
	}
	return []words.Token{{Kind: words.Formula, Text: parts[0]}, word("is"), {Kind: words.Code, Text: parts[1]}}
}

func spellOut(plain string) []words.Token {
	plain = strings.TrimSpace(plain)
	if plain == "" {
		return nil
	}
	if condition, consequence, isImplied := strings.Cut(plain, "⇒"); isImplied {
		return slices.Concat(words.Split("if"), spellOut(condition), words.Split("then"), spellOut(consequence))
	}
	if left, isOpen := strings.CutSuffix(plain, "="); isOpen { // before `code`
		return append(spellOut(left), word("is"))
	}
	if limit, isOpen := strings.CutPrefix(plain, "≤"); isOpen {
		return append([]words.Token{word("at"), word("most")}, spellOut(limit)...)
	}
	if !strings.ContainsAny(plain, "∈(") {
		return []words.Token{{Kind: words.Formula, Text: plain}}
	}
	if set := pattern.Groups(`^\(?([^<≤=]+)∈ *[⦃{]([^…≤<]+?)[⦄}] *\)?$`, plain); set != nil {
		tokens := append(spellOut(set[0]), word("is"))
		for item := range strings.SplitSeq(set[1], ",") {
			tokens = append(tokens, words.Token{Kind: words.Code, Text: strings.Trim(item, ` {}'"`+"`")}, word("or"))
		}
		return tokens[:len(tokens)-1]
	}
	if remark := pattern.Groups(`^([^<≤=≠≥>]+)(\([^()]*[<≤][^()]*\))$`, plain); remark != nil { // S_i (1 ≤ i ≤ n)
		return append(spellOut(remark[0]), spellOut(remark[1])...)
	}
	if inner := pattern.Find(`^\(([^()]*[<≤=≠≥>](?:[^()]|\([^()]*\))*)\)$`, plain); inner != "" {
		return slices.Concat([]words.Token{sign("(")}, spellOut(inner), []words.Token{sign(")")})
	}
	return []words.Token{{Kind: words.Formula, Text: plain}}
}

// markNames finds the names that were typed as plain words.
func (r *reader) markNames(tokens []words.Token) []words.Token {
	for i, token := range tokens {
		isEnglish := token.Text == "i" || token.Text == "s" && i > 0 && tokens[i-1].Kind != words.Word // as in `0`s
		if token.Kind == words.Word && isLetter(token.Text) && !isEnglish && r.named(token.Text) != nil {
			tokens[i].Kind = words.Formula
		}
	}
	return tokens
}
