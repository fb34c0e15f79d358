package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"upsolve/internal/ints"
	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/runfiles"
	"upsolve/internal/search"
	"upsolve/internal/sheet"
	"upsolve/internal/toolchain"
)

// solution is the program being judged: a source file that we built, or the user's command.
type solution struct {
	*toolchain.Program
	run       judge.Runner
	code      string      // of a source file
	language  language.ID // likewise
	isCommand bool
	passed    *judge.Failure // its run on the one input that it was given, if that went well
	work      *workMeter     // counts its runs, if not nil

	variants *toolchain.Variants // of a source file
}

// Close removes what was built.
func (s *solution) Close() error {
	if s.variants == nil {
		return s.Program.Close()
	}
	return errors.Join(s.variants.Close(), s.Program.Close())
}

// builder returns nil for a command.
func (s *solution) builder() judge.Builder {
	if s.variants == nil {
		return nil
	}
	return s.builderOf(s.variants)
}

// builderOf counts the variants' runs with the solution's.
func (s *solution) builderOf(variants *toolchain.Variants) judge.Builder {
	return func(variant judge.Variant) (judge.Built, error) {
		built, err := variants.Build(variant)
		built.Run, built.OnWindows = s.metered(built.Run), s.metered(built.OnWindows)
		return built, err
	}
}

// judge runs the search, unless the code doesn't compile.
func (s *solution) judge(p *subject, options search.Options) (report judge.Report, err error) {
	if s.Refusal != nil && s.Refusal.Verdict == judge.RuntimeLimit {
		return judge.Report{Undecided: &judge.Failure{Result: *s.Refusal}}, nil
	}
	if s.Refusal != nil {
		report.Failure = &judge.Failure{Result: *s.Refusal}
	} else {
		options.HasChecks, options.GarbledLine = s.HasChecks, s.UnreadableLine
		options.IsPython = s.language == language.Python
		report, err = s.search(p, options)
	}
	if err == nil && report.Verdict() == judge.Passed && s.RefusalOnLinux != nil && p.System == "" {
		report.Undecided = &judge.Failure{Result: *s.RefusalOnLinux}
		report.Undecided.Verdict = judge.Depends
		report.Undecided.Doubt = judge.Doubt{Kind: judge.System, Verdict: judge.CompileError, IsOfLinux: true}
	}
	if err == nil && report.Verdict() != judge.Passed {
		err = needScratchRoom() // a compiler or a program that can't write fails as a wrong one does
	}
	return report, err
}

// search gives long the size that it has on the problem's system, or both sizes if that isn't known.
func (s *solution) search(p *subject, options search.Options) (judge.Report, error) {
	run, twins := s.run, &toolchain.Twins{Of: s.Program}
	defer twins.Close()
	if p.System != sheet.Linux {
		narrow, err := s.WithNarrowLong()
		if err != nil {
			return judge.Report{}, err
		}
		if narrow != nil {
			defer narrow.Close()
			options.OnWindows = s.metered(narrow.Run)
		}
		if narrow != nil && p.System == sheet.Windows {
			run, options.OnWindows, twins.Of = narrow.Run, nil, narrow
		}
	}
	if s.HasChecks && (s.language == language.Cpp || s.language == language.C) {
		options.Rebuild = func(twin judge.Twin) (judge.Runner, error) {
			run, err := twins.Build(twin)
			if run == nil {
				return nil, err
			}
			return s.metered(run), nil
		}
	}
	if twin := s.InDefaultPascalMode(); twin != nil {
		options.InDefaultMode = s.metered(twin)
	}
	return untilInterrupted(p.programs.ctx, func() (judge.Report, error) {
		if options.First != nil {
			return s.runOnce(p, run, options)
		}
		return search.Run(p.Problem, s.metered(run), options)
	})
}

func (s *solution) metered(run judge.Runner) judge.Runner {
	if s.work == nil || run == nil {
		return run
	}
	return func(call judge.Call) (judge.Result, error) { return s.work.add(run(call)) }
}

func (c *judgeCall) buildOptions() toolchain.Options {
	pypy := map[string]toolchain.PyPyUse{"": toolchain.PyPyIfSlow, sheet.PyPy: toolchain.PyPyFirst}
	return toolchain.Options{
		PyPy: pypy[c.problem.Python], IsOnLinux: c.problem.System == sheet.Linux,
		Limits: c.limits, WithChecks: !c.noChecks, Files: runfiles.RulesOf(c.problem.Limits, sheet.Solution),
	}
}

func (c *judgeCall) buildFile(ctx context.Context, args []string) (*solution, error) {
	path := args[0]
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, withHint(err, fileHint(c.problem.name, path))
	}
	program, err := buildSource(ctx, path, c.buildOptions())
	if errors.Is(err, toolchain.ErrUnknownLanguage) {
		return nil, withHint(fmt.Errorf("%s: %w", path, err), fileHint(c.problem.name, path))
	}
	if err != nil {
		return nil, err
	}
	if program.UnreadableLine > 0 {
		note(lang.NotUTF8(path, program.UnreadableLine))
	}
	id := language.OfFile(path).ID
	if program.ChecksError != nil && id != language.Cpp && id != language.C {
		note(lang.Say("the checked build doesn't compile, so overflows and bad indexes may go unnoticed ({0})",
			program.ChecksError.Error()))
	} else if program.ChecksError != nil {
		note(lang.Say("the compiler's sanitizers don't work here, so overflows and bad indexes may go unnoticed ({0})",
			program.ChecksError.Error()))
	}
	s := &solution{Program: program, run: program.Run, language: id, code: string(ints.Decode(file))}
	s.variants = toolchain.VariantsOf(ctx, path, c.buildOptions())
	s.variants.IsOnWindows = c.problem.System == sheet.Windows
	return s, nil
}

func (c *judgeCall) openCommand(ctx context.Context, args []string) (*solution, error) {
	program, err := toolchain.Command(ctx, args, c.buildOptions())
	if err != nil {
		return nil, err
	}
	run := func(call judge.Call) (judge.Result, error) {
		result, err := program.Run(call)
		if err != nil {
			return result, withHint(fmt.Errorf("can't run the command: %w", err), commandHint(c.problem.name, args))
		}
		return result, nil
	}
	return &solution{Program: program, run: run, isCommand: true}, nil
}
