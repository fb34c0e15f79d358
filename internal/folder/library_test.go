package folder

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"upsolve/internal/language"
	"upsolve/internal/sheet"
	"upsolve/internal/wording"
)

// filesOf reads "path=text path …". A file without a text is a header, or a module.
func filesOf(listing string) map[string]string {
	files := map[string]string{}
	for file := range strings.FieldsSeq(listing) {
		name, text, hasText := strings.Cut(file, "=")
		if files[name] = strings.ReplaceAll(text, "~", " "); !hasText {
			files[name] = "#include <a>"
		}
	}
	return files
}

func listed(items []sheet.LibraryItem) string {
	var words []string
	for _, item := range items {
		words = append(words, fmt.Sprintf("%s:%s:", item.Language, item.Name))
		for _, file := range item.Files() {
			words = append(words, file.Name)
		}
	}
	return strings.Join(words, " ")
}

func TestALibraryIsFoundInWhatUsersHave(t *testing.T) {
	const algo, pack = "cpp:algo: algo/all algo/dsu.hpp", "python:pack: pack/__init__.py pack/tools/a.py"
	for _, c := range []struct{ zip, files, want, said string }{
		{"", "algo/all algo/dsu.hpp algo/.git/a.h", algo, ""},
		{"a.zip", "a-master/algo/all a-master/algo/dsu.hpp a-master/test/u.hpp a-master/LICENSE=CC0 " +
			"a-master/expand.py=import~argparse a-master/tools/b.py __MACOSX/a.h",
			algo, "LICENSE, expand.py, test/, tools/."},
		{"a.zip", `algo\all algo\dsu.hpp document/a.html`, algo, "document/"},
		{"p.whl", "pack/__init__.py pack/tools/a.py p.dist-info/RECORD=a", pack, "p.dist-info/"},
		{"", "p/src/pack/__init__.py p/src/pack/tools/a.py p/tests/__init__.py p/docs/conf.py", pack, "docs/, tests/."},
		{"", "t/t.h t/tests/lib/t.h t/checkers/a.cpp=int~main()", "cpp:t.h: t.h", "checkers/"},
		{"", "mine/a.h mine/b.cpp mine/ds/c.py", "cpp:mine: mine/a.h mine/b.cpp python:mine: mine/ds/c.py", ""},
		{"", "a/include/a.h a/include/b.tpp", "cpp:a: a/include/a.h a/include/b.tpp", ""},
		{"", "m/a.py m/venv/n/core.so=\x00", "python:m: m/a.py", "venv/"},
		{"", "mine/debug.h", "cpp:mine: mine/debug.h", ""},
		{"two.zip", "a.h b.h", "cpp:two: two/a.h two/b.h", ""},
		{"", "debug.h helper.py=import~argparse", "cpp:debug.h: debug.h python:helper.py: helper.py", ""},
		{"", "a.h=//\xcf\xf0", "cpp:a.h: a.h", ""},
		{"", "a.h=puts(\"\xcf\xf0\")", "", "UTF-8"},
		{"", "math.h random.py bits/stdc++.h", "", "programs get the standard one"},
		{"n.whl", "n/__init__.py n/core.so=\x00", "", "compiled modules"},
		{"", "a.tar.gz", "", "unpack it"},
		{"", "a.zip", "", "isn't a zip"},
		{"", "a.pdf b.h=\x00", "", "no C++ header or Python module"},
	} {
		var chosen []sheet.Part
		for name, text := range filesOf(c.files) {
			chosen = append(chosen, sheet.Part{Name: name, Text: text})
		}
		if c.zip != "" {
			chosen = []sheet.Part{{Name: c.zip, Text: string(zipOf(t, filesOf(c.files)))}}
		}
		said := ""
		got := listed(ReadLibrary(chosen, wording.English, func(note string) { said += note }))
		if got != c.want || !strings.Contains(said, c.said) || (said == "") != (c.said == "") {
			t.Errorf("%q gives %q, and says %q", c.files, got, said)
		}
	}
}

func TestAHeaderFromWindowsIsAsAPlainOne(t *testing.T) {
	for _, saved := range []string{"\xef\xbb\xbfa\r\n", "\xff\xfea\x00\r\x00\n\x00"} {
		items := ReadLibrary([]sheet.Part{{Name: "A.H", Text: saved}}, wording.English, nil)
		if len(items) != 1 || items[0].Packed != "A.H\x00a\n\x00" {
			t.Errorf("%q gives %q", saved, items)
		}
	}
}

func TestAProblemBringsWhatItsProgramsName(t *testing.T) {
	files := filesOf(`format.txt=n checker.cpp=#include~"lib.h" files/lib.h=#include~"more.h" more.h unused.h
		reference.py=import~sys,~helper helper.py help.py`)
	_, items, err := Unzip(zipOf(t, files), wording.English, nil)
	const want = "python:helper.py: helper.py cpp:lib.h: lib.h cpp:more.h: more.h"
	if got := listed(items); err != nil || got != want {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestAProblemsZipHasWhatItsOwnProgramsName(t *testing.T) {
	var library []sheet.LibraryItem
	for name, text := range filesOf(`testlib.h=#include~"more.h" more.h debug.h unused.h`) {
		library = append(library, sheet.NewLibraryItem(language.Cpp, name, []sheet.Part{{Name: name, Text: text}}))
	}
	parts, _, _ := Unzip(zipOf(t, filesOf(`format.txt=n reference.cpp=#include~"testlib.h"`)), wording.English, nil)
	packed, _ := Zip(parts.WithSolution(`#include "debug.h"`, "cpp"), time.Now(), library...)
	_, items, err := Unzip(packed, wording.English, nil)
	if got := listed(items); err != nil || got != "cpp:testlib.h: testlib.h cpp:more.h: more.h" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestABackupKeepsTheLibrary(t *testing.T) {
	want := []sheet.LibraryItem{
		sheet.NewLibraryItem(language.Cpp, "a", []sheet.Part{{Name: "a/b.h", Text: "ы"}, {Name: "a/c"}}),
		sheet.NewLibraryItem(language.Python, "a", []sheet.Part{{Name: "a/b.py", Text: "x = 1"}}),
	}
	packed, _ := ZipBackup(nil, want, time.Now(), wording.English)
	_, got, err := UnzipBackup(packed, wording.English)
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
	index := "[[library]]\nlanguage = 'cpp'\nname = 'a.h'\nfiles = ['a.h']"
	_, _, err = UnzipBackup(zipOf(t, map[string]string{indexFile: index}), wording.English)
	if err == nil || !strings.Contains(err.Error(), "a.h is missing") {
		t.Errorf("a backup without its file gives %v", err)
	}
}
