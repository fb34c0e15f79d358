// Package folder reads a problem's folder, on a disk or in a zip, and writes one as a zip.
package folder

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"upsolve/internal/filename"
	"upsolve/internal/format/syntax"
	"upsolve/internal/language"
	"upsolve/internal/problem"
	"upsolve/internal/wording"
)

// The files whose names are fixed.
const (
	FormatFile    = "format.txt"
	SettingsFile  = "problem.toml"
	StatementFile = "statement.txt"
)

// Dir is a problem's folder.
type Dir struct {
	FS   fs.FS
	Path string // as messages name it
	Lang wording.Lang
	Warn func(string) // hears of what is odd or passed over; may be nil
}

func (d Dir) pathOf(name string) string { return filepath.Join(d.Path, filename.Shown(name)) }

func (d Dir) warn(warning string) {
	if d.Warn != nil {
		d.Warn(warning)
	}
}

// Open returns the problem without its fixed tests, which [Dir.ReadTests] adds.
func (d Dir) Open(runtime problem.Runtime) (*problem.Problem, error) {
	parts, err := d.parts()
	if err != nil {
		return nil, err
	}
	d.warnOfUnfinished(&parts)
	parts.DropUnfinished()
	if parts.FormatFile.Content == nil && parts.Generator.Content == nil {
		return nil, errors.New(
			d.Lang.Say("{0} has neither format.txt nor a generator; upsolve new {0} starts a problem there", d.Path))
	}
	p, err := problem.New(parts, runtime)
	if err != nil && parts.LacksInteractor() { // that comes before mending its format
		return nil, errors.New(d.Lang.Breakage(parts.NoInteractor()))
	}
	if mistake, isMistake := errors.AsType[*syntax.Mistake](err); isMistake {
		return nil, errors.New(d.withLine(mistake, parts.FormatFile))
	}
	if p.Format != nil {
		for _, warning := range p.Format.Warnings {
			d.warn(d.withLine(warning, parts.FormatFile))
		}
	}
	return p, nil
}

func (d Dir) withLine(m *syntax.Mistake, file problem.File) string {
	const longest = 120
	said := file.Path + ": " + m.In(d.Lang)
	if m.Line == 0 {
		return said
	}
	line := strings.Split(file.Text(), "\n")[m.Line-1]
	line = wording.Visible(strings.Join(strings.Fields(line), " "))
	return fmt.Sprintf("%s\n%5d | %.*s", said, m.Line, longest, line)
}

// NoReference is the error for work that needs one.
func (d Dir) NoReference() error {
	return errors.New(d.Lang.Say("{0} has no reference: add a brute force or an accepted solution as reference{1}",
		d.Path, d.extensions()))
}

func (d Dir) extensions() string { return language.Extensions(d.Lang.Say("or")) }
