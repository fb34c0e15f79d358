// Package constants lists the values that the source declares for a type. Tests and generators that go
// through them meet a new one without being told of it.
package constants

import (
	"fmt"
	"go/constant"
	"go/types"
	"reflect"
	"testing"

	"golang.org/x/tools/go/packages"
)

// Of is Load for a test.
func Of[T ~int | ~string](t testing.TB) []T {
	t.Helper()
	values, err := Load[T]()
	if err != nil {
		t.Fatal(err)
	}
	return values
}

// Load returns the constants of a type, from the type's own package.
func Load[T ~int | ~string]() ([]T, error) {
	wanted := reflect.TypeFor[T]()
	loaded, err := packages.Load(&packages.Config{Mode: packages.NeedTypes}, wanted.PkgPath())
	if err != nil {
		return nil, err
	}
	var values []T
	scope := loaded[0].Types.Scope()
	for _, name := range scope.Names() {
		declared, isConstant := scope.Lookup(name).(*types.Const)
		if isConstant && declared.Type().String() == wanted.PkgPath()+"."+wanted.Name() {
			values = append(values, reflect.ValueOf(constant.Val(declared.Val())).Convert(wanted).Interface().(T))
		}
	}
	if len(values) == 0 {
		return nil, fmt.Errorf("no constants of %v: %v", wanted, loaded[0].Errors)
	}
	return values, nil
}
