//go:build !js

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"
)

const (
	dialogueFolder = "e2e/testdata/dialogue"
	exchanges      = "100000"
)

// benchDialogues has the page and the machine take turns with each pair of languages.
func (b *browser) benchDialogues() {
	scratch := must(os.MkdirTemp("", "upsolve-bench"))
	defer os.RemoveAll(scratch)
	input := filepath.Join(scratch, "input")
	check(os.WriteFile(input, []byte(exchanges), 0o644))
	commandOf := func(name string) []string {
		source, program := filepath.Join(dialogueFolder, name), filepath.Join(scratch, name+".out")
		if filepath.Ext(name) == ".py" {
			return []string{realPython(), source}
		}
		check(exec.Command("g++", "-O2", "-o", program, source).Run())
		return []string{program}
	}
	table("100,000 exchanges, from the click to the verdict, against two processes on pipes (target: 5×)",
		"Solution", "Interactor", "The page", "Pipes", "Ratio")
	for _, interactor := range []string{"interactor.cpp", "interactor.py"} {
		for _, solution := range []string{"solution.cpp", "solution.py"} {
			page := b.open(b.site + "#p=own")
			page.ask("prepareDialogue", textOf(filepath.Join(dialogueFolder, solution)),
				textOf(filepath.Join(dialogueFolder, interactor)), exchanges)
			page.ask("runAgain") // compiles, and starts the interpreters
			asking, answering := commandOf(solution), append(commandOf(interactor), input)
			var rounds [][]float64
			for range 5 {
				ours, theirs := page.ask("runAgain")[0], timeOnPipes(asking, answering)
				rounds = append(rounds, []float64{ours, theirs, ours / theirs})
			}
			page.close()
			ms := func(i int) string { return fmt.Sprintf("%.0f ms", median(column(rounds, i))) }
			row(solution, interactor, ms(0), ms(1), against(5, "%.2f×", median(column(rounds, 2))))
		}
	}
}

// timeOnPipes is in milliseconds. The two are joined directly, with nothing between them.
func timeOnPipes(solution, interactor []string) float64 {
	asking, answering := exec.Command(solution[0], solution[1:]...), exec.Command(interactor[0], interactor[1:]...)
	answering.Stdin, asking.Stdin = must(asking.StdoutPipe()), must(answering.StdoutPipe())
	start := time.Now()
	check(answering.Start())
	check(asking.Run())
	check(answering.Wait())
	return time.Since(start).Seconds() * 1000
}
