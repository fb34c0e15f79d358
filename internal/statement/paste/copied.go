package paste

import (
	"strings"

	"upsolve/internal/pattern"
)

// copiedBy tells from a statement's prose what had rendered its formulas when it was copied as plain text,
// and returns a function that mends a piece of it. A formula that the page had failed to render stays as it is.
func copiedBy(prose string) func(string) string {
	mend := mender(new(spans).hide(prose, false))
	return func(text string) string {
		var hidden spans
		text = mend(hidden.hide(text, false))
		return hidden.show(text)
	}
}

func unchanged(text string) string { return text }

// mender looks first for formulas that come several times, and then for the line breaks that each renderer leaves.
func mender(prose string) func(string) string {
	f, atoms := flattenedIn(prose), atomsOf(prose)
	f.powers = allLost
	for _, r := range []repeats{{times: 2, fits: overLines}, {times: 3, fits: thrice}, {times: 2, fits: f.twice}} {
		r.text, r.atoms = prose, atoms
		if r.areTheRule() {
			return func(text string) string {
				r.text, r.atoms, r.tries = text, atomsOf(text), 0
				text, _ = r.replaced()
				return replace(replace(text, `([ (\[«"“'-])\n`+joinMark, "$1"), joinMark, "")
			}
		}
	}
	switch {
	case pattern.Matches(`\n\x{200b}\n |10 \n\d+\n `, prose):
		return drawnByKaTeX
	case !strings.ContainsAny(prose, "≤<") && pattern.Matches(`\(\n(?:, \n)*\)|\pL \n(?:, \n| and \n| \()`, prose):
		return withGaps
	case pattern.Matches(`\n[≤<]\n`, prose):
		f.arrays = flattenedIn(replace(prose, `\n([i1])\n`, "$1 ")).arrays
		return f.tokenLines
	case pattern.Matches(`[≤<][^\s,.]+\n[),]|[^\s,.:]\n (?:\(\S*≤|[a-z]+ [^\n]*\n[.,:])|[𝐴-𝑧]`, prose):
		return f.brokenLines
	}
	return unchanged
}

// hasDollars reports whether the author has marked the formulas.
func hasDollars(text string) bool {
	const few = 4
	marks := strings.Count(replaceEach(text, LostFormula, "", `\$`, "", `\(`, "$", `\)`, "$"), "$")
	return marks >= few && marks > 2*strings.Count(text, "≤")
}

// drawnByKaTeX mends a copy that has each formula once, after a line break.
func drawnByKaTeX(text string) string {
	return replace(withLevels(text), `([ (])\n([^\n])`, "$1$2")
}

// withGaps marks the places of formulas that were drawn without text, as in SVG: only a line break is left of each.
func withGaps(text string) string {
	for range 2 { // the matches overlap
		text = replace(text, `([ (])\n([ ),.:;-])`, "${1}"+lostMark+"$2")
	}
	return text
}

// brokenLines mends a copy from MathJax's HTML-CSS, where each formula is one word with a line break after it.
func (f flattened) brokenLines(text string) string {
	var out strings.Builder
	done := 0
	for _, at := range pattern.Compiled(`[^ \t\n]+`).FindAllStringIndex(text, -1) {
		word, after := text[at[0]:at[1]], text[at[1]:]
		isBroken := pattern.Matches(`^\n[ ),.:;?!\]»"'-]`, after[:min(len(after), 2)]) &&
			!pattern.Matches(`^\p{Ll}{5,}$|[.:;]$`, word) && !strings.HasPrefix(after, "\n- ")
		isAlone := strings.HasSuffix(strings.TrimSuffix(text[:at[0]], " "), "\n") && strings.HasPrefix(after, "\n") &&
			pattern.Matches(`^(?:[A-Za-z][,\dA-Zijn]{0,4}|[a-z]+[\dA-Z])$`, word)
		isPlainly := word != plainLetters(word) || pattern.Matches(`[≤≥≠⋅⋮]|\w[<>]\w|^10(?:[3-9]|1[0-8])\pP*$`, word)
		out.WriteString(text[done:at[0]])
		done = at[1]
		if !isBroken && !isAlone && !isPlainly {
			out.WriteString(word)
			continue
		}
		opening, flat, closing := withoutPunctuation(word)
		out.WriteString(opening + f.formula(text[:at[0]], flat) + closing)
		if isBroken {
			done++
		}
	}
	return out.String() + text[done:]
}

// withoutPunctuation parts a formula from the signs of the sentence round it.
func withoutPunctuation(word string) (opening, flat, closing string) {
	parts := pattern.Groups(`^([«"“']*)((?s).*?)((?:-th|-\p{Cyrillic}+|[,.:;?»"”])*)$`, word)
	opening, flat, closing = parts[0], parts[1], parts[2]
	balance := strings.Count(flat, "(") - strings.Count(flat, ")")
	isAside := balance == 0 && pattern.Matches(`^\([^()]*[≤<][^()]*\)$`, flat)
	if (balance > 0 || isAside) && flat[0] == '(' {
		opening, flat = opening+"(", flat[1:]
	}
	if (balance < 0 || isAside) && strings.HasSuffix(flat, ")") {
		flat, closing = flat[:len(flat)-1], ")"+closing
	}
	return opening, flat, closing
}

// tokenLines mends a copy from MathJax's CommonHTML or of MathML, where each token of a formula has a line.
func (f flattened) tokenLines(text string) string {
	const token = `(?:[^\s\pL\d.]|[A-Za-z𝐴-𝑧ℎ]|[a-z]{2,3}|\d[\d.]*)\n`
	f.powers = allShown
	text = rewrite(text, `(?m)^(?:`+token+`)+`, func(run []string) string {
		formulas := each(joinTokens(strings.Fields(run[0])), func(flat string) string { return f.formula("", flat) })
		return joinMark + strings.Join(formulas, "\n") + joinMark + "\n"
	})
	text = replace(text, `([ (\[«"“'])\n`+joinMark, "$1")
	text = replace(text, joinMark+`\n([ ),.:;?!\]»"'-])`, "$1")
	return replaceEach(text, joinMark, "")
}

// joinTokens returns flat formulas: those of a list follow each other with nothing between.
func joinTokens(tokens []string) (formulas []string) {
	isNumber := func(token string) bool { return token != "" && '0' <= token[0] && token[0] <= '9' }
	flat, previous := "", ""
	for i, token := range tokens {
		hasRelation := strings.ContainsAny(flat, "≤<")
		opensInequality := isNumber(token) && i+1 < len(tokens) && strings.ContainsAny(tokens[i+1], "≤<")
		followsBound := isNumber(previous) && previous != "2" && !isNumber(token) && !endsWord(token) // but 2n is one
		switch {
		case isNumber(previous) && isNumber(token) && len(token) == 3:
			token = " " + token
		case hasRelation && (opensInequality && !endsWord(previous) || followsBound):
			formulas, flat = append(formulas, flat), ""
		case isNumber(previous) && isNumber(token):
			token = "^" + group(token)
		}
		flat, previous = flat+token, tokens[i]
	}
	return append(formulas, replace(flat, `^10[-−](\d+)$`, "10^{-$1}"))
}
