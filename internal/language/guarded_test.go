package language

import (
	"testing"

	"upsolve/internal/judge"
)

func TestALibraryBehindHasIncludeIsNamed(t *testing.T) {
	const acl, boost = "#if __has_include(<atcoder/all>)\n", `#if __has_include ( "boost/any.hpp" )`
	for _, c := range []struct{ code, said, want string }{
		{acl, "'dsu' was not declared in this scope", "atcoder/all"},
		{acl, "no template named 'segtree'", "atcoder/all"},
		{boost + "\n" + acl, "unknown type name 'mint'", "atcoder/all"},
		{boost, "'cpp_int' does not name a type", "boost/any.hpp"},
		{acl, "'dus' was not declared in this scope; did you mean 'dsu'?", ""},
		{acl, "expected class-name before '{' token\n    6 | struct A : dsu {};", "atcoder/all"},
		{acl, "expected class name\n    6 | struct A : public segtree<int> {", "atcoder/all"},
		{acl, "expected class name\n    6 | struct dsu : Bsae { mint x; };", ""},
		{acl, "redefinition of 'dsu'", ""},
		{boost, "unknown type name 'dsu'", ""},
		{"int main() { dsu d; } // __has_include", "unknown type name 'dsu'", ""},
	} {
		r := judge.Result{Verdict: judge.CompileError, Errors: []byte("a.cpp:6:14: error: " + c.said + "\n")}
		OfFile("a.cpp").ExplainGuarded(&r, c.code)
		if r.Detail != c.want || (r.Verdict == judge.CompileError) != (c.want == "") {
			t.Errorf("%s, after %q: %s, %q", c.said, c.code, r.Verdict, r.Detail)
		}
	}
	r := judge.Result{Verdict: judge.CompileError, Errors: []byte("a.cpp:6:14: error: unknown type name 'mint'\n")}
	OfFile("a.cpp").ExplainGuarded(&r, acl, "atcoder/all")
	if r.Verdict != judge.CompileError {
		t.Errorf("a library that is there is named as missing: %s", r.Detail)
	}
}
