package main

import (
	"fmt"
	"os"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"upsolve/solver/catalog"
)

func listCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "list",
		Short:   "List the problems",
		Example: "  upsolve list",
		Args:    argsBetween(0, 0),
		RunE: func(*cobra.Command, []string) error {
			table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
			for _, p := range catalog.All() {
				fmt.Fprintf(table, "%s\t%s\t%s\n", p.ID, lang.Pick(p.Manual.Title), p.Manual.URL)
			}
			return table.Flush()
		},
	}
}
