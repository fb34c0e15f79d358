package main

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/toolchain"
)

// mark is a file's row.
type mark struct {
	file      string
	verdict   judge.Verdict // empty if it wasn't judged
	isOther   bool          // than a program
	isTrouble bool          // the problem or the machine is at fault
	reason    string
	points    string
	time      time.Duration
	memory    int64
	input     []byte
	link      string
}

func (m *mark) verdictName() string {
	switch {
	case m.isOther:
		return lang.Say("not a program")
	case m.verdict == "":
		return lang.Say("no verdict")
	default:
		return lang.Verdict(m.verdict)
	}
}

// isUnjudged reports whether it is a program that couldn't be run or checked here.
func (m *mark) isUnjudged() bool {
	return !m.isOther && (m.verdict == "" || m.verdict == judge.RuntimeLimit || m.verdict == judge.Unchecked)
}

func isSameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}

func (c *gradeCall) isProblemsFolder(path string) bool {
	return c.problem.dir != nil && isSameFile(path, c.problem.dir.Path)
}

// submissionsIn lists the files below a folder, but for what tools leave there, the problem itself and the table.
func (c *gradeCall) submissionsIn(dir string) (names []string, err error) {
	root, err := filepath.EvalSymlinks(dir)
	if err != nil {
		return nil, err
	}
	if info, err := os.Stat(root); err != nil || !info.IsDir() {
		return nil, errors.New(lang.Say("{0} is not a folder; for one file, use upsolve judge", dir))
	}
	if c.isProblemsFolder(root) {
		return nil, errors.New(lang.Say("{0} is the problem itself; name the folder of the solutions", dir))
	}
	err = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if path == root {
			return err
		}
		isSkipped := strings.HasPrefix(entry.Name(), ".") || entry.Name() == "__pycache__" || entry.Name() == "__MACOSX" ||
			c.isTable(path) || c.isProblemsFolder(path)
		switch name, _ := filepath.Rel(root, path); {
		case isSkipped && entry.IsDir():
			return fs.SkipDir
		case !isSkipped && (!entry.IsDir() || err != nil): // a folder that can't be read gets a row too
			names = append(names, name)
		}
		return nil
	})
	if err == nil && len(names) == 0 {
		err = errors.New(lang.Say("{0} has no files", dir))
	}
	return names, err
}

// markOf never fails: whatever goes wrong with a file is its row.
func (c *gradeCall) markOf(ctx context.Context, path string, all []string) *mark {
	m := &mark{points: "?"}
	info, err := os.Stat(path)
	if err == nil && !info.IsDir() && (!info.Mode().IsRegular() || language.OfFile(path) == nil) {
		m.isOther, m.points, m.reason = true, "", toolchain.ErrUnknownLanguage.Error()
		return m
	}
	if err == nil && !info.IsDir() && hasNoMainProgram(path) {
		m.isOther, m.points, m.reason = true, "", lang.Say("it has no main program")
		return m
	}
	s, err := c.buildFile(ctx, []string{path})
	if err != nil {
		roomErr := needScratchRoom()
		m.reason, m.isTrouble = cmp.Or(roomErr, err).Error(), roomErr != nil || isOfScratch(err, path)
		return m
	}
	defer s.Close()
	// No budget, and no constants from the file, so that all get the same tests.
	report, err := s.judge(c.problem, c.options)
	if err != nil {
		m.reason, m.isTrouble = err.Error(), true
		return m
	}
	if isOnlyHelper(path, &report, all) {
		m.isOther, m.points, m.reason = true, "", lang.Say("it is only a helper, which another file imports")
		return m
	}
	c.fill(m, &report, newJudgeView(s, c.judgeCall))
	remarks, err := s.remarks(&report)
	m.reason, m.isTrouble = strings.TrimSpace(m.reason+" "+strings.Join(remarks, " ")), m.isTrouble || err != nil
	return m
}

// isOfScratch reports whether a build failed on a scratch file. That is the machine's fault, unlike a source
// that can't be read or a missing compiler, which leave only one file without a verdict.
func isOfScratch(err error, source string) bool {
	failure, hasPath := errors.AsType[*fs.PathError](err)
	return hasPath && failure.Path != source || strings.Contains(err.Error(), "No space left")
}

func (c *gradeCall) fill(m *mark, report *judge.Report, view *judgeView) {
	m.verdict, m.points, m.time, m.memory = report.Verdict(), pointsOf(report), report.PeakTime, report.PeakMemory
	m.isTrouble = m.verdict == judge.BrokenProblem || m.verdict == judge.TooBusy
	switch f := cmp.Or(report.Failure, report.Undecided); {
	case report.Broken != nil:
		m.reason = lang.Breakage(report.Broken)
	case f != nil:
		m.reason, m.input = view.finding(f), f.Input
		if f.Input != nil && c.link != nil {
			m.link = c.site.toFailure(*c.link, f)
		}
	}
}

// pointsOf gives a problem without subtasks 100 or nothing.
func pointsOf(report *judge.Report) string {
	earned, possible := report.Score()
	switch {
	case report.Verdict().IsUndecided() || report.UndecidedPoints() > 0:
		return "?"
	case possible == 0 && report.Verdict() == judge.Passed:
		return "100"
	default:
		return strconv.Itoa(earned)
	}
}
