package searcher

import (
	"time"

	"upsolve/app/internal/protocol/searching"
	"upsolve/internal/ints"
	"upsolve/internal/judge"
	"upsolve/internal/problem"
	"upsolve/internal/search"
	"upsolve/internal/sheet"
	"upsolve/solver/catalog"
)

// ownBudget is the command line's.
const ownBudget = 20 * time.Second

// carryOut writes a job's news and its result into the step. It returns an answer or a test.
func (s *searcher) carryOut(job searching.Job, text []byte) ([]byte, error) {
	if p := catalog.Find(job.Problem); p != nil && job.Goal == searching.Measure {
		return nil, s.measure(job, shapeSeries(p, job.Shape), sheet.Solution)
	} else if p != nil {
		return nil, s.judge(job, search.BuiltIn(p), search.Defaults(), s.runner(sheet.Solution), text)
	}
	own, err := s.problemOf(job.Sheet)
	if err == nil && (job.Goal == searching.Check || job.Goal == searching.RunOnce) {
		err = own.HoldToSamples()
	}
	if err != nil {
		return nil, err
	}
	switch {
	case job.Goal == searching.Measure:
		inputs, err := ownSeries(own, text)
		if err != nil {
			return nil, err
		}
		return nil, s.measure(job, inputs, sheet.Solution, sheet.Reference)
	case job.Goal == searching.Answer:
		return s.solve(own, text)
	case job.Goal == searching.Check:
		return nil, s.check(own, text)
	case job.Goal == searching.Generate && job.Length == 0:
		test, _, err := own.Generate(job.Seed)
		return test, err
	case job.Goal == searching.Generate:
		return own.Random(job.Length, job.Seed)
	default:
		options := search.Defaults()
		options.Runs, options.Budget, options.Source = search.Unlimited, ownBudget, job.Source
		return nil, s.judge(job, search.Own(own), options, withinBrowser(s.runner(sheet.Solution), own.MemoryLimit), text)
	}
}

// withinBrowser doesn't blame a program for running out of memory, if a browser may have less than the problem allows.
func withinBrowser(run judge.Runner, limit int64) judge.Runner {
	const surelyThere = 512 << 20
	return func(call judge.Call) (judge.Result, error) {
		result, err := run(call)
		if result.Verdict == judge.MemoryLimit && limit > surelyThere && result.Memory <= limit {
			result.Verdict, result.Limit = judge.RuntimeLimit, judge.LargeMemory
		}
		return result, err
	}
}

func (s *searcher) problemOf(parts sheet.Sheet) (*problem.Own, error) {
	own := &problem.Own{Reference: s.runner(sheet.Reference), ReferenceSource: []byte(parts.Get(string(sheet.Reference)))}
	limits, _ := parts.Limits() // the page starts no job unless they can be read
	own.SetLimits(limits)
	if text := parts.Get(sheet.Format); text != "" {
		var fault *searching.Remark
		if own.Format, fault = s.formats.parse(text); fault != nil {
			return nil, &judge.Breakage{Kind: judge.NoInput, Reason: fault.Said}
		}
	}
	if parts.Get(sheet.Reference.Language()) == "cpp" {
		own.CheckedReference = own.Reference
	}
	if parts.Has(sheet.Checker) {
		own.Checker = s.runner(sheet.Checker)
	}
	if parts.Has(sheet.Generator) {
		own.Generator = s.runner(sheet.Generator)
	}
	for number := range sheet.MaxSamples {
		input, answer := sheet.SampleNames(number + 1)
		test := problem.Test{Name: input, Input: []byte(parts.Get(input))}
		if parts.Get(answer) != "" {
			test.Answer = ints.Decode([]byte(parts.Get(answer)))
		}
		if len(test.Input) > 0 {
			own.Tests = append(own.Tests, test)
		}
	}
	return own, nil
}

func (s *searcher) judge(job searching.Job, task *search.Task, options search.Options, solution judge.Runner, first []byte) error {
	options.HasChecks, options.First, options.HasRun = job.HasChecks, first, s.ahead.hasRunSolution
	options.Progress = func(progress judge.Progress) { s.step.Progress = append(s.step.Progress, progress) }
	options.Found = func(f *judge.Failure, isFinal bool) { s.step.Found, s.step.IsFinal = f, isFinal }
	if job.Goal == searching.FindBug {
		report, err := search.Run(task, solution, options)
		s.step.Report = &report
		return err
	}
	single, isJudged, err := search.RunOnce(task, solution, options, first)
	if single.Input = nil; err == nil {
		s.step.Single, s.step.IsJudged = &single, isJudged
	}
	return err
}

func (s *searcher) solve(own *problem.Own, text []byte) ([]byte, error) {
	input, _, err := own.ReadTest(problem.Test{Input: text})
	if err != nil {
		return nil, err
	}
	run, outcome, err := own.SolveSoundly(judge.Call{Input: input, Mode: judge.Timed, Time: own.Patience()})
	if err != nil {
		return nil, err
	}
	s.input, s.answer, run.Output = input, run.Output, nil
	s.step.Answered = &searching.Answered{Result: run, IsRefused: outcome == problem.Refused, IsTooHard: outcome == problem.TooHard}
	return s.answer, nil
}

func (s *searcher) check(own *problem.Own, output []byte) error {
	checked, err := own.CheckOutput(s.input, ints.Decode(output), s.answer)
	if err == nil && checked.Verdict.IsOfOutput() {
		err = own.Vouch(s.input, s.answer)
	}
	if err == nil {
		s.step.Single = checked
	}
	return err
}
