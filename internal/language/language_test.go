package language

import "testing"

func TestAFileNameTellsItsLanguage(t *testing.T) {
	for name, want := range map[string]ID{
		"a.cpp": Cpp, "dir.py/A.CXX": Cpp, "a.c++": Cpp, "a.C": Cpp, "a.c": C, "a.PY": Python, "Main.java": Java,
		"a.go": "go", "a.rb": "", "a.cpp.txt": Cpp, "a.txt": "", "cpp": "", "": "",
		"A.PAS": Pascal, "a.dpr": Pascal, "a.pp": Pascal, "a.rs": Rust, "a.kt": Kotlin, "a.cs": CSharp,
	} {
		var got ID
		if l := OfFile(name); l != nil {
			got = l.ID
		}
		if got != want {
			t.Errorf("%q is in %q, want %q", name, got, want)
		}
	}
}

func TestThePageRunsOnlySomeLanguages(t *testing.T) {
	languages := InPage()
	if len(languages) != 2 || languages[0].ID != Cpp || FindInPage(Python) != languages[1] {
		t.Errorf("the page runs %v", languages)
	}
	if FindInPage(Java) != nil || FindInPage("") != nil {
		t.Error("found a language that the page can't run")
	}
}

func TestListsReadAsSentences(t *testing.T) {
	if got := Names("or"); got != "C++, C, Python, Java, Go, Pascal, Rust, Kotlin or C#" {
		t.Error(got)
	}
	if got := Extensions("или"); got != ".cpp, .c, .py, .java, .go, .pas, .rs, .kt или .cs" {
		t.Error(got)
	}
}
