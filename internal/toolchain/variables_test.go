//go:build linux

package toolchain

import (
	"os"
	"strings"
	"testing"

	"upsolve/internal/judge"
)

func TestCppTakesTheNewestStandardThatTakesTheCode(t *testing.T) {
	const prints = "#include <cstdio>\nint main() { printf(\"%d\", __cplusplus > 202002); }\n"
	for code, want := range map[string]string{prints: "1", prints + "static_assert(__cplusplus <= 202002);": "0"} {
		if r := buildSample(t, "a.cpp", code, false).run(t, "", judge.Timed); string(r.Output) != want {
			t.Errorf("%s: %q, %s", code, r.Output, r.Errors)
		}
	}
}

func TestTheUsersFlagsLeaveAReferenceItsAssertions(t *testing.T) {
	t.Setenv("CFLAGS", "-DNDEBUG")
	s := buildWith(t, "a.c", "#include <assert.h>\nint main(void) { assert(0); }\n", Options{WithAssertions: true})
	if r := s.run(t, "", judge.Timed); !r.FailedAssertion {
		t.Errorf("%+v", r)
	}
}

func TestTheUsersCompilerAndFlags(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.Mkdir("my lib", 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile("my lib/own.h", []byte("#include <cstdio>\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Setenv("CXX", "env g++ -DA=1")
	t.Setenv("CXXFLAGS", `-std=c++17 -I"my lib" -DB=2 -Wall -Werror`)
	const code = "#include <own.h>\nint main() { int unused; printf(\"%d %d %ld\", A, B, __cplusplus); }\n"
	s := buildSample(t, "a.cpp", code, true)
	for _, mode := range []judge.Mode{judge.Timed, judge.Checked} {
		if r := s.run(t, "", mode); string(r.Output) != "1 2 201703" || !s.HasChecks {
			t.Errorf("%s: %q, %s, %v", mode, r.Output, r.Errors, s.ChecksError)
		}
	}
	for name, value := range map[string]string{"CXXFLAGS": "-fno-such-flag", "CXX": "no-such-compiler"} {
		t.Run(name, func(t *testing.T) {
			t.Setenv(name, value)
			_, err := Build(t.Context(), writeSource(t, "a.cpp", code), Options{Limits: testLimits})
			if err == nil || !strings.Contains(err.Error(), value) {
				t.Error(err)
			}
		})
	}
}
