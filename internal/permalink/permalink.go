// Package permalink writes and reads the fragment of a link. docs/links.md gives the format.
package permalink

import (
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"

	"upsolve/internal/sheet"
	"upsolve/solver"
	"upsolve/solver/catalog"
)

// Links are written in the current version. Those of the first are read for good, since users have stored them.
const (
	firstVersion   = 1 // has no checksum, and no own problem, code or homework
	currentVersion = 2
)

const sumKey = "&sum="

// Lengths of a whole link, in characters.
const (
	ChatLimit    = 2000      // chat apps may cut a longer one
	BrowserLimit = 1_000_000 // Firefox refuses a longer one
)

// ErrTooLong says that a link would pass BrowserLimit.
var ErrTooLong = errors.New("the link would be longer than browsers accept")

// Link is what a link carries. A nil text is absent, which differs from an empty one.
type Link struct {
	Problem *solver.Problem
	Input   []byte
	Recipe  *solver.Recipe // in place of Input
	Output  []byte
	Step    int

	IsHomework bool
	Sheet      sheet.Sheet // if the problem is sheet.Problem
	Code       []byte      // of a solution
	Language   string      // of the code
}

// FindProblem is catalog.Find, but knows the own problem too.
func FindProblem(id string) *solver.Problem {
	if id == sheet.Problem.ID {
		return sheet.Problem
	}
	return catalog.Find(id)
}

// Codec writes and reads links. The zero value is ready.
type Codec struct {
	// Pause, if set, is called between pieces of a long text, so that a page can stay responsive.
	Pause func()
}

// Encode returns the link to the site at the given address, or ErrTooLong.
func (c Codec) Encode(site string, link Link) (string, error) {
	keys := "p=" + link.Problem.ID
	if link.IsHomework {
		keys += "&hw=1"
	}
	if link.Problem == sheet.Problem {
		keys += "&own=" + c.packSheet(link.Sheet)
	}
	if link.Code != nil {
		keys += "&code=" + c.pack(link.Code) + "&lang=" + link.Language
	}
	if link.Recipe != nil {
		keys += "&gen=" + link.Recipe.String()
	} else if link.Input != nil {
		keys += "&in=" + c.pack(link.Input)
	}
	if link.Output != nil {
		keys += "&out=" + c.pack(link.Output)
	}
	if link.Step > 0 {
		keys += "&step=" + strconv.Itoa(link.Step)
	}
	site, _, _ = strings.Cut(site, "#")
	address := site + "#" + withChecksum(keys) + strconv.Itoa(currentVersion)
	if len(address) > BrowserLimit {
		return "", ErrTooLong
	}
	return address, nil
}

func (c Codec) packSheet(own sheet.Sheet) string {
	parts := map[string]string{}
	for _, part := range own {
		parts[part.Name] = part.Text
	}
	text, _ := json.Marshal(parts) // strings can't fail
	return c.pack(text)
}

// withChecksum returns the whole fragment but for the digits of its version.
func withChecksum(keys string) string {
	return fmt.Sprintf("%s%s%08x&v=", keys, sumKey, crc32.ChecksumIEEE([]byte(keys)))
}
