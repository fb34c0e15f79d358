package wording

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"upsolve/internal/judge"
	"upsolve/solver"
)

var verdictNames = map[judge.Verdict]solver.Phrase{
	judge.Passed:        {EN: "ok"},
	judge.WrongAnswer:   {EN: "wrong answer"},
	judge.WrongFormat:   {EN: "wrong format"},
	judge.Crash:         {EN: "crash"},
	judge.Faulty:        {EN: "fault"},
	judge.UsesFiles:     {EN: "uses files"},
	judge.UsesStreams:   {EN: "doesn't use the files"},
	judge.BrokenProblem: {EN: "the problem is broken"},
	judge.Unconfirmed:   {EN: "not confirmed"},
	judge.Depends:       {EN: "depends on the judge"},
	judge.Unchecked:     {EN: "not checked"},
	judge.TooBusy:       {EN: "check not finished"},
	judge.TimeOut:       {EN: "time-out"},
	judge.OutputLimit:   {EN: "too much output"},
	judge.MemoryLimit:   {EN: "over the memory limit"},
	judge.RuntimeLimit:  {EN: "can't run here"},
	judge.CompileError:  {EN: "doesn't compile"},
	judge.Skipped:       {EN: "skipped"},
}

// Verdict names a verdict.
func (l Lang) Verdict(verdict judge.Verdict) string {
	return cmp.Or(l.Pick(verdictNames[verdict]), Missing)
}

// Limit names what a runtime can't run.
func (l Lang) Limit(r *judge.Result) string {
	switch r.Limit {
	case judge.MissingLibrary:
		return l.Say("code that needs the library {0}, which isn't installed here", l.Quote(r.Detail))
	case judge.MissingFile:
		return l.Say("code that needs the file {0}, which is missing here", l.Quote(r.Detail))
	case judge.HiddenHelper:
		return l.Say("code whose helper {0} has the name of an installed module; rename it", l.Quote(r.Detail))
	case judge.Dialect:
		return l.Say("code that seems to be written in {0}", r.Detail)
	case judge.OldCompiler:
		return l.Say("code that seems to need a newer {0} compiler", r.Detail)
	case judge.Encoding:
		return l.Say("code or answers that aren't UTF-8{0}; they may be Windows-1251, so save them as UTF-8",
			inBrackets(r.Detail))
	case judge.Exceptions:
		return l.Say("code that relies on catching a C++ exception")
	case judge.UnusedTemplate:
		return l.Say("code with a mistake in a template that nothing uses, which GCC may overlook; mend or remove it")
	case judge.PolicyBased:
		return l.Say("this part of GCC's pb_ds library")
	case judge.Threads:
		return l.Say("threads")
	case judge.Recursion:
		return l.Say("recursion this deep (the browser's stack is smaller and slower than a judge's)")
	case judge.LongDialogue:
		return l.Say("a dialogue this long or this slow (the latest Chrome, or the command line, may manage it)")
	case judge.WordSize:
		return l.Say("code that needs more than 32 bits in a long, a size_t or a length")
	case judge.LongOutput:
		return l.Say("a test whose answer may be longer than {0} MiB", judge.MaxOutputBytes>>20)
	case judge.LargeMemory:
		return l.Say("a program that takes this much memory")
	case judge.PyPy:
		return l.Say("this code on PyPy, which may be in time where CPython is too slow")
	case judge.Library:
		return l.Say("a library or system feature that the code uses")
	default:
		return Missing
	}
}

// Finding says what was wrong with a run, as a sentence. p is nil for a user's own problem. fileLines are the lines that open files.
func (l Lang) Finding(p *solver.Problem, f *judge.Failure, fileLines []int) string {
	return Sentence(l.Verdict(f.Verdict) + ": " + l.reasonWithLines(p, f, fileLines))
}

func (l Lang) reasonWithLines(p *solver.Problem, f *judge.Failure, fileLines []int) string {
	reason := l.FailureReason(p, f)
	if blamed := BlamedLines(&f.Result, fileLines); blamed != nil {
		return l.Say("{0}: {1}", l.lines(blamed), reason)
	}
	return reason
}

