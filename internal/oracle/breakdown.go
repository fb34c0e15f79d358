package oracle

import (
	"bytes"
	"slices"
	"strings"

	"upsolve/internal/judge"
	"upsolve/internal/pattern"
)

// Many an interactor is written without a thought for a solution that breaks the protocol, and just crashes then.
// That counts as a refusal only where it is plain that the solution was the cause: its own slips have the same names.
const (
	lacksInput   = `^(EOFError|NoSuchElementException)$`
	lacksWord    = `^(IndexError|StopIteration|(NoSuchElement|\w*Index\w*)Exception)$`
	isNoNumber   = `(?m)(?:invalid literal for int|could not convert string|NumberFormatException).*?['"](.*)['"]$`
	hasWrongSize = `(?m)^ValueError: (not enough|too many) values to unpack`
)

// blameBreakdown is for an interactor that gave no verdict.
func (h hearing) blameBreakdown(r reply) error {
	if h.Interactor.MetEnd && h.isOfEnd(r.run) {
		h.overrule(judge.WrongAnswer, judge.EndsEarly)
		return nil
	}
	isOfLine, err := h.isOfLastLine(r.run)
	switch {
	case err != nil:
		return err
	case !isOfLine:
		return h.breakage(judge.InteractorBroke, r)
	}
	h.overrule(judge.WrongFormat, judge.Unreadable)
	h.Comment = commentOf(errorOf(r.run))
	return nil
}

func hasThrown(run judge.Result) bool {
	return run.Verdict == judge.Crash && (run.HasTrace || run.FailedAssertion)
}

// errorOf returns the line of the error output that names the exception.
func errorOf(run judge.Result) string {
	for _, line := range slices.Backward(strings.Split(string(run.Errors), "\n")) {
		if strings.Contains(line, run.Detail) && strings.TrimSpace(line) != "" {
			return line
		}
	}
	return run.Detail
}

// isOfEnd reports whether a breakdown came of the end of the solution's output, which the interactor has met.
func (h hearing) isOfEnd(run judge.Result) bool {
	isOfReading := run.FailedAssertion || pattern.Matches(lacksWord, run.Detail) ||
		pattern.Matches(isNoNumber+"|"+hasWrongSize, errorOf(run))
	switch {
	case pattern.Matches(lacksInput, run.Detail):
		return true
	case hasThrown(run):
		return isOfReading && h.hasLastWord()
	default: // one that doesn't see the end goes round in circles, or works with what it has never read
		return run.ExitStatus != judge.CheckerFails && h.hasLastWord()
	}
}

// isOfLastLine reports whether a crash came of the form of the last line that the interactor had read. To see that,
// the interactor hears the solution's part again, with that line changed.
func (h hearing) isOfLastLine(crash judge.Result) (isOfLine bool, err error) {
	before, last := h.lastLineRead()
	if len(last) == 0 || !hasThrown(crash) {
		return false, nil
	}
	with := func(line string) (run judge.Result) {
		if err == nil {
			run, err = h.runAlone(h.input, slices.Concat(before, []byte(line+"\n")))
		}
		return run
	}
	isAtSamePlace := func(run judge.Result) bool { return run.Detail == crash.Detail && run.Line == crash.Line }
	isSame := func(run judge.Result) bool { return isAtSamePlace(run) && errorOf(run) == errorOf(crash) }
	switch line := string(bytes.TrimSpace(last)); {
	case pattern.Matches(isNoNumber, errorOf(crash)):
		word := strings.TrimSpace(strings.TrimSuffix(pattern.Find(isNoNumber, errorOf(crash)), `\n`))
		isOfLine = word == line || slices.Contains(strings.Fields(line), word)
	case pattern.Matches(hasWrongSize, errorOf(crash)):
		isOfLine = slices.ContainsFunc([]string{"", "1"}, func(other string) bool {
			run := with(other)
			return isAtSamePlace(run) && !isSame(run)
		})
	case pattern.Matches(lacksWord, crash.Detail):
		// It doesn't count the words, and with more of them it goes on to reply.
		asGiven := with(line)
		isOfLine = isSame(asGiven) && with("").Detail == crash.Detail &&
			len(with(line+" 1 1 1").Output) > len(asGiven.Output)
	case crash.FailedAssertion:
		isOfLine = isSame(with(strings.TrimSpace(junk)))
	}
	return isOfLine, err
}

// lastLineRead splits what the interactor has read of the solution's output.
func (h hearing) lastLineRead() (before, last []byte) {
	read := h.run.Output
	if len(h.Unread) == judge.MaxLineBytes { // only its start is known, so it may be found too early
		read = read[:max(bytes.Index(read, h.Unread), 0)]
	} else {
		read = bytes.TrimSuffix(read, h.Unread)
	}
	start := bytes.LastIndexByte(bytes.TrimSuffix(read, []byte("\n")), '\n') + 1
	return read[:start], read[start:]
}
