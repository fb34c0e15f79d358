package licences

import (
	"archive/zip"
	"io/fs"
	"regexp"
	"strings"
	"testing"

	"upsolve/internal/need"
)

const modules = root + "node_modules/"

func gatherWithRuntimes(t *testing.T) string {
	t.Helper()
	need.File(t, modules, "npm ci")
	return gather(t, Packages{Folder: modules, Prebuilt: []string{"pyodide", "@yowasp/clang"}})
}

// requireParts checks each match of a pattern in a runtime's file against the part that it stands for.
func requireParts(t *testing.T, text, content, pattern string, parts map[string]string) {
	t.Helper()
	matches := regexp.MustCompile(pattern).FindAllStringSubmatch(content, -1)
	if matches == nil {
		t.Errorf("nothing matches %s", pattern)
	}
	for _, match := range matches {
		if part := parts[match[1]]; part == "" || sectionOf(text, part) == "" {
			t.Errorf("%s has no notice", match[1])
		}
	}
}

func TestPythonsLibrariesAreListed(t *testing.T) {
	text := gatherWithRuntimes(t)
	library, err := zip.OpenReader(modules + "pyodide/python_stdlib.zip")
	if err != nil {
		t.Fatal(err)
	}
	defer library.Close()
	settings, err := fs.ReadFile(library, "_sysconfigdata__emscripten_wasm32-emscripten.py")
	if err != nil {
		t.Fatal(err)
	}
	linked := regexp.MustCompile(`LOCALMODLIBS': '[^']*`).Find(settings)
	requireParts(t, text, string(linked), `(?:[ ']-l|/lib|-sUSE_)(\w+)`, map[string]string{
		"bz2": "bzip2", "expat": "Expat", "ffi": "libffi", "m": "musl", "mpdec": "libmpdec",
		"sqlite3": "SQLite", "lzma": "SQLite" /* in its note */, "ZLIB": "zlib", "zstd": "Zstandard",
	})
	requireParts(t, text, read(t, modules+"pyodide/pyodide.mjs.map"), `"\.\./src/js/vendor/([^/]+)/`,
		map[string]string{"stackframe": "stackframe and error-stack-parser"})

	notices := regexp.MustCompile(`Copyright (?:\(c\) )?\d[ -~]+`).FindAllString(read(t, modules+"pyodide/pyodide.asm.wasm"), -1)
	if notices == nil {
		t.Error("the interpreter states no copyright")
	}
	for _, notice := range notices {
		// zlib's inflate names one of its two authors.
		if notice = strings.TrimSpace(notice); !strings.Contains(text, notice) && !strings.HasSuffix(notice, "Mark Adler") {
			t.Errorf("%q is left out", notice)
		}
	}
}

func TestClangsPackagesAreListed(t *testing.T) {
	requireParts(t, gatherWithRuntimes(t), read(t, modules+"@yowasp/clang/gen/bundle.js"), `\n// node_modules/((?:@[^/]+/)?[^/]+)/`,
		map[string]string{"@yowasp/runtime": "YoWASP's build of Clang, and @yowasp/runtime", "nanotar": "nanotar"})
}

func TestRuntimesHaveTheirWholeTexts(t *testing.T) {
	text := gatherWithRuntimes(t)
	for name, phrases := range map[string][]string{
		"Pyodide":                          {"Mozilla Public License Version 2.0", "Exhibit B"},
		"CPython":                          {"PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2", "\nCopyright (c) 1991 - 1995"},
		"LLVM: Clang, LLD and their tools": {"END OF TERMS AND CONDITIONS", "LLVM Exceptions"},
		"musl":                             {"Rich Felker", "Permission is hereby granted"},
		"cloudlibc":                        {"Nuxi", "Redistributions in binary form"},
	} {
		for _, phrase := range phrases {
			if !strings.Contains(sectionOf(text, name), phrase) {
				t.Errorf("%s lacks %q", name, phrase)
			}
		}
	}
	if blank := regexp.MustCompile(`(?i)Copyright.*<year>.*`).FindString(text); blank != "" {
		t.Errorf("a part has no copyright line for %q", blank)
	}
}

func TestARuntimeThatIsNotAccountedForFails(t *testing.T) {
	for _, c := range []struct{ name, version, want string }{
		{"pyodide", "999.0.0", "doesn't say what pyodide 999.0.0 contains"},
		{"ruby", "1.0.0", "doesn't say what ruby 1.0.0 contains"},
		{"pyodide", regexp.MustCompile(`\npyodide = "(.*)"`).FindStringSubmatch(prebuiltList)[1], "the licence of Pyodide"},
	} {
		folder := folderOf(t, map[string]string{c.name + "/package.json": `{"version": "` + c.version + `"}`})
		if _, err := prebuiltNotices(Packages{Folder: folder, Prebuilt: []string{c.name}}); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s %s: %v", c.name, c.version, err)
		}
	}
}
