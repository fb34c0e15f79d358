package folder

import (
	"archive/zip"
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"upsolve/internal/sheet"
	"upsolve/internal/wording"
)

func zipOf(t *testing.T, files map[string]string) []byte {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for name, content := range files {
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: name, NonUTF8: true})
		if err != nil {
			t.Fatal(err)
		}
		fmt.Fprint(entry, content)
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return packed.Bytes()
}

func TestAProblemComesBackFromItsZip(t *testing.T) {
	parts := map[string]string{
		"title": `"Ёж" \ #1`, "format": "n\n", "time": "1.5s", "memory": "1536MB", "tolerance": "1e-09",
		"ignore-case": "yes", "reference": "a", "reference-language": "cpp",
		"checker": "b", "checker-language": "python", "answer-10": "x\n",
		"statement": "# Ёж\n\n$1 \\le n$ <b>\n", "several-answers": "yes", "interactive": "no",
	}
	for number := 1; number <= 11; number++ {
		parts[fmt.Sprint("sample-", number)] = fmt.Sprintln(number)
	}
	want := sheet.Of(func(name string) string { return parts[name] }, 11)
	packed, err := Zip(want, time.Now())
	got, _, unpackErr := Unzip(packed, wording.English, nil)
	if err != nil || unpackErr != nil || !slices.Equal(got, want) || len(want) != len(parts) {
		t.Errorf("%v, %v, %v", got, err, unpackErr)
	}
}

func TestZipsAsPeopleMakeThem(t *testing.T) {
	for _, folder := range []string{"", "./", "sum/", `sum\`, "\xa7\xa0\xa4\xa0\xe7\xa0/", "a/b/"} {
		got, _, err := Unzip(zipOf(t, map[string]string{
			folder + "format.txt": "\uFEFFn\r\n", folder + "reference.py": "x\r\n", folder + "test/1.in": "5\r\n",
			folder + "test/": "", folder + `empty\`: "", cmp.Or(folder, "./"): "",
			"__MACOSX/" + folder + "._format.txt": "junk", "__MACOSX/" + folder + "._1.in": "junk",
		}), wording.English, nil)
		const want = `[{"format" "n\n"} {"reference" "x\n"} {"reference-language" "python"} {"sample-1" "5\n"}]`
		if err != nil || fmt.Sprintf("%q", got) != want {
			t.Errorf("%q: %q, %v", folder, got, err)
		}
	}
}

func TestWhatThePageCannotTakeIsNamed(t *testing.T) {
	for want, files := range map[string]map[string]string{
		"it has no problem":      {"a.txt": ""},
		"several problems":       {"a/format.txt": "", "b/format.txt": ""},
		"and not reference.java": {"reference.java": ""},
		"without a folder":       {"problem.toml": "input = 'tests/a.in'"},
		"looks like a checker":   {"a/format.txt": "", "a/files/check.rb": ""},
		"unknown setting":        {"problem.toml": "a = 1"},
		"UTF-8":                  {"reference.py": "print('\xf2\xe5\xf1\xf2')"},
		"longer than 1 MiB":      {"reference.py": strings.Repeat("#", 2<<20)},
	} {
		_, _, err := Unzip(zipOf(t, files), wording.English, nil)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", want, err)
		}
	}
}

func TestAZipsNamesAndWarnings(t *testing.T) {
	const garden = "\xe1\xa0\xa4" // "сад" in CP866, and valid as UTF-8 too
	var said []string
	got, _, err := Unzip(zipOf(t, map[string]string{
		garden + `\`: "", garden + `\Format.TXT`: "n", garden + `\check.cpp`: "testlib", `tests\1.in`: "",
		garden + `\tests\`: "", garden + `\tests\01`: "5", garden + `\tests\01.a`: "6",
		garden + "\\\x88\xa2\xa0\xad.out": "", garden + "\\\x8f\xf1\xe2\xe0.out": "",
	}), wording.English, func(warning string) { said = append(said, warning) })
	if err != nil || got.Get("checker") != "testlib" || got.Get("answer-1") != "6" || len(said) != 2 ||
		!strings.HasSuffix(said[0], ": tests/1.in") || !strings.HasSuffix(said[1], ": Иван.out, Пётр.out") {
		t.Errorf("%q, %q, %v", got, said, err)
	}
}

func TestASavedSampleIsValid(t *testing.T) {
	for _, sample := range []string{"1\n5", "1\n5\n", "\n1 \n5 \n\n"} {
		s := sheet.Sheet{{Name: "format", Text: "n\nk\n1 <= n, k <= 9"}, {Name: "sample-1", Text: sample}}
		files, err := FilesOf(s)
		if err != nil || !slices.Contains(files, sheet.Part{Name: "sample-1.in", Text: "1\n5\n"}) {
			t.Errorf("%q, %v", files, err)
		}
	}
}
