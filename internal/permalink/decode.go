package permalink

import (
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"strings"

	"upsolve/internal/language"
	"upsolve/internal/sheet"
	"upsolve/solver"
)

// IsHomework reports at once whether a fragment is of homework. Decoding all of it takes time.
func IsHomework(fragment string) bool {
	return strings.Contains(fragment, "&hw=1&") && strings.Contains(fragment, sumKey)
}

// Decode reads a fragment, without its "#".
func (c Codec) Decode(fragment string) (Link, *Fault) {
	version, fault := versionOf(fragment)
	if fault != nil {
		return Link{}, fault
	}
	keys := []string{"p", "in", "gen", "out", "step", "v"}
	if version == currentVersion {
		fragment, _, _ = strings.Cut(fragment, sumKey)
		keys = append(keys, "own", "code", "lang", "hw")
	}
	fields, fault := split(fragment, keys...)
	if fault != nil {
		return Link{}, fault
	}
	link := Link{Problem: FindProblem(fields["p"]), IsHomework: fields["hw"] == "1", Language: fields["lang"]}
	if link.Problem == nil || link.Problem == sheet.Problem && version == firstVersion {
		return Link{}, &Fault{UnknownProblem, fields["p"]}
	}
	if link.Code, fault = c.readCode(fields); fault != nil {
		return Link{}, fault
	}
	if link.Problem == sheet.Problem && version == currentVersion {
		if link.Sheet, fault = c.readSheet(fields); fault != nil {
			return Link{}, fault
		}
	}
	if link.Recipe, fault = readRecipe(link.Problem, fields); fault != nil {
		return Link{}, fault
	}
	if link.Step, fault = readStep(fields); fault != nil {
		return Link{}, fault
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

// versionOf is 0 for a fragment that only names a problem. The version is read first, because a newer one may have
// other rules for all the rest.
func versionOf(fragment string) (int, *Fault) {
	fields, _ := split(fragment, "p", "v")
	if fragment == "p="+fields["p"] {
		return 0, nil
	}
	digits := fields["v"][:len(fields["v"])-len(strings.TrimLeft(fields["v"], "0123456789"))]
	version, _ := strconv.Atoi(digits)
	keys, _, _ := strings.Cut(fragment, sumKey)
	checksumHolds := strings.HasPrefix(fragment, withChecksum(keys))
	switch {
	case version > currentVersion:
		return 0, &Fault{NewerVersion, digits}
	case version < firstVersion:
		return 0, &Fault{Kind: Cut}
	case checksumHolds != (version == currentVersion): // with a checksum, "v=1" is a damaged "v=2"
		return 0, &Fault{Kind: BadSum}
	default:
		return version, nil
	}
}

func (c Codec) readCode(fields map[string]string) ([]byte, *Fault) {
	code, fault := c.unpackField(fields, "code")
	if code == nil {
		return nil, fault
	}
	return code, checkLanguage(fields["lang"])
}

func (c Codec) readSheet(fields map[string]string) (sheet.Sheet, *Fault) {
	text, fault := c.unpackField(fields, "own")
	if fault != nil {
		return nil, fault
	}
	var parts map[string]string
	if err := json.Unmarshal(text, &parts); err != nil {
		return nil, &Fault{Damaged, "own"}
	}
	lineEnds := strings.NewReplacer("\r\n", "\n", "\r", "\n")
	own := sheet.Of(func(name string) string { return lineEnds.Replace(parts[name]) }, sheet.MaxSamples)
	if own.HasLongCode() {
		return nil, &Fault{Kind: LongCode}
	}
	for _, role := range sheet.Programs {
		if fault := checkLanguage(own.Get(role.Language())); own.HasCode(role) && fault != nil {
			return nil, fault
		}
	}
	return append(sheet.Sheet{}, own...), nil // nil would mean that the link has no problem
}

func checkLanguage(id string) *Fault {
	if language.FindInPage(language.ID(id)) == nil {
		return &Fault{UnknownLanguage, id}
	}
	return nil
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

func readStep(fields map[string]string) (int, *Fault) {
	text, given := fields["step"]
	if !given {
		return 0, nil
	}
	step, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return 0, &Fault{BadStep, text}
	}
	return int(min(step, math.MaxInt32)), nil
}
