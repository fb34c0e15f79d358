package toolchain

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/language/diagnose"
	"upsolve/internal/pattern"
)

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
	// The problem's own programs are made to work here, so only a solution needs the default mode too.
	const wideModes = 2 // the first dialects
	if err != nil || b.Refusal != nil || r.dialect >= wideModes || b.options.WithAssertions ||
		pattern.Matches(`(?i)\{\$mode\s`, b.source.Code) {
		return err
	}
	const name = "default.exe"
	result, err := r.compile(name, language.DefaultPascalMode)
	if result.Verdict == "" {
		b.defaultMode = new(r.buildOf(name, b.explainCrash, nil))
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

// InDefaultPascalMode runs the same source in Free Pascal's default mode, which some judges have in place of
// Delphi's. It is nil unless the mode may matter.
func (p *Program) InDefaultPascalMode() judge.Runner {
	if p.defaultMode == nil {
		return nil
	}
	return func(call judge.Call) (judge.Result, error) { return p.runBuild(*p.defaultMode, call) }
}
