//go:build !js

package wording_test

import (
	"go/ast"
	"go/constant"
	"go/types"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"

	"upsolve/solver"
	"upsolve/solver/catalog"
	"upsolve/translations"
)

var project = os.DirFS("../..")

// use is a place in the source that says a phrase.
type use struct {
	translations.Key
	pkg, place string
	args       []string // their types
	file       string   // that translates it
}

// A wrong template would be noticed only when shown, so every one in the source is checked here.
func TestEveryTemplateFitsItsArguments(t *testing.T) {
	uses := slices.Concat(usesInGo(t), usesInHTML(t))
	catalogs, unused := readCatalogs(t), readCatalogs(t)
	for i, u := range uses {
		var files []string
		for file, phrases := range catalogs {
			if phrases[u.Key] != "" {
				files = append(files, file)
			}
		}
		if len(files) != 1 {
			t.Errorf("%s: one file of translations/ru must translate %q, and these do: %v", u.place, u.Key, files)
			continue
		}
		uses[i].file = files[0]
		delete(unused[files[0]], u.Key)
		checkFit(t, u.place, u.English, catalogs[files[0]][u.Key], u.args)
	}
	for file, phrases := range unused {
		for key := range phrases {
			t.Errorf("%s: nothing says %q", file, key)
		}
	}
	checkBuild(t, uses, "upsolve/app", "")
	checkBuild(t, uses, "upsolve/app/searcher", "worker")
}

func checkFit(t *testing.T, place, en, ru string, args []string) {
	usedEN, fitsEN := fields(en, 2, args)
	usedRU, fitsRU := fields(ru, 3, args)
	if en == "" || ru == "" || !fitsEN || !fitsRU || !slices.Equal(usedEN, usedRU) {
		t.Errorf("%s: %q and %q don't fit each other or their arguments %v", place, en, ru, args)
	}
}

func readCatalogs(t *testing.T) map[string]translations.Catalog {
	files, _ := fs.Glob(project, "translations/ru/*.po")
	catalogs := map[string]translations.Catalog{}
	for _, file := range files {
		catalogs[file] = readCatalog(t, file)
	}
	return catalogs
}

func readCatalog(t *testing.T, file string) translations.Catalog {
	phrases, err := translations.Parse(readFile(t, file))
	if err != nil {
		t.Fatalf("%s: %v", file, err)
	}
	return phrases
}

func readFile(t *testing.T, name string) string {
	text, err := fs.ReadFile(project, name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// checkManual wants each phrase of a problem once, and no other. It holds a fact's phrase to the fact's numbers.
// The catalog's tests look for titles that are missing.
func checkManual(t *testing.T, p *solver.Problem, facts map[string][]string) {
	wanted := map[string][]string{"name": nil, "origin": nil, "hint": nil} // the arguments, by context
	var ids []string
	for kind, numbers := range facts {
		wanted["fact "+kind] = numbers
	}
	for _, method := range p.Methods {
		wanted["idea "+method.Name], wanted["cost "+method.Name], ids = nil, nil, append(ids, method.Name)
	}
	for _, shape := range p.Shapes {
		wanted["shape "+shape.Name], ids = nil, append(ids, shape.Name)
	}
	for _, test := range p.Tests {
		ids = append(ids, test.Name)
	}
	file := "translations/problems/" + p.ID + ".po"
	for key, russian := range readCatalog(t, file) {
		args, isWanted := wanted[key.Context]
		isTitle := key.Context == "title" && slices.Contains(ids, key.English)
		if !isWanted && !isTitle {
			t.Errorf("%s: %q is unused, or its context is repeated", file, key)
		}
		delete(wanted, key.Context)
		checkFit(t, file, key.English, russian, args)
	}
	for context := range wanted {
		t.Errorf("%s: %q has no words", file, context)
	}
}

// checkBuild makes sure that a WebAssembly program embeds the files that its packages need, and no others.
func checkBuild(t *testing.T, uses []use, program, tag string) {
	mode := packages.NeedName | packages.NeedFiles | packages.NeedImports | packages.NeedDeps | packages.NeedEmbedFiles
	loaded, err := packages.Load(&packages.Config{
		Mode:       mode,
		Env:        append(os.Environ(), "GOOS=js", "GOARCH=wasm"),
		BuildFlags: []string{"-tags=" + tag},
	}, program)
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatal("the source doesn't load: ", err)
	}
	isLinked, isNeeded := map[string]bool{}, map[string]bool{} // by package; by the name of an embedded file
	for pkg := range packages.Postorder(loaded) {
		isLinked[pkg.PkgPath] = true
		for _, file := range pkg.EmbedFiles {
			if strings.Contains(filepath.ToSlash(file), "/translations/ru/") {
				isNeeded[filepath.Base(file)] = false
			}
		}
	}
	for _, u := range uses {
		if !isLinked[u.pkg] || u.file == "" {
			continue
		}
		if _, isEmbedded := isNeeded[path.Base(u.file)]; !isEmbedded {
			t.Errorf("%s: %s doesn't embed %s; move %q to common.po", u.place, program, u.file, u.Key)
			continue
		}
		isNeeded[path.Base(u.file)] = true
	}
	for file, is := range isNeeded {
		if !is {
			t.Errorf("%s embeds %s, and says nothing of it", program, file)
		}
	}
}

func usesInHTML(t *testing.T) (uses []use) {
	for _, file := range []string{"web/index.html", "web/404.html"} {
		for _, match := range regexp.MustCompile(`\{\{with "(.*?)"`).FindAllStringSubmatch(readFile(t, file), -1) {
			uses = append(uses, use{Key: translations.Key{English: match[1]}, place: file})
		}
	}
	return uses
}

// usesInGo checks the problems' manuals too, since the source says which facts they need.
func usesInGo(t *testing.T) (uses []use) {
	mode := packages.NeedName | packages.NeedFiles | packages.NeedSyntax | packages.NeedTypes | packages.NeedTypesInfo
	loaded, err := packages.Load(&packages.Config{Mode: mode}, "upsolve/...")
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatal("the source doesn't load: ", err)
	}
	facts := map[string]map[string][]string{} // by package
	for _, pkg := range loaded {
		s := source{T: t, Package: pkg, facts: map[string][]string{}}
		for _, file := range pkg.Syntax {
			ast.Inspect(file, s.visit)
		}
		for _, file := range pkg.IgnoredFiles {
			text, err := os.ReadFile(file)
			if err != nil || strings.Contains(string(text), ".Say(") && !strings.HasSuffix(file, "_test.go") {
				t.Errorf("%s is for another platform, so its phrases can't be checked (%v)", file, err)
			}
		}
		uses = append(uses, s.uses...)
		if len(s.facts) > 0 {
			facts[pkg.PkgPath] = s.facts
		}
	}
	if len(uses) == 0 || len(facts) != len(catalog.All()) {
		t.Errorf("found %d templates, and facts in %d packages", len(uses), len(facts))
	}
	for _, p := range catalog.All() {
		checkManual(t, p, facts["upsolve/solver/"+strings.ReplaceAll(p.ID, "-", "")])
	}
	return uses
}

