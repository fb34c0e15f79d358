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

func TestPlusKeepsOneNumber(t *testing.T) {
	n := Ident("n")
	for want, e := range map[string]Expr{
		"-2": Plus(Int(1), -3), "n": Plus(Plus(n, -1), 1), "n+2": Plus(Plus(n, -1), 3), "n-1": Plus(n, -1),
	} {
		if got := ExprString(e); got != want {
			t.Errorf("%s, and not %s", got, want)
		}
	}
}
