// Package formula reads TeX as statements write it: as a list of symbols, an expression, or comparisons.
package formula

import (
	"strings"
	"sync"

	"upsolve/internal/pattern"
)

// Dots stands for an ellipsis of any kind.
const Dots = "…"

// commands has what TeX's commands are written as. The others keep their names, as \max and \alpha do.
var commands = map[string]string{
	"≤": "le leq leqq leqslant", "≥": "ge geq geqq geqslant", "<": "lt", ">": "gt", "≠": "ne neq", "∈": "in",
	"*": "cdot times ast", "/": "div", "%": "bmod mod", "÷": "frac dfrac tfrac cfrac", "±": "pm", "∑": "sum Sigma",
	"⌊": "lfloor", "⌋": "rfloor", "⌈": "lceil", "⌉": "rceil", "⦃": "lbrace", "⦄": "rbrace",
	"[": "lbrack", "]": "rbrack", "|": "vert lvert rvert mid", "'": "prime", "l": "ell",
	"⇒":  "Rightarrow implies Longrightarrow rightarrow to",
	Dots: "dots ldots cdots vdots ddots dotsc dotsb",
	" ":  "quad qquad space enspace thinspace",
	"":   "left right big Big bigl bigr Bigl Bigr bigg displaystyle textstyle limits nolimits rm it bf tt sf small",
}

var signs = strings.NewReplacer(
	"<=", "≤", ">=", "≥", "!=", "≠", "==", "=", "≦", "≤", "⩽", "≤", "≧", "≥", "⩾", "≥", "＜", "<", "＞", ">", "＝", "=",
	"−", "-", "–", "-", "—", "-", "·", "*", "⋅", "*", "∙", "*", "×", "*", "∗", "*", "•", "*", "％", "%", "Σ", "∑",
	"⋯", Dots, "⋮", Dots, "︙", Dots, "∣", "|", "，", ",", "（", "(", "）", ")", "ℓ", "l",
	"′", "'", "^{'}", "'", "^'", "'",
	"~", " ", "\u00a0", " ", "\u2009", " ", "\u202f", " ", "\u3000", " ", "\u200b", "", "$", "")

// Plain writes a formula without fonts, spacing or commands: each sign is one character, and a set's braces are ⦃ ⦄.
func Plain(tex string) string {
	if strings.ContainsAny(tex, `\{`) {
		tex = replace(tex, `(\d)(?: ?\\[,;:! ] ?|\{,\}|\\thinspace ?)(\d{3})`, "$1$2")
		tex = replace(tex, `(\d{4})(?: ?\\[,;:! ] ?|\{,\})(\d{3})`, "$1$2")
		tex = replace(tex, `\\(?:[hv]space|phantom|color|textcolor)\*?\{[^{}]*\}`, " ")
		for range 2 {
			tex = replace(tex, `\\(?:math[a-z]+|text[a-z]*|operatorname|boldsymbol|bm|mbox)\s*\{([^{}]*)\}`, "{$1}")
		}
		tex = replace(tex, `\\not\s*=`, "≠")
		tex = replace(tex, `\\not\s*\\?in\b`, "∉")
		tex = pattern.Compiled(`\\(?:[A-Za-z]+|.)`).ReplaceAllStringFunc(tex, command)
		// Braces around a word only held its font.
		tex = replace(tex, `(^|[^_^}÷])\{\s*(\pL+)\s*\}`, "$1 $2")
	}
	tex = signs.Replace(tex)
	if strings.HasSuffix(tex, "}") {
		tex = replace(tex, `^ *\{((?:[^{}]|\{[^{}]*\})*[`+comparisons+`](?:[^{}]|\{[^{}]*\})*)\}$`, "$1")
	}
	if strings.Contains(tex, ".") {
		tex = replace(tex, `\.(?: ?\.)+`, Dots)
	}
	tex = replace(tex, `\*(?: ?\*){2,}`, Dots)
	if strings.Contains(tex, " 0") || strings.Contains(tex, ",0") {
		tex = pattern.Compiled(`(?:^|[^\w^.])[1-9]\d{0,2}(?:[, ]\d{3})*[, ]0\d\d(?:[, ]\d{3})*\b`).
			ReplaceAllStringFunc(tex, func(number string) string { return replace(number, `(\d)[, ]`, "$1") })
	}
	return strings.TrimSpace(tex)
}

func replace(text, expression, with string) string {
	return pattern.Compiled(expression).ReplaceAllString(text, with)
}

var commandSigns = sync.OnceValue(func() map[string]string {
	byName := map[string]string{"{": "⦃", "}": "⦄", ",": " ", ";": " ", ":": " ", "!": "", "\\": " "}
	for sign, names := range commands {
		for name := range strings.FieldsSeq(names) {
			byName[name] = sign
		}
	}
	return byName
})

func command(text string) string {
	name := text[1:]
	if sign, isKnown := commandSigns()[name]; isKnown {
		return sign
	}
	if len(name) == 1 {
		return name
	}
	return " " + name + " "
}
