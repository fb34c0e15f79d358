package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"upsolve/internal/folder"
	"upsolve/solver"
	"upsolve/solver/catalog"
)

// What a command does with its problem, of either kind, and the arguments after it.
type (
	builtInAction func(cmd *cobra.Command, p *solver.Problem, args []string) error
	folderAction  func(cmd *cobra.Command, f *folder.Folder, args []string) error
)

// withProblem lets a built-in id win over a folder of that name.
func withProblem(ofBuiltIn builtInAction, ofFolder folderAction) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		if p := catalog.Find(args[0]); p != nil {
			return ofBuiltIn(cmd, p, args[1:])
		}
		if info, err := os.Stat(args[0]); err != nil || !info.IsDir() {
			return fmt.Errorf("%w, or give a problem's folder", unknown("problem", args[0], catalog.All(), func(p *solver.Problem) string { return p.ID }))
		}
		f, err := folder.Open(args[0], lang)
		if err != nil {
			return err
		}
		for _, warning := range f.Warnings {
			say("%s", lang.Say("warning: {0}", "предупреждение: {0}", warning))
		}
		return ofFolder(cmd, f, args[1:])
	}
}

// SIGHUP and SIGQUIT, which the syscall package doesn't name on every platform.
const hangUp, quit = syscall.Signal(1), syscall.Signal(3)

// untilInterrupted turns a signal into the end of a context, so that the programs are stopped and their files removed.
func untilInterrupted(cmd *cobra.Command, do func(context.Context) error) error {
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, hangUp, quit)
	defer stop()
	err := do(ctx)
	if ctx.Err() != nil {
		return exit{status: exitInterrupted, message: lang.Say("interrupted", "прервано")}
	}
	return err
}

// withPrograms does something that runs a folder's programs.
func withPrograms(cmd *cobra.Command, f *folder.Folder, do func(context.Context) error) error {
	return untilInterrupted(cmd, func(ctx context.Context) error {
		f.Start(ctx)
		err := worded(do(ctx))
		if closeErr := f.Close(); closeErr != nil {
			return errors.Join(err, closeErr)
		}
		return err
	})
}
