package settings

import (
	"strconv"
	"strings"

	"upsolve/internal/pattern"
	"upsolve/internal/sheet"
	"upsolve/internal/statement/document"
	"upsolve/internal/statement/paste"
)

// readTolerance prefers an error that is allowed to a number of digits.
func (r *reader) readTolerance() {
	all := r.in(document.Output, document.Legend, document.Notes, document.Examples)
	for _, toleranceIn := range []func(sentence) string{allowedError, leastDigits, lostError} {
		for _, s := range all {
			if tolerance := toleranceIn(s); tolerance != "" && isOfAnswer(s) {
				r.set(sheet.Tolerance, tolerance, s)
			}
		}
	}
}

var plainPowers = strings.NewReplacer(
	"$", "", "{", "", "}", "", "−", "-", "–", "-", "^ ", "^", `\!`, "", `\,`, "", `\cdot`, "*", `\times`, "*", "·", "*",
	"⋅", "*", "×", "*")

// allowedError finds 10^-6, 5*10^-4, 1e-9 or 0.001; or 10-6, which is how a power is copied from a page.
func allowedError(s sentence) string {
	if !strings.Contains(s.lower, "0") && !strings.Contains(s.lower, "e-") || !s.has("error") {
		return ""
	}
	const power = `(?:\d(?:\.\d+)? ?\* ?)?10(?: ?\^\(? ?- ?\d+| ?- ?\d\d?\b|⁻[⁰¹²³⁴⁵⁶⁷⁸⁹]+)|\d(?:\.\d+)?e-\d+`
	text := plainPowers.Replace(s.lower)
	number := pattern.Find(`(?:^|[^\d.])(`+power+`)`, text)
	if number == "" && s.Section != document.Examples && s.Section != document.Notes && s.has("named-error") {
		number = pattern.Find(`(?:^|[^\d.])(0[.,]0*[15])\b`, text)
	}
	return strings.NewReplacer(" ", "", "(", "").Replace(number)
}

// lostError is for an error that the page shows as a picture. It is loose, so as to blame no right solution.
func lostError(s sentence) string {
	if strings.Contains(s.Text, paste.LostFormula) && s.has("named-error") {
		return "10^-4"
	}
	return ""
}

// leastDigits reads "with at least 6 digits after the point". A number that must be rounded has no tolerance.
func leastDigits(s sentence) string {
	const mostDigits, mostInWords = 18, 10
	if !s.has("digits") || !s.has("point") || !s.has("precise") || s.has("exact") {
		return ""
	}
	digits := `([\pL\d]+)\$?(?:-\pL+)? (?:(?:` + cue("true") + `) )?(?:` + cue("digits") + `)`
	for _, groups := range pattern.Compiled(digits).FindAllStringSubmatch(s.lower, -1) {
		for count := 1; count <= mostDigits; count++ {
			number := strconv.Itoa(count)
			if groups[1] == number || count <= mostInWords && cue.Is(number, groups[1]) {
				return "10^-" + number
			}
		}
	}
	return ""
}
