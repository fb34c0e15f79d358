package licences

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"upsolve/internal/need"
)

const root = "../../../"

func read(t *testing.T, name string) string {
	t.Helper()
	content, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func goOutput(t *testing.T, args ...string) string {
	t.Helper()
	output, err := goCommand(nil, args...)
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(string(output))
}

// This reads what the linker recorded, so it also notices if make builds with other tags.
func TestEveryLinkedModuleHasItsText(t *testing.T) {
	text := gather(t, Packages{})
	recorded := regexp.MustCompile(`\ndep\t(\S+)\t`)
	modules := map[string]bool{}
	for _, built := range []string{"bin/upsolve", "build/app.wasm", "build/worker.wasm", "build/searcher.wasm"} {
		need.File(t, root+built, "make build")
		for _, match := range recorded.FindAllStringSubmatch(read(t, root+built), -1) {
			modules[match[1]] = true
		}
	}
	if !modules["github.com/spf13/cobra"] || !modules["github.com/maxence-charriere/go-app/v10"] {
		t.Fatalf("the linker's records weren't found: %v", modules)
	}
	for module := range modules {
		dir := goOutput(t, "list", "-m", "-f", "{{.Dir}}", module)
		files, _ := filepath.Glob(filepath.Join(dir, "[LC][IOi][CPc][EYe]*"))
		if len(files) == 0 || !strings.Contains(sectionOf(text, module), trim(read(t, files[0]))) {
			t.Errorf("%s lacks its text", module)
		}
	}
}

func TestGoAndItsVendoredModules(t *testing.T) {
	text := gather(t, Packages{})
	for _, name := range []string{goItself, "Go's copy of golang.org/x/net"} {
		if !strings.Contains(sectionOf(text, name), "The Go Authors") {
			t.Errorf("%s lacks its text", name)
		}
	}
	for _, notLinked := range []string{"esbuild", "chromedp", "BoringSSL", "Pyodide", "codemirror"} {
		if strings.Contains(text, notLinked) {
			t.Errorf("%s is named", notLinked)
		}
	}
}

func TestGoRootWithoutALicence(t *testing.T) {
	want, err := licenceIn(goOutput(t, "env", "GOROOT"))
	if want == "" {
		t.Skip("this GOROOT has no licence to compare with", err)
	}
	if got, err := licenceOfGo(t.TempDir()); got != want {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestLicencesWithinAModule(t *testing.T) {
	folder := folderOf(t, map[string]string{"a/LICENSE": "outer", "a/NOTICE": "also", "a/b/COPYING": "inner", "a/b/c/license.go": "code"})
	linked := []goPackage{{"x.org/a/b/c", filepath.Join(folder, "a/b/c"), &goModule{Path: "x.org/a"}}}
	texts, err := licencesOf(linked)
	if err != nil || len(texts) != 2 || texts["x.org/a"] != "outer\n\nalso" || texts["x.org/a/b"] != "inner" {
		t.Errorf("got %q, %v", texts, err)
	}

	if err := os.Remove(filepath.Join(folder, "a/LICENSE")); err != nil {
		t.Fatal(err)
	}
	if _, err := licencesOf(linked); err == nil || !strings.Contains(err.Error(), "x.org/a has no licence") {
		t.Errorf("without a licence: %v", err)
	}
}
