package toolchain

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"

	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/language/diagnose"
	"upsolve/internal/pattern"
)

// pascalTwin is the same source in Free Pascal's default mode, which some judges have in place of Delphi's.
type pascalTwin struct {
	build
	isSteady    bool // the code takes nothing from chance or the clock
	hasDiffered atomic.Bool
}

func (b *builder) buildPascal() error {
	b.source.Code = withoutDelphisExtras(b.source.Code)
	if err := b.copyUnits(); err != nil {
		return err
	}
	if diagnose.PascalUnit(b.source.Code) != "" {
		b.Refusal = &judge.Result{Verdict: judge.CompileError, Errors: []byte("expected a program, found a unit\n")}
		return nil
	}
	r, err := b.followRecipe("", true)
	// The problem's own programs are made to work here, so only a solution needs the twin.
	if err != nil || b.Refusal != nil || r.dialect > 0 || b.options.WithAssertions ||
		pattern.Matches(`(?i)\{\$mode\s`, b.source.Code) {
		return err
	}
	const name = "default.exe"
	result, err := r.compile(name, language.DefaultPascalMode)
	if result.Verdict == "" {
		isSteady := !pattern.Matches(`(?i)\b(randomize|now|time|gettickcount\w*)\b`, b.source.Code)
		b.defaultMode = &pascalTwin{build: r.buildOf(name, b.explainCrash, nil), isSteady: isSteady}
	}
	return err
}

// withoutDelphisExtras drops what Delphi puts into a new project: a file of resources, and the units' prefix.
// A size for the stack goes too, as only the checked build would heed it.
func withoutDelphisExtras(code string) string {
	const directives = `(?i)\{\$(R +\*\.res|(M|MINSTACKSIZE|MAXSTACKSIZE) +[\d$][\w$, ]*)\}`
	code = pattern.Compiled(directives).ReplaceAllString(code, "")
	const prefixed = `(?i)\bSystem\.(SysUtils|Math|Classes|StrUtils|Types|Generics)\b`
	return pattern.Compiled(prefixed).ReplaceAllString(code, "$1")
}

// copyUnits copies those beside the source. Programs stay out: a pupil's math.pas must not hide the unit Math.
func (b *builder) copyUnits() error {
	folder := filepath.Dir(b.original)
	entries, _ := os.ReadDir(folder) // the tool names what it misses
	err := os.Mkdir(b.path(helpersFolder), 0o700)
	for _, entry := range entries {
		if language.OfFile(entry.Name()) != b.source.Language || !entry.Type().IsRegular() {
			continue
		}
		file, _ := os.ReadFile(filepath.Join(folder, entry.Name()))
		code, _ := decode(file, b.source.Language)
		if unit := diagnose.PascalUnit(code); unit != "" {
			name := filepath.Join(helpersFolder, strings.ToLower(unit)+".pas")
			err = errors.Join(err, b.write(name, withoutDelphisExtras(code)))
		}
	}
	return err
}

// runInEitherMode doesn't blame a crash that only Delphi's mode has, as of s[1] in an empty string.
// Beside a checked run, it also looks whether the mode changes the output.
func (p *Program) runInEitherMode(call judge.Call) (judge.Result, error) {
	twin := p.defaultMode
	result, err := p.run(call, nil)
	mayBeOfMode := call.Mode == judge.Timed && result.Verdict == judge.Crash && result.Fault != nil &&
		(result.Fault.Kind == judge.BadAccess || result.IsStackOverflow())
	isCompared := call.Mode == judge.Checked && result.Verdict == "" && twin.isSteady && !twin.hasDiffered.Load()
	if err != nil || !mayBeOfMode && !isCompared {
		return result, err
	}
	call.Mode = judge.Timed
	other, err := p.runBuild(twin.build, call, nil)
	switch {
	case isCompared && (other.Verdict != "" || string(other.Output) != string(result.Output)):
		twin.hasDiffered.Store(true)
	case mayBeOfMode && other.Verdict == "":
		result.Verdict, result.Output = "", other.Output
		result.Doubt = judge.Doubt{Kind: judge.PascalMode, Verdict: judge.Crash}
	}
	return result, err
}

// DependsOnPascalMode reports whether a run so far would have gone otherwise in Free Pascal's default mode.
func (p *Program) DependsOnPascalMode() bool {
	return p.defaultMode != nil && p.defaultMode.hasDiffered.Load()
}
