package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// newFile is a file to write to some folder.
type newFile struct {
	name    string
	content []byte
}

// createFiles writes all of the files or none, and overwrites nothing.
func createFiles(dir string, files []newFile) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	// The files are first written whole to a hidden folder inside dir, from where they can be renamed.
	drafts, err := os.MkdirTemp(dir, ".upsolve-")
	if err != nil {
		return notWritten(filepath.Join(dir, files[0].name), err)
	}
	defer os.RemoveAll(drafts)
	for _, file := range files {
		if err := os.WriteFile(filepath.Join(drafts, file.name), file.content, 0o666); err != nil {
			return notWritten(filepath.Join(dir, file.name), err)
		}
	}
	for i, file := range files {
		path := filepath.Join(dir, file.name)
		err := needAbsent(path)
		if err == nil {
			err = os.Rename(filepath.Join(drafts, file.name), path)
		}
		if err != nil {
			for _, placed := range files[:i] {
				err = errors.Join(err, os.Remove(filepath.Join(dir, placed.name)))
			}
			return err
		}
	}
	return nil
}

// notWritten names the user's file in place of its draft.
func notWritten(path string, err error) error {
	if failure, hasPath := errors.AsType[*fs.PathError](err); hasPath {
		err = failure.Err
	}
	return fmt.Errorf("%s: %w", lang.Say("can't write {0}, so no file was changed", path), err)
}

// isStream reports whether a path is a device, a pipe or an open descriptor.
func isStream(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.Mode().IsRegular() && !info.IsDir() || strings.HasPrefix(path, "/dev/std") || strings.HasPrefix(path, "/dev/fd/")
}

// needWritable changes nothing.
func needWritable(path string) error {
	if isStream(path) { // a pipe's reader would take the closing for the end
		return nil
	}
	if !isPresent(path) {
		defer os.Remove(path)
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	return file.Close()
}

func needAbsent(path string) error {
	if !isPresent(path) {
		return nil
	}
	return errors.New(lang.Say("{0} exists already, so nothing was written; remove it, or name another folder", path))
}

func isPresent(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
