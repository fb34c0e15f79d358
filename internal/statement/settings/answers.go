package settings

import (
	"slices"
	"strings"

	"upsolve/internal/pattern"
	"upsolve/internal/sheet"
	"upsolve/internal/statement/document"
)

func (r *reader) readLetterCase() {
	all := r.in(document.Output, document.Legend, document.Notes, document.Examples)
	r.setIf(sheet.IgnoreCase, sheet.Yes, all, func(s sentence) bool { return s.has("any-case") && isOfAnswer(s) })
	r.setIf(sheet.IgnoreCase, sheet.No, all, func(s sentence) bool { return s.has("one-case") && isOfAnswer(s) })
	// AtCoder's judge minds the case unless the statement says otherwise, which it may do in unknown words.
	if !slices.ContainsFunc(all, func(s sentence) bool { return s.has("of-case") && isOfAnswer(s) }) {
		r.setIf(sheet.IgnoreCase, sheet.No, r.marks(), having("atcoder"))
	}
}

// readAnswers leans towards several answers: to miss them would blame a right solution.
func (r *reader) readAnswers() {
	output, legend := r.in(document.Output), r.in(document.Legend)
	explanations := r.in(document.Notes, document.Examples)
	r.allowSeveral(slices.Concat(output, legend, explanations), choosing("several"))
	r.allowSeveral(output, func(s sentence) bool {
		return choosing("free-output")(s) && !s.has("tie-broken") && !r.isAboutSpelling(s)
	})
	r.allowSeveral(explanations, func(s sentence) bool { return s.has("also-right") && !r.isAboutSpelling(s) })

	isFree := func(s sentence) bool {
		return s.has("any-order") && !s.has("story-order") && (s.Section == document.Output || s.has("print"))
	}
	if r.isOneList() {
		r.setIf(sheet.Compare, sheet.AnyOrder, output, isFree)
	}
	if !r.has(sheet.Compare) {
		r.allowSeveral(slices.Concat(output, legend, explanations), isFree)
	}
}

func (r *reader) allowSeveral(among []sentence, implies func(sentence) bool) {
	r.setIf(sheet.SeveralAnswers, sheet.Yes, among, implies)
}

// readConstruction is for the tasks that take whatever meets their conditions, without saying so.
func (r *reader) readConstruction() {
	output, legend := r.in(document.Output), r.in(document.Legend)
	says := func(name string) bool { return slices.ContainsFunc(output, having(name)) }
	if !says("one-value") || says("more-values") {
		r.allowSeveral(slices.Concat(output, legend), choosing("constructive"))
		if !says("the-answer") || r.showsObject() {
			r.allowSeveral(slices.Concat(output, legend), having("construct"))
		}
		r.allowSeveral(r.in(document.Notes, document.Examples), having("not-least"))
		if !says("one-rule") && !r.has(sheet.Compare) {
			r.allowSeveral(output, having("witness"))
		}
	}
	hasOneAnswer := says("computed") || slices.ContainsFunc(slices.Concat(output, legend), having("one-answer"))
	if hasOneAnswer || r.has(sheet.Compare) {
		return
	}
	if r.showsObject() {
		r.allowSeveral(output, having("conditions"))
		r.allowSeveral(legend, choosing("to-build"))
	} else if !says("extreme") {
		r.allowSeveral(output, having("free-number"))
	}
}

// choosing looks for a cue, but not in the words that leave no choice of an answer, such as "in any case".
func choosing(name string) func(sentence) bool {
	return func(s sentence) bool {
		return s.has(name) && cue.In(name, pattern.Compiled(cue("no-choice")).ReplaceAllString(s.lower, "…"))
	}
}

// isAboutSpelling reports whether the other outputs that a sentence accepts may differ in digits or case alone.
func (r *reader) isAboutSpelling(s sentence) bool {
	return r.has(sheet.Tolerance) && s.has("error") ||
		r.found[sheet.IgnoreCase].Text == sheet.Yes && pattern.Matches(`\byes\b`, s.lower) && s.has("accepted")
}

// showsObject reports whether a sample's answer has more than numbers and verdicts, each on a line of its own:
// a row of values, or a string.
func (r *reader) showsObject() bool {
	output := r.in(document.Output)
	isVerdict := func(text string) bool {
		isNamed := func(s sentence) bool { return strings.Contains(s.lower, text) }
		isQuoted := func(s sentence) bool { return strings.Contains(s.lower, "print `"+text+"`") }
		return text == "yes" || text == "no" || slices.ContainsFunc(output, isQuoted) ||
			pattern.Matches(`\pL\pL`, text) && slices.ContainsFunc(output, isNamed)
	}
	asksForString := slices.ContainsFunc(output, having("a-string"))
	for _, sample := range r.doc.Samples {
		for line := range strings.Lines(strings.ToLower(sample.Answer)) {
			line = strings.TrimSpace(line)
			if !isVerdict(line) && (asksForString || !pattern.Matches(`^-?[\d.]*$`, line)) {
				return true
			}
		}
	}
	return false
}

// isOneList reports whether the output is a single line of like values.
func (r *reader) isOneList() bool {
	hasLines := func(s document.Sample) bool { return strings.Count(s.Answer, "\n") != 1 }
	return len(r.doc.Samples) > 0 && !slices.ContainsFunc(r.doc.Samples, hasLines) &&
		!slices.ContainsFunc(r.in(document.Output), having("parts"))
}
