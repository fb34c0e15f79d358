//go:build !js

package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"upsolve/internal/judge"
)

// A right solution needs a small part of this, so that a busy machine kills no mutant.
const wallLimit = 2 * time.Second

// program is the path of a built solution.
type program string

// build replaces the program that was last built in the folder.
func build(s solution, folder string) program {
	binary := filepath.Join(folder, "program.exe")
	compiler := exec.Command(cmp.Or(os.Getenv("CXX"), "g++"), "-O2", "-w", "-x", "c++", "-o", binary, "-")
	compiler.Stdin = strings.NewReader(read("solutions/prelude.h") + s.source)
	messages, err := compiler.CombinedOutput()
	if err != nil {
		log.Panicf("%s doesn't build: %v\n%s", s.name, err, messages)
	}
	return program(binary)
}

func (p program) run(input []byte) (result judge.Result, err error) {
	limit, kill := context.WithTimeout(context.Background(), wallLimit)
	defer kill()
	command := exec.CommandContext(limit, string(p))
	command.Stdin = bytes.NewReader(input)
	stdout := must(command.StdoutPipe())
	check(command.Start())
	result.Output = must(io.ReadAll(io.LimitReader(stdout, judge.MaxOutputBytes)))
	isFlooding := len(result.Output) == judge.MaxOutputBytes
	if isFlooding {
		kill()
	}
	err = command.Wait()
	_, hasCrashed := errors.AsType[*exec.ExitError](err)
	switch {
	case isFlooding:
		result.Verdict = judge.OutputLimit
	case err != nil && limit.Err() != nil:
		result.Verdict = judge.TimeOut
	case hasCrashed:
		result.Verdict = judge.Crash
	default:
		return result, err
	}
	return result, nil
}
