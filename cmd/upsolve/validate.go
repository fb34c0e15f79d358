package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"upsolve/internal/folder"
	"upsolve/internal/format"
	"upsolve/solver"
)

func validateCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "validate PROBLEM [FILE]",
		Short:   "Say whether an input has the judge's exact layout and bounds",
		Example: "  upsolve validate sport input.txt",
		Args:    argsBetween(1, 2),
		RunE:    withProblem(validateBuiltIn, validateInFolder),
	}
}

func validateBuiltIn(_ *cobra.Command, p *solver.Problem, args []string) error {
	return validate(args, func(text []byte) error {
		if err := p.Validate(text); err != nil {
			return badInput(p, err)
		}
		return nil
	})
}

func validateInFolder(_ *cobra.Command, f *folder.Folder, args []string) error {
	if err := needFormat(f); err != nil {
		return err
	}
	return validate(args, func(text []byte) error {
		if mistake, isInvalid := errors.AsType[*format.Mistake](f.Format.Validate(text)); isInvalid {
			return exit{status: exitBadInput, message: mistake.In(lang)}
		}
		return nil
	})
}

func validate(paths []string, flawIn func(text []byte) error) error {
	text, err := readText(paths...)
	if err != nil {
		return err
	}
	if err := flawIn(text); err != nil {
		return err
	}
	_, err = fmt.Println(lang.Say("valid", "ввод корректен"))
	return err
}
