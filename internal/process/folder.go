package process

import (
	"errors"
	"os"
	"path/filepath"
)

// Folder returns a working folder that holds just these files. It is the same one each time, and its
// files are written over, because making and removing them costs as much as a small program's run.
func (s *Session) Folder(files map[string][]byte) (string, error) {
	if s.folder != "" && refill(s.folder, files) == nil {
		return s.folder, nil
	}
	// This is the first run, or the last program has spoilt the folder.
	folder, err := os.MkdirTemp(s.Dir, "run")
	if err != nil {
		return "", err
	}
	s.folder = folder
	return folder, refill(folder, files)
}

func refill(folder string, files map[string][]byte) error {
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		_, isWanted := files[entry.Name()]
		if !isWanted || !entry.Type().IsRegular() {
			err = errors.Join(err, os.RemoveAll(filepath.Join(folder, entry.Name())))
		}
	}
	for name, text := range files {
		if err == nil {
			err = writeFile(filepath.Join(folder, name), text)
		}
	}
	return err
}

// writeFile is os.WriteFile without emptying the file first, after which ext4 would send it to the disk.
func writeFile(path string, text []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	return errors.Join(overwrite(file, text), file.Close())
}

func overwrite(file *os.File, text []byte) error {
	_, err := file.WriteAt(text, 0)
	return errors.Join(err, file.Truncate(int64(len(text))))
}
