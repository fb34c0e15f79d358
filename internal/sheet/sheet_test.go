package sheet

import (
	"fmt"
	"strings"
	"testing"
)

func TestSettingsAsPeopleTypeThem(t *testing.T) {
	for name, cases := range map[string]map[string]string{
		Time:      {"2": "", "1.5": "1.5s", "1,5 с": "1.5s", "500 ms": "0.5s", "1m": "60s", "0": "?", "soon": "?", "1,000 ms": "?", "11m": "?"},
		Memory:    {"256": "", "64m": "64MB", "512 MiB": "512MB", "1.5GB": "1536MB", "64 МБ": "64MB", "0": "?", "-1MB": "?", "5kB": "?", "MB": "?", "268435456": "?"},
		Tolerance: {"0": "0", "1e-6": "1e-06", "0,001": "0.001", "10^-6": "1e-06", "nan": "?", "1": "?"},
		Compare:   {"Any-Order": AnyOrder, "words": Words, "sorted": "?"},
		System:    {"Windows": Windows, "mac": "?"},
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

func TestSettingsAsAStatementSpellsThem(t *testing.T) {
	for _, c := range []struct{ name, want, spellings string }{
		{Time, "1s", "1 second|1 секунда|1 sec.|1\u00a0сек|“1 s”|1 second per test|1000 миллисекунд|1\u202f000 мс|1 c"},
		{Time, "1.5s", "1.5 seconds|1,5 секунды|1,500 s|1500 msec"},
		{Time, "90s", "1m30s|1.5 minutes"},
		{Memory, "64MB", "64 мегабайта|64 Megabytes|65536 KB|65,536 KB|65 536 Кбайт|67108864 bytes|«64 МиБ»"},
		{Memory, "1024MB", "1024 MiB|1 гигабайт|1024 мегабайтов"},
		{Tolerance, "1e-06", "1·10^-6|10⁻⁶|10^{-6}|$10^{−6}$|10^(-6)|10**-6|10−6|1 × 10⁻⁶|1x10^-6|1е-6|1E-6|0,000 001"},
		{Tolerance, "0.0005", `5\cdot 10^{-4}|0.5*10^-3|5*1e-4`},
		{IgnoreCase, Yes, "True|да"},
		{Compare, AnyOrder, "any order"},
		{Python, PyPy, "PyPy 3"},
		{Time, "", "2 MB|2 hours|1,000 ms|seconds|1-2 s"},
		{Memory, "", "1,024 MB|256 Mbit|2 s|256 MB 2"},
		{Tolerance, "", "0.1²|0.1^2|10^6|10⁶|106|2*0.1|0.510^-6"},
	} {
		for typed := range strings.SplitSeq(c.spellings, "|") {
			limits := Defaults
			isRead := limits.Set(c.name, typed)
			if isRead != (c.want != "") || limits.Text(c.name) != c.want {
				t.Errorf("%s %q: %q", c.name, typed, limits.Text(c.name))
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

func TestConfirmingAGuessKeepsAllElse(t *testing.T) {
	format := "# mine\n# A guess: the layout.\nn\n\n# Угадано: всё.\n# more\n1 <= n <= 9 # A guess: this\n# mine too"
	if got := WithoutGuess(format); got != "# mine\nn\n\n1 <= n <= 9 \n# mine too" {
		t.Errorf("%q", got)
	}
}

func TestFilesAsStatementsNameThem(t *testing.T) {
	for text, want := range map[string][2]string{
		"Sum.in": {"Sum.in", ""}, "standard.in": {"standard.in", ""}, "in": {"in", ""},
		"stdin": {}, "с клавиатуры": {}, "Standard input.": {},
		"стандартный ввод или input.txt": {"input.txt", Yes}, "a.in (or the console)": {"a.in", Yes},
	} {
		parts := Of(func(name string) string { return map[string]string{InputFile: text}[name] }, 0)
		limits, unreadable := parts.Limits()
		if got := [2]string{limits.InputFile, limits.Streams}; got != want || unreadable != "" {
			t.Errorf("%s: %q", text, got)
		}
	}
}
