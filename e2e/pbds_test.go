//go:build e2e

package e2e

import (
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"upsolve/internal/need"
)

func TestThePagesPbDsAnswersAsGCCs(t *testing.T) {
	need.Tool(t, "g++")
	parallelAndLong(t)
	output := func(input, name string, args ...string) string {
		command := exec.CommandContext(t.Context(), name, args...)
		command.Stdin = strings.NewReader(input)
		said, err := command.CombinedOutput()
		if err != nil {
			t.Fatalf("%s on %q: %v: %s", name, input, err, said)
		}
		return string(said)
	}
	gccs, ours := filepath.Join(t.TempDir(), "gccs"), filepath.Join(t.TempDir(), "ours")
	output("", "g++", "-std=gnu++20", "testdata/pb_ds.cpp", "-o", gccs)
	output("", "g++", "-std=gnu++20", "testdata/pb_ds.cpp", "-o", ours, "-DSTAND_IN", "-fsanitize=address")
	for number := range 3 {
		seed := strconv.Itoa(number)
		if got, want := output(seed, ours), output(seed, gccs); got != want || want == "" {
			t.Errorf("seed %s: got\n%swant\n%s", seed, got, want)
		}
	}
}
