package main

import (
	"os"
	"path/filepath"
	"testing"

	"upsolve/internal/judge"
)

func TestAJavaHelperIsImportedAndHasNoMain(t *testing.T) {
	dir := t.TempDir()
	var paths []string
	for name, code := range map[string]string{
		"Ann.java":    "class Ann { class Own {} public static void main(String[] a) { Helper.f(); Bob.main(a); } }",
		"Bob.java":    "class Bob { public static void main(String[] a) {} }",
		"Helper.java": "class Helper { static void f() {} }",
		"Own.java":    "class Own {}",
		"Unused.java": "class Unused {}",
	} {
		paths = append(paths, filepath.Join(dir, name))
		err := os.WriteFile(filepath.Join(dir, name), []byte(code), 0o600)
		if err != nil {
			t.Fatal(err)
		}
	}
	for _, path := range paths {
		if got := isOnlyHelper(path, &judge.Report{}, paths); got != (filepath.Base(path) == "Helper.java") {
			t.Errorf("%s: %t", path, got)
		}
	}
}
