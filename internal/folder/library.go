package folder

import (
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"upsolve/internal/ints"
	"upsolve/internal/language"
	"upsolve/internal/pattern"
	"upsolve/internal/sheet"
	"upsolve/internal/source"
	"upsolve/internal/wording"
)

// What a library's repository has beside the library.
const (
	besideLibrary = `(?i)(^|/)(tests?|examples?|docs?|benchmarks?|verify|build|venv|node_modules)/`
	besidePython  = `(^|/)(tools|scripts)/`
	pythonTool    = `(?m)^(import|from) (argparse|setuptools|distutils|pytest)\b`
)

// ReadLibrary finds the headers and the modules in what the user has chosen: files, zips, and the files of folders,
// named by their paths. It tells note what it leaves out.
func ReadLibrary(chosen []sheet.Part, lang wording.Lang, note func(string)) (items []sheet.LibraryItem) {
	byTop := map[string][]sheet.Part{}
	for _, file := range chosen {
		top, _, _ := strings.Cut(file.Name, "/")
		byTop[top] = append(byTop[top], file)
	}
	for _, top := range slices.Sorted(maps.Keys(byTop)) {
		found, err := libraryReader{lang, note}.read(top, byTop[top])
		if err != nil {
			note(lang.Say("{0} isn't added: {1}.", lang.Quote(top), err.Error()))
		}
		items = append(items, found...)
	}
	return items
}

type libraryReader struct {
	wording.Lang
	note func(string)
}

// read takes one file, zip or folder.
func (r libraryReader) read(top string, files []sheet.Part) (items []sheet.LibraryItem, err error) {
	isFile := files[0].Name == top
	switch {
	case isFile && pattern.Matches(`(?i)\.(zip|whl)$`, top):
		files, err = r.unzip(top, files[0].Text)
	case isFile && pattern.Matches(`(?i)\.(gz|tgz|xz|bz2|tar|7z|rar)$`, top):
		err = errors.New(r.Say("only zips can be opened here; unpack it, and add the folder"))
	}
	if err != nil {
		return nil, err
	}
	taken, others := r.sort(files)
	if slices.ContainsFunc(others, isCompiledModule) && len(taken[language.Python]) > 0 {
		return nil, errors.New(r.Say("it has compiled modules, as NumPy does, and the page runs only plain Python"))
	}
	if len(taken) == 0 {
		return nil, errors.New(r.Say("no C++ header or Python module was found there"))
	}
	for _, id := range slices.Sorted(maps.Keys(taken)) {
		item := itemOf(id, taken[id])
		if isStandard(item) {
			r.note(r.Say("{0} isn't added: programs get the standard one of that name. "+
				"If this one is your own, rename it.", r.Quote(item.Name)))
			continue
		}
		items = append(items, item)
	}
	if len(others) > 0 {
		r.note(r.Say("Left out of {0}, as tests, documents, programs and the like: {1}.",
			r.Quote(top), strings.Join(outline(others), ", ")))
	}
	return items, nil
}

// unzip gives the files in one folder: the zip's own, or else one of its name.
func (r libraryReader) unzip(name, packed string) (files []sheet.Part, err error) {
	archive, err := openZip([]byte(packed), maxUnpacked, r.Lang)
	if err != nil {
		return nil, err
	}
	for _, file := range archive.File {
		if strings.HasSuffix(file.Name, "/") || isHiddenPath(file.Name) {
			continue
		}
		content, err := fs.ReadFile(archive, file.Name)
		if err != nil {
			return nil, damaged(file.Name, r.Lang)
		}
		files = append(files, sheet.Part{Name: file.Name, Text: string(content)})
	}
	if commonFolder(files) == "" {
		for i := range files {
			files[i].Name = strings.TrimSuffix(name, path.Ext(name)) + "/" + files[i].Name
		}
	}
	return files, nil
}

// isCompiledModule passes over those of a virtual environment or a build that lies beside the library.
func isCompiledModule(name string) bool {
	return pattern.Matches(`\.(so|pyd)$`, name) && !pattern.Matches(besideLibrary, name)
}

func isHiddenPath(name string) bool {
	return slices.ContainsFunc(strings.Split(name, "/"), isHidden) || strings.Contains(name, "__pycache__/")
}

