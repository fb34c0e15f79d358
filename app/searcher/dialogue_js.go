package main

import "upsolve/internal/judge"

// dialogueOf reads a DialogueReply. There is none if the solution couldn't start.
func dialogueOf(r record) *judge.Dialogue {
	if !r.Truthy() {
		return &judge.Dialogue{Interactor: judge.Side{WasStopped: true}}
	}
	run := record{r.Get("interactorRun")}
	d := &judge.Dialogue{
		InteractorRun: resultOf(run),
		Solution:      sideOf(record{r.Get("solution")}),
		Interactor:    sideOf(record{r.Get("interactor")}),
		IsDeadlock:    r.Get("isDeadlock").Truthy(),
		Unread:        r.bytes("unread"),
	}
	d.InteractorRun.Output = nil
	if left := (record{run.Get("left")}); left.Truthy() {
		d.InteractorRun.Output = left.bytes("output")
	}
	count := 0
	d.Transcript.Lines = listOf(r, "lines", func(line record) judge.Line {
		count = int(line.number("index")) + 1
		return judge.Line{
			IsOfSolution: line.Get("isOfSolution").Truthy(), Text: string(line.bytes("text")),
			IsCut: line.Get("isCut").Truthy(),
		}
	})
	d.Transcript.Cut = max(count-len(d.Transcript.Lines), 0)
	return d
}

func sideOf(r record) judge.Side {
	return judge.Side{
		MetEnd: r.Get("metEnd").Truthy(), WasStopped: r.Get("wasStopped").Truthy(), Unflushed: r.bytes("unflushed"),
	}
}
