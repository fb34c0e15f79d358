package folder

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"

	"upsolve/internal/sheet"
	"upsolve/internal/wording"
)

const maxUnpacked = 128 << 20

// Zip packs a problem's folder.
func Zip(s sheet.Sheet, now time.Time) ([]byte, error) {
	files, err := filesOf(s)
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, file := range files {
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: file.Name, Method: zip.Deflate, Modified: now})
		if err != nil {
			return nil, err
		}
		if _, err := io.WriteString(entry, file.Text); err != nil {
			return nil, err
		}
	}
	err = archive.Close()
	return packed.Bytes(), err
}

// Unzip reads a problem's folder from a zip of its files, or of the folder itself.
func Unzip(packed []byte, lang wording.Lang) (sheet.Sheet, error) {
	archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil {
		return nil, errors.New(lang.Say("it isn't a zip archive, or is cut short"))
	}
	var roots []string
	var size uint64
	for _, file := range archive.File {
		// Windows writes names in its own code page, and sometimes with backslashes.
		lastSlash := file.Name[len(strings.TrimSuffix(file.Name, "/")):] // which marks a folder
		file.Name = path.Clean(strings.ToValidUTF8(strings.ReplaceAll(file.Name, `\`, "/"), "_")) + lastSlash
		size += min(file.UncompressedSize64, maxUnpacked+1)
		folder, name := path.Split(file.Name)
		if name == FormatFile || name == SettingsFile || strings.HasPrefix(name, "reference.") {
			roots = append(roots, path.Clean(folder))
		}
	}
	slices.Sort(roots)
	roots = slices.Compact(roots)
	switch {
	case size > maxUnpacked:
		return nil, errors.New(lang.Say("it unpacks to more than {0} MiB", maxUnpacked>>20))
	case len(roots) == 0:
		return nil, errors.New(lang.Say("it has no problem: there is no format.txt, problem.toml or reference"))
	case roots[0] != "." && len(roots) > 1 && !strings.HasPrefix(roots[len(roots)-1], roots[0]+"/"):
		return nil, errors.New(lang.Say("it has several problems; pack one folder"))
	}
	root, err := fs.Sub(archive, roots[0])
	if err != nil {
		return nil, err
	}
	return Dir{FS: root, Lang: lang}.Sheet()
}