type source struct {
	*testing.T
	*packages.Package
	uses  []use
	facts map[string][]string // the fewest numbers that each kind of fact is made with
}

func (s *source) text(expr ast.Expr) (text string, isConstant bool) {
	value := s.TypesInfo.Types[expr].Value
	if value == nil || value.Kind() != constant.String {
		return "", false
	}
	return constant.StringVal(value), true
}

func argumentsOf(node ast.Node, function string) []ast.Expr {
	if call, isCall := node.(*ast.CallExpr); isCall {
		if selector, isSelector := call.Fun.(*ast.SelectorExpr); isSelector && selector.Sel.Name == function {
			return call.Args
		}
	}
	return nil
}

func (s *source) typesOf(args []ast.Expr) (names []string) {
	for _, arg := range args {
		names = append(names, types.Default(s.TypesInfo.TypeOf(arg)).String())
	}
	return names
}

func (s *source) visit(node ast.Node) (goesDeeper bool) {
	if args := argumentsOf(node, "NewFact"); args != nil {
		kind, _ := s.text(args[0])
		if numbers, isKnown := s.facts[kind]; !isKnown || len(args[1:]) < len(numbers) {
			s.facts[kind] = s.typesOf(args[1:])
		}
	}
	if args := argumentsOf(node, "Say"); args != nil {
		s.note("", args[0], args[1:])
	}
	if args := argumentsOf(node, "InContext"); args != nil {
		if context, _ := s.text(args[0]); context != "" {
			s.note(context, args[1], nil)
		}
	}
	literal, isLiteral := node.(*ast.CompositeLit)
	if isLiteral && s.TypesInfo.TypeOf(literal).String() == "upsolve/solver.Phrase" {
		s.notePhrase(literal)
	}
	return true
}

// notePhrase is for a phrase that is shown as it stands.
func (s *source) notePhrase(literal *ast.CompositeLit) {
	if len(literal.Elts) == 0 {
		s.Errorf("%s: a phrase is empty", s.Fset.Position(literal.Pos()))
		return
	}
	english := literal.Elts[0].(*ast.KeyValueExpr).Value
	en, isConstant := s.text(english)
	switch {
	case !isConstant: // a statement from a file, or made of other phrases
	case len(literal.Elts) == 1:
		s.note("", english, nil)
	default:
		ru, _ := s.text(literal.Elts[1].(*ast.KeyValueExpr).Value)
		checkFit(s.T, s.Fset.Position(literal.Pos()).String(), en, ru, nil)
	}
}

func (s *source) note(context string, english ast.Expr, args []ast.Expr) {
	place := s.Fset.Position(english.Pos()).String()
	text, isConstant := s.text(english)
	if !isConstant {
		s.Errorf("%s: a template must be a constant", place)
		return
	}
	key := translations.Key{Context: context, English: text}
	s.uses = append(s.uses, use{Key: key, pkg: s.PkgPath, place: place, args: s.typesOf(args)})
}

var fieldPattern = regexp.MustCompile(`\{(\d)([^{}]*)\}`)

func fields(template string, forms int, args []string) (used []string, fits bool) {
	if len(args) > 0 && strings.Contains(fieldPattern.ReplaceAllString(template, ""), "{") {
		return nil, false
	}
	for _, field := range fieldPattern.FindAllStringSubmatch(template, -1) {
		index := int(field[1][0] - '0')
		if index >= len(args) {
			return nil, false
		}
		kind := args[index]
		isPlain := field[2] == "" && (kind == "int" || kind == "string")
		isPlural := kind == "int" && strings.HasPrefix(field[2], "|") && strings.Count(field[2], "|") == forms
		if !isPlain && !isPlural {
			return nil, false
		}
		used = append(used, field[1])
	}
	slices.Sort(used)
	return slices.Compact(used), true
}
