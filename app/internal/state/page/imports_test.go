package page

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

func TestTheStateKnowsNoBrowser(t *testing.T) {
	list := exec.Command("go", "list", "-deps", "-f", `{{if not .Standard}}{{join .Imports "\n"}}{{end}}`, "../...")
	list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	imports, err := list.Output()
	if err != nil || len(imports) == 0 {
		t.Fatal(err)
	}
	for path := range strings.FieldsSeq(string(imports)) {
		if path == "syscall/js" || strings.Contains(path, "go-app") {
			t.Errorf("the state imports %s", path)
		}
	}
}
