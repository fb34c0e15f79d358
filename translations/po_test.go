package translations

import (
	"maps"
	"strings"
	"testing"
)

func TestParseReadsWhatEditorsWrite(t *testing.T) {
	text := `msgid ""
msgstr ""
"Language: ru\n"

#. A comment.
msgctxt "memory"
msgid "fault"
msgstr "промах"

msgid "fault"
msgstr "сбой"
msgid ""
"two\n"
"\"lines\""
msgstr "две\n"
  "строки \\"

#~ msgid "old"
#~ msgstr "старое"
`
	want := Catalog{{"memory", "fault"}: "промах", {"", "fault"}: "сбой", {"", "two\n\"lines\""}: "две\nстроки \\"}
	for _, ending := range []string{"\n", "\r\n"} {
		if got, err := Parse(strings.ReplaceAll(text, "\n", ending)); err != nil || !maps.Equal(got, want) {
			t.Errorf("got %q, %v", got, err)
		}
	}
}

func TestParseNamesTheLineOfAMistake(t *testing.T) {
	for _, rest := range []string{
		"msgid \"b\"\nmsgstr \"open",
		"msgid \"b\"\nmsgstr",
		"msgid \"b\"\nmsgstr \"a \"quoted\" word\"",
		"msgid \"b\"\nmsgid_plural \"bs\"",
	} {
		got, err := Parse("msgid \"a\"\nmsgstr \"first\"\n" + rest)
		if err == nil || !strings.HasPrefix(err.Error(), "line 4: ") || got[Key{English: "a"}] != "first" {
			t.Errorf("%q: got %q, %v", rest, got, err)
		}
	}
}

func TestParseNamesARepeatedPhrase(t *testing.T) {
	_, err := Parse(strings.Repeat("msgid \"a\"\nmsgstr \"b\"\n", 2))
	if err == nil || err.Error() != `"a" is translated twice` {
		t.Error(err)
	}
}
