package process

import (
	"bytes"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"upsolve/internal/judge"
)

// programName is the name of an executable without its folder, version or extension.
func programName(path string) string {
	return strings.TrimRight(strings.TrimSuffix(filepath.Base(path), ".exe"), "0123456789.")
}

// overhead returns the memory that an interpreter or a virtual machine takes with nothing to do.
func (s *Session) overhead(path string) (int64, error) {
	idleArgs := map[string][]string{
		"python": {"-c", ""}, "pypy": {"-c", ""}, "java": {"-version"}, "mono": {"--version"},
	}[programName(path)]
	if idleArgs == nil {
		return 0, nil
	}
	ample := Limits{Time: 10 * time.Second, Memory: 256 << 20}
	idle := Command{Args: append([]string{path}, idleArgs...), Limits: ample}
	outcome, err := s.capture(newJob(executable{path: path}, idle, judge.Timed), nil, nil)
	return outcome.peak, err
}

// withBoundedHeap tells a JVM the limit, since by default it lets garbage fill a share of the whole
// machine. A heap that the user has sized is left alone.
func withBoundedHeap(args []string, limit int64) (_ []string, heapLimit int64) {
	if programName(args[0]) != "java" {
		return args, 0
	}
	// The old generation alone must hold all that the limit allows. The JVM takes no larger stack.
	const youngMB, largestStackMB = 32, 1024
	limitMB := max(limit>>20, 1)
	// With reserved pages, a stack overflow takes gigabytes to report. Java 8 doesn't have them.
	flags := []string{"-XX:+IgnoreUnrecognizedVMOptions", "-XX:StackReservedPages=0",
		fmt.Sprintf("-Xss%dm", min(limitMB, largestStackMB))}
	isSized := slices.ContainsFunc(args, func(arg string) bool { return strings.HasPrefix(arg, "-Xm") })
	if !isSized {
		heapLimit = limit
		flags = append(flags, fmt.Sprintf("-Xmx%dm", limitMB+youngMB), fmt.Sprintf("-XX:MaxNewSize=%dm", youngMB))
	}
	return slices.Concat(args[:1], flags, args[1:]), heapLimit
}

// saysOutOfMemory reports whether the last words of C++, Python, Java, Go or Rust blame memory.
func saysOutOfMemory(errors []byte) bool {
	marks := []string{"instance of 'std::bad_alloc'", "\nMemoryError",
		"java.lang.OutOfMemoryError", "runtime: out of memory", "memory allocation of "}
	return slices.ContainsFunc(marks, func(mark string) bool { return bytes.Contains(errors, []byte(mark)) })
}
