package site

import "testing"

func TestTidy(t *testing.T) {
	got := tidy(`<p title="a b" hidden="false" aria-pressed aria-busy="false" disabled>x y</p>`)
	if want := `<p aria-busy="false" aria-pressed="true" disabled title="a b">x y</p>`; got != want {
		t.Errorf("got %s", got)
	}
}
