// Package licences gathers the licence of everything that the site and the binary contain.
package licences

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// Packages are the npm packages that a site contains. A build without npm has none.
type Packages struct {
	Folder   string   // node_modules
	Bundled  []string // into our scripts
	Prebuilt []string // published as they came, with others' work compiled in
}

// notice is a piece of others' work, and the text that it comes under.
type notice struct {
	credit string // its name, and then any copyright lines that the text lacks
	text   string
}

const preface = `Upsolve's site and its binary contain the following work of others.
Each licence is given once, under the names of all that it covers.
`

// Gather returns the whole text, or an error if any licence is missing.
func Gather(packages Packages) ([]byte, error) {
	notices, err := goNotices()
	if err != nil {
		return nil, err
	}
	for _, name := range slices.Sorted(slices.Values(packages.Bundled)) {
		text, err := packageLicence(packages.Folder, name)
		if err != nil {
			return nil, err
		}
		notices = append(notices, notice{name, text})
	}
	compiledIn, err := prebuiltNotices(packages)
	if err != nil {
		return nil, err
	}
	return layOut(append(notices, compiledIn...)), nil
}

func layOut(notices []notice) []byte {
	var texts []string
	credits := map[string][]string{}
	for _, n := range notices {
		if credits[n.text] == nil {
			texts = append(texts, n.text)
		}
		credits[n.text] = append(credits[n.text], n.credit)
	}
	out := bytes.NewBufferString(preface)
	above, below := strings.Repeat("#", 80), strings.Repeat("~", 80)
	for _, text := range texts {
		fmt.Fprintf(out, "\n%s\n%s\n%s\n\n%s\n", above, strings.Join(credits[text], "\n"), below, text)
	}
	return out.Bytes()
}

var (
	licenceFile = regexp.MustCompile(`(?i)^(licen[cs]e|copying)(-[\w-]+)?(\.txt|\.md)?$`)
	// These go with a licence, and can't stand in for one.
	companionFile = regexp.MustCompile(`(?i)^(notice|patents)(\.txt|\.md)?$`)
)

// licenceIn joins a folder's licence files. It returns "" if there are none.
func licenceIn(folder string) (string, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return "", err
	}
	var licences, companions []string
	for _, entry := range entries {
		isLicence := licenceFile.MatchString(entry.Name())
		if entry.IsDir() || !isLicence && !companionFile.MatchString(entry.Name()) {
			continue
		}
		content, err := os.ReadFile(filepath.Join(folder, entry.Name()))
		if err != nil {
			return "", err
		}
		if isLicence {
			licences = append(licences, trim(string(content)))
		} else {
			companions = append(companions, trim(string(content)))
		}
	}
	if strings.Join(licences, "") == "" {
		return "", nil
	}
	return strings.Join(slices.Concat(licences, companions), "\n\n"), nil
}

func requiredLicence(name, folder string) (string, error) {
	text, err := licenceIn(folder)
	if err == nil && text == "" {
		err = fmt.Errorf("%s has no licence file in %s", name, folder)
	}
	return text, err
}

func packageLicence(modules, name string) (string, error) {
	return requiredLicence(name, filepath.Join(modules, name))
}

// trim keeps the first line's indentation, which centres some titles.
func trim(text string) string {
	return strings.TrimLeft(strings.TrimRight(text, " \r\n"), "\r\n")
}
