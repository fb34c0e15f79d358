package folder

import (
	"io/fs"
	"slices"
	"strings"

	"upsolve/internal/language"
	"upsolve/internal/sheet"
)

// neighbours returns the files of a problem's folder that its programs include or import, such as testlib.h.
// Polygon keeps those in files/.
func (d Dir) neighbours(parts sheet.Sheet) (items []sheet.LibraryItem) {
	var codes []string
	for _, role := range append(slices.Clone(sheet.Programs), sheet.Solution) {
		codes = append(codes, parts.Get(string(role)))
	}
	beside, _ := fs.Glob(d.FS, "*.*") // only a malformed pattern fails
	ofPolygon, _ := fs.Glob(d.FS, "files/*.*")
	for left := slices.Concat(beside, ofPolygon); len(codes) > 0; codes = codes[1:] {
		left = slices.DeleteFunc(left, func(file string) bool {
			name := strings.TrimPrefix(file, "files/")
			isTaken := slices.ContainsFunc(items, func(item sheet.LibraryItem) bool { return item.Name == name })
			item := sheet.LibraryItem{Language: language.Cpp, Name: name}
			if l := language.OfFile(name); l != nil {
				item.Language = l.ID
			}
			if isTaken || !item.IsNamedIn(codes[0]) {
				return isTaken
			}
			content, _ := fs.ReadFile(d.FS, file) // a program that needs one that can't be read will say so
			for _, item := range ReadLibrary([]sheet.Part{{Name: name, Text: string(content)}}, d.Lang, d.warn) {
				items, codes = append(items, item), append(codes, item.Files()[0].Text)
			}
			return true
		})
	}
	return items
}

// withNeighbours adds those of the library's single files that a problem's programs name. The solution's stay out:
// they are the user's own, and the zip is for others.
func withNeighbours(files []sheet.Part, parts sheet.Sheet, library []sheet.LibraryItem) []sheet.Part {
	var codes []string
	for _, role := range sheet.Programs {
		codes = append(codes, parts.Get(string(role)))
	}
	for ; len(codes) > 0; codes = codes[1:] {
		for _, item := range library {
			isPacked := slices.ContainsFunc(files, func(file sheet.Part) bool { return file.Name == item.Name })
			if item.IsFile() && !isPacked && item.IsNamedIn(codes[0]) {
				file := item.Files()[0]
				files, codes = append(files, file), append(codes, file.Text)
			}
		}
	}
	return files
}
