package paste

import (
	"slices"
	"strings"

	"upsolve/internal/pattern"
)

// flattened is what a whole statement tells of its formulas that have lost their levels: ai for a_i, 105 for 10^5.
type flattened struct {
	arrays []string // the names that have an index somewhere
	powers powers
}

// powers says what has become of a statement's powers.
type powers int

const (
	someWritten powers = iota // so 105 may be a number, or a power that was overlooked
	noneWritten               // nor is any index, as HTML gives it
	allLost                   // a browser drew the formulas
	allShown                  // by line breaks
)

func flattenedIn(text string) flattened {
	var f flattened
	if !hasDollars(text) && !pattern.Matches(`\d\^|10 \^|\w_\{|\d[`+raised+`]`, text) {
		f.powers = noneWritten
	}
	for word := range strings.FieldsFuncSeq(plainLetters(text), func(r rune) bool { return !isLatin(r) && r != '1' }) {
		name, index := word[:len(word)-1], word[len(word)-1:]
		if name != "" && (index == "1" || index == "i" && len(name) == 1) {
			f.arrays = append(f.arrays, name)
		}
	}
	slices.Sort(f.arrays)
	f.arrays = slices.Compact(f.arrays)
	return f
}

// formula returns a flat formula as TeX between dollars. The text before it may show that it is a bound.
func (f flattened) formula(before, flat string) string {
	flat = standardSigns().Replace(withScripts(plainLetters(flat)))
	flat = f.withIndices(replaceEach(flat, "..", "…"))
	if f.powers == allLost {
		flat = withHalves(flat)
	}
	if f.powers != allShown && strings.ContainsAny(flat, "12") {
		flat = f.withPowers(flat, isBeforeBound(before))
	}
	flat = rewrite(flat, thousands, func(number []string) string {
		return strings.Join(strings.Fields(number[0]), `\,`)
	})
	flat = replace(flat, `\^(-?\d\d+|-\d)|\^\((-?\w+)\)`, "^{$1$2}")
	flat = replace(flat, `(^|[^_^}a-z])\{([^{}]*)\}`, `$1\{$2\}`)
	return formula(symbolsAsTeX(flat))
}

func isBeforeBound(text string) bool {
	return pattern.Matches(phrase("bound"), strings.ToLower(text[max(0, len(text)-40):]))
}

// withIndices lowers the indices of names: ai, a1, xi,j, ai+1.
func (f flattened) withIndices(flat string) string {
	const (
		skipped = `\\[a-z]+|[_^]\{[^{}]*\}|[_^]\w+`
		name    = `([A-Za-z]+)(\d+[ijnN]\b|\d*)(,[ij1-9NMHWnm]\b)?(\pZ?[-+]\pZ?[12]\b)?([_^]?)`
	)
	isList := strings.ContainsAny(flat, "…⋯")
	return rewrite(flat, skipped+"|"+name, func(match []string) string {
		letters, digits, second, step, script := match[1], match[2], match[3], match[4], match[5]
		base, index := f.splitName(letters, digits)
		switch {
		case letters == "":
			return match[0]
		case pattern.Matches(`^(?:`+functions+`)$`, letters):
			return function(letters) + match[0][len(letters):]
		case index == "" || script == "_":
			return match[0]
		case len(base) > 1:
			base = `\mathrm{` + base + "}"
		}
		if second != "" && !strings.ContainsAny(second, "ij") && !isList { // the next value: 1 ≤ ai,n
			return base + "_" + group(index) + second + step + script
		}
		// A step is in the index if the name is also there without it, as in ai < ai+1, or if it is the last: an-1.
		isAlsoWithout := strings.Count(flat, letters) > strings.Count(flat, letters+step)
		if step != "" && digits == "" && (isList || isAlsoWithout || flat == letters+"-1") {
			second, step = second+step, ""
		}
		return base + "_{" + index + second + "}" + step + script
	})
}

func function(name string) string {
	return ` \` + replaceEach(name, "lcm", "operatorname{lcm}", "mod", "bmod") + " "
}

func (f flattened) splitName(letters, digits string) (base, index string) {
	const lastIndices = "klmnqrtHKMNQTW"
	switch last := len(letters) - 1; {
	case digits != "":
		return letters, digits
	case last < 1:
		return letters, ""
	case last == 2 && letters[1:] == "ij":
		return letters[:1], "i,j"
	case strings.ContainsAny(letters[last:], "ij"), pattern.Matches(`^(?:[xy]|[a-z]{3,})[A-Z]$`, letters),
		strings.ContainsAny(letters[last:], lastIndices) && slices.Contains(f.arrays, letters[:last]):
		return letters[:last], letters[last:]
	}
	return letters, ""
}

// withHalves mends n(n-1)2. Any other digit after a bracket may be a power or a divisor.
func withHalves(flat string) string {
	flat = replace(flat, `\b([a-zA-Z])⋅?\(([a-zA-Z][-+]1)\)2\b`, `\frac{$1($2)}{2}`)
	return replace(flat, `\)(\d)`, ")"+doubtful("${1}"))
}

// doubtful marks a number that has two readings, so that neither is taken.
func doubtful(number string) string { return `\boxed{` + number + `?}` }

// withPowers raises the exponents of ten and of two.
func (f flattened) withPowers(flat string, isBound bool) string {
	const number = `[_^]\{[^{}]*\}|([⋅×*] ?)?(\d+(?:[. ,]\d{3}\b|\.\d+)*)(\+[379]\b)?`
	isBound = isBound || strings.ContainsAny(flat, "≤<≥>")
	isRendered := f.powers == allLost
	flat = replace(flat, `^10-(\d\d?)$`, `10^{-$1}`)
	if f.powers != someWritten { // 2n is as often a power as a product
		flat = replace(flat, `([≤<] ?)((?:2|10)[A-Za-z])\b`, "$1"+doubtful("$2"))
	}
	if isRendered {
		flat = replace(flat, `([≤<] ?)10-(\d\d?)$|^10-(\d\d?)\b`, `${1}10^{-$2$3}`)
	}
	return rewrite(flat, number, func(match []string) string {
		factor, digits, offset := match[1], match[2], match[3]
		isSure := isBound || factor != "" || offset != "" || isRendered && len(digits) == 3
		power := ""
		switch {
		case isSure && pattern.Matches(`^10(?:[2-9]|1[0-8])$`, digits),
			isBound && isRendered && pattern.Matches(`^10[1-9]\d?00+$`, digits):
			power = "10^{" + digits[2:] + "}"
		case isBound && pattern.Matches(`^2(?:3[0-2]|6[0-4])$`, digits):
			power = "2^{" + digits[1:] + "}"
		case isBound && f.powers != someWritten && pattern.Matches(eitherWay, digits):
			power = doubtful(digits)
		default:
			return match[0]
		}
		if f.powers == someWritten {
			power = doubtful(digits)
		}
		return factor + power + offset
	})
}

// eitherWay has the bounds that are about as common as the powers that they may stand for.
const eitherWay = `^(?:2(?:[1-4]\d|5[1-47-9])|1019|10[23]0|10[1-9]00+)$`
