package toolchain

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/language/diagnose"
	"upsolve/internal/pattern"
	"upsolve/internal/runfiles"
)

// Command makes a program of the user's own command. It runs in the current folder, unless it is given files.
// One that can't start fails when it is run.
func Command(ctx context.Context, args []string, options Options) (*Program, error) {
	p, err := newProgram(ctx, options)
	if err != nil {
		return nil, err
	}
	p.command = args
	p.files = &runfiles.Plan{Rules: options.Files}
	if options.Files.Input != "" {
		p.files.InputNames = options.Files.InputNames(textOf(args))
	}
	if strings.TrimSuffix(filepath.Base(args[0]), ".exe") == "java" {
		p.command = slices.Concat(args[:1], language.JavaProperties, args[1:])
	}
	p.plain = build{args: options.withAbsolutePaths(p.command), env: judgesEnvironment, explain: explainCommand}
	return p, nil
}

// explainCommand knows only Python's words for a missing library: other languages miss theirs before they run.
func explainCommand(r *judge.Result) {
	lastLine := pattern.Find(`(.*)\s*$`, string(r.Errors))
	diagnose.Missing(r, language.FindInPage(language.Python), lastLine)
}

// textOf returns the arguments, and the scripts or executables that they name, where a file's name may be spelt.
func textOf(args []string) string {
	const largest = 16 << 20
	texts := slices.Clone(args)
	for _, arg := range args {
		for _, path := range []string{arg, arg + ".class"} {
			info, err := os.Stat(path)
			if err == nil && info.Mode().IsRegular() && info.Size() <= largest {
				content, _ := os.ReadFile(path)
				texts = append(texts, string(content))
			}
		}
	}
	return strings.Join(texts, "\n")
}

// withAbsolutePaths lets a command find its own files from another folder.
func (o Options) withAbsolutePaths(args []string) []string {
	args = slices.Clone(args)
	for i, arg := range args {
		isOnPath := i == 0 && filepath.Base(arg) == arg
		_, err := os.Stat(arg)
		if err != nil || isOnPath || o.Files.IsAskedFor(filepath.Clean(arg)) {
			continue
		}
		absolute, err := filepath.Abs(arg)
		if err == nil {
			args[i] = absolute
		}
	}
	return args
}

// withoutBuffer makes C's standard output appear at once in a program that we didn't build, where stdbuf is installed.
func withoutBuffer(args []string) []string {
	stdbuf, err := exec.LookPath("stdbuf")
	if err != nil {
		return args
	}
	return append([]string{stdbuf, "-o0"}, args...)
}
