package folder

import (
	"slices"
	"testing"
	"time"

	"upsolve/internal/permalink"
	"upsolve/internal/sheet"
	"upsolve/internal/wording"
)

// A setting that is off or zero differs from one that isn't known.
func TestSettingsSurviveALinkAndAZip(t *testing.T) {
	const settings = "input = 'a.in'\noutput = 'a.out'\nstreams = false\ncompare = 'lines'\nsystem = 'windows'\n" +
		"python = 'pypy'\nignore_case = false\ntolerance = 0\n"
	want := sheet.Limits{
		Time: sheet.Defaults.Time, Memory: sheet.Defaults.Memory, HasTolerance: true,
		InputFile: "a.in", OutputFile: "a.out", Streams: sheet.No, IgnoreCase: sheet.No,
		Compare: sheet.Lines, System: sheet.Windows, Python: sheet.PyPy,
	}
	files := map[string]string{"format.txt": "n\n", "problem.toml": settings}
	read, _, err := Unzip(zipOf(t, files), wording.English, nil)
	if got, _ := read.Limits(); err != nil || got != want {
		t.Fatalf("from a zip: %+v, %v", got, err)
	}

	address, err := permalink.Codec{}.Encode("", permalink.Link{Problem: sheet.Problem, Sheet: read})
	if err != nil {
		t.Fatal(err)
	}
	link, fault := permalink.Codec{}.Decode(address[1:])
	if fault != nil || !slices.Equal(link.Sheet, read) {
		t.Fatalf("from a link: %v, %v", link.Sheet, fault)
	}

	packed, err := Zip(link.Sheet, time.Now())
	again, _, unpackErr := Unzip(packed, wording.English, nil)
	if err != nil || unpackErr != nil || !slices.Equal(again, read) {
		t.Errorf("from its own zip: %v, %v, %v", again, err, unpackErr)
	}
}
