package toolchain

import (
	"os"

	"upsolve/internal/judge"
	"upsolve/internal/process"
	"upsolve/internal/source"
)

// run gives each run an empty folder of its own.
func (w *workshop) run(call judge.Call) (judge.Result, error) {
	if w.Refusal != nil {
		return *w.Refusal, nil
	}
	b := w.plain
	if call.Mode == judge.Checked && w.HasChecks {
		b = w.checked
	}
	dir, err := os.MkdirTemp(w.session.Dir, "run")
	if err != nil {
		return judge.Result{}, err
	}
	defer os.RemoveAll(dir)
	outcome, err := w.session.Run(process.Command{Args: b.args, Env: b.env, Dir: dir, Limits: w.limits}, call.Input, call.Mode)
	if err != nil {
		return judge.Result{}, err
	}
	if hasLostThread(&outcome.Result) {
		outcome.Verdict = judge.Crash
	}
	if outcome.Verdict == judge.Crash || outcome.Verdict == judge.MemoryLimit {
		b.explain(&outcome.Result)
		w.restoreName(&outcome.Result)
	}
	outcome.TriedFiles = w.triedInputFile(&outcome) || isSilent(&outcome.Result) && hasFiles(dir)
	return outcome.Result, nil
}

func isSilent(r *judge.Result) bool { return r.Verdict == "" && len(r.Output) == 0 }

// hasLostThread notices an exception in the thread that Python and Java programs start for its
// larger stack: it leaves the exit status 0.
func hasLostThread(r *judge.Result) bool {
	return isSilent(r) && matches(`(?m)^Exception in thread `, string(r.Errors))
}

func hasFiles(dir string) bool {
	entries, _ := os.ReadDir(dir)
	return len(entries) > 0
}

// ignoredInputForFile reports whether the program left its input unread, and has code to open a file
// instead. One that first asks if the file is there has failed for another reason.
func (w *workshop) ignoredInputForFile(outcome *process.Outcome) bool {
	hasRun := outcome.Verdict != judge.MemoryLimit || outcome.Time > 0
	return hasRun && !outcome.HasReadInput && len(source.FileLines(w.code)) > 0 &&
		!matches(`if\s*\(\s*(std::)?(fopen|ifstream)\s*\(|\.exists\(`, w.code)
}
