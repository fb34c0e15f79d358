package main

import (
	"fmt"
	"os"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"upsolve/solver"
)

func genCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "gen PROBLEM",
		Short: "Print a generated test; the same shape, size and seed always give the same one",
		Example: `  upsolve gen sport --list
  upsolve gen sport --shape k-coprime -n 200000 --seed 7 >big.txt`,
		Args: argsBetween(1, 1),
	}
	var recipe solver.Recipe
	cmd.Flags().StringVar(&recipe.Shape, "shape", "random", "`NAME` of the shape")
	cmd.Flags().IntVarP(&recipe.N, "values", "n", 10, "the number of values, `N`")
	cmd.Flags().Uint32Var(&recipe.Seed, "seed", 1, "the seed `S`, from 0 to 4294967295")
	list := cmd.Flags().Bool("list", false, "list the shapes")
	cmd.RunE = withProblem(func(_ *cobra.Command, p *solver.Problem, _ []string) error {
		if *list {
			return listShapes(p)
		}
		shape, found := p.Shape(recipe.Shape)
		if !found {
			return unknown("shape", recipe.Shape, p.Shapes, func(s solver.Shape) string { return s.Name })
		}
		if !p.Admits(recipe) {
			return fmt.Errorf("the shape %s takes -n from 1 to %d", shape.Name, shape.Largest())
		}
		if recipe.N > solver.JudgeLimit {
			printNotes(p, []solver.Diagnostic{{Kind: solver.BeyondJudge, Variable: p.Format.Count, Text: fmt.Sprint(recipe.N), Bound: solver.JudgeLimit}})
		}
		in := p.Generate(recipe)
		_, err := os.Stdout.Write(p.Format.Append(nil, &in))
		return err
	})
	return cmd
}

func listShapes(p *solver.Problem) error {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	for _, shape := range p.Shapes {
		fmt.Fprintf(table, "%s\t%s\n", shape.Name, lang.Pick(p.Manual.Shapes[shape.Name]))
	}
	return table.Flush()
}
