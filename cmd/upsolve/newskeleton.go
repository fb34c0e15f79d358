package main

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"upsolve/internal/folder"
	"upsolve/internal/language"
	"upsolve/internal/sheet"
	"upsolve/internal/skeleton"
)

// skeletonFile is a value of --skeleton.
type skeletonFile struct {
	role     sheet.Role
	language *language.Language
}

func (s skeletonFile) name() string { return s.language.FileName(string(s.role)) }

func skeletonsNamed(names []string) (wanted []skeletonFile, err error) {
	for _, name := range names {
		stem := strings.ToLower(strings.TrimSuffix(name, filepath.Ext(name)))
		s := skeletonFile{sheet.Role(stem), language.OfFile(name)}
		switch {
		case !slices.Contains(sheet.Skeletons, s.role) || s.language == nil || !skeleton.IsKnown(s.language.ID):
			return nil, errors.New("--skeleton takes reference, checker or interactor, with .py or .cpp after it")
		case slices.ContainsFunc(wanted, func(other skeletonFile) bool { return other.role == s.role }):
			return nil, errors.New("--skeleton names the " + stem + " twice")
		}
		wanted = append(wanted, s)
	}
	return wanted, nil
}

// writeSkeletons needs a folder with a format.
func writeSkeletons(d *folder.Dir, wanted []skeletonFile) error {
	parts, err := d.PartsWithFormat()
	if err != nil {
		return err
	}
	isInteractive := parts.IsInteractive() ||
		slices.ContainsFunc(wanted, func(s skeletonFile) bool { return s.role == sheet.Interactor })
	var files []newFile
	for _, s := range wanted {
		if present := parts.Program(s.role); present.Content != nil {
			return needAbsent(present.Path)
		}
		if isInteractive && s.role != sheet.Interactor {
			return errors.New(lang.Say("the problem is interactive, so only its interactor has a skeleton"))
		}
		files = append(files, newFile{s.name(), []byte(skeleton.Write(parts.Format, s.role, s.language.ID, lang))})
	}
	if err := writeStarters(d.Path, files); err != nil {
		return err
	}
	for _, file := range files {
		say("%s", lang.Say("write your code in place of line {0} of {1}; until then, that file isn't used",
			sheet.UnfinishedLine(string(file.content)), filepath.Join(d.Path, file.name)))
	}
	return nil
}
