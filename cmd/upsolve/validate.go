package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"
)

func validateCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "validate PROBLEM [FILE]",
		Short:   "Say whether an input has the judge's exact layout and bounds",
		Example: "  upsolve validate sport input.txt",
		Args:    argsBetween(1, 2),
		RunE:    withProblem(validate),
	}
}

func validate(_ *cobra.Command, p *subject, args []string) error {
	if p.Format == nil {
		return errors.New(lang.Say("this needs a format, and there is no {0}", p.FormatFile.Path))
	}
	text, err := readText(args...)
	if err != nil {
		return err
	}
	p.learnLayout()
	if err := p.Validate(text); err != nil {
		return badInput(err)
	}
	_, err = fmt.Println(lang.Say("valid"))
	return err
}
