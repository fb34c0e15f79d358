package toolchain

import (
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"

	"upsolve/internal/judge"
	"upsolve/internal/process"
	"upsolve/internal/runfiles"
)

// maxFileBytes keeps endless output off the disk, and leaves room for a command that compiles as it starts.
const maxFileBytes = 8 * judge.MaxOutputBytes

func (p *Program) prepareFolder(session *process.Session, call judge.Call) (dir string, err error) {
	for name := range call.Files {
		if !isFileName(name) {
			return "", fmt.Errorf("can't give a program the file %q", name)
		}
	}
	files, input := map[string][]byte{}, p.files.Input
	maps.Copy(files, call.Files)
	if input != "" {
		files[input] = call.Input
	}
	dir, err = session.Folder(files)
	for _, name := range p.files.InputNames {
		if name != input && err == nil {
			// This fails where the system itself ignores the case.
			_ = os.Link(filepath.Join(dir, input), filepath.Join(dir, name))
		}
	}
	return dir, err
}

// leftIn looks into a run's folder, if that can matter.
func (p *Program) leftIn(dir string, outcome *process.Outcome) (left runfiles.Left, err error) {
	left.HasReadInput = outcome.HasReadInput
	if dir == "" || p.files.Output == "" && len(outcome.Output) > 0 {
		return left, nil
	}
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if entry.Type().IsRegular() {
			left.Names = append(left.Names, entry.Name())
		}
	}
	name := p.files.OutputAmong(left.Names)
	if name == "" {
		return left, nil
	}
	left.Output, err = readOutputFile(filepath.Join(dir, name))
	return left, err
}

func readOutputFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, judge.MaxOutputBytes+1))
}
