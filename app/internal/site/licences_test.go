package site

import (
	"strings"
	"testing"

	"upsolve/internal/need"
)

// licencesOfSite bundles the real scripts, and leaves out only the packing of the runtimes.
func licencesOfSite(t *testing.T, hasPackages bool) string {
	t.Helper()
	t.Chdir("../../..")
	s := site{
		Build: Build{Web: "web", Modules: "node_modules"}, hasPackages: hasPackages,
		files: map[string][]byte{}, pieces: map[string][]string{}, bundled: map[string]bool{},
	}
	if hasPackages {
		need.File(t, s.Modules, "npm ci")
	}
	if _, err := s.addScript("web/loader.js"); err != nil {
		t.Fatal(err)
	}
	if err := s.addLicences(); err != nil {
		t.Fatal(err)
	}
	return string(s.files["licences.txt"])
}

var (
	fromGo  = []string{"\nGo: ", "\ngithub.com/maxence-charriere/go-app/v10\n", "\ngithub.com/spf13/cobra\n"}
	fromNPM = []string{"\n@codemirror/view\n", "\n@lezer/lr\n", "\ncrelt\n", "\nidb\n", "\nCPython (", "\ncloudlibc ("}
)

func TestLicencesWithNPM(t *testing.T) {
	text := licencesOfSite(t, true)
	for _, name := range append(fromGo, fromNPM...) {
		if !strings.Contains(text, name) {
			t.Errorf("%q is left out", name)
		}
	}
}

func TestLicencesWithoutNPM(t *testing.T) {
	text := licencesOfSite(t, false)
	for _, name := range fromGo {
		if !strings.Contains(text, name) {
			t.Errorf("%q is left out", name)
		}
	}
	for _, name := range fromNPM {
		if strings.Contains(text, name) {
			t.Errorf("%q isn't in this site", name)
		}
	}
}

func TestANestedPackageIsNotTakenForItsParent(t *testing.T) {
	if got := packagePath.FindStringSubmatch("node_modules/a/node_modules/@b/c/dist/d.js")[1]; got != "a/node_modules/@b/c" {
		t.Error(got)
	}
}