// BlamedLines returns the lines that a finding names, or nil.
func BlamedLines(r *judge.Result, fileLines []int) []int {
	switch {
	case r.Verdict == judge.UsesFiles && len(fileLines) > 0:
		return fileLines
	case r.Line > 0:
		return []int{r.Line}
	default:
		return nil
	}
}

func (l Lang) lines(numbers []int) string {
	if len(numbers) == 1 {
		return l.Say("line {0}", numbers[0])
	}
	var listed []string
	for _, number := range numbers {
		listed = append(listed, strconv.Itoa(number))
	}
	return l.Say("lines {0}", strings.Join(listed, ", "))
}

// FailureReason is the part of a finding that follows its verdict and its line.
func (l Lang) FailureReason(p *solver.Problem, f *judge.Failure) string {
	if f.Disagreement != nil {
		return l.disagreement(f.Disagreement) + l.besideAnswer(f)
	}
	if f.Mishap() != "" && f.Verdict != judge.Faulty {
		return l.mishap(f)
	}
	switch f.Verdict {
	case judge.Faulty:
		return l.Fault(f.Fault) + l.Cause(&f.Result)
	case judge.Crash:
		return l.crash(&f.Result) + l.Cause(&f.Result)
	case judge.UsesStreams:
		return l.Say("the program uses standard input or output, and this judge has files in their place")
	case judge.UsesFiles:
		if p == nil {
			return l.Say("the program uses a file that this judge doesn't have")
		}
		return l.Say(
			"the program uses files, and this judge doesn't: read standard input, and print to standard output")
	case judge.OutputLimit:
		return l.Say("the program printed more than {0} MiB, and was stopped", judge.MaxOutputBytes>>20)
	case judge.MemoryLimit:
		if f.IsTiny && f.IsStopped {
			return l.overMemory(f) +
				l.Say("; on so small an input, look for a huge array, or a recursion or loop that never ends")
		}
		return l.overMemory(f)
	case judge.TimeOut:
		return l.Say("the program was still running at the time limit") + l.hangClause(f)
	case judge.WrongAnswer, judge.WrongFormat:
		if p == nil {
			return l.wrongOutput(f)
		}
		return l.Reasons(p, f.Check)
	case judge.CompileError:
		return l.Say("the compiler refused the code") + l.Cause(&f.Result)
	default:
		return Missing
	}
}

// Cause is a clause for the end of a crash or a compile error, or "".
func (l Lang) Cause(r *judge.Result) (said string) {
	if r.Within != "" {
		said += l.Say(", inside {0}", r.Within)
	}
	if r.Meant != "" {
		said += l.Say("; it seems to have misspelt {0}", l.Quote(r.Meant))
	}
	return said
}

func (l Lang) crash(r *judge.Result) string {
	switch {
	case r.Fault == nil:
		return l.Say("the program stopped with an error ({0})", r.Detail)
	case r.Fault.Kind == judge.Abort && r.FailedAssertion:
		return l.Say("the program aborted: an assert failed")
	case r.Detail == "":
		return l.Fault(r.Fault)
	case r.Detail == "RecursionError":
		return l.Say("a stack overflow: a recursion never ends, or goes deeper than sys.setrecursionlimit allows, " +
			"which is 1000 calls unless you raise it (RecursionError)")
	case r.Fault.Kind == judge.Abort && strings.HasPrefix(r.Detail, "std::"):
		return l.Say("the program aborted: it threw {0}, and nothing caught it", r.Detail)
	default:
		return l.Fault(r.Fault) + " (" + r.Detail + ")"
	}
}

func (l Lang) overMemory(f *judge.Failure) string {
	used, allowed := l.Memory(f.Memory), l.Memory(f.MemoryAllowed)
	switch {
	case f.Memory <= f.MemoryAllowed:
		return l.Say("the program asked for more than the limit of {0}", allowed)
	case f.IsStopped:
		return l.Say("the program needs at least {0}, and the limit is {1}", used, allowed)
	default:
		return l.Say("the program used {0}, and the limit is {1}", used, allowed)
	}
}

