package sheet

import (
	"fmt"
	"testing"
)

func TestSettingsAsPeopleTypeThem(t *testing.T) {
	for name, cases := range map[string]map[string]string{
		Time:      {"2": "", "1.5": "1.5s", "1,5 с": "1.5s", "500 ms": "0.5s", "1m": "60s", "0": "?", "soon": "?", "1,000 ms": "?", "11m": "?"},
		Memory:    {"256": "", "64m": "64MB", "512 MiB": "512MB", "1.5GB": "1536MB", "64 МБ": "64MB", "0": "?", "-1MB": "?", "5kB": "?", "MB": "?", "268435456": "?"},
		Tolerance: {"0": "0", "1e-6": "1e-06", "0,001": "0.001", "10^-6": "1e-06", "nan": "?", "1": "?"},
		Compare:   {"Any-Order": AnyOrder, "words": Words, "sorted": "?"},
		System:    {" Windows": Windows, "mac": "?"},
	} {
		for typed, want := range cases {
			s := Of(func(part string) string { return map[string]string{name: typed}[part] }, 0)
			_, unreadable := s.Limits()
			if want == "?" && (unreadable != name || s.Get(name) != typed) || want != "?" && (unreadable != "" || s.Get(name) != want) {
				t.Errorf("%s %q: %q, %q", name, typed, s, unreadable)
			}
		}
	}
}

func TestASheetHasOnlyWhatSaysSomething(t *testing.T) {
	parts := map[string]string{
		Title: " A \n B", Format: " \n", "reference": "x", "reference-language": "cpp", "checker-language": "cpp",
		"answer-1": "5", "sample-2": "1", "sample-3": "1", "other": "x",
	}
	if got := fmt.Sprint(Of(func(name string) string { return parts[name] }, 2)); got != "[{title A B} {reference x} {reference-language cpp} {sample-2 1}]" {
		t.Error(got)
	}
}
