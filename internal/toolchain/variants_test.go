//go:build linux

package toolchain

import (
	"os"
	"path/filepath"
	"testing"

	"upsolve/internal/judge"
	"upsolve/internal/runfiles"
)

func variantsOf(t *testing.T, path string, options Options) *Variants {
	t.Helper()
	options.Limits = testLimits
	variants := VariantsOf(t.Context(), path, options)
	t.Cleanup(func() { variants.Close() })
	return variants
}

func outputOf(t *testing.T, run judge.Runner) string {
	t.Helper()
	result, err := run(judge.Call{Input: []byte("20\n"), Mode: judge.Timed, MayBeWarm: true})
	if err != nil || result.Verdict != "" {
		t.Fatalf("got %v, %s: %s", err, result.Verdict, result.Errors)
	}
	return string(result.Output)
}

func TestAVariantHasTheSolutionsHelpersAndFiles(t *testing.T) {
	path := writeSource(t, "a.py", "")
	if err := os.WriteFile(filepath.Join(filepath.Dir(path), "helper.py"), []byte("more = 3\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	variants := variantsOf(t, path, Options{Files: runfiles.Rules{Input: "input.txt", Output: "output.txt"}})
	const code = "import helper\nwith open('output.txt', 'w') as f:" +
		" print(int(open('input.txt').read()) + helper.more, file=f)"
	built, err := variants.Build(judge.Variant{Code: code})
	if err != nil || outputOf(t, built.Run) != "23\n" {
		t.Errorf("got %v, %+v", err, built)
	}
	if built, err := variants.Build(judge.Variant{Code: "print("}); err != nil || built.Refusal == nil {
		t.Errorf("got %v, %+v", err, built)
	}
}

func TestAVariantHasTheSystemsLongAndChecksOnlyForAJudging(t *testing.T) {
	const code = "#include <stdio.h>\nint main() { long x; printf(\"%d\", (int) sizeof x); }\n"
	path := writeSource(t, "a.c", "")
	onWindows := variantsOf(t, path, Options{WithChecks: true})
	onWindows.IsOnWindows = true
	plain, err := onWindows.Build(judge.Variant{Code: code})
	if err != nil || plain.HasChecks || plain.OnWindows != nil || outputOf(t, plain.Run) != "4" {
		t.Errorf("got %v, %+v", err, plain)
	}
	whole, err := variantsOf(t, path, Options{WithChecks: true}).Build(judge.Variant{Code: code, IsForJudging: true})
	if err != nil || !whole.HasChecks || outputOf(t, whole.Run) != "8" || outputOf(t, whole.OnWindows) != "4" {
		t.Errorf("got %v, %+v", err, whole)
	}
}
