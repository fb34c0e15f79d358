// Package licences gathers the licence of everything that the site and the binary contain.
package licences

import (
	"bytes"
	"fmt"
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
