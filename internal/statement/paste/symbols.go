package paste

import (
	"strings"
	"sync"
)

const functions = `min|max|gcd|lcm|log|mod`

// commands has TeX's names for each sign. The first is the one that is written.
const commands = `≤ le leq leqslant, ≥ ge geq geqslant, ≠ ne neq, ⋅ cdot, × times, … ldots dots dotsc, ⋯ cdots,
	⋮ vdots, ∈ in, ∉ notin, ∑ sum, ∏ prod, ⌊ lfloor, ⌋ rfloor, ⌈ lceil, ⌉ rceil, ⊕ oplus, → to rightarrow, ± pm,
	≡ equiv, ∞ infty, √ sqrt, ℓ ell, π pi, α alpha, β beta, ⟹ implies, ⇒ Rightarrow, ⟺ iff, ∀ forall`

// variants are pairs of a sign as it may be written and as it is known here.
var variants = []string{
	"⩽", "≤", "≦", "≤", "<=", "≤", "⩾", "≥", "≧", "≥", ">=", "≥", "!=", "≠", "·", "⋅", "∙", "⋅", "•", "⋅", "...", "…",
	"−", "-", "–", "-", "∗", "*", "∣", "|", "Σ", "∑", "′", "'", "\ue020=", "≠", "=\u0338", "≠",
	"\u200b", "", "\u2061", "", "\u2062", "", "\u2063", "",
}

var (
	standardSigns = sync.OnceValue(func() *strings.Replacer { return strings.NewReplacer(variants...) })
	signsAsTeX    = sync.OnceValue(func() *strings.Replacer {
		pairs := []string{"%", `\%`, "#", `\#`, "&", `\&`, "$", `\$`}
		for entry := range strings.SplitSeq(commands, ",") {
			names := strings.Fields(entry)
			pairs = append(pairs, names[0], ` \`+names[1]+" ")
		}
		return strings.NewReplacer(pairs...)
	})
	signOfCommand = sync.OnceValue(func() map[string]string {
		signs := map[string]string{"lt": "<", "gt": ">", "mid": "|", "lvert": "|", "rvert": "|", "bmod": "mod"}
		for name := range strings.SplitSeq(functions, "|") {
			signs[name] = name
		}
		for entry := range strings.SplitSeq(commands, ",") {
			names := strings.Fields(entry)
			for _, name := range names[1:] {
				signs[name] = names[0]
			}
		}
		return signs
	})
)

// symbolsAsTeX writes the signs of a formula as TeX's commands. But n!=x stays as it is, since it may have a factorial.
func symbolsAsTeX(text string) string {
	text = standardSigns().Replace(replace(text, `([\w)])!=`, "$1!\u200b="))
	return signsAsTeX().Replace(text)
}

// plainLetter returns the ASCII for a letter or a digit of Unicode's mathematical alphabets, and any other as it is.
func plainLetter(r rune) rune {
	const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
	switch {
	case '𝐀' <= r && r <= '𝚣':
		return rune(alphabet[int(r-'𝐀')%len(alphabet)])
	case '𝟎' <= r && r <= '𝟿':
		return '0' + (r-'𝟎')%10
	case r == 'ℎ':
		return 'h'
	}
	return r
}

func plainLetters(text string) string { return strings.Map(plainLetter, text) }

const (
	raised, lowered     = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿⁱ", "₀₁₂₃₄₅₆₇₈₉₊₋ₙᵢⱼₖₘ"
	raisedOrLoweredText = "0123456789+-nijkm"
)

// withScripts writes Unicode's raised and lowered characters as TeX does.
func withScripts(text string) string {
	for mark, small := range map[string]string{"^": raised, "_": lowered} {
		if !strings.ContainsAny(text, small) {
			continue
		}
		text = rewrite(text, "["+small+"]+", func(script []string) string {
			return mark + group(translate(script[0], small, raisedOrLoweredText))
		})
	}
	return text
}

// translate replaces each character of one alphabet by the one in its place in another, which is ASCII.
func translate(text, from, to string) string {
	return strings.Map(func(r rune) rune {
		if before, _, isFound := strings.Cut(from, string(r)); isFound {
			return rune(to[len([]rune(before))])
		}
		return r
	}, text)
}
