package syntax

import "testing"

func TestAProductWithoutASignKeepsItsMeaning(t *testing.T) {
	for want, factors := range map[string][2]Expr{
		"2n": {Int(2), Ident("n")}, "n*m": {Ident("n"), Ident("m")},
		"2*3": {Int(2), Int(3)}, "n*3": {Ident("n"), Int(3)},
	} {
		if got := ExprString(&Binary{Left: factors[0], Right: factors[1]}); got != want {
			t.Errorf("%s, and not %s", got, want)
		}
	}
}
