package site

import (
	"archive/zip"
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"upsolve/internal/hosting"
)

func (s *site) writeTo(out string) error {
	if err := os.RemoveAll(filepath.Join(out, hosting.HashedFolder)); err != nil {
		return err
	}
	// This build may not overwrite these, and an old compressed copy would be served in place of the new file.
	for _, copies := range []string{"*.br", "*.gz", "*.txt"} {
		stale, _ := filepath.Glob(filepath.Join(out, copies))
		for _, name := range stale {
			if err := os.Remove(name); err != nil {
				return err
			}
		}
	}
	for name, content := range s.files {
		if err := writeFile(filepath.Join(out, name), content); err != nil {
			return err
		}
	}
	return nil
}

func writeFile(name string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	return os.WriteFile(name, content, 0o644)
}

func (s *site) writeZip(name string) error {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, path := range slices.Sorted(maps.Keys(s.files)) {
		header := &zip.FileHeader{Name: path, Method: zip.Deflate, Modified: time.Now()}
		header.SetMode(0o644)
		entry, err := archive.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := entry.Write(s.files[path]); err != nil {
			return err
		}
	}
	if err := archive.Close(); err != nil {
		return err
	}
	return writeFile(name, packed.Bytes())
}
