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
	for _, token := range tokens {
		switch {
		case token.Kind == words.Formula:
			all = append(all, spellOut(formula.Plain(token.Text))...)
		case token.Kind != words.Word || !slices.Contains([]string{"a", "an", "the"}, token.Text):
			all = append(all, token)
		}
	}
	return all
}

func spellOut(plain string) []words.Token {
	plain = strings.TrimSpace(plain)
	if plain == "" {
		return nil
	}
	if condition, consequence, isImplied := strings.Cut(plain, "⇒"); isImplied {
		return slices.Concat([]words.Token{word("if")}, spellOut(condition), []words.Token{word("then")}, spellOut(consequence))
	}
	if left, isOpen := strings.CutSuffix(plain, "="); isOpen { // before `code`
		return append(spellOut(left), word("is"))
	}
	if !strings.ContainsAny(plain, "∈(") {
		return []words.Token{{Kind: words.Formula, Text: plain}}
	}
	if set := pattern.Groups(`^\(?([^<≤=]+)∈ *[⦃{]([^…]+?)[⦄}] *\)?$`, plain); set != nil {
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