func (l Lang) hangClause(f *judge.Failure) string {
	if f.Source == judge.Colliding {
		return ". " + l.CollisionCause(f)
	}
	if f.Hang == "" {
		return ""
	}
	return ". " + l.Hang(f.Hang)
}

// Hang says what is behind a time-out on a tiny input, without a full stop.
func (l Lang) Hang(hang judge.Hang) string {
	switch hang {
	case judge.EndlessLoop:
		return l.Say("This input is tiny, and others pass at once, so look for an endless loop")
	case judge.LoopOrSlowStart:
		return l.Say("This input is tiny, so look for an endless loop, or for long work that is done on any input")
	default:
		return Missing
	}
}

// FaultNote says why a fault in the code counts, whatever the output was.
func (l Lang) FaultNote(f *judge.Failure, code string) string {
	lines := strings.Split(code, "\n")
	isAddress := f.Line > 0 && f.Line <= len(lines) && strings.Contains(lines[f.Line-1], "&"+f.Fault.Name+"[")
	if isAddress && f.IsOutputRight && len(f.Fault.Values) == 2 && f.Fault.Values[0] == f.Fault.Values[1] {
		return l.Say("The output was right here. But in a vector even the address of the element past the end is "+
			"undefined, and a checking library refuses it: write {0}.end().", f.Fault.Name)
	}
	if f.IsOutputRight {
		return l.Say("The output happened to be right here, but C and C++ leave this undefined: " +
			"another compiler may give another.")
	}
	return l.Say("C and C++ leave this undefined, so what happens next depends on the compiler.")
}

// Busy says why a test has no verdict.
func (l Lang) Busy() string {
	return l.Say(
		"This machine is too busy to time the program, so there is no verdict. Close other work, and try again.")
}

// ErrorOutput returns what a program wrote to standard error, with a mark where it is cut.
func (l Lang) ErrorOutput(r *judge.Result) string {
	text := string(r.Errors)
	if r.ErrorsCut > 0 {
		half := min(judge.MaxErrorBytes/2, len(text))
		text = text[:half] + l.Say("\n[… {0} left out …]\n", l.Size(r.ErrorsCut)) + text[half:]
	}
	return strings.ToValidUTF8(text, "\uFFFD")
}

// Difference says where a long output first parts from the answer.
func (l Lang) Difference(d *judge.Difference) string {
	switch {
	case d.IsUnordered:
		return ""
	case d.IsOfLines:
		return l.Say("The first difference is in line {0}.", d.Number)
	}
	return l.Say("The first difference is at number {0}.", d.Number)
}

func (l Lang) source(f *judge.Failure) string {
	switch f.Source {
	case judge.Fixed:
		return l.Say("Found by test {0}", f.Test)
	case judge.Random:
		return l.Say("Found by a random test")
	case judge.LargeRandom:
		if f.Test != "" {
			return l.Say("Found by a test aimed at {0}, where a constant or a type in the code may matter", f.Test)
		}
		return l.Say("Found by a large random test")
	case judge.Colliding:
		return l.Say("Found by a test aimed at the hash table")
	case judge.Generated:
		if f.Test == "" {
			return l.Say("Found by the generator, whose tests don't follow its seed")
		}
		return l.Say("Found by the generator, with the seed {0}", f.Test)
	case judge.Given:
		return l.Say("Found by the input that failed last time")
	default:
		return Missing
	}
}

