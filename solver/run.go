package solver

import "upsolve/internal/ints"

// Run takes a text through the three phases: Read, Solve and Write. It owns their buffers, so a
// repeat allocates nothing, and each call overwrites the result of the one before. The zero value
// is ready.
type Run struct {
	Input  Input
	Notes  []Diagnostic
	Answer []int32
	Output []byte

	scratch Scratch
}

// Read parses text into r.Input and r.Notes. It returns nil, or the reason to refuse the text.
func (r *Run) Read(p *Problem, text []byte) *Diagnostic {
	r.Notes = nil
	if len(text) > MaxTextBytes {
		return &Diagnostic{Kind: TextTooLong, Bound: MaxTextBytes}
	}
	if notes, isPlain := p.Format.readPlain(&r.Input, text); isPlain {
		r.Notes = notes
		return nil
	}
	var err *Diagnostic
	r.Notes, err = p.Format.readForgiving(&r.Input, text)
	return err
}

// Solve puts the answer to r.Input, which must be valid, in r.Answer.
func (r *Run) Solve(method Method) {
	r.scratch.Reset()
	r.Answer = method.Solve(r.Answer[:0], &r.Input, &r.scratch)
}

// Write puts the text of r.Answer in r.Output.
func (r *Run) Write() {
	r.Output = ints.AppendLine(r.Output[:0], r.Answer)
}

// Summary says what the answer to r.Input means.
func (r *Run) Summary(p *Problem) Fact {
	r.scratch.Reset()
	return p.Summarize(&r.Input, &r.scratch)
}

// Phases returns the work of reading, solving and writing a valid text, for [Measure].
func (r *Run) Phases(p *Problem, text []byte, method Method) [3]func() {
	return [3]func(){
		func() { _ = r.Read(p, text) },
		func() { r.Solve(method) },
		r.Write,
	}
}
