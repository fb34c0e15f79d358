package toolchain

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"upsolve/internal/ints"
	"upsolve/internal/judge"
	"upsolve/internal/process"
	"upsolve/internal/source"
)

var toolLimits = process.Limits{Time: 2 * time.Minute, Memory: 1 << 30}

// workshop is a program while it is built, and what is needed to explain its failures.
type workshop struct {
	*Program
	ctx            context.Context
	session        *process.Session // whose folder holds what is built
	original       string           // the user's path
	code           string           // in UTF-8, if the file could be read as that
	unreadableLine int
	name           string // of the source's copy
}

func newWorkshop(ctx context.Context, program *Program, session *process.Session, path string, file []byte) *workshop {
	w := &workshop{Program: program, ctx: ctx, session: session, original: path, unreadableLine: source.UnreadableLine(file)}
	w.code = string(ints.Decode(file))
	if w.unreadableLine > 0 {
		w.code = string(ints.UnixLines(file))
	}
	w.findFileCode()
	return w
}

// newBuild returns a way to run the program whose failures are told with the user's name for the source.
func (w *workshop) newBuild(explain func(*judge.Result), env []string, args ...string) build {
	return build{args: args, env: env, explain: func(r *judge.Result) {
		explain(r)
		w.restoreName(r)
	}}
}

func (w *workshop) path(name string) string { return filepath.Join(w.session.Dir, name) }

func (w *workshop) write(name, text string) error {
	return os.WriteFile(w.path(name), []byte(text), 0o600)
}

// copySource gives the source a name of our choice, since the user's may mean something to a tool.
func (w *workshop) copySource(name string) error {
	w.name = name
	return w.write(name, w.code)
}

// copyUTF8Source is copySource for a language that takes nothing else.
func (w *workshop) copyUTF8Source(name string) error {
	if w.unreadableLine > 0 {
		return &EncodingError{Line: w.unreadableLine}
	}
	return w.copySource(name)
}

// line returns a line of the source, from 1, or nothing if there is none.
func (w *workshop) line(number int) string {
	lines := strings.Split(w.code, "\n")
	if number < 1 || number > len(lines) {
		return ""
	}
	return lines[number-1]
}

// findTool returns the path of the first of the names that is installed.
func findTool(language string, names ...string) (string, error) {
	for _, name := range names {
		path, err := exec.LookPath(name)
		if err == nil {
			return path, nil
		}
	}
	return "", fmt.Errorf("%s needs %s, which is not installed, or not on the PATH", language, strings.Join(names, " or "))
}

// runTool runs a compiler in the scratch folder. If that refuses, the verdict is Crash.
func (w *workshop) runTool(session *process.Session, env []string, args ...string) (judge.Result, error) {
	outcome, err := session.Run(process.Command{Args: args, Dir: w.session.Dir, Env: env, Limits: toolLimits}, nil, judge.Timed)
	isRefusal := outcome.Verdict == judge.Crash && outcome.ExitStatus > 0
	if err == nil && outcome.Verdict != "" && !isRefusal {
		err = fmt.Errorf("%s didn't finish: %s %s", filepath.Base(args[0]), outcome.Verdict, outcome.Detail)
	}
	return outcome.Result, err
}

// refuse makes a refusal of a tool's failure. linePattern finds the line after the source's name.
func (w *workshop) refuse(result judge.Result, linePattern string) {
	w.Refusal = &judge.Result{Verdict: judge.CompileError, Errors: result.Errors, ErrorsCut: result.ErrorsCut,
		Line: number(find(w.namePattern()+linePattern, string(result.Errors)))}
	w.restoreName(w.Refusal)
}

// restoreName puts the user's name for the source in place of ours.
func (w *workshop) restoreName(r *judge.Result) {
	if r.ErrorsCut > 0 {
		return // the place of the cut is known by its offset
	}
	name := filepath.Base(w.original)
	r.Errors = []byte(strings.NewReplacer(w.path(w.name), name, w.name, name).Replace(string(r.Errors)))
}

// brokenTool is the error for a tool that fails through no fault of the source.
func brokenTool(path string, result judge.Result) error {
	return fmt.Errorf("%s doesn't work: %s", path, strings.TrimSpace(result.Detail+"\n"+string(result.Errors)))
}

// refuseAtLine is refuse for a tool that names the source whenever that is to blame.
func (w *workshop) refuseAtLine(tool string, result judge.Result, linePattern string) error {
	if !strings.Contains(string(result.Errors), w.name) {
		return brokenTool(tool, result)
	}
	w.refuse(result, linePattern)
	return nil
}
