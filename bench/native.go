//go:build !js

package main

import (
	"bytes"
	"fmt"
	"log"
	"os"
	"os/exec"
	"strings"

	"upsolve/solver"
	"upsolve/solver/catalog"
)

type usage struct{ nanoseconds, mebibytes float64 }

func benchNative() {
	table("Whole process, against C++ (target: 1.25×; 24 MiB; 11× the memory at ten times the input)",
		"Input", "Upsolve", "C++", "Ratio", "Memory", "10×: Upsolve", "10×: C++", "10×: ratio", "10×: memory")
	for _, s := range subjects() {
		ours, theirs := raceBaseline(s, solver.JudgeLimit, 101)
		oursLarge, theirsLarge := raceBaseline(s, solver.HardLimit, 21)
		row(s.String(),
			milliseconds(ours.nanoseconds), milliseconds(theirs.nanoseconds), against(1.25, "%.2f×", ours.nanoseconds/theirs.nanoseconds),
			against(24, "%.1f MiB", ours.mebibytes),
			milliseconds(oursLarge.nanoseconds), milliseconds(theirsLarge.nanoseconds), against(1.25, "%.2f×", oursLarge.nanoseconds/theirsLarge.nanoseconds),
			against(11, "%.1f×", oursLarge.mebibytes/ours.mebibytes))
	}
	benchUntidy()
}

// untidyForms are how editors and other systems save an input.
var untidyForms = []struct{ name, start, lineEnd, end string }{
	{"CRLF", "", "\r\n", ""},
	{"CR", "", "\r", ""},
	{"Trailing blanks", "", " \t\n", "\n \n"},
	{"BOM, spaces and CRLF", "\uFEFF", " \r\n", "\r\n"},
}

func benchUntidy() {
	columns := []string{"Input", "Values", "Clean"}
	for _, form := range untidyForms {
		columns = append(columns, form.name)
	}
	table("Whole process on an untidy file, against a clean one (target: 1.3×)", columns...)
	for _, p := range catalog.All() {
		for _, size := range []struct{ values, runs int }{{solver.JudgeLimit, 101}, {solver.HardLimit, 21}} {
			input, answer := subject{p, "random"}.make(size.values)
			command := []string{binary, "solve", p.ID}
			entrants := []entrant{{command, input}}
			for _, form := range untidyForms {
				entrants = append(entrants, entrant{command, []byte(form.start + strings.ReplaceAll(string(input), "\n", form.lineEnd) + form.end)})
			}
			usages := race(entrants, answer, size.runs)
			cells := []string{p.ID, fmt.Sprint(size.values), milliseconds(usages[0].nanoseconds)}
			for _, untidy := range usages[1:] {
				cells = append(cells, against(1.3, "%.2f×", untidy.nanoseconds/usages[0].nanoseconds))
			}
			row(cells...)
		}
	}
}

func raceBaseline(s subject, n, runs int) (ours, theirs usage) {
	input, answer := s.make(n)
	usages := race([]entrant{{[]string{binary, "solve", s.problem.ID}, input}, {[]string{"build/baseline", s.problem.ID}, input}}, answer, runs)
	return usages[0], usages[1]
}

// entrant is a command and its input.
type entrant struct {
	command []string
	input   []byte
}

// race runs the entrants in turn, so that all meet the same noise.
func race(entrants []entrant, answer []byte, runs int) (medians []usage) {
	inputFile := func(i int) string { return fmt.Sprintf("build/bench-%d.in", i) }
	for i, e := range entrants {
		check(os.WriteFile(inputFile(i), e.input, 0o644))
		defer os.Remove(inputFile(i))
		if !bytes.Equal(runOn(inputFile(i), e.command[0], e.command[1:]), answer) {
			log.Panicf("%s is wrong on the input that starts with %.30q", e.command, e.input)
		}
	}
	times, peaks := make([][]float64, len(entrants)), make([][]float64, len(entrants))
	for range runs {
		for i, e := range entrants {
			var nanoseconds, kibibytes float64
			must(fmt.Sscan(string(runOn(inputFile(i), "build/stopwatch", e.command)), &nanoseconds, &kibibytes))
			times[i], peaks[i] = append(times[i], nanoseconds), append(peaks[i], kibibytes/1024)
		}
	}
	for i := range entrants {
		medians = append(medians, usage{median(times[i]), median(peaks[i])})
	}
	return medians
}

func runOn(inputFile, program string, args []string) []byte {
	file := must(os.Open(inputFile))
	defer file.Close()
	cmd := exec.Command(program, args...)
	cmd.Stdin = file
	return must(cmd.Output())
}
