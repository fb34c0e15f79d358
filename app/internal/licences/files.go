package licences

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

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
