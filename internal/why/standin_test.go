package why

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"upsolve/internal/judge"
	"upsolve/internal/problem"
	"upsolve/internal/search"
	"upsolve/internal/why/mutant"
	"upsolve/solver"
)

func TestMain(m *testing.M) {
	mostProbes, smallRuns = 200, 600
	m.Run()
}

// A stand-in's code has a name and a value on each line. A Go function gives it its meaning.
type meaning func(code *lines, numbers []int) judge.Result

type lines struct {
	text []string
	ran  []int
}

// get runs a line.
func (l *lines) get(name string) string {
	at := slices.IndexFunc(l.text, func(line string) bool { return strings.HasPrefix(line, name+" ") })
	l.ran = append(l.ran, at+1)
	return strings.TrimPrefix(l.text[at], name+" ")
}

func (l *lines) number(name string) int {
	number, _ := strconv.Atoi(l.get(name))
	return number
}

func printed(answer any) judge.Result {
	return judge.Result{Output: fmt.Appendln(nil, answer), Time: time.Millisecond}
}

func (m meaning) run(code string, input []byte) (judge.Result, []int) {
	var numbers []int
	for word := range strings.FieldsSeq(string(input)) {
		number, _ := strconv.Atoi(word)
		numbers = append(numbers, number)
	}
	l := &lines{text: strings.Split(code, "\n")}
	result := m(l, numbers)
	slices.Sort(l.ran)
	return result, slices.Compact(l.ran)
}

func (m meaning) runner(code string) judge.Runner {
	return func(call judge.Call) (judge.Result, error) {
		result, _ := m.run(code, call.Input)
		return result, nil
	}
}

// story is a wrong program, and the lines that may take the place of its own, the most natural first.
type story struct {
	format      string
	meaning     meaning
	code, right string
	edits       []string
	samples     []problem.Test

	leftOut  int
	oneSided map[string][]int // by the code

	clock  time.Time
	onRun  func(trials int)
	judged []string // the variants that were built for a judging
}

type standInSet struct {
	*story
	code  string
	edits []mutant.Edit
}

func (s *story) mutate(_ context.Context, p mutant.Program) (mutant.Set, error) {
	set := &standInSet{story: s, code: p.Code}
	for i, edit := range s.edits {
		name, _, _ := strings.Cut(edit, " ")
		start := strings.Index("\n"+p.Code, "\n"+name+" ")
		change := mutant.Change{Start: start, End: start + strings.Index(p.Code[start:], "\n"), Text: edit}
		set.edits = append(set.edits, mutant.Edit{
			Line: 1 + strings.Count(p.Code[:start], "\n"), Changes: []mutant.Change{change}, Oddness: min(10*i, 100),
		})
	}
	return set, nil
}

func (s *standInSet) Edits() []mutant.Edit { return s.edits }

func (s *standInSet) LeftOut() int { return s.leftOut }

func (s *standInSet) OneSided(context.Context, [][]byte) ([]int, error) {
	return slices.Clone(s.oneSided[s.code]), nil
}

func (s *standInSet) Cover(_ context.Context, inputs [][]byte) (covers [][]int, _ error) {
	for _, input := range inputs {
		_, ran := s.meaning.run(s.code, input)
		covers = append(covers, ran)
	}
	return covers, nil
}

func (s *standInSet) Run(_ context.Context, trials []mutant.Trial) (outcomes []mutant.Outcome, _ error) {
	if s.onRun != nil {
		s.onRun(len(trials))
	}
	for _, trial := range trials {
		code := s.code
		if trial.Edit != mutant.Unedited {
			code = s.edits[trial.Edit].Apply(code)
		}
		result, _ := s.meaning.run(code, trial.Input)
		outcomes = append(outcomes, mutant.Outcome{
			Output: result.Output, HasFailed: result.Verdict != "", WasStopped: result.Verdict == judge.TimeOut,
		})
	}
	return outcomes, nil
}

