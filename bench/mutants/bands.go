//go:build !js

package main

import (
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"strings"
	"time"

	"upsolve/internal/judge"
	"upsolve/internal/problem"
	"upsolve/internal/search"
)

// printBands judges the bugs that only a narrow band of inputs shows. Each file in bands is a right solution, whose
// comments give its format, and its bugs as "OLD => NEW".
func printBands(folder string, seeds int) {
	referenceFolder := filepath.Join(folder, "reference")
	check(os.Mkdir(referenceFolder, 0o700))
	fmt.Println("| Where | The bug | Seeds that find it |\n|---|---|---|")
	found, judged := 0, 0
	for _, file := range must(fs.Glob(files, "bands/*.cpp")) {
		format, bugs, code := partsOf(read(file))
		var parts problem.Parts
		parts.FormatFile.Content, parts.Time, parts.Memory = []byte(format), time.Second, 256<<20
		p := must(problem.New(parts, nil))
		p.Reference.Run = runnerOf(build(solution{name: file, source: code}, referenceFolder))
		for _, bug := range bugs {
			old, changed, _ := strings.Cut(bug, " => ")
			if !strings.Contains(code, old) {
				log.Panicf("%s lacks %q", file, old)
			}
			wrong := solution{name: file, source: strings.Replace(code, old, changed, 1)}
			finds := seedsThatFind(p, wrong.source, build(wrong, folder), seeds)
			found, judged = found+finds, judged+seeds
			fmt.Printf("| %s | `%s` | %d of %d |\n", file, strings.ReplaceAll(changed, "|", `\|`), finds, seeds)
		}
	}
	fmt.Printf("| all | | %d of %d |\n", found, judged)
}

func partsOf(file string) (format string, bugs []string, code string) {
	for line := range strings.Lines(file) {
		if rest, isFormat := strings.CutPrefix(line, "// format: "); isFormat {
			format += rest
		} else if bug, isBug := strings.CutPrefix(line, "// bug: "); isBug {
			bugs = append(bugs, strings.TrimSpace(bug))
		} else {
			code += line
		}
	}
	return format, bugs, code
}

func runnerOf(p program) judge.Runner {
	return func(call judge.Call) (judge.Result, error) { return p.run(call.Input) }
}

func seedsThatFind(p *problem.Problem, code string, wrong program, seeds int) (count int) {
	for i := range seeds {
		options := search.Defaults()
		options.Seed, options.ShrinkBudget, options.Source = options.Seed+uint32(i), 0, []byte(code)
		report := must(search.Run(p, runnerOf(wrong), options))
		if report.Failure != nil {
			count++
		}
	}
	return count
}
