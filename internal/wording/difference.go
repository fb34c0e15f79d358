package wording

import (
	"strings"

	"upsolve/internal/judge"
)

// wrongOutput says what is wrong with an output for a user's own problem.
func (l Lang) wrongOutput(f *judge.Failure) string {
	d := f.Difference
	switch {
	case d == nil && f.Comment == "":
		return l.Say("the checker refuses the output")
	case d == nil:
		return l.Say("the checker says: {0}", f.Comment)
	}
	found, expected := string(f.Output[d.Output.Start:d.Output.End]), string(f.Answer[d.Answer.Start:d.Answer.End])
	switch {
	case d.IsUnordered:
		return l.unpaired(d, found, expected)
	case d.IsOfLines && d.Output.Start == len(f.Output):
		return l.Say("the output ends before line {0}, which should be {1}", d.Number, l.clipped(expected))
	case d.IsOfLines && d.Answer.Start == len(f.Answer):
		return l.Say("line {0} of the output, {1}, is one too many", d.Number, l.clipped(found))
	case d.IsOfLines:
		return l.wrongLine(d.Number, found, expected)
	case found == "" && d.Number == 1:
		return l.Say("the output is empty, and should start with {0}", l.clipped(expected))
	case found == "":
		return l.Say("the output ends before value {0}, which should be {1}", d.Number, l.clipped(expected))
	case expected == "":
		return l.Say("value {0} of the output, {1}, is one too many", d.Number, l.clipped(found))
	default:
		return l.Say("value {0} of the output is {1}, and should be {2}",
			d.Number, l.clipped(found), l.clipped(expected))
	}
}

func (l Lang) wrongLine(number int, found, expected string) string {
	ours, theirs := []rune(found), []rune(expected)
	same := 0
	for same < min(len(ours), len(theirs)) && ours[same] == theirs[same] {
		same++
	}
	if from := same - longestQuote/2; from > 0 { // or the quotations might end before they differ
		found, expected = "…"+string(ours[from:]), "…"+string(theirs[from:])
	}
	said := l.Say("line {0} of the output is {1}, and should be {2}", number, l.clipped(found), l.clipped(expected))
	if strings.ReplaceAll(found, " ", "") == strings.ReplaceAll(expected, " ", "") {
		said += l.Say("; only the spaces differ")
	}
	return said
}

// unpaired is for an output that may be in any order.
func (l Lang) unpaired(d *judge.Difference, extra, missing string) string {
	var said []string
	switch {
	case extra != "" && d.IsOfLines:
		said = append(said, l.Say("line {0} of the output, {1}, is one too many", d.Number, l.clipped(extra)))
	case extra != "":
		said = append(said, l.Say("value {0} of the output, {1}, is one too many", d.Number, l.clipped(extra)))
	}
	switch {
	case missing != "" && d.IsOfLines:
		said = append(said, l.Say("a line {0} is missing", l.clipped(missing)))
	case missing != "":
		said = append(said, l.Say("a value {0} is missing", l.clipped(missing)))
	}
	return strings.Join(said, "; ")
}

const longestQuote = 40

func (l Lang) clipped(word string) string {
	if letters := []rune(word); len(letters) > longestQuote {
		word = string(letters[:longestQuote]) + "…"
	}
	return l.Quote(word)
}

// ComparisonHint says what a user's own problem lacks that might accept the output, or is "".
func (l Lang) ComparisonHint(f *judge.Failure) string {
	if d := f.Disagreement; d != nil && d.IsRight {
		return l.WhereToLook(d.Kind)
	}
	if f.Difference == nil {
		return ""
	}
	switch f.Difference.Hint {
	case judge.MayNeedTolerance:
		return l.Say("If the judge allows a larger error than 1e-6, set tolerance to it.")
	case judge.MayNeedAnyOrder:
		return l.Say("Only the order differs. If any order is right, set compare to any-order.")
	case judge.MayNeedChecker:
		return l.Say("If several answers are right, the problem needs a checker.")
	default:
		return ""
	}
}

// CheckerComment is what the checker said, as a sentence, or "".
func (l Lang) CheckerComment(comment string) string {
	if comment == "" {
		return ""
	}
	return Sentence(l.Say("the checker says: {0}", comment))
}

func (l Lang) checkerSays(comment string) string {
	return strings.TrimRight(" "+l.CheckerComment(comment), " ")
}
