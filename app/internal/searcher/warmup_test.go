package searcher

import (
	"strings"
	"testing"

	"upsolve/app/internal/protocol/searching"
	"upsolve/internal/sheet"
)

func TestTheStatementsToWarmUpOnAreReadWhole(t *testing.T) {
	for _, text := range [][]byte{pictureStatement, proseStatement} {
		reply, _ := readStatement(searching.StatementRequest{}, text)
		format := strings.ToLower(reply.Sheet.Get(sheet.Format))
		if !strings.Contains(format, "a[n]") || strings.Contains(format, "#") {
			t.Errorf("the format lacks the list, or has a guess or an unread sentence: %q", format)
		}
	}
}
