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
	"upsolve/internal/sheet"
	"upsolve/solver/catalog"
)

func newCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "new DIR",
		Short: "Start a folder for a problem of your own, overwriting nothing",
		Example: `  upsolve new two-sum --statement statement.html
  upsolve new two-sum --sample input.txt
  upsolve new two-sum --sample - <input.txt
  upsolve new two-sum --skeleton checker.py`,
		Args: argsBetween(1, 1),
	}
	sample := cmd.Flags().String("sample", "", "guess the format from the input in `FILE`; - is standard input")
	statement := cmd.Flags().String("statement", "",
		"read the whole problem from `FILE`: text, Markdown, TeX or HTML; - is standard input")
	skeletons := cmd.Flags().StringSlice("skeleton", nil, "start the program `NAME` from the folder's format: "+
		"reference, checker or interactor, with .py or .cpp")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		hasSample, hasStatement := cmd.Flags().Changed("sample"), cmd.Flags().Changed("statement")
		switch {
		case args[0] == "" || hasSample && *sample == "" || hasStatement && *statement == "":
			return wrongCall(cmd, errors.New("an empty name"))
		case hasSample && hasStatement:
			return wrongCall(cmd, errors.New("give either --statement or --sample"))
		}
		wanted, err := skeletonsNamed(*skeletons)
		if err != nil {
			return wrongCall(cmd, err)
		}
		d := folderAt(args[0])
		if len(wanted) == 0 || hasSample || hasStatement || !hasFormat(d) {
			err = startFolder(args[0], *statement, *sample)
		}
		if err != nil || len(wanted) == 0 {
			return err
		}
		return writeSkeletons(d, wanted)
	}
	return cmd
}

func hasFormat(d *folder.Dir) bool {
	format, _ := d.File(folder.FormatFile) // startFolder meets the error again
	return format.Content != nil
}

func startFolder(dir, statement, sample string) error {
	d, err := folderWithoutFormat(dir)
	switch {
	case err != nil:
		return err
	case statement != "":
		return startFromStatement(d, statement)
	default:
		return startFromSample(d, sample)
	}
}

func folderWithoutFormat(dir string) (*folder.Dir, error) {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return nil, errors.New(lang.Say("{0} is a file, not a folder", dir))
	}
	d := folderAt(dir)
	format, err := d.File(folder.FormatFile)
	return d, cmp.Or(err, needAbsent(format.Path))
}

// startFromSample takes the folder's first test if it is given no sample.
func startFromSample(d *folder.Dir, sample string) error {
	dir := d.Path
	settings, err := d.File(folder.SettingsFile)
	if err != nil {
		return err
	}
	inputs := inputsIn(d)
	if sample == "" && len(inputs) > 0 {
		sample = inputs[0]
	}
	files := []newFile{{"format.txt", []byte(starterFormat())}}
	if sample != "" {
		files, err = startersFrom(sample, dir, inputs)
		if err != nil {
			return err
		}
	}
	if !isPresent(settings.Path) {
		files = append(files, newFile{"problem.toml", []byte(starterSettings())})
	}
	if err := writeStarters(dir, files); err != nil {
		return err
	}
	path := filepath.Join(dir, folder.FormatFile)
	if sample == "" {
		sayWhatIsNext(dir, sheet.Reference, lang.Say("describe the input in {0}", path))
		return nil
	}
	block(lang.Say("the format, guessed from {0}:", sample), withoutRemarks(string(files[0].content)))
	sayWhatIsNext(dir, sheet.Reference, lang.Say("check the layout and the bounds in {0} against the statement", path))
	return nil
}

func writeStarters(dir string, files []newFile) error {
	if err := createFiles(dir, files); err != nil {
		return err
	}
	var names []string
	for _, file := range files {
		names = append(names, file.name)
	}
	say("%s", lang.Say("wrote to {0}: {1}", dir, strings.Join(names, ", ")))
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
	name, _ := freeSampleName(dir, 1)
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
func freeSampleName(dir string, from int) (name string, number int) {
	for number = from; ; number++ {
		name = fmt.Sprint("sample-", number)
		if path := filepath.Join(dir, name); !isPresent(path+".in") && !isPresent(path+".out") && !isPresent(path+".ans") {
			return name, number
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

// sayWhatIsNext ends with the program that is to judge the outputs.
func sayWhatIsNext(dir string, needed sheet.Role, steps ...string) {
	problem := dir
	if catalog.Find(dir) != nil {
		problem = localPath(dir)
		note(lang.Say("{0} is also a built-in problem, so call this folder {1}", dir, problem))
	}
	if strings.Contains(problem, " ") {
		problem = `"` + problem + `"`
	}
	add := lang.Say("add a brute force or an accepted solution, as reference.py or reference.cpp")
	switch needed {
	case sheet.Checker:
		add = lang.Say("add a checker, as checker.py or checker.cpp: several answers are right")
	case sheet.Interactor:
		add = lang.Say("add the judge's side of the dialogue, as interactor.py or interactor.cpp")
	}
	start := fmt.Sprintf("upsolve new %s --skeleton %s.py", problem, needed)
	steps = append(steps, add+"\n   "+lang.Say("to start one that has the input read already: {0}", start),
		lang.Say("run: upsolve judge {0} FILE", problem))
	for i, step := range steps {
		steps[i] = fmt.Sprintf("%d. %s", i+1, step)
	}
	block(lang.Say("next:"), strings.Join(steps, "\n"))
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

# If several answers are right, an output that differs from the reference's needs a checker.
# several_answers = true

# Only for a judge that uses files.
# input = "input.txt"
# output = "output.txt"
# If it accepts standard input and output as well.
# streams = true
`)
}
