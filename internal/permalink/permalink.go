// Package permalink writes and reads the fragment of a link. docs/links.md gives the format.
package permalink

import (
	"errors"
	"math"
	"strconv"
	"strings"

	"upsolve/solver"
	"upsolve/solver/catalog"
)

const version = 1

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
}

// Codec writes and reads links. The zero value is ready.
type Codec struct {
	// Pause, if set, is called between pieces of a long text, so that a page can stay responsive.
	Pause func()
}

// Encode returns the link to the site at the given address, or ErrTooLong.
func (c Codec) Encode(site string, link Link) (string, error) {
	site, _, _ = strings.Cut(site, "#")
	address := site + "#p=" + link.Problem.ID
	if link.Recipe != nil {
		address += "&gen=" + link.Recipe.String()
	} else if link.Input != nil {
		address += "&in=" + c.pack(link.Input)
	}
	if link.Output != nil {
		address += "&out=" + c.pack(link.Output)
	}
	if link.Step > 0 {
		address += "&step=" + strconv.Itoa(link.Step)
	}
	address += "&v=" + strconv.Itoa(version)
	if len(address) > BrowserLimit {
		return "", ErrTooLong
	}
	return address, nil
}

// Decode reads a fragment, without its "#".
func (c Codec) Decode(fragment string) (Link, *Fault) {
	fields, fault := split(fragment)
	if fault != nil {
		return Link{}, fault
	}
	link := Link{Problem: catalog.Find(fields["p"])}
	if link.Problem == nil {
		return Link{}, &Fault{UnknownProblem, fields["p"]}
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

// split returns the known fields of a fragment that is whole and of a version that it can read.
func split(fragment string) (map[string]string, *Fault) {
	fields := map[string]string{}
	var repeated *Fault
	for field := range strings.SplitSeq(fragment, "&") {
		switch key, value, _ := strings.Cut(field, "="); key {
		case "p", "in", "gen", "out", "step", "v":
			if _, seen := fields[key]; seen {
				repeated = &Fault{RepeatedKey, key}
			} else {
				fields[key] = value
			}
		}
	}
	if fragment == "p="+fields["p"] {
		return fields, nil
	}
	// The version comes first: a newer one may have other rules for all the rest.
	digits := fields["v"][:len(fields["v"])-len(strings.TrimLeft(fields["v"], "0123456789"))]
	switch number, _ := strconv.Atoi(digits); {
	case number > version:
		return nil, &Fault{NewerVersion, digits}
	case number < 1:
		return nil, &Fault{Kind: Cut}
	}
	return fields, repeated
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
