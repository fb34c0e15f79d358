package permalink

import (
	"bytes"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"upsolve/internal/wording"
	"upsolve/solver"
	"upsolve/solver/catalog"
)

var codec Codec

func fragmentOf(t *testing.T, link Link) string {
	link.Problem = catalog.Find("sport")
	address, err := codec.Encode("https://example.org/#old", link)
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimPrefix(address, "https://example.org/#")
}

// Links are added to the file, and never changed or taken out.
func TestGoldenLinks(t *testing.T) {
	var golden []struct {
		Fragment, Problem string
		Input, Output     *string
		Step              int
	}
	data, err := os.ReadFile("testdata/golden.json")
	if err = errors.Join(err, json.Unmarshal(data, &golden)); err != nil || len(golden) == 0 {
		t.Fatal(err)
	}
	same := func(got []byte, want *string) bool {
		return got == nil && want == nil || got != nil && want != nil && string(got) == *want
	}
	for _, want := range golden {
		got, fault := codec.Decode(want.Fragment)
		if fault != nil {
			t.Fatalf("%s: %s", want.Fragment, fault.In(wording.English))
		}
		if got.Recipe != nil {
			in := got.Problem.Generate(*got.Recipe)
			got.Input = got.Problem.Format.Append(nil, &in)
		}
		if got.Problem.ID != want.Problem || !same(got.Input, want.Input) || !same(got.Output, want.Output) || got.Step != want.Step {
			t.Errorf("%s: got %q, %q, step %d", want.Fragment, got.Input, got.Output, got.Step)
		}
	}
}

func TestRoundTripOfALongText(t *testing.T) {
	pauses, text := 0, bytes.Repeat([]byte("12 34\r\n"), 200_000)
	got, fault := Codec{Pause: func() { pauses++ }}.Decode(fragmentOf(t, Link{Input: text, Output: []byte("\xff"), Step: 7}))
	if fault != nil || string(got.Input) != strings.Repeat("12 34\n", 200_000) || string(got.Output) != "\uFFFD" || got.Step != 7 || pauses == 0 {
		t.Errorf("fault %v, %d bytes, output %q, step %d, %d pauses", fault, len(got.Input), got.Output, got.Step, pauses)
	}
}

func TestCutOrDamagedLinkOfVersion1NeverGivesAnotherText(t *testing.T) {
	const input = "5 3 4\n2 1 3 2 1\n"
	fragment := "p=sport&in=" + codec.pack([]byte(input)) + "&v=1"
	start, end := len("p=sport&in="), len(fragment)-len("&v=1")
	for i := len("p=sport&"); i < len(fragment); i++ {
		if _, fault := codec.Decode(fragment[:i]); fault == nil || fault.Kind != Cut {
			t.Errorf("%s: %v", fragment[:i], fault)
		}
	}
	for i := start; i < end; i++ {
		changed := []string{fragment[:i] + "&v=1", fragment[:i] + fragment[i+1:]}
		for _, c := range "AZaz09-_%. " {
			changed = append(changed, fragment[:i]+string(c)+fragment[i+1:], fragment[:i+1]+string(c)+fragment[i+1:])
		}
		for _, damaged := range changed {
			if got, fault := codec.Decode(damaged); fault == nil && string(got.Input) != input {
				t.Errorf("%s gave %q", damaged, got.Input)
			}
		}
	}
}

func TestFaults(t *testing.T) {
	bomb := fragmentOf(t, Link{Input: make([]byte, solver.MaxTextBytes+1)})
	for fragment, want := range map[string]string{
		"100%":                           "cut short",
		"p=sport&v=0":                    "cut short",
		"p=chess":                        "unknown problem, “chess”",
		"in=eJwDAAAAAAE&v=1":             "unknown problem, “”",
		"p=chess&p=chess&v=12":           "newer version of Upsolve (format “12”)",
		"p=sport&v=99999999999999999999": "newer version",
		"p=sport&p=sport&v=1":            "“p” is repeated",
		"p=sport&in=&gen=random.5.1&v=1": "two inputs",
		"p=sport&gen=random.0.1&v=1":     "no generated test",
		"p=sport&gen=spiral.5.1&v=1":     "no generated test",
		"p=sport&step=-1&v=1":            "not a number",
		"p=sport&out=eJwDAAAAAAI&v=1":    "“out” is damaged",
		bomb:                             "64 MiB",
	} {
		if _, fault := codec.Decode(fragment); fault == nil || !strings.Contains(fault.In(wording.English), want) {
			t.Errorf("%.50s: got %v, want %s", fragment, fault, want)
		}
	}
}

func TestTooLongForABrowser(t *testing.T) {
	noise := make([]byte, 2_000_000)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	if _, err := codec.Encode("/", Link{Problem: catalog.Find("sport"), Input: noise}); !errors.Is(err, ErrTooLong) {
		t.Error(err)
	}
}
