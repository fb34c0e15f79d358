package licences

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

type program struct{ goos, goarch, tags, path string }

// The binary is listed for every system, so that the site is the same wherever it is built.
var programs = []program{
	{"js", "wasm", "", "upsolve/app"},
	{"js", "wasm", "worker", "upsolve/app/worker"},
	{"js", "wasm", "worker", "upsolve/app/searcher"},
	{"linux", "amd64", "", "upsolve/cmd/upsolve"},
	{"darwin", "arm64", "", "upsolve/cmd/upsolve"},
	{"windows", "amd64", "", "upsolve/cmd/upsolve"},
}

const (
	goItself = "Go: its runtime, its standard library and wasm_exec.js"
	// This folder's licence is BoringSSL's, which only GOEXPERIMENT=boringcrypto links.
	boring = "crypto/internal/boring"
)

type goPackage struct {
	ImportPath, Dir string
	Module          *goModule // nil in the standard library
}

type goModule struct {
	Path string
	Main bool
}

func goNotices() ([]notice, error) {
	var packages []goPackage
	for _, p := range programs {
		linked, err := p.packages()
		if err != nil {
			return nil, err
		}
		packages = append(packages, linked...)
	}
	texts, err := licencesOf(packages)
	if err != nil {
		return nil, err
	}
	root, err := goCommand(nil, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	if texts[goItself], err = licenceOfGo(strings.TrimSpace(string(root))); err != nil {
		return nil, err
	}
	var notices []notice
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		notices = append(notices, notice{name, texts[name]})
	}
	return notices, nil
}

func (p program) packages() ([]goPackage, error) {
	listing, err := goCommand([]string{"GOOS=" + p.goos, "GOARCH=" + p.goarch, "CGO_ENABLED=0"},
		"list", "-deps", "-buildvcs=false", "-tags="+p.tags, "-json=ImportPath,Dir,Module", p.path)
	var packages []goPackage
	for decoder := json.NewDecoder(bytes.NewReader(listing)); err == nil && decoder.More(); {
		var next goPackage
		err = decoder.Decode(&next)
		packages = append(packages, next)
	}
	return packages, err
}

// licencesOf returns, by import path, each module's licence, and any in a folder on the way down to
// a package: that is where the standard library keeps those of its vendored modules.
func licencesOf(packages []goPackage) (map[string]string, error) {
	texts, seen := map[string]string{}, map[string]bool{boring: true}
	for _, p := range packages {
		if p.Module != nil && p.Module.Main {
			continue
		}
		for name, folder := p.ImportPath, p.Dir; name != "." && !seen[name]; name, folder = path.Dir(name), filepath.Dir(folder) {
			seen[name] = true
			text, err := licenceIn(folder)
			if err != nil {
				return nil, err
			}
			if text != "" {
				texts[strings.Replace(name, "vendor/", "Go's copy of ", 1)] = text
			}
			if p.Module != nil && name == p.Module.Path {
				if text == "" {
					return nil, fmt.Errorf("%s has no licence file in %s", name, folder)
				}
				break
			}
		}
	}
	return texts, nil
}

// licenceOfGo falls back on the same text in one of the Go project's modules, as some systems'
// packages of Go move it out of GOROOT.
func licenceOfGo(root string) (string, error) {
	if text, err := licenceIn(root); text != "" || err != nil {
		return text, err
	}
	folder, err := goCommand(nil, "list", "-m", "-f", "{{.Dir}}", "golang.org/x/text")
	if err != nil {
		return "", err
	}
	return requiredLicence("Go", strings.TrimSpace(string(folder)))
}

func goCommand(env []string, args ...string) ([]byte, error) {
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), os.Stderr
	output, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("%v: %w", cmd.Args, err)
	}
	return output, nil
}
