package telling

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"upsolve/internal/trace"
	"upsolve/internal/wording"
)

// A step's sentence is kept short. The page shows the values in full beside it.
const (
	mostParts     = 6
	longestValue  = 70
	longestInCall = 20
)

// Untraceable is for code that is beyond the tracers.
func Untraceable(l wording.Lang) string {
	return l.Say("This program can't be run step by step. That says nothing about whether it is right.")
}

// TraceNotes returns what a reader must know of the whole recording.
func TraceNotes(l wording.Lang, t *trace.Trace) []string {
	notes := []string{}
	if t.Differs {
		notes = append(notes, l.Say("Step by step, the program has not done the same as when it was judged, so these "+
			"steps may not show the mistake. It may depend on chance, on time, or on a variable without a value."))
	}
	if t.Ending == trace.Cut {
		notes = append(notes,
			l.Say("The program was still running after {0} {0|step|steps}, so it was stopped.", t.Total))
	}
	if slices.ContainsFunc(t.Steps, func(s trace.Step) bool { return s.Skipped > 0 }) {
		notes = append(notes, l.Say("This run is long, so some steps are left out where lines repeat."))
	}
	return notes
}

// Deeds says what a step has done, as in "i = 2; prints "3"". It is empty if there is nothing to see.
func Deeds(l wording.Lang, t *trace.Trace, index int) string {
	step := &t.Steps[index]
	var deeds []string
	if call := entered(t, index); call != "" {
		deeds = append(deeds, l.Say("enters {0}", call))
	} else if changes := changesOf(step); changes != "" {
		deeds = append(deeds, changes)
	}
	if step.Output != "" {
		deeds = append(deeds, l.Say("prints {0}", Clipped(strconv.Quote(step.Output), longestValue)))
	}
	if step.Returns != nil {
		deeds = append(deeds, l.Say("returns {0}", Clipped(trace.Show(*step.Returns), longestValue)))
	}
	if step.Raises != "" {
		onOneLine := strings.Join(strings.Fields(step.Raises), " ")
		deeds = append(deeds, l.Say("raises {0}", Clipped(onOneLine, 2*longestValue)))
	}
	return strings.Join(deeds, "; ")
}

// Remark is for a step that matters more than the others, and is empty for those.
func Remark(l wording.Lang, t *trace.Trace, index int) string {
	switch {
	case index == t.Wrong:
		return l.Say("The first wrong word is printed here.")
	case index == t.Crash:
		return l.Say("The program crashes here.")
	case index == len(t.Steps)-1 && t.Ending == trace.Cut:
		return l.Say("The program is stopped here.")
	default:
		return ""
	}
}

// LeftOut names the steps that one stands for.
func LeftOut(l wording.Lang, step *trace.Step) string {
	return l.Say("{0} {0|step is|steps are} left out", step.Skipped)
}

func narration(l wording.Lang, t *trace.Trace, index int) string {
	step := &t.Steps[index]
	said := l.Say("Line {0} has run", step.Line)
	switch {
	case step.Skipped > 0:
		said = LeftOut(l, step)
	case !endsItsLine(t, index):
		said = l.InContext("trace", "Line") + " " + strconv.Itoa(step.Line)
	case index > 0 && t.Steps[index-1].Skipped == 0 && t.Steps[index-1].Depth > step.Depth:
		said = l.Say("Back on line {0}", step.Line)
	}
	if deeds := Deeds(l, t, index); deeds != "" {
		said += ": " + deeds
	}
	return strings.TrimSpace(said + ". " + Remark(l, t, index))
}

func endsItsLine(t *trace.Trace, index int) bool {
	if entered(t, index) != "" || t.Steps[index].Raises != "" {
		return false
	}
	if index == len(t.Steps)-1 {
		return t.Ending == trace.Finished
	}
	return entered(t, index+1) == ""
}

// entered returns the call that a step begins, with its arguments, or "".
func entered(t *trace.Trace, index int) string {
	step := &t.Steps[index]
	isBack := index > 0 && t.Steps[index-1].Depth > step.Depth
	if step.Skipped > 0 || isBack || len(step.Calls) == 0 || step.Calls[len(step.Calls)-1].Name == "" {
		return ""
	}
	var arguments []string
	for _, change := range step.Changes {
		if change.IsNew && change.Depth == step.Depth {
			arguments = append(arguments, change.Name+" = "+Clipped(trace.Show(change.Value), longestInCall))
		}
	}
	return step.Calls[len(step.Calls)-1].Name + "(" + strings.Join(arguments, ", ") + ")"
}

func changesOf(step *trace.Step) string {
	var said []string
	for _, change := range step.Changes {
		parts := change.Parts()
		if len(parts) > mostParts && change.Value.Len == 0 {
			parts = []trace.Part{{Name: change.Name, Value: change.Value}}
		}
		for _, part := range parts[:min(len(parts), mostParts)] {
			said = append(said, part.Name+" = "+Clipped(trace.Show(part.Value), longestValue))
		}
		if len(parts) > mostParts {
			said = append(said, "…")
		}
	}
	return strings.Join(said, ", ")
}

// Clipped cuts a text to so many characters.
func Clipped(text string, most int) string {
	if utf8.RuneCountInString(text) <= most {
		return text
	}
	return string([]rune(text)[:most-1]) + "…"
}
