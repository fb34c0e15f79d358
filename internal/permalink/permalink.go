// Package permalink writes and reads the fragment of a link. docs/links.md gives the format.
package permalink

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"upsolve/internal/sheet"
	"upsolve/solver"
	"upsolve/solver/catalog"
)

// What this version can say is written in it, so that older copies of the site open it.
const plainVersion = 1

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
	site, _, _ = strings.Cut(site, "#")
	if link.Problem == sheet.Problem && link.Sheet == nil {
		link.Sheet = sheet.Sheet{}
	}
	signedKeys := c.encodeSigned(link)
	fragment := "p=" + link.Problem.ID + signedKeys
	if link.Recipe != nil {
		fragment += "&gen=" + link.Recipe.String()
	} else if link.Input != nil {
		fragment += "&in=" + c.pack(link.Input)
	}
	if link.Output != nil {
		fragment += "&out=" + c.pack(link.Output)
	}
	if link.Step > 0 {
		fragment += "&step=" + strconv.Itoa(link.Step)
	}
	address := site + "#" + fragment + "&v=" + strconv.Itoa(plainVersion)
	if signedKeys != "" {
		address = site + "#" + signed(fragment) + strconv.Itoa(signedVersion)
	}
	if len(address) > BrowserLimit {
		return "", ErrTooLong
	}
	return address, nil
}

// Decode reads a fragment, without its "#".
func (c Codec) Decode(fragment string) (Link, *Fault) {
	version, fault := versionOf(fragment)
	if fault != nil {
		return Link{}, fault
	}
	keys := []string{"p", "in", "gen", "out", "step", "v"}
	if version == signedVersion {
		fragment, _ = unsigned(fragment)
		keys = append(keys, "own", "code", "lang", "hw")
	}
	fields, fault := split(fragment, keys...)
	if fault != nil {
		return Link{}, fault
	}
	link := Link{Problem: FindProblem(fields["p"])}
	if link.Problem == nil || link.Problem == sheet.Problem && version == plainVersion {
		return Link{}, &Fault{UnknownProblem, fields["p"]}
	}
	if version == signedVersion {
		if fault = c.decodeSigned(&link, fields); fault != nil {
			return Link{}, fault
		}
	}
	if link.Recipe, fault = readRecipe(link.Problem, fields); fault != nil {
		return Link{}, fault
	}
	if step, given := fields["step"]; given {
		number, err := strconv.ParseUint(step, 10, 64)
		if err != nil {
			return Link{}, &Fault{BadStep, step}
		}
		link.Step = int(min(number, math.MaxInt32))
	}
	if link.Input, fault = c.unpackField(fields, "in"); fault != nil {
		return Link{}, fault
	}
	if link.Output, fault = c.unpackField(fields, "out"); fault != nil {
		return Link{}, fault
	}
	return link, nil
}

// split returns the first value of each of the keys, and a fault if one has two.
func split(fragment string, keys ...string) (fields map[string]string, repeated *Fault) {
	fields = map[string]string{}
	for field := range strings.SplitSeq(fragment, "&") {
		key, value, _ := strings.Cut(field, "=")
		if _, seen := fields[key]; seen {
			repeated = &Fault{RepeatedKey, key}
		} else if slices.Contains(keys, key) {
			fields[key] = value
		}
	}
	return fields, repeated
}

// versionOf is 0 for a fragment that only names a problem. It comes first: a newer one may have other rules for all the rest.
func versionOf(fragment string) (int, *Fault) {
	fields, _ := split(fragment, "p", "v")
	if fragment == "p="+fields["p"] {
		return 0, nil
	}
	digits := fields["v"][:len(fields["v"])-len(strings.TrimLeft(fields["v"], "0123456789"))]
	_, isSigned := unsigned(fragment)
	switch version, _ := strconv.Atoi(digits); {
	case version > signedVersion:
		return 0, &Fault{NewerVersion, digits}
	case version < plainVersion:
		return 0, &Fault{Kind: Cut}
	case isSigned != (version == signedVersion):
		return 0, &Fault{Kind: BadSum}
	default:
		return version, nil
	}
}

func readRecipe(p *solver.Problem, fields map[string]string) (*solver.Recipe, *Fault) {
	text, given := fields["gen"]
	if !given {
		return nil, nil
	}
	if _, alsoInput := fields["in"]; alsoInput {
		return nil, &Fault{Kind: TwoInputs}
	}
	recipe, ok := solver.ParseRecipe(text)
	if !ok || !p.Admits(recipe) {
		return nil, &Fault{BadRecipe, text}
	}
	return &recipe, nil
}
