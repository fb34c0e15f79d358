//go:build e2e

package e2e

import (
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"upsolve/internal/judge"
	"upsolve/internal/need"
	"upsolve/internal/problem"
	"upsolve/internal/process"
	"upsolve/internal/search"
	"upsolve/internal/source"
	"upsolve/internal/toolchain"
	"upsolve/internal/wording"
	"upsolve/solver"
	"upsolve/solver/catalog"
)

// A program of the corpus names its problem on its first line, and has a comment for each claim:
//
//	run INPUT: VERDICT: WORDS    one run, with "/" for a line end
//	judge: VERDICT: WORDS        the whole search
//
// A comment beside code blames that line. "ok or runtime-limit (WORDS)" lets the page say that it can't tell, if it
// gives that reason.
var (
	claimStart   = regexp.MustCompile(`(//|#) (run \d|judge\b)`)
	claimPattern = regexp.MustCompile(
		`^\s*(\S.*?)?(?://|#) (?:run (.*?)|judge): ([\w-]+)(?: or runtime-limit \((.+)\))?(?:: (.*))?$`)
)

type claim struct {
	input, verdict, words string
	line                  int
	limit                 string // the reason for which the page may not be able to tell
}

type corpusProgram struct {
	path, code string // the code is without its claims, which a finding would quote
	problem    *solver.Problem
	claims     []claim
}

func corpus(t *testing.T, folder string) (programs []corpusProgram) {
	for _, path := range filesLike(t, "testdata/"+folder+"/*") {
		lines := strings.Split(solution(t, strings.TrimPrefix(path, "testdata/")), "\n")
		program := corpusProgram{path: path, problem: catalog.Find(strings.TrimSuffix(strings.Fields(lines[0])[1], ":"))}
		for i, line := range lines {
			if !claimStart.MatchString(line) {
				continue
			}
			match := claimPattern.FindStringSubmatch(line)
			if match == nil {
				t.Fatalf("%s:%d: the claim can't be read", path, i+1)
			}
			input := strings.ReplaceAll(match[2], " / ", "\n")
			c := claim{input: input, verdict: match[3], limit: match[4], words: match[5]}
			if match[1] != "" {
				c.line = i + 1
			}
			lines[i] = line[:strings.Index(line, match[1])+len(match[1])]
			program.claims = append(program.claims, c)
		}
		if len(program.claims) == 0 {
			t.Fatalf("%s claims nothing", path)
		}
		program.code = strings.Join(lines, "\n")
		programs = append(programs, program)
	}
	return programs
}

func (c claim) check(t *testing.T, verdict string, line int, said string) {
	t.Helper()
	if verdict != c.verdict || line != c.line || !strings.Contains(said, c.words) {
		t.Errorf("%+v: got %s at line %d: %.400q", c, verdict, line, said)
	}
}

// The same claims hold for the machine's g++ and CPython, and in the page.
func TestCorpusNatively(t *testing.T) {
	need.Tool(t, "g++")
	need.Tool(t, "python3")
	parallelAndLong(t)
	for _, program := range corpus(t, "corpus") {
		t.Run(filepath.Base(program.path), func(t *testing.T) {
			p := program.problem
			built, err := toolchain.Build(t.Context(), program.path, toolchain.Options{Limits: process.Limits{Time: p.TimeLimit, Memory: p.MemoryLimit}, WithChecks: true})
			if err != nil {
				t.Fatal(err)
			}
			defer built.Close()
			if refusal := built.Refusal; refusal != nil {
				for _, c := range program.claims {
					c.check(t, string(refusal.Verdict), refusal.Line, string(refusal.Errors))
				}
				return
			}
			narrow, err := built.WithNarrowLong() // as the built-in problems' judge has it
			if err != nil {
				t.Fatal(err)
			}
			if narrow != nil {
				defer narrow.Close()
				built = narrow
			}
			options, fileLines := search.Defaults(), source.FileLines(program.code)
			options.HasChecks, options.Runs = built.HasChecks, 0
			for _, c := range program.claims {
				f := judgedNatively(t, p, built.Run, options, c.input)
				said := string(f.Output) + wording.English.ErrorOutput(&f.Result)
				if f.Verdict.IsFailure() {
					said = wording.English.Finding(p, f, fileLines) + said
				}
				if f.Verdict == judge.UsesFiles {
					f.Line = slices.Min(fileLines)
				}
				c.check(t, string(f.Verdict), f.Line, said)
			}
		})
	}
}

func judgedNatively(t *testing.T, p *solver.Problem, run judge.Runner, options search.Options, input string) *judge.Failure {
	if input != "" {
		f, _, err := search.RunOnce(problem.BuiltIn(p), run, options, []byte(input))
		if err != nil {
			t.Fatal(err)
		}
		return &f
	}
	report, err := search.Run(problem.BuiltIn(p), run, options)
	if err != nil || report.Failure == nil {
		t.Fatalf("%v, %s", err, report.Verdict())
	}
	return report.Failure
}

// corpus-page has faults that GCC's sanitizers may not see.
func TestCorpusInThePage(t *testing.T) {
	parallelAndLong(t)
	page := openSite(t, "")
	for _, program := range append(corpus(t, "corpus"), corpus(t, "corpus-page")...) {
		t.Run(filepath.Base(program.path), func(t *testing.T) {
			tab := tab{t, page.ctx}
			tab.click("problem-" + program.problem.ID)
			tab.shows("statement", program.problem.Manual.Title.EN)
			tab.click("tab-judge")
			tab.fill("code", program.code)
			for _, c := range program.claims {
				button := "judge"
				if c.input != "" {
					button = "run"
					tab.fill("input", c.input)
				}
				tab.pressAndWait(button)
				verdict := tab.eval(`$("findings").dataset.verdict`)
				line, _ := strconv.Atoi(tab.eval(`$("findings").dataset.line`))
				if c.limit != "" && verdict == string(judge.RuntimeLimit) {
					c.verdict, c.words = verdict, c.limit
				}
				c.check(t, verdict, line, tab.eval(`$("findings").innerText`))
			}
		})
	}
}
