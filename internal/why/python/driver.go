package python

import (
	"bytes"
	"context"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	"upsolve/internal/judge"
	"upsolve/internal/pattern"
	"upsolve/internal/why/mutant"
)

//go:embed driver/*.py
var driverFiles embed.FS

const (
	// The driver starts no trial after sliceTime, so a run that lasts for hangTime more is stuck in one.
	sliceTime = time.Second
	hangTime  = 6 * time.Second

	quickestStep = 10 * time.Nanosecond

	leastForWorker   = 100 // trials; fewer aren't worth another run
	mostRequestBytes = 4 << 20
	narrowing        = 32 // how many times fewer trials are sent after a run has left no output
)

// job is a method of the driver.
type job string

const (
	trialJob  job = "trial"
	coverJob  job = "cover"
	surveyJob job = "survey"
)

type request struct {
	Job     job               `json:"job"`
	Code    []byte            `json:"code"`
	Seconds float64           `json:"seconds"`
	Inputs  [][]byte          `json:"inputs"`
	Edits   [][]mutant.Change `json:"edits"`
	Trials  [][3]int          `json:"trials"` // an edit's index or -1, an input's index, and ownSteps
}

// reply is to one trial. The driver writes "ready", and then each on a line.
type reply struct {
	Output     []byte
	HasFailed  bool
	HasStopped bool // at its limit
	Steps      int
	Lines      []int
	Choices    []choiceMade
	Types      []struct {
		Start, End int
		Type       valueType
	}
}

// choiceMade is a value that a condition has had.
type choiceMade struct {
	Condition, Line int
	Value           bool
}

type driver struct {
	run     judge.Runner
	code    []byte
	workers int
}

func newDriver(program mutant.Program, imports []string) (*driver, error) {
	built, err := program.Build(judge.Variant{Code: driverCode(program, imports)})
	if err != nil {
		return nil, err
	}
	if built.Refusal != nil {
		return nil, fmt.Errorf("this Python can't run edited programs: %s", built.Refusal.Errors)
	}
	return &driver{built.Run, []byte(program.Code), max(1, program.Workers)}, nil
}

func driverCode(program mutant.Program, imports []string) string {
	var code strings.Builder
	code.WriteString("from __future__ import annotations\n")
	ownImports := pattern.Compiled(`(?m)^from (__future__|meter|rewriting|splicing|world) import .*$`)
	for _, name := range []string{"meter", "rewriting", "splicing", "world", "main"} {
		text, _ := driverFiles.ReadFile("driver/" + name + ".py")
		code.WriteString(ownImports.ReplaceAllString(string(text), ""))
	}
	// A runtime gives a program only those of the user's modules that its text imports.
	for _, statement := range imports {
		code.WriteString("if False:\n    " + statement + "\n")
	}
	fmt.Fprintf(&code, "serve(%q, %q)\n", program.InputFile, program.OutputFile)
	return code.String()
}

// ask shares the trials among the workers.
func (d *driver) ask(ctx context.Context, j job, trials []mutant.Trial, edits []mutant.Edit) ([]reply, error) {
	replies := make([]reply, len(trials))
	workers := min(d.workers, 1+len(trials)/leastForWorker)
	failures := make([]error, workers)
	var group sync.WaitGroup
	for worker := range workers {
		from, to := worker*len(trials)/workers, (worker+1)*len(trials)/workers
		group.Go(func() { failures[worker] = d.work(ctx, j, trials[from:to], edits, replies[from:to]) })
	}
	group.Wait()
	if err := errors.Join(failures...); err != nil {
		return nil, err
	}
	return replies, nil
}

// work runs the driver until each trial has its reply. One that ends the driver has failed, with the rest of its edit.
func (d *driver) work(ctx context.Context, j job, trials []mutant.Trial, edits []mutant.Edit, replies []reply) error {
	suspects := 0 // if not 0, one of so many next trials has ended the driver
	for at := 0; at < len(trials); {
		batch := trials[at:]
		if suspects > 0 {
			batch = batch[:min(len(batch), 1+suspects/narrowing)]
		}
		r := d.requestFor(j, batch, edits)
		got, ending, err := d.send(ctx, r)
		if err != nil {
			return err
		}
		at += copy(replies[at:], got)
		switch {
		case ending == endedWell || len(got) == len(r.Trials):
			suspects = max(0, suspects-len(got))
		case ending == endedUnseen && len(r.Trials) > 1:
			suspects = len(r.Trials)
		default:
			suspects = 0
			for edit := trials[at].Edit; at < len(trials) && trials[at].Edit == edit; at++ {
				replies[at].HasFailed = true
			}
		}
	}
	return nil
}

// requestFor takes the first trials, as many as fit.
func (d *driver) requestFor(j job, trials []mutant.Trial, edits []mutant.Edit) request {
	r := request{Job: j, Code: d.code, Seconds: sliceTime.Seconds()}
	inputs, sentEdits := map[string]int{}, map[int]int{mutant.Unedited: mutant.Unedited}
	size := 0
	for _, trial := range trials {
		if _, isSent := inputs[string(trial.Input)]; !isSent {
			inputs[string(trial.Input)] = len(r.Inputs)
			r.Inputs = append(r.Inputs, trial.Input)
			size += len(trial.Input)
		}
		if _, isSent := sentEdits[trial.Edit]; !isSent {
			sentEdits[trial.Edit] = len(r.Edits)
			r.Edits = append(r.Edits, edits[trial.Edit].Changes)
		}
		r.Trials = append(r.Trials, [3]int{sentEdits[trial.Edit], inputs[string(trial.Input)], ownSteps(trial)})
		if size > mostRequestBytes {
			break
		}
	}
	return r
}

// ownSteps returns after how many the program itself is taken to be endless.
func ownSteps(trial mutant.Trial) int {
	const least, most = 100_000, 20_000_000
	return least + int(min(trial.Time/quickestStep, most))
}

// ending is how a run of the driver has ended.
type ending int

const (
	endedWell    ending = iota
	endedInTrial        // the one after its last reply
	endedUnseen         // its output is lost, as when the page stops a run
)

func (d *driver) send(ctx context.Context, r request) ([]reply, ending, error) {
	if err := ctx.Err(); err != nil {
		return nil, 0, err
	}
	input, err := json.Marshal(r)
	if err != nil {
		return nil, 0, err
	}
	result, err := d.run(judge.Call{
		Input: input, Mode: judge.Timed, Time: sliceTime + hangTime, Context: ctx, MayBeWarm: true,
	})
	if err != nil {
		return nil, 0, err
	}
	lines, isReady := bytes.CutPrefix(result.Output, []byte("ready\n"))
	var replies []reply
	for line := range bytes.Lines(lines) {
		var next reply
		if !isReady || len(replies) == len(r.Trials) || json.Unmarshal(line, &next) != nil {
			break
		}
		replies = append(replies, next)
	}
	switch {
	case !isReady:
		return nil, endedUnseen, nil
	case result.Verdict != "" || len(replies) == 0:
		return replies, endedInTrial, nil
	default:
		return replies, endedWell, nil
	}
}
