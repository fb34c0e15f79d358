package oracle

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"upsolve/internal/format/generate"
	"upsolve/internal/judge"
	"upsolve/internal/pattern"
	"upsolve/internal/problem"
)

// A denial is a line by which an output says that there is no answer, such as -1 or NO. It holds nothing to check, so
// many checkers take its word, or look it up in the jury's answer. One that knows better refuses it on some input.

const (
	caseLabel = `(?i)^case #?\d+: *`
	// Any other line without digits may be a denial too, such as "Poor Alex"; or a string that was asked for.
	usualDenial = `(?i)^(-1( -1)*|0( 0)*|(no|not|none|impossible|fail)\b.*|[^\pL\d]{1,3})$`
	// So many of those others are asked about.
	mostOddDenials = 12
)

// denials says of each that was asked about whether the checker accepts it on every input.
type denials struct {
	mutex    sync.Mutex
	isBlind  map[denial]bool
	oddCount int
}

type denial struct {
	label string // as for the first case, or ""
	text  string
}

// repeated is an output that has the denial for each of so many cases.
func (d denial) repeated(cases int) (output []byte) {
	for number := 1; number <= cases && d.text != ""; number++ {
		output = append(output, strings.Replace(d.label, "1", strconv.Itoa(number), 1)+d.text+"\n"...)
	}
	return output
}

// denialsIn counts the lines that may be such.
func denialsIn(output []byte) map[denial]int {
	const longest = 60
	counts := map[denial]int{}
	for line := range bytes.Lines(output) {
		if len(line) > longest || hasNumbers(line[bytes.LastIndexByte(line, ':')+1:]) {
			continue
		}
		d := denial{text: strings.Join(strings.Fields(string(line)), " ")}
		if strings.Contains(d.text, ":") {
			label := pattern.Compiled(caseLabel).FindString(d.text)
			d = denial{pattern.Compiled(`\d+`).ReplaceAllString(label, "1"), d.text[len(label):]}
		}
		if d.text != "" && !hasNumbers([]byte(d.text)) {
			counts[d]++
		}
	}
	return counts
}

// hasNumbers doesn't count 0 and -1.
func hasNumbers(text []byte) bool {
	for i, c := range text {
		if c > '1' && c <= '9' || c == '1' && (i == 0 || text[i-1] != '-') {
			return true
		}
	}
	return false
}

// doubtOfDenial looks for one that the checker would accept anywhere. The output may have as many as the answer has,
// which may be nil.
func (a *checkerAlone) doubtOfDenial(in *problem.Input, output, answer []byte) (judge.Doubt, error) {
	given := denialsIn(bytes.ToLower(answer))
	var found []denial
	for d, count := range denialsIn(output) {
		if count > given[denial{strings.ToLower(d.label), strings.ToLower(d.text)}] {
			found = append(found, d)
		}
	}
	slices.SortFunc(found, func(x, y denial) int { return strings.Compare(x.text, y.text) })
	for _, d := range found {
		isBlind, err := a.isBlindTo(d, in)
		if err != nil {
			return judge.Doubt{}, err
		}
		if isBlind {
			return judge.Doubt{Kind: judge.UnverifiedDenial, Verdict: judge.WrongAnswer, Denial: d.text}, nil
		}
	}
	return judge.Doubt{}, nil
}

// needSomeOutput returns a breakage if the checker accepts an empty output on every input. It then checks only what is
// there, as a loop over the output's lines does, and would accept one that stops halfway.
func (a *checkerAlone) needSomeOutput(in *problem.Input) error {
	isBlind, err := a.isBlindTo(denial{}, in)
	if isBlind {
		return &judge.Breakage{Kind: judge.CheckerAcceptsRubbish, Input: in.Text}
	}
	return err
}

func (a *checkerAlone) isBlindTo(d denial, in *problem.Input) (bool, error) {
	known := &a.denials
	known.mutex.Lock()
	defer known.mutex.Unlock()
	if isBlind, isKnown := known.isBlind[d]; isKnown {
		return isBlind, nil
	}
	if d.text != "" && !pattern.Matches(usualDenial, d.text) {
		if known.oddCount == mostOddDenials {
			return false, nil
		}
		known.oddCount++
	}
	isBlind, err := a.acceptsEverywhere(d, in)
	if known.isBlind == nil {
		known.isBlind = map[denial]bool{}
	}
	if err == nil {
		known.isBlind[d] = isBlind
	}
	return isBlind, err
}

// acceptsEverywhere tries the samples and some small inputs. If it can make none, it has only the given one.
func (a *checkerAlone) acceptsEverywhere(d denial, given *problem.Input) (bool, error) {
	const randomInputs = 40
	p, samples := a.Problem, samplesOf(a.Problem)
	m, err := a.mannersAfterTrial(given, d.repeated(1))
	for i := 0; i < len(samples)+randomInputs && err == nil; i++ {
		var in *problem.Input
		if i < len(samples) {
			in, _ = p.Load(samples[i]) // the search reports an input that can't be had
		} else {
			in = smallInput(p, i)
		}
		var isAccepted bool
		isAccepted, err = a.accepts(m, d, cmp.Or(in, given))
		if !isAccepted {
			return false, err
		}
	}
	return err == nil, err
}

// smallInput returns nil if there is none for that seed.
func smallInput(p *problem.Problem, seed int) *problem.Input {
	const lengths, mostValues = 9, 200
	length := 1 + seed%lengths
	if p.Format == nil || p.HasGenerator() && seed%2 == 0 {
		shapes := p.Shapes()
		in, _ := shapes[len(shapes)-1].Make(length, uint32(seed))
		return in
	}
	size := generate.FullSize
	size.Length, size.Values, size.Reach = length, mostValues, generate.Anywhere
	size.Largest = []uint64{3, 9, 30}[seed/lengths%3]
	parsed, err := generate.New(p.Format, uint64(seed), generate.Hints{}).Random(size)
	if err != nil {
		return nil
	}
	return p.InputOf(parsed)
}

// accepts gives the denial once, and once for each row of a list, as those may be cases or queries.
// A checker that takes long is at least looking for an answer.
func (a *checkerAlone) accepts(m manners, d denial, in *problem.Input) (bool, error) {
	effort := Effort{Time: a.Problem.HelperTimeLimit(), MayBeWarm: true}
	for _, cases := range possibleCases(a.Problem, in) {
		r, err := a.ask(m, in.Text, d.repeated(cases), nil, effort)
		if err != nil {
			return false, err
		}
		if r.Verdict == judge.Passed && !isRefusal(r) || r.run.Verdict == judge.TooBusy {
			return true, nil
		}
	}
	return false, nil
}

func possibleCases(p *problem.Problem, in *problem.Input) []int {
	const most = 100_000
	counts := []int{1}
	if parsed := p.Parse(in); parsed != nil {
		for _, l := range p.Format.Top().Lists {
			if rows := *parsed.Root.Inner(0, l); rows != nil {
				counts = append(counts, rows.Rows)
			}
		}
	} else if first, err := strconv.Atoi(pattern.Find(`^\s*(\d+)`, string(in.Text))); err == nil && first <= most {
		counts = append(counts, max(first, 0))
	}
	slices.Sort(counts)
	return slices.Compact(counts)
}