// sort returns the library's files, decoded, and the paths of the others below the top.
func (r libraryReader) sort(files []sheet.Part) (taken map[language.ID][]sheet.Part, others []string) {
	slices.SortFunc(files, func(a, b sheet.Part) int { return strings.Compare(a.Name, b.Name) })
	taken = map[language.ID][]sheet.Part{}
	for _, file := range files {
		_, below, _ := strings.Cut(file.Name, "/")
		if below != "" && isHiddenPath(below) {
			continue
		}
		id, code := codeOf(file)
		if id == "" || isBeside(id, below, code, files) {
			others = append(others, below)
			continue
		}
		if line := source.UnreadableLine([]byte(file.Text), language.FindInPage(id)); line > 0 {
			r.note(r.NotUTF8(file.Name, line) + r.Say(" It is left out."))
			continue
		}
		taken[id] = append(taken[id], sheet.Part{Name: file.Name, Text: code})
	}
	return taken, others
}

// codeOf returns no language for a file that can't be included or imported.
func codeOf(file sheet.Part) (id language.ID, code string) {
	extension := strings.ToLower(path.Ext(file.Name))
	if !pattern.Matches(`^(|\.(py|h|hpp|hh|hxx|inc|inl|ipp|tpp|txx|tcc|cpp|cc|cxx))$`, extension) {
		return "", ""
	}
	switch code = string(ints.Decode([]byte(file.Text))); {
	case strings.Contains(code, "\x00"):
	case extension == ".py":
		id = language.Python
	case extension == "" && !pattern.Matches(`(?m)^#\s*(include\s*["<]|pragma once|define \w)`, code):
	default:
		id = language.Cpp
	}
	return id, code
}

// isBeside reports whether a folder's file is one of its tests, tools or programs. One chosen by itself never is.
func isBeside(id language.ID, below, code string, files []sheet.Part) bool {
	if below == "" {
		return false
	}
	if id == language.Cpp {
		isProgram := strings.HasPrefix(path.Ext(below), ".c") && pattern.Matches(`(?m)^(\w+\s+)?main\s*\(`, code)
		return isProgram || pattern.Matches(besideLibrary, below)
	}
	// A package needs all its parts, whatever their names.
	top, _, _ := strings.Cut(files[0].Name, "/")
	folder := top
	for name := range strings.SplitSeq(below, "/") {
		if hasFile(files, folder+"/__init__.py") {
			return false
		}
		folder += "/" + name
		if pattern.Matches(besideLibrary, name+"/") || pattern.Matches(besidePython, name+"/") {
			return true
		}
	}
	return pattern.Matches(pythonTool, code)
}

// hasFile searches files that are sorted by their paths.
func hasFile(files []sheet.Part, name string) bool {
	_, isFound := slices.BinarySearchFunc(files, name, func(file sheet.Part, name string) int {
		return strings.Compare(file.Name, name)
	})
	return isFound
}

// itemOf drops the folders around a library, so that its repository, its release and its own folder give one item.
func itemOf(id language.ID, files []sheet.Part) sheet.LibraryItem {
	root := commonFolder(files)
	switch {
	case id == language.Python && root != "" && !hasFile(files, root+"/__init__.py"):
		root, _, _ = strings.Cut(root, "/") // an import may name any of its folders
	case len(files) == 1 && root == "",
		len(files) == 1 && id == language.Cpp && (root == "bits" || isNamedAfterItsFolder(files[0].Name)):
		root = files[0].Name
	case strings.Contains(root, "/") && pattern.Matches(`(?i)/(include|src|libs?|library)$`, root):
		root, _, _ = strings.Cut(root, "/") // by that name, one library would replace another
	}
	name := path.Base(root)
	for i := range files {
		files[i].Name = name + strings.TrimPrefix(files[i].Name, root)
	}
	return sheet.NewLibraryItem(id, name, files)
}

// isNamedAfterItsFolder tells testlib-master/testlib.h from a folder that has one header so far. That one must keep
// its name: as a single file, the header would outlive the folder's next version, and be taken first.
func isNamedAfterItsFolder(file string) bool {
	folder, name := path.Split(strings.ToLower(file))
	return strings.Contains(folder, strings.TrimSuffix(name, path.Ext(name)))
}

// commonFolder returns the deepest that has all the files, or "".
func commonFolder(files []sheet.Part) string {
	if len(files) == 0 {
		return ""
	}
	for folder := path.Dir(files[0].Name); folder != "."; folder = path.Dir(folder) {
		isOutside := func(file sheet.Part) bool { return !strings.HasPrefix(file.Name, folder+"/") }
		if !slices.ContainsFunc(files, isOutside) {
			return folder
		}
	}
	return ""
}

// outline names the first few files and folders at the top of these paths.
func outline(paths []string) (names []string) {
	const most = 12
	for _, name := range paths {
		names = append(names, strings.SplitAfter(name, "/")[0])
	}
	names = slices.Compact(names)
	if len(names) > most {
		return append(names[:most], "…")
	}
	return names
}