// FailureOrigin says where a failing input came from, and how far it can be trusted.
func (l Lang) FailureOrigin(f *judge.Failure) string {
	origin := l.source(f)
	if origin == Missing {
		return Missing
	}
	switch {
	case f.Values < f.TestValues:
		origin += l.Say(", and shrunk from {0} {0|value|values} to {1}", f.TestValues, f.Values)
	case f.IsShrunk:
		origin += l.Say(", and simplified")
	}
	origin += "."
	if advice := l.CollisionAdvice(f); advice != "" {
		origin += " " + advice
	}
	if f.OutOfTime {
		origin += l.Say(" The time for shrinking ran out, so a smaller input may exist.")
	}
	switch {
	case f.IsFlaky && f.Dialogue != nil && (f.Verdict != judge.TimeOut || f.IsDeadlock()):
		origin += l.Say(" The failure did not repeat on the same input: " +
			"the program or the interactor counts on chance.")
	case f.IsFlaky && f.Verdict == judge.TimeOut:
		origin += l.Say(" The failure did not repeat: the program is near the limit, or the machine was busy.")
	case f.IsFlaky:
		origin += l.Say(
			" The failure did not repeat on the same input: look for uninitialised memory, randomness or timing.")
	}
	return origin
}

// Progress says what the judge is doing.
func (l Lang) Progress(progress judge.Progress) string {
	switch progress.Stage {
	case judge.FixedTests:
		return l.Say("fixed tests: {0} of {1}", progress.Done, progress.Total)
	case judge.RandomTests:
		if progress.Total == 0 {
			return l.Say("random tests: {0}", progress.Done)
		}
		return l.Say("random tests: {0} of {1}", progress.Done, progress.Total)
	case judge.LargeTests:
		return l.Say("large random tests: {0} of {1}", progress.Done, progress.Total)
	case judge.AimedTests:
		return l.Say("tests aimed at the code's constants and types: {0} of {1}", progress.Done, progress.Total)
	case judge.Collisions:
		return l.Say("tests with keys that collide in a hash table: {0} of {1}", progress.Done, progress.Total)
	case judge.MoreTime:
		return l.Say("a test is slow; waiting up to {0} to see if it ends", l.Duration(progress.Wait))
	case judge.Shrinking:
		return l.Say("shrinking: {0} {0|value|values} after {1} {1|run|runs}", progress.Values, progress.Done)
	default:
		return Missing
	}
}

// Score gives the points of a problem with subtasks.
func (l Lang) Score(report *judge.Report) string {
	earned, possible := report.Score()
	if undecided := report.UndecidedPoints(); undecided > 0 {
		return l.Say("Score: can't tell; from {0} to {1} of {2}", earned, earned+undecided, possible)
	}
	return l.Say("Score: {0} of {1}", earned, possible)
}

// Subtask gives the name of a subtask, and the points that it earned out of its own.
func (l Lang) Subtask(number int, subtask judge.SubtaskResult) (name, points string) {
	earned := "0"
	if subtask.Verdict == judge.Passed {
		earned = strconv.Itoa(subtask.Points)
	} else if subtask.Verdict.IsUndecided() {
		earned = "?"
	}
	return l.Say("subtask {0}", number), earned + "/" + strconv.Itoa(subtask.Points)
}

// AllPassed sums up a report without a failure.
func (l Lang) AllPassed(report *judge.Report) string {
	said := l.Say("No failure found: {0} fixed and {1} random {1|test|tests} passed, {2} of those large.",
		len(report.Tests), report.RandomTests+report.LargeTests, report.LargeTests)
	if report.AimedTests > 0 {
		said += l.Say(" So did {0} {0|test|tests} aimed at the code's constants and types.", report.AimedTests)
	}
	said += l.whatWasTried(report)
	unanswered := report.Agreed
	unanswered.OtherBuild = 0 // which goes with the checked build
	said += l.agreement(unanswered)
	switch {
	case report.Unchecked > 0:
		said += l.Say(" The checked build found no fault, but didn't finish {0} {0|test|tests}.", report.Unchecked)
	case report.HasChecks && report.CheckedTests < len(report.Tests)+report.RandomTests:
		said += l.Say(" The checked build ran on {0} of the tests, and found no fault.", report.CheckedTests)
	case report.HasChecks:
		said += l.Say(" The checked build found no fault.")
	}
	return said
}

// GenCall is the command that prints a generated test.
func GenCall(p *solver.Problem, recipe *solver.Recipe) string {
	return fmt.Sprintf("upsolve gen %s --shape %s -n %d --seed %d", p.ID, recipe.Shape, recipe.N, recipe.Seed)
}
