package folder

import (
	"archive/zip"
	"bytes"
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
		entry, err := archive.Create(name)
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
		"title": `"Ёж" \ #1`, "format": "n\n", "time": "1.5s", "memory": "1536MB", "tolerance": "1e-09", "ignore-case": "yes",
		"reference": "a", "reference-language": "cpp", "checker": "b", "checker-language": "python", "answer-10": "x",
	}
	for number := 1; number <= 11; number++ {
		parts[fmt.Sprint("sample-", number)] = fmt.Sprint(number)
	}
	want := sheet.Of(func(name string) string { return parts[name] }, 11)
	packed, err := Zip(want, time.Now())
	if got, unpackErr := Unzip(packed, wording.English); err != nil || unpackErr != nil || !slices.Equal(got, want) || len(want) != len(parts) {
		t.Errorf("%v, %v, %v", got, err, unpackErr)
	}
}

func TestZipsAsPeopleMakeThem(t *testing.T) {
	for _, folder := range []string{"", "./", "sum/", `sum\`, "\xa7\xa0\xa4\xa0\xe7\xa0/", "a/b/"} {
		got, err := Unzip(zipOf(t, map[string]string{
			folder + "format.txt": "\uFEFFn\r\n", folder + "reference.py": "x\r\n", folder + "test/1.in": "5\r\n", folder + "test/": "",
			"__MACOSX/" + folder + "._format.txt": "junk", "__MACOSX/" + folder + "._1.in": "junk",
		}), wording.English)
		if err != nil || fmt.Sprintf("%q", got) != `[{"format" "n\n"} {"reference" "x\n"} {"reference-language" "python"} {"sample-1" "5\n"}]` {
			t.Errorf("%q: %q, %v", folder, got, err)
		}
	}
}

func TestWhatThePageCannotTakeIsNamed(t *testing.T) {
	for want, files := range map[string]map[string]string{
		"it has no problem":         {"a.txt": ""},
		"several problems":          {"a/format.txt": "", "b/format.txt": ""},
		"and not reference.java":    {"reference.java": ""},
		"only the standard streams": {"problem.toml": "input = 'a.in'"},
		"unknown setting":           {"problem.toml": "a = 1"},
		"UTF-8":                     {"reference.py": "# \xf2\xe5\xf1\xf2"},
		"longer than 1 MiB":         {"reference.py": strings.Repeat("#", 2<<20)},
	} {
		if _, err := Unzip(zipOf(t, files), wording.English); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", want, err)
		}
	}
}
