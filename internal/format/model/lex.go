package model

import (
	"math/big"
	"strings"
	"unicode"

	"upsolve/internal/format/exact"
	"upsolve/internal/format/syntax"
)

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
	value      exact.Int
	afterSpace bool
}

// The signs of statements, as a browser copies them and as TeX has them. A longer one comes before its prefix.
var signs = strings.NewReplacer(
	"≤", "<=", "≦", "<=", "⩽", "<=", "≥", ">=", "≧", ">=", "⩾", ">=", "≠", "!=", "＜", "<", "＞", ">", "==", "=", "，", ",",
	"−", "-", "–", "-", "·", "*", "⋅", "*", "∙", "*", "×", "*", "∗", "*", "**", "^", "∣", "|", "…", "...", "⋯", "...",
	`\left`, "", `\right`, "", `\leqslant`, "<=", `\geqslant`, ">=", `\leqq`, "<=", `\geqq`, ">=", `\leq`, "<=", `\geq`, ">=",
	`\le`, "<=", `\ge`, ">=", `\lt`, "<", `\gt`, ">", `\neq`, "!=", `\ne`, "!=", `\ldots`, "...", `\cdots`, "...", `\dots`, "...",
	`\cdot`, "*", `\times`, "*", `\min`, "min", `\max`, "max", `\,`, "", `\ `, " ", "$", "",
	"ᵢ", "_i", "ⱼ", "_j", "ₖ", "_k",
)

var (
	superscripts     = syntax.LazyRegexp(`[⁰¹²³⁴⁵⁶⁷⁸⁹ⁿ]+`)
	fromSuperscripts = strings.NewReplacer("⁰", "0", "¹", "1", "²", "2", "³", "3", "⁴", "4", "⁵", "5", "⁶", "6", "⁷", "7", "⁸", "8", "⁹", "9", "ⁿ", "n")
	quotedOrNot      = syntax.LazyRegexp(`"[^"]*"|[^"]+|"`)
	numberStart      = syntax.LazyRegexp(`^(\d+)(?:\.(\d+))?(?:[eE]\+?(\d{1,6}))?`)
	nameStart        = syntax.LazyRegexp(`^\pL[\pL\d_]*`)
	signStart        = syntax.LazyRegexp(`^(?:<=|>=|!=|\.\.\.|.)`)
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

// lex splits a text into tokens, and makes them the ones to parse.
func (p *parser) lex(text string) {
	p.tokens = nil
	for text = inPlainSigns(text); ; {
		rest := strings.TrimLeftFunc(text, unicode.IsSpace)
		if rest == "" {
			return
		}
		if len(p.tokens) == maxLineTokens {
			p.fail(both.Say("the line has more than {0} names, numbers and signs", "в строке больше {0} имён, чисел и знаков", maxLineTokens))
		}
		next := p.firstToken(rest)
		next.afterSpace = len(rest) < len(text)
		p.tokens, text = append(p.tokens, next), rest[len(next.text):]
	}
}

func (p *parser) firstToken(text string) token {
	if parts := numberStart().FindStringSubmatch(text); parts != nil {
		return token{kind: numberToken, text: parts[0], value: p.numberOf(parts)}
	}
	if name := nameStart().FindString(text); name != "" {
		return token{kind: nameToken, text: name}
	}
	if text[0] != '"' {
		return token{kind: signToken, text: signStart().FindString(text)}
	}
	word, _, isClosed := strings.Cut(text[1:], `"`)
	if !isClosed {
		p.fail(both.Say("a quotation mark is not closed", "кавычка не закрыта"))
	}
	return token{kind: quotedToken, text: text[:len(word)+2]}
}

func (p *parser) numberOf(parts []string) exact.Int {
	digits, _ := new(big.Int).SetString(parts[1]+parts[2], 10)
	exponent, _ := new(big.Int).SetString("0"+parts[3], 10)
	shift := exact.FromBig(exponent).Sub(exact.Of(len(parts[2])))
	if shift.Sign() < 0 {
		p.fail(both.Say("{0} is not an integer", "{0} — не целое число", syntax.Shown(parts[0])),
			both.Say("A real number is a pattern, such as {0}", "Вещественное число задают шаблоном, например {0}", `x: [0-9]{1,3}\.[0-9]{2}`))
	}
	return exact.FromBig(digits).Mul(exact.Of(10).Pow(shift))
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
		p.fail(both.Say("“{0}” is missing at the end", "в конце не хватает «{0}»", text))
	default:
		p.fail(both.Say("expected “{0}”, found “{1}”", "ожидалось «{0}», а стоит «{1}»", text, syntax.Shown(p.peek().text)))
	}
}

func (p *parser) expectEnd() {
	if p.peek().kind != endToken {
		p.unexpected(p.peek())
	}
}

func (p *parser) unexpected(t token) {
	cause := both.Say("“{0}” doesn't belong here", "«{0}» здесь не к месту", syntax.Shown(t.text))
	switch {
	case t.kind == endToken:
		p.fail(both.Say("the line ends where a number or a name should be", "строка кончается там, где нужно число или имя"))
	case t.text == "#":
		p.fail(cause, both.Say("A comment needs a line of its own", "Комментарий пишут отдельной строкой"))
	case t.text == "...":
		p.fail(cause, both.Say("Write an array as a[n], and its bound as 1 <= a <= 100", "Массив записывают как a[n], а его ограничение — как 1 <= a <= 100"))
	case t.text == "%":
		p.fail(cause, both.Say("There is no remainder: for an even n, write n = n/2*2", "Остатка от деления нет: для чётного n напишите n = n/2*2"))
	default:
		p.fail(cause)
	}
}

// textOf joins tokens again.
func textOf(tokens []token) string {
	var text strings.Builder
	for _, t := range tokens {
		text.WriteString(t.text)
	}
	return text.String()
}
