package trace

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"

	"upsolve/internal/trace/wire"
)

// recording is what a traced run has written.
type recording struct {
	steps    []Step
	output   []byte
	progress []progress
	total    int
	fatal    int  // the step whose exception wasn't caught
	hasEnded bool // the tracer has said so
	isCut    bool

	endedAt, printedByEnd int

	start  Step                    // has what came before the first one
	given  int                     // how much of the output belongs to a step
	frames []map[string]wire.Value // the variables at each depth
}

// progress is how much had been printed after a step.
type progress struct{ step, printed int }

// maxDepth keeps a program that prints something like a record from taking all the memory.
const maxDepth = 1 << 20

// read takes the records out of a run's output.
func read(written []byte) *recording {
	r := new(recording)
	for len(written) > 0 {
		before, after, isFound := bytes.Cut(written, []byte{wire.Mark})
		r.print(before)
		if !isFound {
			break
		}
		record, rest, isRecord := recordIn(after)
		if !isRecord {
			r.print([]byte{wire.Mark})
			written = after
			continue
		}
		if record == nil {
			break
		}
		r.take(record)
		written = rest
	}
	r.endStep()
	// Destructors may run after the end. They matter only if they print.
	late := r.indexOf(r.endedAt + 1)
	if r.hasEnded && late > 0 && len(r.output) == r.printedByEnd {
		r.steps = r.steps[:late]
	}
	if len(r.steps) > 0 { // a tracer may have counted a step that had no room on the stack
		last := r.steps[len(r.steps)-1]
		r.total = last.Number + max(0, last.Skipped-1)
	}
	return r
}

// recordIn reads what follows a mark, which may be the program's own. The record is nil if the run was stopped in the
// middle of it.
func recordIn(text []byte) (record *wire.Record, rest []byte, isRecord bool) {
	if !bytes.HasPrefix(text, []byte(`{"`)) {
		return nil, nil, false
	}
	end := bytes.IndexAny(text, "\n"+string(rune(wire.Mark)))
	if end < 0 {
		return nil, nil, true
	}
	record = new(wire.Record)
	err := json.Unmarshal(text[:end], record)
	return record, text[end+1:], err == nil && text[end] == '\n' && 0 <= record.Depth && record.Depth <= maxDepth
}

func (r *recording) print(text []byte) { r.output = append(r.output, text...) }

// endStep gives the last step the output since the one before it.
func (r *recording) endStep() {
	r.reach(r.total)
	if len(r.steps) == 0 {
		return
	}
	last := &r.steps[len(r.steps)-1]
	last.Output = string(r.output[r.given:])
	r.given = len(r.output)
	if last.Skipped > 0 {
		last.Skipped = max(1, r.total-last.Number+1)
	}
}

func (r *recording) reach(step int) {
	r.total = max(r.total, step)
	r.progress = append(r.progress, progress{r.total, len(r.output)})
}

func (r *recording) take(record *wire.Record) {
	switch {
	case record.Step > 0:
		r.total = max(r.total, record.Step-1)
		r.endStep()
		r.total = record.Step
		r.steps = append(r.steps, Step{Number: record.Step, Line: record.Line, Depth: record.Depth})
		r.frames = r.frames[:min(len(r.frames), record.Depth+1)]
		r.frame(record.Depth)
	case record.Skip:
		r.endStep()
		r.total++
		r.steps = append(r.steps, Step{Number: r.total, Depth: max(0, len(r.frames)-1), Skipped: 1})
	case record.At > 0:
		r.reach(record.At)
	case record.Fatal > 0:
		r.fatal = cmp.Or(r.fatal, record.Fatal)
	case record.End != nil:
		r.total, r.hasEnded, r.isCut = max(r.total, *record.End), true, record.Cut
		r.endedAt, r.printedByEnd = r.total, len(r.output)
	case len(r.steps) > 0:
		r.addTo(&r.steps[len(r.steps)-1], record)
	default: // such as the globals, before the first step
		r.addTo(&r.start, record)
	}
}

func (r *recording) addTo(step *Step, record *wire.Record) {
	switch {
	case record.Call != "":
		r.enter(step, Call{record.Call, record.Depth, record.Line}, record.Depth)
	case record.Within != nil:
		r.enter(step, Call{Depth: record.Depth, Line: *record.Within}, record.Depth+1)
	case record.Var != "":
		variables := r.frame(record.Depth)
		old, isKnown := variables[record.Var]
		variables[record.Var] = record.Value
		change := Change{Name: record.Var, Depth: record.Depth, Value: record.Value}
		if !record.Seen {
			change.Value, change.IsNew = marked(old, record.Value, record.Wrote), !isKnown
		}
		step.Changes = append(step.Changes, change)
	case record.Gone != "":
		delete(r.frame(record.Depth), record.Gone)
		step.Changes = append(step.Changes, Change{Name: record.Gone, Depth: record.Depth, IsGone: true})
	case record.Returns != nil:
		step.Returns = record.Returns
	case record.Raises != "":
		step.Raises = record.Raises
	}
}

// enter makes a call the innermost. Those that were at a depth or deeper have ended.
func (r *recording) enter(step *Step, call Call, ended int) {
	r.frames = r.frames[:min(len(r.frames), ended)]
	r.frame(call.Depth)
	step.Depth, step.Calls = call.Depth, append(step.Calls, call)
	step.Changes = slices.DeleteFunc(step.Changes, func(c Change) bool { return c.Depth >= ended })
}

func (r *recording) frame(depth int) map[string]wire.Value {
	for len(r.frames) <= depth {
		r.frames = append(r.frames, nil)
	}
	if r.frames[depth] == nil {
		r.frames[depth] = map[string]wire.Value{}
	}
	return r.frames[depth]
}

// stepThatPrinted returns the number of the first step by whose end a byte of the output was there, or 0.
func (r *recording) stepThatPrinted(offset int) int {
	i := slices.IndexFunc(r.progress, func(p progress) bool { return p.printed > offset })
	if i < 0 {
		return 0
	}
	return max(1, r.progress[i].step)
}

// indexOf returns that of the step with a number, or of the one that stands for it; -1 if there is none.
func (r *recording) indexOf(number int) int {
	return slices.IndexFunc(r.steps, func(s Step) bool {
		return s.Number <= number && number < s.Number+max(1, s.Skipped)
	})
}
