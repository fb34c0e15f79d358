//go:build !js

package wording_test

import (
	"go/ast"
	"go/constant"
	"go/types"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

// A wrong template would panic only when shown, so every one in the source is checked here.
func TestEveryTemplateFitsItsArguments(t *testing.T) {
	mode := packages.NeedName | packages.NeedSyntax | packages.NeedTypes | packages.NeedTypesInfo
	loaded, err := packages.Load(&packages.Config{Mode: mode}, "upsolve/...")
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatal("the source doesn't load: ", err)
	}
	says, facts := 0, 0
	for _, pkg := range loaded {
		s := source{T: t, Package: pkg, said: map[string][]ast.Expr{}, worded: map[string]bool{}}
		s.each(s.noteFact)
		s.each(s.checkSay)
		s.each(s.checkPhrases)
		for kind, numbers := range s.said {
			if !s.worded[kind] {
				t.Errorf("%s: the fact %q, of %d numbers, has no words", pkg.PkgPath, kind, len(numbers))
			}
		}
		says, facts = says+s.says, facts+len(s.said)
	}
	if says == 0 || facts == 0 {
		t.Errorf("found %d templates and %d facts", says, facts)
	}
}

type source struct {
	*testing.T
	*packages.Package
	says   int
	said   map[string][]ast.Expr // the fewest numbers that each kind of fact is made with
	worded map[string]bool
}

func (s *source) each(visit func(ast.Node) (goesDeeper bool)) {
	for _, file := range s.Syntax {
		ast.Inspect(file, visit)
	}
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

func (s *source) noteFact(node ast.Node) bool {
	if args := argumentsOf(node, "NewFact"); args != nil {
		kind, _ := s.text(args[0])
		if numbers, isKnown := s.said[kind]; !isKnown || len(args[1:]) < len(numbers) {
			s.said[kind] = args[1:]
		}
	}
	return true
}

func (s *source) checkSay(node ast.Node) bool {
	if args := argumentsOf(node, "Say"); args != nil {
		s.says++
		s.check(args[0], args[1], args[2:])
	}
	return true
}

// checkPhrases holds a fact's phrase to the fact's numbers. Any other phrase is shown as it stands.
func (s *source) checkPhrases(node ast.Node) bool {
	var numbers []ast.Expr
	if entry, isEntry := node.(*ast.KeyValueExpr); isEntry {
		if kind, _ := s.text(entry.Key); s.said[kind] != nil {
			node, numbers, s.worded[kind] = entry.Value, s.said[kind], true
		}
	}
	literal, isLiteral := node.(*ast.CompositeLit)
	if !isLiteral || s.TypesInfo.TypeOf(literal).String() != "upsolve/solver.Phrase" {
		return true
	}
	if len(literal.Elts) != 2 {
		s.Errorf("%s: a phrase lacks a language", s.Fset.Position(literal.Pos()))
		return false
	}
	s.check(literal.Elts[0].(*ast.KeyValueExpr).Value, literal.Elts[1].(*ast.KeyValueExpr).Value, numbers)
	return false
}

func (s *source) check(english, russian ast.Expr, args []ast.Expr) {
	en, isConstant := s.text(english)
	ru, _ := s.text(russian)
	if !isConstant {
		return // a statement from a file, or wording's own call
	}
	usedEN, fitsEN := s.fields(en, 2, args)
	usedRU, fitsRU := s.fields(ru, 3, args)
	if en == "" || ru == "" || !fitsEN || !fitsRU || !slices.Equal(usedEN, usedRU) {
		s.Errorf("%s: %q and %q don't fit each other or their %d arguments", s.Fset.Position(english.Pos()), en, ru, len(args))
	}
}

var fieldPattern = regexp.MustCompile(`\{(\d)([^}]*)\}`)

func (s *source) fields(template string, forms int, args []ast.Expr) (used []string, fits bool) {
	for _, field := range fieldPattern.FindAllStringSubmatch(template, -1) {
		index := int(field[1][0] - '0')
		if index >= len(args) {
			return nil, false
		}
		kind := types.Default(s.TypesInfo.TypeOf(args[index])).String()
		isPlain := field[2] == "" && (kind == "int" || kind == "string")
		isPlural := kind == "int" && strings.Count(field[2], "|") == forms
		if !isPlain && !isPlural {
			return nil, false
		}
		used = append(used, field[1])
	}
	slices.Sort(used)
	return slices.Compact(used), true
}
