package sheet

import (
	"slices"
	"testing"
)

func TestUnreadSentences(t *testing.T) {
	const format = "n\r\n# unread: An answer exists: always.\r\n  #Unread:n is odd\n# not unread: this\ns: unread:\n"
	if got := Unread(format); !slices.Equal(got, []string{"An answer exists: always.", "n is odd"}) {
		t.Errorf("%q", got)
	}
	if got := Unread(WithoutUnread(format, "n is odd")); !slices.Equal(got, []string{"An answer exists: always."}) {
		t.Errorf("%q", got)
	}
}
