package searcher

import (
	"cmp"
	"time"

	"upsolve/app/internal/protocol/searching"
	"upsolve/internal/format/generate"
	"upsolve/internal/format/model"
	"upsolve/internal/format/read"
	"upsolve/internal/growth"
	"upsolve/internal/judge"
	"upsolve/internal/oracle"
	"upsolve/internal/problem"
	"upsolve/internal/sheet"
	"upsolve/solver"
)

// series gives an input for each of some growing sizes, or nil where there is none.
type series struct {
	sizes   []int
	full    int // the problem's largest n
	inputAt func(n int) []byte
}

func shapeSeries(p *solver.Problem, name string) series {
	shape, _ := p.Shape(name)
	full := min(shape.Largest(), solver.JudgeLimit)
	return series{growth.Sizes(full), full, func(n int) []byte {
		in := p.Generate(solver.Recipe{Shape: name, N: n, Seed: 1})
		return p.Format.Append(nil, &in)
	}}
}

// scaledSeries scales down the given input, or else one of full size.
func scaledSeries(f *model.Format, given []byte) (series, error) {
	size := generate.FullSize
	size.IsOneCase = true
	full, err := generate.New(f, 1, generate.Hints{}).Random(size)
	if err != nil {
		return series{}, problem.Broken(err, judge.Breakage{Kind: judge.NoInput})
	}
	whole, err := read.Read(f, given)
	if len(given) == 0 || err != nil || whole.IsScaledByLists() != full.IsScaledByLists() {
		whole = full
	}
	largest := max(whole.Scale(), 1)
	return series{growth.Sizes(largest), max(largest, full.Scale()), func(n int) []byte {
		if n == largest {
			return whole.Text
		}
		if scaled := generate.Scaled(whole, n); scaled != nil {
			return scaled.Text
		}
		return nil
	}}, nil
}

func seriesOf(p *problem.Problem, shape string, given []byte) (series, error) {
	if p.Solver != nil {
		return shapeSeries(p.Solver, shape), nil
	}
	return scaledSeries(p.Format, given)
}

// measure times the solution, and a reference if there is one, at growing sizes until each fails one.
func (s *session) measure(job searching.Job, p *problem.Problem, given []byte) error {
	inputs, err := seriesOf(p, job.Shape, given)
	if err != nil {
		return err
	}
	roles := []sheet.Role{sheet.Solution}
	if p.Reference.Run != nil {
		roles = append(roles, sheet.Reference)
	}
	s.news.add(func(m *message) { m.step.Sizes, m.step.FullSize = inputs.sizes, inputs.full })
	var solution *timing
	for _, role := range roles {
		t := &timing{series: inputs, role: role, limit: job.TimeLimit}
		t.run, t.tell = s.timer(p, role, job.TimeLimit), s.news.point
		if err := t.measure(); err != nil {
			return err
		}
		solution = cmp.Or(solution, t)
	}
	if !job.WantsLines || solution.telling == nil || p.IsInteractive() {
		return nil
	}
	call := judge.Call{Input: solution.telling, Mode: judge.Profiled, Time: judge.ProfiledTime}
	profiled, err := s.runner(sheet.Solution)(call)
	s.step.SlowLines = profiled.SlowLines
	return err
}

// timer returns a function that times a program, and takes a busy machine's time-out for none.
func (s *session) timer(p *problem.Problem, role sheet.Role, limit time.Duration) func([]byte) (judge.Result, error) {
	o := oracle.Of(p)
	return func(input []byte) (judge.Result, error) {
		run, err := o.Run(s.runner(role), judge.Call{Input: input, Mode: judge.Timed, Time: limit})
		if run.IsDeadlock() { // which is no matter of speed
			run.Verdict = judge.WrongAnswer
		}
		if role == sheet.Solution { // the runner does so for the others
			s.pace.excuse(&run, limit)
		}
		return run, err
	}
}
