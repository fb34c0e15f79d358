package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"upsolve/internal/format/syntax"
	"upsolve/internal/guess"
	"upsolve/internal/ints"
	"upsolve/solver/catalog"
)

func newCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "new DIR",
		Short: "Start a folder for a problem of your own, overwriting nothing",
		Example: `  upsolve new two-sum --sample input.txt
  upsolve new two-sum --sample - <input.txt`,
		Args: argsBetween(1, 1),
	}
	sample := cmd.Flags().String("sample", "", "guess the format from the input in `FILE`; - is standard input")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if args[0] == "" || *sample == "" && cmd.Flags().Changed("sample") {
			return wrongCall(cmd, errors.New("an empty name"))
		}
		return startFolder(args[0], *sample)
	}
	return cmd
}

func startFolder(dir, sample string) error {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return errors.New(lang.Say("{0} is a file, not a folder", dir))
	}
	if err := needAbsent(filepath.Join(dir, "format.txt")); err != nil {
		return err
	}
	inputs := inputsIn(dir)
	if sample == "" && len(inputs) > 0 {
		sample = inputs[0]
	}
	files := []newFile{{"format.txt", []byte(starterFormat())}}
	if sample != "" {
		var err error
		files, err = startersFrom(sample, dir, inputs)
		if err != nil {
			return err
		}
	}
	if !isPresent(filepath.Join(dir, "problem.toml")) {
		files = append(files, newFile{"problem.toml", []byte(starterSettings())})
	}
	if err := createFiles(dir, files); err != nil {
		return err
	}
	var names []string
	for _, file := range files {
		names = append(names, file.name)
	}
	say("%s", lang.Say("wrote to {0}: {1}", dir, strings.Join(names, ", ")))
	if sample != "" {
		block(lang.Say("the format, guessed from {0}:", sample), withoutRemarks(string(files[0].content)))
	}
	sayWhatIsNext(dir, sample != "")
	return nil
}

// inputsIn returns the fixed tests that a folder has already, as after "oj download".
func inputsIn(dir string) (paths []string) {
	// A folder that is missing, or can't be read, has none.
	_ = fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || path == ".":
		case strings.HasPrefix(entry.Name(), ".") && entry.IsDir():
			return fs.SkipDir
		case !strings.HasPrefix(entry.Name(), ".") && !entry.IsDir() && filepath.Ext(path) == ".in":
			paths = append(paths, filepath.Join(dir, path))
		}
		return nil
	})
	return paths
}

// startersFrom returns the guessed format, and then the sample with its answer, unless the folder has that test.
func startersFrom(sample, dir string, inputs []string) ([]newFile, error) {
	text, err := readText(sample)
	if err != nil {
		return nil, err
	}
	guessed, err := guess.From(text, lang)
	if mistake, isRefused := errors.AsType[*syntax.Mistake](err); isRefused {
		return nil, exit{status: exitBadInput, message: lang.Say("{0}: {1}. Nothing was written; "+
			"name another sample with --sample, or write format.txt yourself", sample, mistake.In(lang))}
	}
	files := []newFile{{"format.txt", []byte(guessed.Format)}}
	if slices.ContainsFunc(inputs, func(input string) bool { return isSameFile(input, sample) }) {
		return files, nil
	}
	name := freeSampleName(dir)
	files = append(files, newFile{name + ".in", guessed.Sample})
	for _, extension := range []string{".ans", ".out"} { // where there are both, the second is somebody's output
		if path := strings.TrimSuffix(sample, filepath.Ext(sample)) + extension; sample != "-" && path != sample && isPresent(path) {
			answer, err := os.ReadFile(path)
			return append(files, newFile{name + ".out", ints.Decode(answer)}), err
		}
	}
	return files, nil
}

// freeSampleName also passes over a stray answer, which would be taken for the new sample's.
func freeSampleName(dir string) string {
	for number := 1; ; number++ {
		name := fmt.Sprint("sample-", number)
		if path := filepath.Join(dir, name); !isPresent(path+".in") && !isPresent(path+".out") && !isPresent(path+".ans") {
			return name
		}
	}
}

func withoutRemarks(text string) (kept string) {
	for line := range strings.Lines(text) {
		if line[0] != '#' && line[0] != '\n' {
			kept += line
		}
	}
	return kept
}

func sayWhatIsNext(dir string, isGuessed bool) {
	path, problem := filepath.Join(dir, "format.txt"), dir
	if catalog.Find(dir) != nil {
		problem = localPath(dir)
		note(lang.Say("{0} is also a built-in problem, so call this folder {1}", dir, problem))
	}
	if strings.Contains(problem, " ") {
		problem = `"` + problem + `"`
	}
	first := lang.Say("1. describe the input in {0}", path)
	if isGuessed {
		first = lang.Say("1. check the layout and the bounds in {0} against the statement", path)
	}
	block(lang.Say("next:"), strings.Join([]string{
		first,
		lang.Say("2. add a brute force or an accepted solution, as reference.py or reference.cpp"),
		lang.Say("3. run: upsolve judge {0} FILE", problem),
	}, "\n"))
}

// starterFormat is all comments, so that no problem is judged by a layout that isn't its own.
func starterFormat() string {
	return lang.Say("# Write the input's lines, and then the statement's constraints. For example:") + `
#
# n m
# a[n]
# s
# repeat m
#   u v
#
# 1 <= n, m <= 2*10^5
# -10^9 <= a <= 10^9
# s: [a-z]{n}
# 1 <= u, v <= n
# u v is simple
`
}

func starterSettings() string {
	return lang.Say(`# To change a setting, remove the "#" before it.

# title = ""
# time = "2s"
# memory = "256MB"

# How far a real number may be from the answer's, such as 1e-6.
# tolerance = 0.0
# Whether YES and yes are the same answer.
# ignore_case = false

# Only for a judge that uses files, and not standard input and output.
# input = "input.txt"
# output = "output.txt"
`)
}
