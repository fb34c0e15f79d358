package wording

import (
	"strings"

	"upsolve/internal/judge"
)

// mishap is FailureReason for a dialogue that went wrong.
func (l Lang) mishap(f *judge.Failure) string {
	d := f.Dialogue
	switch d.Mishap {
	case judge.Refused:
		if d.Comment == "" {
			return l.Say("the interactor refuses the program, and doesn't say why")
		}
		return l.Say("the interactor says: {0}", d.Comment)
	case judge.Unreadable:
		return l.Say("the interactor can't make sense of the last line that it read from the program") +
			inBrackets(d.Comment)
	case judge.EndsEarly:
		said := l.Say("the program ends too early, while the interactor is waiting for more")
		if d.Comment != "" {
			said += "; " + l.Say("the interactor says: {0}", d.Comment)
		}
		return said
	case judge.TalksOn:
		return l.Say("the program talks on after the dialogue is over: it prints {0}", l.firstLine(d.Unread))
	case judge.ReadsOn:
		bare := *f
		bare.Dialogue = nil
		return l.Say("the dialogue is over, but the program tries to read more; then {0}", l.FailureReason(nil, &bare))
	case judge.NoFlush:
		return l.Say("the program waits for a reply, but {0} is still in its buffer: flush the output after each line",
			l.firstLine(d.Solution.Unflushed))
	case judge.NoLineBreak:
		return l.Say("both sides wait, since the program hasn't ended its last line with a line break")
	case judge.BothWait:
		if f.HidesBuffer {
			return l.Say("both sides wait for input: the program doesn't flush its output, or it reads more than it is sent")
		}
		return l.Say("both sides wait for input: the program reads more than it is sent, or prints less than it should")
	default:
		return Missing
	}
}

func (l Lang) firstLine(text []byte) string {
	line, _, _ := strings.Cut(strings.TrimSpace(string(text)), "\n")
	return l.clipped(strings.TrimSpace(line))
}

// brokenDialogue is BreakageReason for the kinds of an interactive problem.
func (l Lang) brokenDialogue(b *judge.Breakage) string {
	switch b.Kind {
	case judge.ReferenceFailsDialogue:
		return l.Say("the reference fails its dialogue, so it or the interactor is at fault. {0}", l.runOf(b))
	case judge.InteractorNoFlush:
		said := ""
		if b.Run.Dialogue != nil {
			said = l.firstLine(b.Run.Dialogue.Interactor.Unflushed)
		}
		return l.Say("the interactor is at fault: it waits, but {0} is still in its buffer. "+
			"It must flush its output after each line.", said)
	case judge.InteractorMayNotFlush:
		return l.Say("both sides wait for input, and it may be the interactor that hasn't flushed its output. " +
			"To tell, add a reference.")
	case judge.InteractorAcceptsRubbish:
		if b.Comment == "" {
			return l.Say("the interactor is at fault: it accepts a program that prints nothing. " +
				"It must exit with 1 if the output ends too soon.")
		}
		return l.Say("the interactor is at fault: it accepts a program that prints only {0}. "+
			"It must exit with 1 on that, or leave the verdict to a checker.", l.clipped(b.Comment))
	}
	switch {
	case b.Run.ExitStatus == judge.CheckerFails && !b.Run.HasTrace:
		return l.Say("the interactor gives up{0}, so it or the input is at fault.", inBrackets(b.Comment))
	case b.Run.Verdict == judge.TimeOut:
		return l.Say("the interactor is at fault: it hangs, or is too slow for this input.")
	default:
		return l.Say("the interactor is at fault: it must exit with 0, 1 or 2, whatever a program prints. {0}", l.runOf(b))
	}
}

// Speakers are the headings of a transcript's two columns.
func (l Lang) Speakers(d *judge.Dialogue) (solution, interactor string) {
	solution = l.Say("Your program")
	if d.IsOfReference {
		solution = l.Say("Reference")
	}
	return solution, l.Say("Interactor")
}

// Row is a row of a transcript as it is shown: a line, a remark of one side, or a gap.
type Row struct {
	IsOfSolution bool
	Text         string
	IsRemark     bool // it is ours, and not the program's
	IsGap        bool // a remark across both columns
}

// Rows returns so many lines from the start and the end of a dialogue, and then how it ended.
func (l Lang) Rows(d *judge.Dialogue, first, last int) (rows []Row) {
	lines, cut := d.Transcript.Lines, d.Transcript.Cut
	if cut > 0 {
		first, last = min(first, judge.TranscriptEnds), min(last, len(lines)-judge.TranscriptEnds)
	}
	hidden := len(lines) - first - last
	hasGap := cut > 0 || hidden > 1
	for i, line := range lines {
		if hasGap && i == first {
			rows = append(rows, Row{IsRemark: true, IsGap: true, Text: l.Say("… {0} more {0|line|lines} …", hidden+cut)})
		}
		if hasGap && i >= first && i < first+hidden {
			continue
		}
		row := Row{IsOfSolution: line.IsOfSolution, Text: strings.ToValidUTF8(line.Text, "\uFFFD")}
		switch {
		case line.IsCut:
			row.Text += "…"
		case strings.TrimSpace(row.Text) == "":
			row.Text, row.IsRemark = l.Say("(an empty line)"), true
		}
		rows = append(rows, row)
	}
	return append(rows, l.endings(d)...)
}

func (l Lang) endings(d *judge.Dialogue) (rows []Row) {
	for i, side := range []judge.Side{d.Solution, d.Interactor} {
		row := Row{IsOfSolution: i == 0, IsRemark: true}
		switch {
		case len(side.Unflushed) > 0:
			row.Text = l.Say("(not flushed: {0})", l.firstLine(side.Unflushed))
		case d.IsDeadlock:
			row.Text = l.Say("(waits)")
		case row.IsOfSolution && d.Mishap == judge.EndsEarly:
			row.Text = l.Say("(ends)")
		case row.IsOfSolution && d.Mishap == judge.ReadsOn:
			row.Text = l.Say("(reads on)")
		default:
			continue
		}
		rows = append(rows, row)
	}
	return rows
}

// InteractorsComment is what the interactor has said, unless the finding has that in it; or "".
func (l Lang) InteractorsComment(d *judge.Dialogue) string {
	isSaid := d.Mishap == judge.Refused || d.Mishap == judge.EndsEarly || d.Mishap == judge.Unreadable
	if isSaid || d.Comment == "" {
		return ""
	}
	return Sentence(l.Say("the interactor says: {0}", d.Comment))
}
