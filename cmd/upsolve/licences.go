package main

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"upsolve/web"
)

func licencesCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "licences",
		Aliases: []string{"licenses"},
		Short:   "Print the licences of all that this binary and its site contain",
		Example: "  upsolve licences",
		Args:    argsBetween(0, 0),
		RunE: func(*cobra.Command, []string) error {
			text, err := builtInLicences(web.Files)
			if err != nil {
				return err
			}
			_, err = os.Stdout.Write(text)
			return err
		},
	}
}

func builtInLicences(files fs.FS) ([]byte, error) {
	text, err := fs.ReadFile(files, "dist/licences.txt")
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("this binary was built without the site, which holds the licences; run `make build` "+
			"or `make install` in a clone of the project to gather them. It contains:\n  %s", strings.Join(linkedModules(), "\n  "))
	}
	return bytes.TrimPrefix(text, []byte("\uFEFF")), err // the mark is for browsers
}

func linkedModules() []string {
	modules := []string{"Go's runtime and standard library"}
	if build, ok := debug.ReadBuildInfo(); ok {
		for _, module := range build.Deps {
			modules = append(modules, module.Path+" "+module.Version)
		}
	}
	return modules
}
