// Package folder reads a user's own problem from its folder, and builds its programs.
package folder

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"upsolve/internal/folder/files"
	"upsolve/internal/format"
	"upsolve/internal/ints"
	"upsolve/internal/judge"
	"upsolve/internal/problem"
	"upsolve/internal/process"
	"upsolve/internal/sheet"
	"upsolve/internal/toolchain"
	"upsolve/internal/wording"
)

// Folder is an open problem folder. Its programs may run between Start and Close, and are built when they first do.
type Folder struct {
	problem.Own
	Files                 files.Dir
	Dir, Title            string
	InputFile, OutputFile string // empty for the standard streams
	IsGuessed             bool   // its format is still marked so
	Warnings              []string

	// The programs' files; empty for one that isn't there.
	ReferencePath, CheckerPath, GeneratorPath string

	ctx      context.Context
	lang     wording.Lang
	programs []*program
}

// Open reads all of a folder but its fixed tests, which ReadTests does.
func Open(dir string, lang wording.Lang) (*Folder, error) {
	f := &Folder{Files: files.Dir{FS: os.DirFS(dir), Path: dir, Lang: lang}, Dir: dir, lang: lang}
	for _, read := range []func() error{f.readSettings, f.findPrograms, f.readFormat} {
		if err := read(); err != nil {
			return nil, err
		}
	}
	return f, nil
}

// FormatPath is where the format is, or would be.
func (f *Folder) FormatPath() string { return f.Files.PathOf(files.FormatFile) }

func (f *Folder) readFormat() error {
	text, err := os.ReadFile(f.FormatPath())
	switch {
	case errors.Is(err, fs.ErrNotExist) && f.Generator != nil:
		return nil
	case errors.Is(err, fs.ErrNotExist):
		return errors.New(f.lang.Say("{0} has neither format.txt nor a generator; upsolve new {0} starts a problem there",
			"в {0} нет ни format.txt, ни генератора; начать там задачу можно командой upsolve new {0}", f.Dir))
	case err != nil:
		return err
	}
	f.Format, err = format.Parse(text)
	if mistake, isMistake := errors.AsType[*format.Mistake](err); isMistake {
		return errors.New(f.withLine(mistake, text))
	}
	f.IsGuessed = sheet.HasGuess(string(ints.Decode(text)))
	for _, warning := range f.Format.Warnings {
		f.Warnings = append(f.Warnings, f.withLine(warning, text))
	}
	return nil
}

func (f *Folder) withLine(m *format.Mistake, text []byte) string {
	const longest = 120
	said := f.FormatPath() + ": " + m.In(f.lang)
	if m.Line == 0 {
		return said
	}
	line := strings.Join(strings.Fields(strings.Split(string(ints.Decode(text)), "\n")[m.Line-1]), " ")
	return fmt.Sprintf("%s\n%5d | %.*s", said, m.Line, longest, wording.Visible(line))
}

func (f *Folder) findPrograms() (err error) {
	for name, path := range map[string]*string{"reference": &f.ReferencePath, "checker": &f.CheckerPath, "generator": &f.GeneratorPath} {
		if *path, err = f.sourceNamed(name); err != nil {
			return err
		}
	}
	// These aren't on trial, and a brute force may need more than a solution does.
	const leastMemory = 1 << 30
	options := toolchain.Options{Limits: process.Limits{Time: f.Patience(), Memory: max(2*f.MemoryLimit, leastMemory)}, WithAssertions: true}
	if f.CheckerPath != "" {
		f.Checker = f.add(f.CheckerPath, options).run
	} else if other, _ := f.sourceNamed("check"); other != "" {
		f.Warnings = append(f.Warnings, f.lang.Say("{0} isn't used: a checker must be named checker{1}", "{0} не используется: чекер должен называться checker{1}", other, filepath.Ext(other)))
	}
	if f.GeneratorPath != "" {
		f.Generator = f.add(f.GeneratorPath, options).run
	}
	options.InputFile, options.OutputFile, options.MayUseStreams = f.InputFile, f.OutputFile, true
	return f.addReference(options)
}

func (f *Folder) addReference(options toolchain.Options) (err error) {
	if f.ReferencePath == "" {
		f.Reference = func(judge.Call) (judge.Result, error) { return judge.Result{}, f.NeedReference() }
		return nil
	}
	f.Reference = f.add(f.ReferencePath, options).run
	if options.WithChecks = true; toolchain.CanCheck(f.ReferencePath) {
		checked := f.add(f.ReferencePath, options)
		checked.isRarelyNeeded, f.CheckedReference = true, checked.run
	}
	f.ReferenceSource, err = os.ReadFile(f.ReferencePath)
	return err
}

// NeedReference returns an error if there is none.
func (f *Folder) NeedReference() error {
	if f.ReferencePath != "" {
		return nil
	}
	return errors.New(f.lang.Say("{0} has no reference: add a brute force or an accepted solution as reference.py, .cpp, .c, .java or .go",
		"в {0} нет эталона: добавьте перебор или принятое решение как reference.py, .cpp, .c, .java или .go", f.Dir))
}

// sourceNamed returns the path of a program, or "".
func (f *Folder) sourceNamed(name string) (string, error) {
	file, err := f.Files.Source(name)
	if file == "" {
		return "", err
	}
	return f.Files.PathOf(file), err
}

func (f *Folder) readSettings() error {
	s, err := f.Files.Settings()
	f.Title, f.InputFile, f.OutputFile = s.Title, s.InputFile, s.OutputFile
	f.SetLimits(s.Limits)
	return err
}

// ReadTests reads the fixed tests.
func (f *Folder) ReadTests() (err error) {
	f.Tests, err = f.Files.Tests(f.InputFile)
	return err
}
