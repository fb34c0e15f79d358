// Package toolchaintest gives tests the machine's tools. Their TestMain must call process.KeepIfAsked first.
package toolchaintest

import (
	"path/filepath"
	"testing"
	"time"

	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/need"
	"upsolve/internal/process"
	"upsolve/internal/toolchain"
)

// Builder builds code in the language of a file's name, such as a.cpp. It ends the test if the tool is missing.
// The time limit is a minute, so a run that may hang needs a Time of its own.
func Builder(t testing.TB, name string) judge.Builder {
	t.Helper()
	l := language.OfFile(name)
	need.Tool(t, l.Tools[0])
	path := filepath.Join(t.TempDir(), name)
	limits := process.Limits{Time: time.Minute, Memory: 256 << 20}
	variants := toolchain.VariantsOf(t.Context(), path, toolchain.Options{Limits: limits, WithChecks: true})
	t.Cleanup(func() { variants.Close() })
	return variants.Build
}
