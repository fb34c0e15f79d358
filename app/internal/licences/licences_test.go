package licences

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func gather(t *testing.T, packages Packages) string {
	t.Helper()
	text, err := Gather(packages)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// sectionOf returns the heading that names a work, with the text under it.
func sectionOf(text, name string) string {
	for section := range strings.SplitSeq(text, strings.Repeat("#", 80)) {
		heading, _, _ := strings.Cut(section, "~~~")
		if strings.Contains(heading, "\n"+name+"\n") || strings.Contains(heading, "\n"+name+" (in ") {
			return section
		}
	}
	return ""
}

func folderOf(t *testing.T, files map[string]string) string {
	t.Helper()
	folder := t.TempDir()
	for name, content := range files {
		name = filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func TestASharedTextIsGivenOnceInAnyOrder(t *testing.T) {
	folder := folderOf(t, map[string]string{"a/LICENSE": "shared\n", "b/LICENSE": "its own", "c/license.md": "shared"})
	text := gather(t, Packages{Folder: folder, Bundled: []string{"c", "b", "a"}})
	if strings.Count(text, "\nshared\n") != 1 || !strings.Contains(sectionOf(text, "c"), "\na\nc\n") || !strings.Contains(sectionOf(text, "b"), "its own") {
		t.Errorf("ends with %s", text[len(text)-400:])
	}
	if text != gather(t, Packages{Folder: folder, Bundled: []string{"b", "a", "c"}}) {
		t.Error("the order of the packages changes the text")
	}
}

func TestAPackageWithoutATextFails(t *testing.T) {
	folder := folderOf(t, map[string]string{"empty/LICENSE": "\n", "empty/NOTICE": "not a licence"})
	if _, err := Gather(Packages{Folder: folder, Bundled: []string{"empty"}}); err == nil || !strings.Contains(err.Error(), "empty has no licence") {
		t.Error(err)
	}
}
