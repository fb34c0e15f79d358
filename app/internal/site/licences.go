package site

import (
	"maps"
	"regexp"
	"slices"

	"upsolve/app/internal/licences"
)

// packagePath finds a package's folder within node_modules, also where it is nested in another's.
var packagePath = regexp.MustCompile(`node_modules/((?:.*/node_modules/)?(?:@[^/]+/)?[^/]+)/`)

// Without this, browsers garble "©" where a host names no character set.
const byteOrderMark = "\uFEFF"

// addLicences comes after the scripts, which note the packages that went into them.
func (s *site) addLicences() error {
	packages := licences.Packages{Folder: s.Modules, Bundled: slices.Collect(maps.Keys(s.bundled))}
	if s.hasPackages {
		for _, file := range runtimeFiles() {
			packages.Prebuilt = append(packages.Prebuilt, packagePath.FindStringSubmatch("node_modules/" + file)[1])
		}
	}
	text, err := licences.Gather(packages)
	s.files["licences.txt"] = append([]byte(byteOrderMark), text...)
	return err
}
