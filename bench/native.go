//go:build !js

package main

import (
	"bytes"
	"fmt"
	"log"
	"os"
	"os/exec"

	"upsolve/solver"
)

const inputFile = "build/bench.in"

type usage struct{ nanoseconds, mebibytes float64 }

func benchNative() {
	table("Whole process, against C++ (target: 1.25×; 24 MiB; 11× the memory at ten times the input)",
		"Input", "Upsolve", "C++", "Ratio", "Memory", "10×: Upsolve", "10×: C++", "10×: ratio", "10×: memory")
	for _, s := range subjects() {
		ours, theirs := race(s, solver.JudgeLimit, 101)
		oursLarge, theirsLarge := race(s, solver.HardLimit, 21)
		row(s.String(),
			milliseconds(ours.nanoseconds), milliseconds(theirs.nanoseconds), against(1.25, "%.2f×", ours.nanoseconds/theirs.nanoseconds),
			against(24, "%.1f MiB", ours.mebibytes),
			milliseconds(oursLarge.nanoseconds), milliseconds(theirsLarge.nanoseconds), against(1.25, "%.2f×", oursLarge.nanoseconds/theirsLarge.nanoseconds),
			against(11, "%.1f×", oursLarge.mebibytes/ours.mebibytes))
	}
}

// race runs the two programs in turn, so that both meet the same noise.
func race(s subject, n, runs int) (ours, theirs usage) {
	input, answer := s.make(n)
	check(os.WriteFile(inputFile, input, 0o644))
	commands := [2][]string{{binary, "solve", s.problem.ID}, {"build/baseline", s.problem.ID}}
	for _, command := range commands {
		if !bytes.Equal(runOnInput(command[0], command[1:]), answer) {
			log.Panicf("%s is wrong on %s", command[0], s)
		}
	}
	var times, peaks [2][]float64
	for range runs {
		for i, command := range commands {
			var nanoseconds, kibibytes float64
			must(fmt.Sscan(string(runOnInput("build/stopwatch", command)), &nanoseconds, &kibibytes))
			times[i], peaks[i] = append(times[i], nanoseconds), append(peaks[i], kibibytes/1024)
		}
	}
	return usage{median(times[0]), median(peaks[0])}, usage{median(times[1]), median(peaks[1])}
}

func runOnInput(program string, args []string) []byte {
	file := must(os.Open(inputFile))
	defer file.Close()
	cmd := exec.Command(program, args...)
	cmd.Stdin = file
	return must(cmd.Output())
}
