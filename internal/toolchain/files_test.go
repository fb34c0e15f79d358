//go:build linux

package toolchain

import (
	"testing"

	"upsolve/internal/judge"
	"upsolve/internal/runfiles"
)

func withFiles(input, output string) Options {
	return Options{Files: runfiles.Rules{Input: input, Output: output}}
}

func TestAJudgeThatUsesFiles(t *testing.T) {
	t.Parallel()
	const fromFile, toFile, echo = `freopen("in", "r", stdin);` + "\n", `freopen("out", "w", stdout);` + "\n", "putchar(getchar());\n"
	both, lenient := withFiles("in", "out"), withFiles("in", "out")
	linux := both
	lenient.Files.MayUseStreams, linux.Files.HeedsCase = true, true
	const inCapitals = `freopen("In", "r", stdin);` + "\n" + `freopen("OUT", "w", stdout);` + "\n"
	for _, c := range []struct {
		options                  Options
		body, output             string
		triedStreams, triedFiles bool
	}{
		{both, fromFile + toFile + echo, "7", false, false},
		{both, "getchar();" + fromFile + toFile + echo, "7", false, false},
		{both, fromFile + toFile, "", false, false},
		{both, fromFile + echo, "", true, false},
		{both, toFile + echo, "\n", true, false},
		{both, fromFile + `freopen("other", "w", stdout);` + echo, "", false, true},
		{withFiles("in", ""), fromFile + echo, "7", false, false},
		{withFiles("", "out"), toFile + echo, "7", false, false},
		{withFiles("", "out"), toFile, "", false, false},
		{both, inCapitals + echo, "7", false, false},
		{linux, inCapitals + echo, "", false, true},
		{lenient, echo, "7", false, false},
		{lenient, `puts("debug"); fflush(stdout);` + fromFile + toFile + echo, "7", false, false},
	} {
		r := buildWith(t, "a.c", "#include <stdio.h>\nint main(void) {\n"+c.body+"}", c.options).run(t, "7", judge.Timed)
		if r.Verdict != "" || string(r.Output) != c.output || r.TriedStreams != c.triedStreams || r.TriedFiles != c.triedFiles {
			t.Errorf("%+v: %+v", c, r)
		}
	}
}

func TestACommandMaySpellTheFilesInAnyCase(t *testing.T) {
	t.Parallel()
	s := openCommand(t, withFiles("sum.in", "sum.out"), "sh", "-c", "task=Sum; cat $task.IN >$task.OUT")
	for _, input := range []string{"first", "2"} {
		if r := s.run(t, input, judge.Timed); string(r.Output) != input+"\n" {
			t.Errorf("%+v", r)
		}
	}
}

func TestAnOutputFileIsBoundedAndRegular(t *testing.T) {
	t.Parallel()
	for script, want := range map[string]judge.Verdict{"yes >out": judge.OutputLimit, "mkfifo out": "", "mkdir out": ""} {
		r := openCommand(t, withFiles("", "out"), "sh", "-c", script).run(t, "", judge.Timed)
		if r.Verdict != want {
			t.Errorf("%s: %q", script, r.Verdict)
		}
	}
}

func TestFilesStayInTheRunsFolder(t *testing.T) {
	t.Parallel()
	s := openCommand(t, Options{}, "true")
	for _, name := range []string{"../a", "/a", "a/b", "."} {
		_, optionError := Command(t.Context(), []string{"true"}, withFiles("", name))
		_, callError := s.Run(judge.Call{Files: map[string][]byte{name: nil}})
		if optionError == nil || callError == nil {
			t.Error(name, optionError, callError)
		}
	}
}
