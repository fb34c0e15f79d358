package toolchain

import (
	"cmp"
	"path"
	"path/filepath"
	"strings"

	"upsolve/internal/pattern"
)

func (b *builder) buildJava() error {
	public, main := javaClasses(b.source.Code)
	b.source.Name = b.source.Language.FileName(public)
	// Alone first: a neighbour called Scanner.java or List.java would take the place of the standard class.
	err := b.buildFromTable(main)
	if err == nil && b.Refusal != nil {
		err = b.buildWithHelpers(main)
	}
	return err
}

func (b *builder) buildWithHelpers(main string) error {
	root := filepath.Dir(b.original)
	absolute, _ := filepath.Abs(root)
	if own := packageFolder(b.source.Code); strings.HasSuffix(filepath.ToSlash(absolute)+"/", "/"+own) {
		root = filepath.Join(root, strings.Repeat("../", strings.Count(own, "/")))
	}
	err := b.copyHelpers(root, func(file, code string) string { return packageFolder(code) + path.Base(file) })
	if err == nil && len(b.helpers) > 0 {
		b.Refusal = nil
		err = b.buildFromTable(main)
	}
	if err != nil || b.Refusal == nil || b.unreadableHelper == nil {
		return err
	}
	class := pattern.Find(`symbol: +\w+ (\S+)`, string(b.Refusal.Errors))
	if path.Base(b.unreadableHelper.Path) == class+".java" {
		return b.unreadableHelper
	}
	return nil
}

// packageFolder gives "a/b/" for the package a.b, and "" for none.
func packageFolder(code string) string {
	name := pattern.Find(`(?m)^\s*package\s+([\pL\w.]+)`, code)
	return strings.TrimPrefix(strings.ReplaceAll(name, ".", "/")+"/", "/")
}

// javaClasses returns the class after which the file must be named, and the full name of the one to run.
func javaClasses(code string) (public, main string) {
	tokens := pattern.Compiled(`//.*|(?s:/\*.*?\*/|""".*?""")|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'` +
		`|[{}]|\bvoid\s+main\s*\(|\bpackage\s+([\pL\w.]+)` +
		`|\b(public\s+(?:\w+\s+)*?)?(?:class|interface|enum|record)\s+([\pL\w$]+)`)
	var prefix, declared string
	var open []string // for each brace, the class that it belongs to
	for _, token := range tokens.FindAllStringSubmatch(code, -1) {
		switch {
		case token[1] != "":
			prefix = token[1] + "."
		case token[3] != "":
			declared = token[3]
			if token[2] != "" && len(open) == 0 {
				public = declared
			}
		case token[0] == "{":
			open, declared = append(open, declared), ""
		case token[0] == "}" && len(open) > 0:
			open = open[:len(open)-1]
		case strings.HasPrefix(token[0], "void") && (main == "" || len(open) == 1 && open[0] == public):
			main = strings.Join(open, "$")
		}
	}
	public = cmp.Or(public, "Main")
	return public, prefix + cmp.Or(main, public)
}
