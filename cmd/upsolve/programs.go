package main

import (
	"context"
	"errors"
	"sync"

	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/problem"
	"upsolve/internal/process"
	"upsolve/internal/runfiles"
	"upsolve/internal/sheet"
	"upsolve/internal/toolchain"
)

// programs runs a problem's reference, checker and generator on this machine. Each is built when it first runs.
type programs struct {
	ctx   context.Context // set before any runs
	plain []*lazyProgram
	all   []*lazyProgram // with the checked builds, which are seldom needed
	work  workMeter
}

type lazyProgram struct {
	build func() (*toolchain.Program, error)
	built *toolchain.Program // once it is
	once  sync.Once
}

func helperOptions(p *problem.Problem, role sheet.Role) toolchain.Options {
	// These aren't on trial, and a brute force may need more than a solution does.
	const leastMemory = 1 << 30
	limits := process.Limits{Time: p.HelperTimeLimit(), Memory: max(2*p.Memory, leastMemory)}
	options := toolchain.Options{Limits: limits, WithAssertions: true, Files: runfiles.RulesOf(p.Limits, role)}
	if role == sheet.Reference {
		options.PyPy, options.JudgesTime = toolchain.PyPyIfSlow, p.Time
	}
	return options
}

// runner is a problem.Runtime.
func (ps *programs) runner(p *problem.Problem, role sheet.Role) judge.Runner {
	options := helperOptions(p, role)
	plain := ps.add(p.Program(role).Path, options)
	options.WithChecks = true
	checked := ps.add(p.Program(role).Path, options)
	ps.plain = append(ps.plain, plain)
	// Forks share their addresses, and some generators in C and C++ take an address for their seed.
	mayFork := role != sheet.Generator || p.Generator.Language.ID == language.Python
	return func(call judge.Call) (judge.Result, error) {
		call.MayBeWarm = call.MayBeWarm && mayFork
		build := plain.build
		if call.Mode == judge.Checked {
			build = checked.build
		}
		program, err := build()
		if err != nil {
			return judge.Result{}, err
		}
		return ps.work.add(program.Run(call))
	}
}

func (ps *programs) add(path string, options toolchain.Options) *lazyProgram {
	p := &lazyProgram{}
	err := context.Canceled // if it is closed first
	p.build = func() (*toolchain.Program, error) {
		p.once.Do(func() {
			p.built, err = buildSource(ps.ctx, path, options)
			if err == nil && p.built.Refusal != nil && !p.built.Refusal.LacksLibrary() {
				err = refusalOf(path, p.built.Refusal)
			}
		})
		return p.built, err
	}
	ps.all = append(ps.all, p)
	return p
}

func refusalOf(path string, r *judge.Result) error {
	if r.Verdict == judge.RuntimeLimit {
		return errors.New(lang.Say("{0}: this machine can't run {1}:\n{2}", path, lang.Limit(r), lang.ErrorOutput(r)))
	}
	return errors.New(lang.Say("{0} doesn't compile:\n{1}", path, lang.ErrorOutput(r)))
}

// buildSource is toolchain.Build, with its errors in words.
func buildSource(ctx context.Context, path string, options toolchain.Options) (*toolchain.Program, error) {
	program, err := toolchain.Build(ctx, path, options)
	if unreadable, isUnreadable := errors.AsType[*toolchain.EncodingError](err); isUnreadable {
		return nil, errors.New(lang.NotUTF8(unreadable.Path, unreadable.Line))
	}
	return program, err
}

// buildNow doesn't wait for the first runs.
func (ps *programs) buildNow() error {
	for _, p := range ps.plain {
		if _, err := p.build(); err != nil {
			return err
		}
	}
	return nil
}

// close removes what was built. An interrupted computation may still be going on.
func (ps *programs) close() (err error) {
	for _, p := range ps.all {
		p.once.Do(func() {}) // waits for a build, and forbids a later one
		if p.built != nil {
			err = errors.Join(err, p.built.Close())
		}
	}
	return err
}
