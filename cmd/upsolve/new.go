package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"upsolve/internal/folder"
	"upsolve/internal/format/syntax"
	"upsolve/internal/guess"
	"upsolve/internal/problem"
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
	d := folderAt(dir)
	format, formatErr := d.File(folder.FormatFile)
	settings, settingsErr := d.File(folder.SettingsFile)
	if err := cmp.Or(formatErr, settingsErr, needAbsent(format.Path)); err != nil {
		return err
	}
	inputs := inputsIn(d)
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
	if !isPresent(settings.Path) {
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
func inputsIn(d *folder.Dir) (paths []string) {
	// A folder that is missing has none, and the first judging will say what is wrong with one that can't be read.
	settings, _ := d.Settings()
	tests, _ := d.Tests(&problem.Parts{Settings: settings})
	for _, test := range tests {
		paths = append(paths, filepath.Join(d.Path, test.Path))
	}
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
	if sample == "-" || isStream(sample) {
		return files, nil
	}
	answer, err := folderAt(filepath.Dir(sample)).AnswerTo(filepath.Base(sample))
	if answer != nil {
		files = append(files, newFile{name + ".out", answer})
	}
	return files, err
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

# How outputs are compared: "words" (as when unset), "lines" (spaces matter) or "any-order".
# compare = "words"
# How far a number may be from the answer's; 0 is exact. Unset, it is 1e-6 for reals, and integers are exact.
# tolerance = 1e-6

# While one of these is unset, a failure that turns on it has the verdict "depends".
# Whether YES and yes are the same answer: true or false.
# ignore_case = true
# The judge's system: "linux", or "windows" as at Codeforces.
# system = "linux"
# The judge's Python: "cpython" or "pypy".
# python = "pypy"

# Only for a judge that uses files.
# input = "input.txt"
# output = "output.txt"
# If it accepts standard input and output as well.
# streams = true
`)
}
