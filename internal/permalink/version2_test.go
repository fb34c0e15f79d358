package permalink

import (
	"encoding/json"
	"errors"
	"os"
	"reflect"
	"strings"
	"testing"

	"upsolve/internal/sheet"
	"upsolve/internal/wording"
	"upsolve/solver"
)

type goldenLink struct {
	Fragment, Problem             string
	Parts                         map[string]string
	Input, Output, Code, Language string
	IsHomework                    bool
	Recipe                        string
	Step                          int
}

// Links are added to the file, and never changed or taken out.
func goldenLinks(t *testing.T) (golden []goldenLink) {
	data, err := os.ReadFile("testdata/golden-2.json")
	if err = errors.Join(err, json.Unmarshal(data, &golden)); err != nil || len(golden) == 0 {
		t.Fatal(err)
	}
	return golden
}

func opened(t *testing.T, fragment string) goldenLink {
	link, fault := codec.Decode(fragment)
	if fault != nil {
		t.Fatalf("%s: %s", fragment, fault.In(wording.English))
	}
	got := goldenLink{
		Problem: link.Problem.ID, Parts: map[string]string{}, Input: string(link.Input), Output: string(link.Output),
		Code: string(link.Code), Language: link.Language, IsHomework: link.IsHomework, Step: link.Step,
	}
	if link.Recipe != nil {
		got.Recipe = link.Recipe.String()
	}
	for _, part := range link.Sheet {
		got.Parts[part.Name] = part.Text
	}
	return got
}

func TestGoldenLinksOfVersion2(t *testing.T) {
	for _, want := range goldenLinks(t) {
		link, _ := codec.Decode(want.Fragment)
		got := opened(t, want.Fragment)
		address, _ := codec.Encode("", link)
		want.Fragment = ""
		if !reflect.DeepEqual(got, want) || !reflect.DeepEqual(opened(t, address[1:]), want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func TestEveryLinkIsWrittenInVersion2(t *testing.T) {
	for want, link := range map[string]Link{
		"p=sport&sum=154703e9&v=2": {},
		"p=sport&gen=random.50.1&step=2&sum=f6125242&v=2": {
			Recipe: &solver.Recipe{Shape: "random", N: 50, Seed: 1}, Step: 2,
		},
	} {
		if got := fragmentOf(t, link); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestDamageAnywhereInALinkIsNoticed(t *testing.T) {
	for _, golden := range goldenLinks(t) {
		fragment, _, _ := strings.Cut(golden.Fragment, ")") // what follows the version is ignored
		for i := range fragment {
			changed := []string{fragment[:i], fragment[:i] + fragment[i+1:]}
			for _, c := range "Az12-&=" {
				changed = append(changed, fragment[:i]+string(c)+fragment[i+1:], fragment[:i]+string(c)+fragment[i:])
			}
			for _, damaged := range changed {
				// Cut down to its problem, it is the address of that.
				_, fault := codec.Decode(damaged)
				if fault == nil && damaged != fragment && damaged != "p="+golden.Problem {
					t.Errorf("%s opens", damaged)
				}
			}
		}
	}
}

func TestFaultsOfVersion2(t *testing.T) {
	with := func(parts ...sheet.Part) string {
		address, _ := codec.Encode("", Link{Problem: sheet.Problem, Sheet: parts})
		return address[1:]
	}
	for fragment, want := range map[string]string{
		"p=own&v=1":                           "unknown problem",
		"p=sport&v=2":                         "This link is damaged",
		withChecksum("p=own") + "2":           "“own” is damaged",
		withChecksum("p=own&own=&own=") + "2": "“own” is repeated",
		withChecksum("p=sport&code=eJwDAAAAAAE&lang=java") + "2":           "unknown language, “java”",
		with(sheet.Part{Name: "checker", Text: "x"}):                       "unknown language",
		with(sheet.Part{Name: "format", Text: strings.Repeat("#", 2<<20)}): "longer than 1 MiB",
	} {
		if _, fault := codec.Decode(fragment); fault == nil || !strings.Contains(fault.In(wording.English), want) {
			t.Errorf("%.50s: got %v, want %s", fragment, fault, want)
		}
	}
}
