package main

import (
	"context"
	"errors"
	"fmt"
	"io"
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
	_, stop := catchSignals(context.Background()) // it is soon done, and half of it would be litter
	defer stop()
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

// replaceFile leaves the file as it was if the write fails. It writes in place, for a caller that holds the file
// open, and cuts it only afterwards, so that the old bytes have their room to go back to.
func replaceFile(path string, content []byte) error {
	if isStream(path) {
		return os.WriteFile(path, content, 0o666)
	}
	wasPresent := isPresent(path)
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	defer file.Close()
	old, err := io.ReadAll(file)
	if err != nil {
		return err
	}
	_, err = file.WriteAt(content, 0)
	if err == nil {
		return errors.Join(file.Truncate(int64(len(content))), file.Close())
	}
	_, _ = file.WriteAt(old, 0) // it gets at least as far as the failed write did
	err = errors.Join(err, file.Truncate(int64(len(old))), file.Close())
	if !wasPresent {
		err = errors.Join(err, os.Remove(path))
	}
	return err
}

// needScratchRoom tries whether the scratch folder can take a build.
func needScratchRoom() error {
	const room = 16 << 20
	file, err := os.CreateTemp("", "upsolve-")
	if err == nil {
		_, err = file.Write(make([]byte, room))
		err = errors.Join(err, file.Close(), os.Remove(file.Name()))
	}
	if err != nil {
		return fmt.Errorf("%s: %w", lang.Say("there is no verdict, since scratch files can't be written"), err)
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
