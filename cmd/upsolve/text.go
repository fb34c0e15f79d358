package main

import (
	"errors"
	"io"
	"os"
	"runtime/debug"
	"syscall"

	"upsolve/solver"
)

// Reading stops just past the longest text that the solver takes, which then refuses it.
const readLimit = solver.MaxTextBytes + 1

// readText reads the first of paths, or standard input if that is missing or "-".
func readText(paths ...string) (text []byte, err error) {
	err = withSteadyFile(paths, func(file *os.File, size int64) error {
		text, err = readAll(file, size)
		return err
	})
	return text, err
}

// viewText is readText without the copy, where the file can be mapped. So look may keep no part of
// the text and give none to another goroutine, and what it finds counts only if there is no error.
func viewText(paths []string, look func(text []byte)) error {
	return withSteadyFile(paths, func(file *os.File, size int64) (err error) {
		if text := mapFile(file, min(size, readLimit)); text != nil {
			if hasFaulted(func() { look(text) }) {
				return &os.PathError{Op: "read", Path: file.Name(), Err: syscall.EIO}
			}
			return nil
		}
		text, err := readAll(file, size)
		if err == nil {
			look(text)
		}
		return err
	})
}

// hasFaulted survives a page of a mapped file that is gone.
func hasFaulted(work func()) (isFault bool) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		cause := recover()
		_, isFault = cause.(interface{ Addr() uintptr })
		if cause != nil && !isFault {
			panic(cause)
		}
	}()
	work()
	return false
}

// withSteadyFile fails if the file changes while it is read: a cut text can pass for another input.
// The size is 0 where it isn't known.
func withSteadyFile(paths []string, read func(file *os.File, size int64) error) error {
	file := os.Stdin
	if len(paths) > 0 && paths[0] != "-" {
		var err error
		file, err = os.Open(paths[0])
		if err != nil {
			return err
		}
		defer file.Close()
	}
	before, err := file.Stat()
	if err != nil {
		return err
	}
	if !before.Mode().IsRegular() {
		return read(file, 0)
	}
	readErr := read(file, before.Size())
	after, err := file.Stat()
	if err != nil {
		return err
	}
	if after.Size() != before.Size() || !after.ModTime().Equal(before.ModTime()) {
		return errors.New(lang.Say("{0} changed while it was being read; try again once it is written", file.Name()))
	}
	return readErr
}

// readAll gives a text of unknown size all the room at once. Untouched pages cost nothing, while a
// growing buffer leaves copies behind.
func readAll(file *os.File, size int64) ([]byte, error) {
	if size == 0 || size > readLimit {
		size = readLimit
	}
	text := make([]byte, size)
	length, err := io.ReadFull(file, text)
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		err = nil
	}
	return text[:length], err
}
