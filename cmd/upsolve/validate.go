package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"upsolve/solver"
)

func validateCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "validate PROBLEM [FILE]",
		Short:   "Say whether an input has the judge's exact layout and bounds",
		Example: "  upsolve validate sport input.txt",
		Args:    argsBetween(1, 2),
		RunE: withProblem(func(_ *cobra.Command, p *solver.Problem, args []string) error {
			text, err := readText(args...)
			if err != nil {
				return err
			}
			if err := p.Validate(text); err != nil {
				return badInput(p, err)
			}
			_, err = fmt.Println(lang.Say("valid", "ввод корректен"))
			return err
		}),
	}
}
