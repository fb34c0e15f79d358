package python_test

import (
	"os"
	"testing"

	"upsolve/internal/process"
)

func TestMain(m *testing.M) {
	process.KeepIfAsked()
	os.Exit(m.Run())
}
