package searcher

import (
	"context"

	"upsolve/app/internal/protocol/searching"
	"upsolve/internal/judge"
	"upsolve/internal/oracle"
	"upsolve/internal/problem"
	"upsolve/internal/search"
	"upsolve/internal/sheet"
	"upsolve/solver/catalog"
)

// testsAtOnce is how many calls the queue can gather for a batch.
const testsAtOnce = 32

// carryOut writes a job's result into the step. It returns an answer or a test.
func (s *session) carryOut(job searching.Job, text []byte) ([]byte, error) {
	p, err := s.problemOf(job)
	if err != nil {
		return nil, err
	}
	o := oracle.Of(p)
	if job.Goal == searching.RunOnce {
		if err := oracle.TrySamples(o, p); err != nil {
			return nil, err
		}
	}
	switch job.Goal {
	case searching.Measure:
		return nil, s.measure(job, p, text)
	case searching.Answer:
		return s.solve(p, o, text)
	case searching.Check:
		s.step.Single, err = oracle.CheckOutput(o, s.input, s.expected, text)
		return nil, err
	case searching.Generate:
		return makeTest(p, job.Length, job.Seed)
	default:
		return nil, s.judge(job, p, o, text)
	}
}

func (s *session) problemOf(job searching.Job) (*problem.Problem, error) {
	if builtIn := catalog.Find(job.Problem); builtIn != nil {
		return problem.BuiltIn(builtIn), nil
	}
	runtime := func(_ *problem.Problem, role sheet.Role) judge.Runner { return s.runner(role) }
	p, err := problem.New(s.parts, runtime)
	return p, problem.Broken(err, judge.Breakage{Kind: judge.NoInput})
}

// makeTest asks the problem's generator if the length is 0.
func makeTest(p *problem.Problem, length int, seed uint32) (text []byte, err error) {
	var in *problem.Input
	if length == 0 {
		in, err = p.Generate(context.Background(), seed, length)
	} else {
		in, err = p.Random(length, seed)
	}
	if err != nil {
		return nil, err
	}
	return in.Text, nil
}

// withinBrowser doesn't blame a program for running out of memory, if a browser may have less than the problem allows.
func withinBrowser(run judge.Runner, limit int64) judge.Runner {
	const surelyThere = 512 << 20
	return func(call judge.Call) (judge.Result, error) {
		result, err := run(call)
		mayLackRoom := limit > surelyThere || result.WithGlobals > 0 // the second is for memory that it hadn't touched
		if result.Verdict == judge.MemoryLimit && mayLackRoom && result.Memory <= limit {
			result.Verdict, result.Limit = judge.RuntimeLimit, judge.LargeMemory
		}
		return result, err
	}
}

// solution is the job's own, or a variant.
func (p *programs) solution(of *problem.Problem) judge.Built {
	built := judge.Built{Run: withinBrowser(p.runner(sheet.Solution), of.Memory), HasChecks: p.job.HasChecks}
	if p.job.IsPython && of.Python != sheet.CPython && importsPyPy(p.job.Source) {
		built.Run = withUnknownMemory(built.Run, of.Memory)
	}
	if p.job.HandleOf(searching.OnWindows) != 0 {
		built.OnWindows = withinBrowser(p.runner(searching.OnWindows), of.Memory)
	}
	return built
}

func (s *session) options(p *problem.Problem, o oracle.Oracle) search.Options {
	options, job := search.Defaults(), s.job
	if !p.HasFullTestSet {
		options.Runs, options.Budget = search.Unlimited, search.DefaultBudget
	}
	options.Oracle, options.Source, options.Work = o, job.Source, s.pace.workDone
	options.HasChecks, options.Workers = job.HasChecks, testsAtOnce
	options.IsPython, options.Slowdown = job.IsPython, int(job.TimeLimit/p.Time)
	options.GarbledLine, options.Rejected = job.GarbledLine, job.Rejected
	return options
}

func (s *session) judge(job searching.Job, p *problem.Problem, o oracle.Oracle, first []byte) error {
	options, solution := s.options(p, o), s.solution(p)
	options.First, options.OnWindows, options.Rebuild = first, solution.OnWindows, s.rebuilder()
	options.Progress = s.tellProgress
	options.Found = func(f *judge.Failure, isFinal bool) {
		if isFinal { // the user may stop the tests that are left
			s.leaveWithPage(f)
		}
		s.news.found(f, isFinal)
	}
	if job.Goal == searching.FindBug {
		report, err := search.Run(p, solution.Run, options)
		s.step.Report = &report
		s.leaveWithPage(report.Failure)
		return err
	}
	single, isJudged, err := search.RunOnce(p, solution.Run, options, first)
	if err == nil && isJudged {
		s.leaveWithPage(&single)
	}
	single.Input = nil // the page has it
	if err == nil {
		s.step.Single, s.step.IsJudged = &single, isJudged
	}
	return err
}

func (s *session) tellProgress(progress judge.Progress) {
	if progress.Stage == judge.FixedTests {
		input, run := s.takeLastRun()
		s.news.row(progress.Test, input, run)
	}
	s.news.add(func(m *message) { m.step.Progress = &progress })
}

// solve keeps the input and its answer, for the outputs that will be checked.
func (s *session) solve(p *problem.Problem, o oracle.Oracle, text []byte) ([]byte, error) {
	in, err := p.Read(text)
	if err != nil {
		return nil, problem.Broken(err, judge.Breakage{Kind: judge.InvalidTest, Input: text})
	}
	expected, err := oracle.AnswerGiven(o, p, in)
	if err != nil && expected.Outcome != oracle.Known {
		return nil, err
	}
	s.input, s.expected = &problem.Input{Text: in.Text, Answer: in.Answer}, expected
	expected.Run.Output = nil
	s.step.Answered = &searching.Answered{
		Result:    expected.Run,
		IsRefused: expected.Outcome == oracle.Refused, IsTooHard: expected.Outcome == oracle.TooHard,
		IsMissing: expected.Answer == nil && !p.MakesAnswers(),
	}
	return expected.Answer, err
}
