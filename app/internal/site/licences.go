package site

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
)

var packagePath = regexp.MustCompile(`node_modules/((?:@[^/]+/)?[^/]+)/`)

// addLicences writes the runtimes' notice, and then the licence of each package that went into a script.
func (s *site) addLicences() error {
	if !s.hasPackages {
		return nil
	}
	notices, err := os.ReadFile(filepath.Join(s.Web, "judge", "notices.txt"))
	if err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(s.bundled)) {
		licence, err := joinFiles(filepath.Join(s.Modules, name, "LICENSE*"))
		if err != nil {
			return err
		}
		notices = fmt.Appendf(notices, "\n==== %s ====\n\n%s", name, licence)
	}
	s.files["licences.txt"] = notices
	return nil
}
