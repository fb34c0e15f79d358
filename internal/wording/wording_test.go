package wording

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

func TestPlurals(t *testing.T) {
	for n, want := range map[int]string{0: "копий", 1: "копия", 2: "копии", 5: "копий", 11: "копий", 14: "копий", 21: "копия", 104: "копии", 111: "копий"} {
		if got := Russian.Say("", "{0|копия|копии|копий}", n); got != want {
			t.Errorf("%d: got %s, want %s", n, got, want)
		}
	}
	for n, want := range map[int]string{0: "0 copies", 1: "1 copy", 21: "21 copies"} {
		if got := English.Say("{0} {0|copy|copies}", "", n); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestArgumentsStayText(t *testing.T) {
	if got := English.Say("{0} {1}", "", "{1} %s", 2); got != "{1} %s 2" {
		t.Error(got)
	}
	if got := English.Quote("a\x1b[2J\u202e"); got != "“a<U+001B>[2J<U+202E>”" {
		t.Error(got)
	}
}

func TestDuration(t *testing.T) {
	for d, want := range map[time.Duration]string{1: "1 ns", 412: "412 ns", 1234: "1.23 µs", 99_960: "100 µs", 999_700: "1 ms", 2500 * time.Second: "2500 s"} {
		if got := English.Duration(d); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	if got := Russian.Duration(1500); got != "1,5 мкс" {
		t.Error(got)
	}
}

// A wrong template would panic only when shown, so every one in the source is checked here.
func TestEveryTemplateInTheSource(t *testing.T) {
	files, checked := token.NewFileSet(), 0
	err := filepath.WalkDir("../..", func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.Name() == "node_modules" || entry.Name() == "build" {
			return fs.SkipDir
		}
		if !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return nil
		}
		file, err := parser.ParseFile(files, path, nil, 0)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			en, ru, args, ok := templates(node)
			if !ok {
				continue
			}
			checked++
			usedEN, okEN := fields(en, 2, args)
			usedRU, okRU := fields(ru, 3, args)
			if !okEN || !okRU || !slices.Equal(usedEN, usedRU) {
				t.Errorf("%s: %q and %q don't fit each other or their arguments", files.Position(node.Pos()), en, ru)
			}
		}
		return nil
	})
	if err != nil || checked < 40 {
		t.Fatalf("checked %d templates: %v", checked, err)
	}
}

func templates(node ast.Node) (en, ru string, args int, ok bool) {
	var pair []ast.Expr
	switch node := node.(type) {
	case *ast.CallExpr:
		if call, isMethod := node.Fun.(*ast.SelectorExpr); isMethod && call.Sel.Name == "Say" {
			pair, args = node.Args[:2], len(node.Args)-2
		}
	case *ast.CompositeLit:
		for _, element := range node.Elts {
			if field, isKeyed := element.(*ast.KeyValueExpr); isKeyed {
				if key, isName := field.Key.(*ast.Ident); isName && (key.Name == "EN" || key.Name == "RU") {
					pair, args = append(pair, field.Value), 10
				}
			}
		}
	}
	var texts []string
	for _, expr := range pair {
		if literal, isLiteral := expr.(*ast.BasicLit); isLiteral {
			text, _ := strconv.Unquote(literal.Value)
			texts = append(texts, text)
		}
	}
	if len(texts) == 0 {
		return "", "", 0, false
	}
	return texts[0], texts[len(texts)-1], args, true
}

var fieldPattern = regexp.MustCompile(`\{(\d)([^}]*)\}`)

func fields(template string, forms, args int) (used []string, ok bool) {
	for _, field := range fieldPattern.FindAllStringSubmatch(template, -1) {
		if int(field[1][0]-'0') >= args || field[2] != "" && strings.Count(field[2], "|") != forms {
			return nil, false
		}
		used = append(used, field[1])
	}
	slices.Sort(used)
	return slices.Compact(used), true
}
