package searcher

import (
	"time"

	"upsolve/app/internal/protocol/searching"
	"upsolve/internal/format/generate"
	"upsolve/internal/format/model"
	"upsolve/internal/format/read"
	"upsolve/internal/growth"
	"upsolve/internal/judge"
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
	var telling []byte // the input on which to see where the time goes
	var tellingTime time.Duration
	for _, role := range roles {
		for _, n := range inputs.sizes {
			input := inputs.inputAt(n)
			if input == nil {
				s.news.point(searching.Point{Role: role, Verdict: judge.Skipped})
				break
			}
			run, err := s.quickest(role, input, job.TimeLimit)
			if err != nil {
				return err
			}
			s.news.point(searching.Point{Role: role, Time: run.Time, Verdict: run.Verdict})
			// On a quicker run the time goes to reading, and on a slower one the profile ends too soon.
			if role == sheet.Solution && tellingTime < 200*time.Millisecond && (run.Verdict == "" || run.Verdict == judge.TimeOut) {
				telling, tellingTime = input, run.Time
			}
			if run.Verdict != "" {
				break
			}
		}
	}
	if !job.WantsLines || telling == nil {
		return nil
	}
	profiled, err := s.runner(sheet.Solution)(judge.Call{Input: telling, Mode: judge.Profiled, Time: judge.ProfiledTime})
	s.step.SlowLines = profiled.SlowLines
	return err
}

// quickest repeats a short run, which a moment's other work could double.
func (s *session) quickest(role sheet.Role, input []byte, limit time.Duration) (best judge.Result, err error) {
	const repeats, short = 3, 100 * time.Millisecond
	for i := range repeats {
		run, err := s.runner(role)(judge.Call{Input: input, Mode: judge.Timed, Time: limit})
		if i == 0 || run.Verdict == "" && run.Time < best.Time {
			best = run
		}
		if err != nil || run.Verdict != "" || run.Time > short {
			return best, err
		}
	}
	return best, nil
}
