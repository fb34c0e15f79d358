package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"

	"upsolve/internal/ints"
	"upsolve/internal/judge"
	"upsolve/internal/process"
	"upsolve/internal/source"
	"upsolve/internal/toolchain"
	"upsolve/solver"
)

// solution is the program being judged: a source file that we built, or the user's command.
type solution struct {
	io.Closer
	run judge.Runner

	// Of a source file.
	code      string
	hasChecks bool
	warnings  []judge.Warning
	refusal   *judge.Result

	// Of a command.
	hasRun, hasReadInput bool
}

// line returns a line of the source, from 1, or nothing.
func (s *solution) line(number int) string {
	lines := strings.Split(s.code, "\n")
	if number < 1 || number > len(lines) {
		return ""
	}
	return strings.TrimSpace(lines[number-1])
}

func (c *judgeCall) buildFile(ctx context.Context, p *solver.Problem, args []string) (*solution, error) {
	path := args[0]
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, withHint(err, fileHint(p, path))
	}
	program, err := toolchain.Build(ctx, path, c.limits, !c.noChecks)
	if unreadable, isUnreadable := errors.AsType[*toolchain.EncodingError](err); isUnreadable {
		return nil, errors.New(lang.NotUTF8(path, unreadable.Line))
	}
	if errors.Is(err, toolchain.ErrUnknownLanguage) {
		return nil, withHint(fmt.Errorf("%s: %w", path, err), fileHint(p, path))
	}
	if err != nil {
		return nil, err
	}
	line := source.UnreadableLine(file)
	if line > 0 {
		note(lang.NotUTF8(path, line))
	}
	if program.ChecksError != nil {
		note(lang.Say("the compiler's sanitizers don't work here, so overflows and bad indexes may go unnoticed ({0})",
			"санитайзеры компилятора здесь не работают, поэтому переполнения и выходы за границы могут остаться незамеченными ({0})", program.ChecksError.Error()))
	}
	return &solution{run: program.Run, Closer: program,
		code: string(ints.Decode(file)), hasChecks: program.HasChecks, warnings: program.Warnings, refusal: program.Refusal}, nil
}

func (c *judgeCall) openCommand(ctx context.Context, p *solver.Problem, args []string) (*solution, error) {
	session, err := process.Open(ctx)
	if err != nil {
		return nil, err
	}
	s := &solution{Closer: session}
	s.run = func(call judge.Call) (judge.Result, error) {
		command := process.Command{Args: args, Limits: c.limits}
		if call.Mode == judge.Unbuffered {
			command.Args = withoutBuffer(args)
		}
		outcome, err := session.Run(command, call.Input, call.Mode)
		if err != nil {
			return judge.Result{}, withHint(fmt.Errorf("can't run the command: %w", err), commandHint(p, args))
		}
		s.hasRun, s.hasReadInput = s.hasRun || outcome.Time > 0, s.hasReadInput || outcome.HasReadInput
		return outcome.Result, nil
	}
	return s, nil
}

// withoutBuffer makes C's standard output appear at once in a program that we didn't build, where stdbuf is installed.
func withoutBuffer(args []string) []string {
	stdbuf, err := exec.LookPath("stdbuf")
	if err != nil {
		return args
	}
	return append([]string{stdbuf, "-o0"}, args...)
}
