package folder

import (
	"archive/zip"
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"time"

	"github.com/BurntSushi/toml"

	"upsolve/internal/language"
	"upsolve/internal/sheet"
	"upsolve/internal/wording"
)

// A backup is a zip of problems' folders, and an index that says which text belongs in which box. It is read by the
// index alone, so a problem that is half written comes back as it was. docs/links.md gives the format.
const (
	indexFile     = "upsolve-backup.toml"
	backupVersion = 1
)

type backupIndex struct {
	Version  int            `toml:"version"`
	Problems []indexProblem `toml:"problem"`
	Library  []indexItem    `toml:"library,omitempty"`
}

// indexItem has its files under libraryFolder.
type indexItem struct {
	Language language.ID `toml:"language"`
	Name     string      `toml:"name"`
	Files    []string    `toml:"files"`
}

func libraryFolder(id language.ID) string { return "library/" + string(id) + "/" }

type indexProblem struct {
	ID             string       `toml:"id"`
	Language       string       `toml:"language,omitempty"`
	Homework       string       `toml:"homework,omitempty"`
	HomeworkInputs []string     `toml:"homework_inputs,omitempty"`
	Drafts         []indexDraft `toml:"draft"`
}

type indexDraft struct {
	Box     string `toml:"box"`
	Origin  string `toml:"origin"`
	Recipe  string `toml:"recipe,omitempty"`
	SavedAt int64  `toml:"saved_at"`
	File    string `toml:"file,omitempty"`
	Base64  string `toml:"base64,omitempty"`
}

// ZipBackup packs all that a browser keeps.
func ZipBackup(problems []sheet.Kept, library []sheet.LibraryItem, now time.Time, lang wording.Lang) ([]byte, error) {
	index := backupIndex{Version: backupVersion}
	var files []sheet.Part
	for _, kept := range problems {
		entry, itsFiles := indexed(kept)
		index.Problems, files = append(index.Problems, entry), append(files, itsFiles...)
	}
	for _, item := range library {
		entry := indexItem{Language: item.Language, Name: item.Name}
		for _, file := range item.Files() {
			entry.Files = append(entry.Files, file.Name)
			files = append(files, sheet.Part{Name: libraryFolder(item.Language) + file.Name, Text: file.Text})
		}
		index.Library = append(index.Library, entry)
	}
	text, err := toml.Marshal(index)
	if err != nil {
		return nil, err
	}
	size := len(text)
	for _, file := range files {
		size += len(file.Text)
	}
	if size > sheet.MaxBackupBytes {
		return nil, tooLarge(sheet.MaxBackupBytes, lang)
	}
	return zipFiles(append(files, sheet.Part{Name: indexFile, Text: string(text)}), now)
}

// indexed gives a problem's entry in the index, and its files.
func indexed(kept sheet.Kept) (entry indexProblem, files []sheet.Part) {
	entry = indexProblem{kept.ID, kept.Language, kept.Homework, kept.HomeworkInputs, nil}
	parts, isHomework := kept.Sheet(), kept.Homework != "" || len(kept.HomeworkInputs) > 0
	if isHomework {
		parts = nil // a look into the zip must not show the reference
	}
	names := map[string]string{} // by text
	add := func(name, text string) {
		files, names[text] = append(files, sheet.Part{Name: name, Text: text}), name
	}
	// Only problem.toml can fail, and that is for the command line: the page reads the settings from their drafts.
	folder, _ := FilesOf(parts.WithSolution(kept.Text(sheet.CodeBox), kept.Language))
	_, unreadable := parts.Limits()
	hasSettings := len(parts) > 0 && unreadable == ""
	for _, file := range folder {
		if file.Name != SettingsFile || hasSettings {
			add(kept.ID+"/"+file.Name, file.Text)
		}
	}
	for i, draft := range kept.Drafts {
		listed := indexDraft{Box: draft.Box, Origin: draft.Origin, Recipe: draft.Recipe, SavedAt: draft.SavedAt}
		isPart := !slices.Contains([]string{sheet.CodeBox, sheet.InputBox, sheet.OutputBox}, draft.Box)
		if isHomework && isPart {
			listed.Base64 = base64.StdEncoding.EncodeToString([]byte(draft.Text))
		} else if draft.Text != "" && names[draft.Text] == "" {
			add(fmt.Sprintf("drafts/%s/%d-%s.txt", kept.ID, i+1, draft.Box), draft.Text)
		}
		listed.File = names[draft.Text]
		entry.Drafts = append(entry.Drafts, listed)
	}
	return entry, files
}

// IsBackup tells one from a problem's zip.
func IsBackup(packed []byte) bool {
	archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	return err == nil && slices.ContainsFunc(archive.File, func(file *zip.File) bool { return file.Name == indexFile })
}

// UnzipBackup reads all of a backup, or none of it.
func UnzipBackup(packed []byte, lang wording.Lang) (problems []sheet.Kept, library []sheet.LibraryItem, err error) {
	archive, err := openZip(packed, sheet.MaxBackupBytes, lang)
	if err != nil {
		return nil, nil, err
	}
	var index backupIndex
	_, err = toml.DecodeFS(archive, indexFile, &index)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil, errors.New(lang.Say("it isn't a backup; one problem's zip opens under Your problem"))
	case index.Version > backupVersion:
		return nil, nil, errors.New(lang.Say("it is from a newer version of Upsolve"))
	case err != nil:
		return nil, nil, damaged(indexFile, lang)
	}
	for _, entry := range index.Problems {
		kept := sheet.Kept{
			ID: entry.ID, Language: entry.Language, Homework: entry.Homework, HomeworkInputs: entry.HomeworkInputs,
		}
		for _, listed := range entry.Drafts {
			text, err := base64.StdEncoding.DecodeString(listed.Base64)
			if err != nil || entry.ID == "" || strings.ContainsAny(entry.ID+listed.Box, "/ ") {
				return nil, nil, damaged(indexFile, lang)
			}
			if listed.File != "" {
				text, err = fs.ReadFile(archive, listed.File)
			}
			if err != nil {
				return nil, nil, damaged(listed.File, lang)
			}
			kept.Drafts = append(kept.Drafts, sheet.Draft{
				Box: listed.Box, Text: string(text),
				Origin: listed.Origin, Recipe: listed.Recipe, SavedAt: listed.SavedAt,
			})
		}
		problems = append(problems, kept)
	}
	library, err = readItems(archive, index.Library, lang)
	if err != nil {
		return nil, nil, err
	}
	return problems, library, nil
}

func readItems(archive fs.FS, entries []indexItem, lang wording.Lang) (library []sheet.LibraryItem, err error) {
	for _, entry := range entries {
		if language.FindInPage(entry.Language) == nil || entry.Name == "" || strings.Contains(entry.Name, "/") {
			return nil, damaged(indexFile, lang)
		}
		var files []sheet.Part
		for _, name := range entry.Files {
			text, err := fs.ReadFile(archive, libraryFolder(entry.Language)+name)
			if err != nil || bytes.Contains(text, []byte{0}) {
				return nil, damaged(name, lang)
			}
			files = append(files, sheet.Part{Name: name, Text: string(text)})
		}
		library = append(library, sheet.NewLibraryItem(entry.Language, entry.Name, files))
	}
	return library, nil
}

func damaged(file string, lang wording.Lang) error {
	return errors.New(lang.Say("{0} is missing or damaged", file))
}
