package syntax

import (
	"math/big"
	"strconv"
	"strings"
	"unicode"

	"upsolve/internal/format/exact"
)

const maxLineTokens = 200

type tokenKind int

const (
	endToken tokenKind = iota
	nameToken
	numberToken
	quotedToken
	signToken
)

type token struct {
	kind       tokenKind
	text       string
	afterSpace bool
}

// The signs of statements, as a browser copies them and as TeX has them. A longer one comes before its prefix.
var signs = strings.NewReplacer(
	"≤", "<=", "≦", "<=", "⩽", "<=", "≥", ">=", "≧", ">=", "⩾", ">=", "≠", "!=", "＜", "<", "＞", ">", "==", "=",
	"−", "-", "–", "-", "·", "*", "⋅", "*", "∙", "*", "×", "*", "∗", "*", "**", "^",
	"，", ",", "∣", "|", "…", "...", "⋯", "...", "ᵢ", "_i", "ⱼ", "_j", "ₖ", "_k",
	`\left`, "", `\right`, "", `\leqslant`, "<=", `\geqslant`, ">=", `\leqq`, "<=", `\geqq`, ">=",
	`\leq`, "<=", `\geq`, ">=", `\le`, "<=", `\ge`, ">=", `\lt`, "<", `\gt`, ">", `\neq`, "!=", `\ne`, "!=",
	`\in`, "∈", `\{`, "{", `\}`, "}", `\lbrace`, "{", `\rbrace`, "}", `\bmod`, "%", `\%`, "%",
	`\ldots`, "...", `\cdots`, "...", `\dots`, "...",
	`\cdot`, "*", `\times`, "*", `\min`, "min", `\max`, "max", `\,`, "", `\ `, " ", "$", "",
)

var fromSuperscripts = strings.NewReplacer(
	"⁰", "0", "¹", "1", "²", "2", "³", "3", "⁴", "4", "⁵", "5", "⁶", "6", "⁷", "7", "⁸", "8", "⁹", "9", "ⁿ", "n",
)

var (
	superscripts = LazyRegexp(`[⁰¹²³⁴⁵⁶⁷⁸⁹ⁿ]+`)
	quotedOrNot  = LazyRegexp(`"[^"]*"|[^"]+|"`)
	numberStart  = LazyRegexp(`^(\d+)(?:\.(\d+))?(?:[eE]([+-]?\d{1,6}))?`)
	nameStart    = LazyRegexp(`^\pL[\pL\d_]*`)
	signStart    = LazyRegexp(`^(?:<=|>=|!=|\.\.\.|.)`)
)

// inPlainSigns leaves what is in quotes alone.
func inPlainSigns(text string) string {
	return quotedOrNot().ReplaceAllStringFunc(text, func(part string) string {
		if part[0] == '"' {
			return part
		}
		return superscripts().ReplaceAllStringFunc(signs.Replace(part), func(exponent string) string {
			return "^(" + fromSuperscripts.Replace(exponent) + ")"
		})
	})
}

// lex splits a text into tokens, and makes them the ones to parse. After a mistake there are none.
func (p *parser) lex(text string) {
	var tokens []token
	for text = inPlainSigns(text); p.Mistake == nil; {
		rest := strings.TrimLeftFunc(text, unicode.IsSpace)
		if rest == "" {
			p.tokens = tokens
			return
		}
		if len(tokens) == maxLineTokens {
			p.fail(both.Say("the line has more than {0} names, numbers and signs", maxLineTokens))
		}
		next := p.firstToken(rest)
		next.afterSpace = len(rest) < len(text)
		tokens, text = append(tokens, next), rest[len(next.text):]
	}
}

func (p *parser) firstToken(text string) token {
	if digits := numberStart().FindString(text); digits != "" {
		if minus := strings.Index(digits, "-"); minus >= 0 && p.hasNameE { // then 2e-1 is 2*e - 1
			digits = digits[:minus-1]
		}
		return token{kind: numberToken, text: digits}
	}
	if name := nameStart().FindString(text); name != "" {
		return token{kind: nameToken, text: name}
	}
	if text[0] != '"' {
		return token{kind: signToken, text: signStart().FindString(text)}
	}
	word, _, isClosed := strings.Cut(text[1:], `"`)
	if !isClosed {
		p.fail(both.Say("a quotation mark is not closed"))
		return token{}
	}
	return token{kind: quotedToken, text: text[:len(word)+2]}
}

// Value works the number out: 2.50 is 250 with 2 decimals.
func (e *Number) Value() (value exact.Int, decimals int) {
	parts := numberStart().FindStringSubmatch(e.Text)
	digits, _ := new(big.Int).SetString(parts[1]+parts[2], 10)
	exponent, _ := strconv.Atoi(parts[3]) // 0 if there is none
	shift := exponent - len(parts[2])
	return exact.FromBig(digits).Mul(exact.Of(10).Pow(exact.Of(max(shift, 0)))), max(-shift, 0)
}

func (p *parser) peek() token {
	if len(p.tokens) == 0 {
		return token{}
	}
	return p.tokens[0]
}

func (p *parser) next() token {
	t := p.peek()
	if t.kind != endToken {
		p.tokens = p.tokens[1:]
	}
	return t
}

// take passes the next token if it is this one.
func (p *parser) take(text string) bool {
	isNext := p.peek().text == text
	if isNext {
		p.next()
	}
	return isNext
}

func (p *parser) expect(text string) {
	switch {
	case p.take(text):
	case p.peek().kind == endToken:
		p.fail(both.Say("“{0}” is missing at the end", text))
	default:
		p.fail(both.Say("expected “{0}”, found “{1}”", text, Shown(p.peek().text)))
	}
}

// finish expects the sign that ends a node.
func (p *parser) finish(node any, closer string) {
	if p.Mistake == nil && !p.take(closer) {
		p.expect(closer)
		p.Unfinished = node
	}
}

func (p *parser) expectEnd() {
	if p.peek().kind != endToken {
		p.unexpected(p.peek())
	}
}

func (p *parser) unexpected(t token) {
	cause := both.Say("“{0}” doesn't belong here", Shown(t.text))
	switch {
	case t.kind == endToken:
		p.fail(both.Say("the line ends where a number or a name should be"))
	case t.text == "#":
		p.fail(cause, both.Say("A comment needs a line of its own"))
	case strings.ContainsAny(t.text, "'‘“«`"):
		p.fail(cause, both.Say(`Use straight double quotes, as in "a"`))
	case t.text == "...":
		p.fail(cause, both.Say("Write an array as a[n], and its bound as 1 <= a <= 100"))
	default:
		p.fail(cause)
	}
}

var flatPower = LazyRegexp(`^10([3-9]|1[0-8])$`)

// warnOfLostExponent looks for 105 where the statement had 10⁵.
func (p *parser) warnOfLostExponent() {
	for i, t := range p.tokens {
		parts := flatPower().FindStringSubmatch(t.text)
		if parts != nil && (i+1 == len(p.tokens) || p.tokens[i+1].text != "^") {
			p.warn(both.Say("{0} may be a power that lost its exponent in copying", t.text),
				both.Say("If so, write 10^{0}", parts[1]))
			return
		}
	}
}
