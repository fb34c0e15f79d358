package prose

import (
	"strconv"
	"strings"

	"upsolve/internal/pattern"
	"upsolve/internal/statement/formula"
	"upsolve/internal/statement/words"
)

const comparisons = "≤≥<>=≠∈"

func sign(text string) words.Token { return words.Token{Kind: words.Sign, Text: text} }

// split returns a sentence's tokens, with each ellipsis as a formula, and with the brackets of "$n (1 ≤ n ≤ 5)$" taken
// out of the formula.
func split(text string) []words.Token {
	var tokens []words.Token
	for all := words.Split(text); len(all) > 0; all = all[1:] {
		switch token := all[0]; {
		case token == sign(".") && starts(`. . .?`, all), token.Kind == words.Code && token.Text == formula.Dots:
			for len(all) > 1 && all[1] == sign(".") {
				all = all[1:]
			}
			tokens = append(tokens, words.Token{Kind: words.Formula, Text: formula.Dots})
		case token.Kind == words.Word && len(token.Text) == 1 && starts(`!a % (th|lines|integers|numbers)`, all):
			// A name whose dollar signs were forgotten.
			tokens = append(tokens, words.Token{Kind: words.Formula, Text: token.Text})
		case token.Kind == words.Formula && strings.ContainsAny(token.Text, "()"):
			tokens = append(tokens, unbracket(token)...)
		default:
			tokens = append(tokens, token)
		}
	}
	return tokens
}

func unbracket(token words.Token) []words.Token {
	const inside = `((?:[^()]|\((?:[^()]|\([^()]*\))*\))*)`
	var tokens []words.Token
	add := func(text string) {
		if text = strings.Trim(text, " ,."); text != "" {
			tokens = append(tokens, words.Token{Kind: words.Formula, Text: text})
		}
	}
	rest := formula.Plain(token.Text)
	if parts := pattern.Groups(`^`+inside+`\)[ .,]*$`, rest); parts != nil {
		add(parts[0])
		return append(tokens, sign(")"))
	}
	for rest != "" {
		parts := pattern.Groups(`^([^()`+comparisons+`]*)\(`+inside+`(\)|$)(.*)`, rest)
		if parts == nil || !strings.ContainsAny(parts[1], comparisons) {
			break
		}
		add(parts[0])
		tokens = append(tokens, sign("("))
		add(parts[1])
		if parts[2] != "" {
			tokens = append(tokens, sign(")"))
		}
		rest = parts[3]
	}
	if tokens == nil {
		return []words.Token{token}
	}
	add(rest)
	return tokens
}

// skip returns the place after a token, or after the whole aside if the token opens one.
func skip(tokens []words.Token, at int) int {
	depth := 0
	for i := at; i < len(tokens); i++ {
		switch tokens[i] {
		case sign("("):
			depth++
		case sign(")"):
			depth--
		}
		if depth <= 0 {
			return i + 1
		}
	}
	return at + 1
}

// listed returns the symbols of a formula that only lists names: "n, m", or "s = s_1 s_2 … s_n".
func listed(token words.Token) []formula.Symbol {
	if token.Kind != words.Formula {
		return nil
	}
	text := token.Text
	if _, right, isNamed := strings.Cut(text, "="); isNamed && pattern.Matches(`^ *\pL *=[^=]*(dots|\.\.|…)`, text) {
		text = right
	}
	symbols := formula.List(text)
	for _, s := range symbols {
		if s.IsNumber() {
			return nil
		}
	}
	return symbols
}

// mentioned returns the symbols in the formulas among some tokens, in order.
func mentioned(tokens []words.Token) []formula.Symbol {
	var symbols []formula.Symbol
	for i, token := range tokens {
		if token.Kind != words.Formula || starts(`$ th`, tokens[i:]) {
			continue
		}
		chains := formula.Chains(token.Text)
		if chains == nil {
			symbols = append(symbols, formula.Symbols(formula.Expr(token.Text))...)
			symbols = append(symbols, listed(token)...)
		}
		for _, chain := range chains {
			for _, terms := range chain.Groups {
				for _, term := range terms {
					symbols = append(symbols, formula.Symbols(term)...)
				}
			}
		}
	}
	return symbols
}

func isNumber(tex string) bool {
	_, err := strconv.Atoi(tex)
	return err == nil
}
