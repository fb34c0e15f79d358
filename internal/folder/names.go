package folder

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Disk is a folder on a disk. Unlike os.DirFS, it opens names that aren't UTF-8.
type Disk string

// Open opens a file.
func (d Disk) Open(name string) (fs.File, error) { return os.Open(filepath.Join(string(d), name)) }

// Stat doesn't open the file, which for a pipe would wait.
func (d Disk) Stat(name string) (fs.FileInfo, error) { return os.Stat(filepath.Join(string(d), name)) }

// plainName undoes what Windows does to a name: it ignores case, and Notepad adds a ".txt" that Explorer hides.
func plainName(name string) string {
	name = strings.ToLower(name)
	for strings.HasSuffix(name, ".txt") {
		name = strings.TrimSuffix(name, ".txt")
	}
	return name
}

// isNamed reports whether a file has a fixed name, as Windows may have saved it.
func isNamed(file, name string) bool {
	return plainName(file) == plainName(name) && len(file) >= len(name)
}

func isHidden(name string) bool { return strings.HasPrefix(name, ".") || name == "__MACOSX" }
