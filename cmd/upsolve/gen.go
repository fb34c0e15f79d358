package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"upsolve/internal/folder"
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
	}, func(cmd *cobra.Command, f *folder.Folder, _ []string) error {
		if *list {
			return listFolderShapes(f)
		}
		return genInFolder(cmd, f, recipe)
	})
	return cmd
}

const fromFormat, fromGenerator = "random", "generator"

func shapesOf(f *folder.Folder) (names []string) {
	if f.Format != nil {
		names = append(names, fromFormat)
	}
	if f.Generator != nil {
		names = append(names, fromGenerator)
	}
	return names
}

func listFolderShapes(f *folder.Folder) error {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	for _, name := range shapesOf(f) {
		path := map[string]string{fromFormat: f.FormatPath(), fromGenerator: f.GeneratorPath}[name]
		fmt.Fprintf(table, "%s\t%s\n", name, lang.Say("made by {0}", "по файлу {0}", path))
	}
	return table.Flush()
}

func genInFolder(cmd *cobra.Command, f *folder.Folder, recipe solver.Recipe) (err error) {
	if !cmd.Flags().Changed("shape") {
		recipe.Shape = shapesOf(f)[0]
	}
	var text []byte
	switch {
	case !slices.Contains(shapesOf(f), recipe.Shape):
		return unknown("shape", recipe.Shape, shapesOf(f), func(name string) string { return name })
	case recipe.N < 1:
		return errors.New("-n must be at least 1")
	case recipe.Shape == fromFormat:
		text, err = f.Random(recipe.N, recipe.Seed)
		err = worded(err)
	default:
		err = withPrograms(cmd, f, func(context.Context) (err error) {
			text, _, err = f.Generate(recipe.Seed)
			return err
		})
	}
	if err == nil {
		_, err = os.Stdout.Write(text)
	}
	return err
}

func listShapes(p *solver.Problem) error {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	for _, shape := range p.Shapes {
		fmt.Fprintf(table, "%s\t%s\n", shape.Name, lang.Pick(p.Manual.Shapes[shape.Name]))
	}
	return table.Flush()
}
