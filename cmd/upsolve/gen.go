package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"upsolve/internal/problem"
	"upsolve/solver"
)

func genCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "gen PROBLEM",
		Short: "Print a generated test; the same shape, size and seed always give the same one",
		Example: `  upsolve gen sport --list
  upsolve gen sport --shape k-coprime -n 200000 --seed 7 >big.txt
  upsolve gen ./my-problem -n 5 --seed 3`,
		Args: argsBetween(1, 1),
	}
	var recipe solver.Recipe
	cmd.Flags().StringVar(&recipe.Shape, "shape", "random", "`NAME` of the shape")
	cmd.Flags().IntVarP(&recipe.N, "values", "n", 10, "the number of values, `N`; for a folder, the longest that a list or a word may be")
	cmd.Flags().Uint32Var(&recipe.Seed, "seed", 1, "the seed `S`, from 0 to 4294967295")
	list := cmd.Flags().Bool("list", false, "list the shapes")
	cmd.RunE = withProblem(func(cmd *cobra.Command, p *subject, _ []string) error {
		if *list {
			return listShapes(p)
		}
		if !cmd.Flags().Changed("shape") {
			recipe.Shape = p.Shapes()[0].Name
		}
		p.learnLayout()
		return generate(cmd, p, recipe)
	})
	return cmd
}

func generate(cmd *cobra.Command, p *subject, recipe solver.Recipe) error {
	shapes := p.Shapes()
	i := slices.IndexFunc(shapes, func(s problem.Shape) bool { return s.Name == recipe.Shape })
	switch {
	case i < 0:
		return unknown("shape", recipe.Shape, shapes, func(s problem.Shape) string { return s.Name })
	case recipe.N < 1:
		return errors.New("-n must be at least 1")
	}
	var in *problem.Input
	makeTest := func() (err error) {
		in, err = shapes[i].Make(recipe.N, recipe.Seed)
		return worded(err)
	}
	var err error
	if recipe.Shape == problem.FromGenerator {
		err = p.computeWithPrograms(cmd, makeTest)
	} else {
		err = makeTest() // there is nothing to clean up, so a signal may end it at once
	}
	if err != nil {
		return err
	}
	printNotes(in)
	_, err = os.Stdout.Write(in.Text)
	return err
}

func listShapes(p *subject) error {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	for _, shape := range p.Shapes() {
		fmt.Fprintf(table, "%s\t%s\n", shape.Name, lang.Pick(shape.About))
	}
	return table.Flush()
}