// options judges the program, which must fail. The clock stands still, unless the test moves it.
func (s *story) options(t *testing.T) Options {
	t.Helper()
	var parts problem.Parts
	parts.FormatFile.Content, parts.Time, parts.Memory, parts.Tests = []byte(s.format), time.Second, 256<<20, s.samples
	p, err := problem.New(parts, nil)
	if err != nil {
		t.Fatal(err)
	}
	p.Reference.Run = s.meaning.runner(s.right)
	options := search.Defaults()
	options.Runs, options.Workers, options.Now = 3000, 2, func() time.Time { return s.clock }
	report, err := search.Run(p, s.meaning.runner(s.code), options)
	if err != nil || report.Failure == nil {
		t.Fatalf("the judging gave %s, %v", report.Verdict(), err)
	}
	return Options{
		Problem: p, Failure: report.Failure, Code: s.code, Search: options, Mutate: s.mutate,
		Program: judge.Built{Run: s.meaning.runner(s.code)},
		Build: func(variant judge.Variant) (judge.Built, error) {
			s.judged = append(s.judged, variant.Code)
			return judge.Built{Run: s.meaning.runner(variant.Code)}, nil
		},
	}
}

func inquire(t *testing.T, options Options) (judge.Why, judge.Fix) {
	t.Helper()
	q := New(options)
	why, err := q.Suspects(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	fix, err := q.Repair(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return why, fix
}

func (s *story) inquire(t *testing.T) (judge.Why, judge.Fix) {
	t.Helper()
	return inquire(t, s.options(t))
}

const arrayFormat = "n\na[n]\n1 <= n <= 5000\n1 <= a <= 1000"

// counting counts the values that are above a bound, among some of them. It may give up on long arrays.
func counting(code *lines, numbers []int) judge.Result {
	values, count := numbers[1:], code.number("start")
	beyond := map[string]judge.Result{"slow": {Verdict: judge.TimeOut}, "wrong": printed(-1)}[code.get("beyond")]
	if len(values) > code.number("longest") {
		return beyond
	}
	for _, value := range values[min(code.number("skip"), len(values)):] {
		if value > code.number("above") {
			count++
		}
	}
	return printed(count)
}

const rightCounting = "start 0\nlongest 5000\nbeyond wrong\nskip 0\nabove 3\n"

// countingWith has some pieces of the code replaced.
func countingWith(oldAndNew ...string) *story {
	code := strings.NewReplacer(oldAndNew...).Replace(rightCounting)
	return &story{format: arrayFormat, meaning: counting, right: rightCounting, code: code}
}

func linesOf(why judge.Why) (numbers []int) {
	for _, suspect := range why.Suspects {
		numbers = append(numbers, suspect.Line)
	}
	return numbers
}

func wantRepair(t *testing.T, fix judge.Fix, code string) {
	t.Helper()
	if fix.Repair == nil || fix.Repair.Code != code {
		t.Fatalf("got %+v, %+v; want the code %q", fix, fix.Repair, code)
	}
}

func wantNoRepair(t *testing.T, fix judge.Fix, cause judge.NoRepair) {
	t.Helper()
	if fix.Repair != nil || fix.NoRepair != cause {
		t.Fatalf("got %+v, %+v; want %s", fix, fix.Repair, cause)
	}
}

func failureOf(t *testing.T, p *problem.Problem, program judge.Runner) *judge.Failure {
	t.Helper()
	report, err := search.Run(p, program, search.Defaults())
	if err != nil || report.Failure == nil {
		t.Fatalf("the judging gave %s, %v", report.Verdict(), err)
	}
	return report.Failure
}

// answerOf is for a built-in problem.
func answerOf(p *problem.Problem, numbers []int) []byte {
	run := new(solver.Run)
	_ = run.Read(p.Solver, []byte(strings.Trim(fmt.Sprint(numbers), "[]")))
	run.Solve(p.Solver.Methods[0])
	run.Write()
	return run.Output
}
