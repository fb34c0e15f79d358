package folder

import (
	"archive/zip"
	"bytes"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"upsolve/internal/sheet"
	"upsolve/internal/wording"
)

// Users have such files, so every release must read this one. Never change it.
var firstBackup = map[string]string{
	"upsolve-backup.toml": `version = 1
[[problem]]
id = "sport"
language = "python"
draft = [
  {box = "code", origin = "typed", saved_at = 3, file = "sport/solution.py"},
  {box = "code", origin = "file", saved_at = 2, file = "drafts/sport/2-code.txt"},
  {box = "input", origin = "generated", recipe = "random.1.1", saved_at = 1, file = "drafts/sport/3-input.txt"},
  {box = "output", origin = "typed", saved_at = 4},
]
[[problem]]
id = "own-link-a"
homework = "1f"
homework_inputs = ["1f", "2e"]
draft = [{box = "reference", origin = "link", saved_at = 5, base64 = "0ZHQtg=="}]
[[problem]]
id = "own-b"
draft = [{box = "format", origin = "typed", saved_at = 6, file = "own-b/format.txt"}]
`,
	"sport/solution.py": "new", "drafts/sport/2-code.txt": "old", "drafts/sport/3-input.txt": "1 1 1\n1\n",
	"own-b/format.txt": "n",
}

func TestTheFirstFormatOfABackupIsReadAndWritten(t *testing.T) {
	want := []sheet.Kept{
		{ID: "sport", Language: "python", Drafts: []sheet.Draft{
			{Box: "code", Text: "new", Origin: "typed", SavedAt: 3},
			{Box: "code", Text: "old", Origin: "file", SavedAt: 2},
			{Box: "input", Text: "1 1 1\n1\n", Origin: "generated", Recipe: "random.1.1", SavedAt: 1},
			{Box: "output", Origin: "typed", SavedAt: 4},
		}},
		{ID: "own-link-a", Homework: "1f", HomeworkInputs: []string{"1f", "2e"}, Drafts: []sheet.Draft{
			{Box: "reference", Text: "ёж", Origin: "link", SavedAt: 5},
		}},
		{ID: "own-b", Drafts: []sheet.Draft{{Box: "format", Text: "n", Origin: "typed", SavedAt: 6}}},
	}
	written, err := ZipBackup(want, nil, time.Now(), wording.English)
	if err != nil {
		t.Fatal(err)
	}
	for _, packed := range [][]byte{zipOf(t, firstBackup), written} {
		got, _, err := UnzipBackup(packed, wording.English)
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%+v, %v", got, err)
		}
	}
	archive, _ := zip.NewReader(bytes.NewReader(written), int64(len(written)))
	var names []string
	for _, file := range archive.File {
		names = append(names, file.Name)
	}
	if fmt.Sprint(names) != "[sport/solution.py drafts/sport/2-code.txt drafts/sport/3-input.txt "+
		"own-b/problem.toml own-b/format.txt upsolve-backup.toml]" {
		t.Error(names)
	}
}

func TestABackupThatCannotBeReadWholeIsRefused(t *testing.T) {
	for want, files := range map[string]map[string]string{
		"isn't a backup":               {"format.txt": "n"},
		"newer version":                {indexFile: "version = 2"},
		"backup.toml is missing or":    {indexFile: "version = "},
		"sport/solution.py is missing": {indexFile: firstBackup[indexFile]},
	} {
		_, _, err := UnzipBackup(zipOf(t, files), wording.English)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", want, err)
		}
	}
}
