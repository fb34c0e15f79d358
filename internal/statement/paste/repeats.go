package paste

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"upsolve/internal/pattern"
)

// atom is a character that every copy of a formula has, be it drawn, spelled for a screen reader or TeX.
type atom struct {
	start, end int
	sum        uint64 // of a hash of those before it: two rows have the same sum if they differ only in order
}

// atomsOf ends with one that marks the end of the text.
func atomsOf(text string) (atoms []atom) {
	var sum uint64
	silent := len(text) // where the commands begin that draw nothing and belong to the next atom: \frac{
	for i := 0; i < len(text); {
		_, size := utf8.DecodeRuneInString(text[i:])
		signs := text[i : i+size]
		switch {
		case signs == `\`:
			name := leadingLetters(text[i+1:])
			if size += len(name); name == "" && strings.HasPrefix(text[i:], `\,`) {
				size++
			}
			if signs = signOfCommand()[name]; signs == "" && name != "" {
				silent = min(silent, i)
			}
		case strings.HasPrefix(text[i:], "\ue020\n="):
			signs, size = "≠", len("\ue020\n=")
		case strings.HasPrefix(text[i:], "\ue020="):
			signs, size = "≠", len("\ue020=")
		case size > 1:
			signs = standardSigns().Replace(plainLetters(signs))
		}
		for _, r := range signs {
			if !unicode.IsSpace(r) && !strings.ContainsRune("^_{}", r) {
				atoms = append(atoms, atom{min(i, silent), i + size, sum})
				silent = len(text)
				hash := uint64(r) * 0x9E3779B97F4A7C15
				sum += (hash ^ hash>>29) * hash
			}
		}
		i += size
	}
	return append(atoms, atom{len(text), len(text), sum})
}

// repeats finds the formulas of a text that come several times in a row.
type repeats struct {
	text  string
	atoms []atom
	times int
	tries int // how many rows were looked at closely
	// fits returns a formula's TeX and where it ends, given where each copy starts and where the last one ends.
	fits func(text string, borders []int) (span string, end int)
}

// replaced returns the text with each formula once, and the copies that it took away.
func (r *repeats) replaced() (text string, copies []string) {
	var out strings.Builder
	done := 0
	for i, a := range r.atoms {
		before, _ := utf8.DecodeLastRuneInString(r.text[:a.start])
		if a.start < done || a.start > 0 && !unicode.IsSpace(before) && !strings.ContainsRune(`([«"“'-`, before) {
			continue
		}
		if span, end := r.longestAt(i); span != "" {
			out.WriteString(r.text[done:a.start] + span)
			copies = append(copies, r.text[a.start:end])
			done = end
		}
	}
	return out.String() + r.text[done:], copies
}

// areTheRule reports whether the text's formulas come in this way: most of its inequalities do.
// A text without any needs several names that do, in a way that can't be chance or with none that comes once.
func (r *repeats) areTheRule() bool {
	const several = 3
	signs := func(text string) int { return strings.Count(text, "≤") + strings.Count(text, "<") }
	rest, copies := r.replaced()
	all := strings.Join(copies, "")
	if signs(r.text) > 0 {
		return 2*signs(all) > signs(r.text)
	}
	const single = `\p{Ll} (?:[b-zB-HJ-Z]|\d+)[ ,.]` // a name or a number
	return len(copies) >= several && pattern.Matches(`[A-Za-z]`, all) &&
		(strings.ContainsAny(all, "\n\\^_") || !pattern.Matches(single, rest))
}

func (r *repeats) longestAt(first int) (span string, end int) {
	const longest, mostTries = 120, 10_000 // a row of equal numbers repeats itself in every way
	for length := min(longest, (len(r.atoms)-1-first)/r.times); length > 0 && r.tries < mostTries; length-- {
		sum := func(nth int) uint64 { return r.atoms[first+(nth+1)*length].sum - r.atoms[first+nth*length].sum }
		if sum(0) != sum(1) || sum(0) != sum(r.times-1) {
			continue
		}
		r.tries++
		var borders []int
		for nth := range r.times {
			borders = append(borders, r.atoms[first+nth*length].start)
		}
		if span, end = r.fits(r.text, append(borders, r.atoms[first+r.times*length-1].end)); span != "" {
			return span, end
		}
	}
	return "", 0
}

func endsWord(rest string) bool {
	next, _ := utf8.DecodeRuneInString(rest)
	return !unicode.IsLetter(next) && !unicode.IsDigit(next)
}

// twice fits a formula as it is drawn and as it is spelled for a screen reader: 1≤n≤1051≤n≤105.
// In a picture of the input, Firefox puts a line break between the two.
func (f flattened) twice(text string, borders []int) (span string, end int) {
	drawn, spelled := strings.TrimSuffix(text[borders[0]:borders[1]], "\n"), text[borders[1]:borders[2]]
	if strings.Contains(spelled, "\u200b") || strings.HasPrefix(text[borders[2]:], "\u200b") { // KaTeX draws last
		drawn, spelled = strings.ReplaceAll(spelled, "\u200b", ""), drawn
	}
	isPlain := !strings.ContainsFunc(drawn, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	isWord := pattern.Matches(`^(?:[a-z]{3,}|\p{Cyrillic}+|\pP+)$`, drawn) && !strings.HasSuffix(drawn, "i") &&
		drawn != "…" && drawn != "..."
	mustBeEqual := isPlain || strings.Contains(drawn+spelled, " ")
	if strings.Contains(drawn+spelled, "\n") || isWord || !endsWord(text[borders[2]:]) ||
		mustBeEqual && plainLetters(drawn) != plainLetters(spelled) {
		return "", 0
	}
	return f.formula(text[:borders[0]], spelled), borders[2]
}

// thrice fits two flat copies with the TeX after them, as from MathJax, or between them, as from KaTeX.
func thrice(text string, borders []int) (span string, end int) {
	end = borders[3]
	if strings.Contains(text[borders[0]:borders[1]], " ") || strings.Contains(text[borders[0]:end], "\n") {
		return "", 0
	}
	tex := text[borders[1]:borders[2]]
	if strings.ContainsAny(text[borders[2]:end], `\^_{ `) {
		end = len(text) - len(strings.TrimLeft(text[end:], "}"))
		tex = text[borders[2]:end]
	}
	if !endsWord(text[end:]) || !pattern.Matches(`[\w\\]`, tex) {
		return "", 0
	}
	return formula(replaceEach(tex, "−", "-")), end
}

// overLines fits KaTeX's MathML, with a line for each token, followed by what it draws.
func overLines(text string, borders []int) (span string, end int) {
	spelled := text[borders[0]:borders[1]]
	startsLine := borders[0] == 0 || text[borders[0]-1] == '\n'
	isBroken := strings.HasSuffix(strings.TrimRight(spelled, "{"), "\n") && !strings.Contains(spelled, "\n\n")
	if !startsLine || !isBroken || pattern.Matches(`\S \n|[^\s\pL] \S|.[≤<]|[≤<].|^\p{Lu}\p{Ll}+\n$`, spelled) {
		return "", 0
	}
	end = borders[2]
	end += len(pattern.Find(`^((?:(?:\n\x{200b})?\n |\})*)`, text[end:min(len(text), end+60)]))
	start := borders[0] + strings.LastIndex(spelled, "\n") + 1
	if strings.HasPrefix(text[start:], "⋮ \n") { // it has a line of the picture to itself
		end++
	}
	drawn := replace(text[start:end], `(^|[^_^])\{([^{}]*)\}`, `$1\{$2\}`)
	drawn = replace(drawn, `(^|[-+=<>≤≥(⋅×⌊⌈] \n)([^\n ]+)\n([^\n ]+)\n\x{200b}\n `, `$1\frac{$3}{$2}`)
	drawn = rewrite(withLevels(drawn), `\b(`+functions+`)\b|\b([a-z]{3,})_`, func(word []string) string {
		if word[1] != "" {
			return function(word[1])
		}
		return `\mathrm` + group(word[2]) + "_"
	})
	return joinMark + formula(symbolsAsTeX(plainLetters(drawn))), end
}

// joinMark stands before a formula that was put on a line of its own.
const joinMark = "\x01"

// withLevels reads the indices and the powers that KaTeX draws, each on a line of its own.
func withLevels(text string) string {
	const script, deepest = `([^\n \x{200b}]+)`, 3
	text = strings.ReplaceAll(text, "\ue020\n=", "≠")
	for range deepest {
		text = replace(text, ` \n`+script+`\n\x{200b}\n `, "_{$1}")
		text = replace(text, ` \n`+script+`\n`+script+`\n\x{200b}\n `, "_{$1}^{$2}")
		text = replace(text, ` \n`+script+`\n `, "^{$1}")
	}
	return text
}
