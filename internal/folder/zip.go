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
	"unicode/utf8"

	"upsolve/internal/filename"
	"upsolve/internal/sheet"
	"upsolve/internal/wording"
)

const maxUnpacked = 128 << 20

// Zip packs a problem's folder, with the files of the library that the problem's programs name.
func Zip(s sheet.Sheet, now time.Time, library ...sheet.LibraryItem) ([]byte, error) {
	files, err := FilesOf(s)
	if err != nil {
		return nil, err
	}
	return zipFiles(withNeighbours(files, s, library), now)
}

func zipFiles(files []sheet.Part, now time.Time) ([]byte, error) {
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
	err := archive.Close()
	return packed.Bytes(), err
}

func openZip(packed []byte, mostUnpacked uint64, lang wording.Lang) (*zip.Reader, error) {
	archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil {
		return nil, errors.New(lang.Say("it isn't a zip archive, or is cut short"))
	}
	mendNames(archive.File)
	archive.File = slices.DeleteFunc(archive.File, func(file *zip.File) bool { return file.Name == "/" })
	var size uint64
	for _, file := range archive.File {
		size += min(file.UncompressedSize64, mostUnpacked+1)
	}
	if size > mostUnpacked {
		return nil, tooLarge(mostUnpacked, lang)
	}
	return archive, nil
}

func tooLarge(limit uint64, lang wording.Lang) error {
	return errors.New(lang.Say("it unpacks to more than {0} MiB", int(limit>>20)))
}

// Unzip reads a problem's folder from a zip of its files, or of the folder itself, with the solution if it has one.
// It also returns the files beside the programs that those include or import.
func Unzip(packed []byte, lang wording.Lang, warn func(string)) (sheet.Sheet, []sheet.LibraryItem, error) {
	archive, err := openZip(packed, maxUnpacked, lang)
	if err != nil {
		return nil, nil, err
	}
	var roots []string
	for _, file := range archive.File {
		folder, name := path.Split(file.Name)
		isFixed := isNamed(name, FormatFile) || isNamed(name, SettingsFile)
		if isFixed || strings.HasPrefix(plainName(name), "reference.") {
			roots = append(roots, path.Clean(folder))
		}
	}
	slices.Sort(roots)
	roots = slices.Compact(roots)
	switch {
	case len(roots) == 0:
		return nil, nil, errors.New(lang.Say("it has no problem: there is no format.txt, problem.toml or reference"))
	case roots[0] != "." && len(roots) > 1 && !strings.HasPrefix(roots[len(roots)-1], roots[0]+"/"):
		return nil, nil, errors.New(lang.Say("it has several problems; pack one folder"))
	}
	root, err := fs.Sub(archive, roots[0])
	if err != nil {
		return nil, nil, err
	}
	d := Dir{FS: root, Lang: lang, Warn: warn}
	if outside := testsOutside(roots[0], archive.File); len(outside) > 0 {
		d.warn(lang.Say("not read, as it is outside the problem's folder: {0}", d.list(outside)))
	}
	parts, err := d.Sheet()
	if err != nil {
		return nil, nil, err
	}
	code, id, err := d.Solution(string(sheet.Solution))
	if err != nil {
		d.warn(err.Error()) // the problem is whole without it
	} else if len(code) > 0 {
		parts = parts.WithSolution(string(code), string(id))
	}
	return parts, d.neighbours(parts), nil
}

// mendNames reads the names as Windows writes them: in its own code page, and from PowerShell with backslashes.
func mendNames(files []*zip.File) {
	// One name tells for all, since a short one in CP866 may happen to be valid UTF-8.
	isCP866 := slices.ContainsFunc(files, func(file *zip.File) bool { return !utf8.ValidString(file.Name) })
	for _, file := range files {
		if isCP866 && file.NonUTF8 {
			file.Name = filename.FromCP866(file.Name)
		}
		name := strings.ReplaceAll(file.Name, `\`, "/")
		file.Name = strings.TrimPrefix(path.Clean("/"+name), "/")
		if strings.HasSuffix(name, "/") { // which marks a folder
			file.Name += "/"
		}
	}
}

func testsOutside(root string, files []*zip.File) (names []string) {
	for _, file := range files {
		isOutside := root != "." && !strings.HasPrefix(file.Name, root+"/")
		isShown := !strings.HasSuffix(file.Name, "/") && !slices.ContainsFunc(strings.Split(file.Name, "/"), isHidden)
		if isOutside && isShown && testFileAt(file.Name).kind != noTest {
			names = append(names, file.Name)
		}
	}
	return names
}
