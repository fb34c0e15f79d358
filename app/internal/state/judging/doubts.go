package judging

import (
	"upsolve/internal/judge"
	"upsolve/internal/sheet"
)

// MayBeInvalid reports whether a failure's input was made from a format that is in doubt.
func (f *Findings) MayBeInvalid(failure *judge.Failure) bool {
	format := f.Sheet.Get(sheet.Format)
	isGiven := !failure.IsShrunk && (failure.Source == judge.Fixed || failure.Source == judge.Generated)
	return !isGiven && (sheet.HasGuess(format) || len(sheet.Unread(format)) > 0)
}

// RejectInput takes the input that is in doubt for one that the problem doesn't allow, and looks for another.
func (m *Machine) RejectInput() {
	if doubtful := m.Doubtful(); doubtful != nil {
		m.rejected = append(m.rejected, doubtful.Input)
		m.FindBug()
	}
}

// AcceptOutput takes the output that is in doubt for another right answer, and looks for another input.
func (m *Machine) AcceptOutput() {
	if doubtful := m.Doubtful(); doubtful != nil {
		m.accepted = append(m.accepted, doubtful.Input)
		m.FindBug()
	}
}

// HasRejected reports whether the user has refused an input of this format.
func (m *Machine) HasRejected() bool { return len(m.rejected) > 0 }

// RejectOutput makes a finding of an output that might have been another right answer.
// The problem stays as it is, since a mended solution's output may well be one.
func (m *Machine) RejectOutput() {
	doubtful := m.Doubtful()
	switch {
	case doubtful == nil:
	case m.Single != nil:
		m.Single.Failure = doubtful.Suspected()
	default:
		m.Report.Failure, m.Report.Undecided = doubtful.Suspected(), nil
		m.Failure, m.IsFinal = m.Report.Failure, true
	}
}
