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
		return l.Say("the interactor can't make sense of the program's last line{0}. If that line is right, "+
			"mend the interactor", inBrackets(d.Comment))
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
			return l.Say("both sides wait for input: the program doesn't flush its output, " +
				"or it reads more than it is sent")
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
	case judge.CheckerNeedsDialogue:
		return l.Say("the checker compares what the interactor writes with a right answer. " +
			"To get that, add a reference: a right solution, which talks to the interactor too.")
	case judge.InteractorNoFlush:
		said := ""
		if b.Run.Dialogue != nil {
			said = l.firstLine(b.Run.Dialogue.Interactor.Unflushed)
		}
		return l.Say("the interactor is at fault: it waits, but {0} is still in its buffer. "+
			"It must flush its output after each line.", said)
	case judge.EitherSideWaits:
		return l.Say("both sides wait for input, and either may be at fault. Look in the dialogue for the side " +
			"that reads too much, or hasn't sent or flushed a line. A reference would tell which.")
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
		return l.Say("the interactor is at fault: it must exit with 0, 1 or 2, whatever a program prints. {0}",
			l.runOf(b))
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

// Row is a row of a transcript as it is shown. It reads from left to right, so a reply stands beside its question.
type Row struct {
	Solution, Interactor Cell
	Gap                  string // in place of both
}

// Cell is a line of one side, or nothing.
type Cell struct {
	Text     string
	IsRemark bool // it is ours, and not the program's
}

type table []Row

func (t *table) add(isOfSolution bool, cell Cell) {
	switch last := len(*t) - 1; {
	case isOfSolution:
		*t = append(*t, Row{Solution: cell})
	case last >= 0 && (*t)[last].Interactor.Text == "" && (*t)[last].Gap == "":
		(*t)[last].Interactor = cell
	default:
		*t = append(*t, Row{Interactor: cell})
	}
}

// Rows shows so many lines from the start and the end of a dialogue, and then how it ended.
func (l Lang) Rows(d *judge.Dialogue, first, last int) []Row {
	lines, cut := d.Transcript.Lines, d.Transcript.Cut
	if cut > 0 {
		first, last = min(first, judge.TranscriptEnds), min(last, len(lines)-judge.TranscriptEnds)
	}
	hidden := len(lines) - first - last
	hasGap := cut > 0 || hidden > 2
	var rows table
	for i, line := range lines {
		if hasGap && i == first {
			rows = append(rows, Row{Gap: l.Say("… {0} more {0|line|lines} …", hidden+cut)})
		}
		if !hasGap || i < first || i >= first+hidden {
			rows.add(line.IsOfSolution, l.cell(line))
		}
	}
	if ending := l.ending(d, d.Solution); ending != "" {
		rows.add(true, Cell{ending, true})
	}
	if d.IsDeadlock {
		rows.add(false, Cell{l.ending(d, d.Interactor), true})
	}
	return rows
}

func (l Lang) cell(line judge.Line) Cell {
	text := strings.ToValidUTF8(line.Text, "\uFFFD")
	switch {
	case line.IsCut:
		return Cell{Text: text + "…"}
	case strings.TrimSpace(text) == "":
		return Cell{l.Say("(an empty line)"), true}
	default:
		return Cell{Text: text}
	}
}

func (l Lang) ending(d *judge.Dialogue, side judge.Side) string {
	switch {
	case len(side.Unflushed) > 0:
		return l.Say("(not flushed: {0})", l.firstLine(side.Unflushed))
	case d.IsDeadlock:
		return l.Say("(waits)")
	case d.Mishap == judge.EndsEarly:
		return l.Say("(ends)")
	case d.Mishap == judge.ReadsOn:
		return l.Say("(reads on)")
	default:
		return ""
	}
}

// InteractorsComment is what the interactor has said, unless the finding has that in it; or "".
func (l Lang) InteractorsComment(d *judge.Dialogue) string {
	isSaid := d.Mishap == judge.Refused || d.Mishap == judge.EndsEarly || d.Mishap == judge.Unreadable
	if isSaid || d.Comment == "" {
		return ""
	}
	return Sentence(l.Say("the interactor says: {0}", d.Comment))
}
