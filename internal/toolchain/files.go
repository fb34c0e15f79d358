package toolchain

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"upsolve/internal/judge"
	"upsolve/internal/pattern"
	"upsolve/internal/process"
	"upsolve/internal/source"
)

// maxFileBytes keeps endless output off the disk, and leaves room for a command that compiles as it starts.
const maxFileBytes = 8 * judge.MaxOutputBytes

func (o Options) isAskedFor(name string) bool { return name == o.InputFile || name == o.OutputFile }

func (o Options) prepareFolder(session *process.Session, call judge.Call) (dir string, err error) {
	files := map[string][]byte{}
	for name, text := range call.Files {
		if !isFileName(name) {
			return "", fmt.Errorf("can't give a program the file %q", name)
		}
		files[name] = text
	}
	if o.InputFile != "" {
		files[o.InputFile] = call.Input
	}
	return session.Folder(files)
}

func (o Options) standardInput(call judge.Call) []byte {
	if o.InputFile != "" && !o.MayUseStreams {
		return []byte("\n") // an attempt to read nothing at all would leave no sign
	}
	return call.Input
}

// takeOutput puts the output file in place of the standard output, and notes a stream that was used instead of a file.
func (p *Program) takeOutput(dir string, outcome *process.Outcome) error {
	o := p.options
	// One that opens its input may still wait for a key at the end.
	outcome.TriedStreams = o.InputFile != "" && !o.MayUseStreams && outcome.HasReadInput && !p.mayOpenInput
	if o.OutputFile == "" {
		return nil
	}
	path := filepath.Join(dir, o.OutputFile)
	info, err := os.Lstat(path)
	isWritten := err == nil && info.Mode().IsRegular()
	if !isWritten {
		if !o.MayUseStreams && len(outcome.Output) > 0 {
			outcome.Output, outcome.TriedStreams = nil, true
		}
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	outcome.Output, err = io.ReadAll(io.LimitReader(file, judge.MaxOutputBytes+1))
	if len(outcome.Output) > judge.MaxOutputBytes {
		outcome.Verdict, outcome.Detail, outcome.Fault = judge.OutputLimit, "", nil
	}
	return err
}

// triedOtherFiles reports whether the program used a file that the judge doesn't ask for.
func (p *Program) triedOtherFiles(dir string, outcome *process.Outcome) bool {
	if p.triedInputFile(outcome) {
		return true
	}
	if !isSilent(&outcome.Result) {
		return false
	}
	entries, _ := os.ReadDir(dir)
	return slices.ContainsFunc(entries, func(entry os.DirEntry) bool { return !p.options.isAskedFor(entry.Name()) })
}

// findFileCode notes what the source says of files, which every run needs to know.
func (b *builder) findFileCode() {
	o := b.options
	b.mayOpenInput = slices.ContainsFunc(source.FileLines(b.source.Code), func(number int) bool {
		line := b.source.Line(number)
		mentions := func(file string) bool { return file != "" && strings.Contains(line, file) }
		return !mentions(o.OutputFile) || mentions(o.InputFile)
	})
	// One that first asks if the file is there has failed for another reason.
	asksFirst := pattern.Matches(`if\s*\(\s*(std::)?(fopen|ifstream)\s*\(|\.exists\(`, b.source.Code)
	needsFile := o.InputFile == "" && b.mayOpenInput && !asksFirst
	b.triedInputFile = func(outcome *process.Outcome) bool {
		hasRun := outcome.Verdict != judge.MemoryLimit || outcome.Time > 0
		return needsFile && hasRun && !outcome.HasReadInput
	}
}
