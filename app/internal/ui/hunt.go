package ui

import (
	"math"
	"path"
	"strings"
	"time"

	"upsolve/app/internal/browser"
	"upsolve/app/internal/drafts"
	"upsolve/app/internal/protocol"
	"upsolve/internal/ints"
	"upsolve/internal/judge"
	"upsolve/internal/wording"
)

// language is one that the browser can run.
type language struct {
	id, name string
	slowdown int    // how many times the judge's time limit it gets
	command  string // runs a solution on the user's own machine
}

var languages = []language{
	{id: "cpp", name: "C++", slowdown: 3, command: "./solution"},
	{id: "python", name: "Python", slowdown: 4, command: "python3 solution.py"},
}

// hunt is the search for a bug in the user's code.
type hunt struct {
	language          language
	missingBytes      int  // of the language's runtime
	dependsOnWordSize bool // the prepared code may need a 64-bit long or size_t
	program           browser.Program
	engine            browser.Worker
	findings
}

// findings is what the latest press of a button has brought.
type findings struct {
	isBusy      bool
	status      message
	done, total int

	refusal *judge.Result // why the code didn't get to run
	tests   []judge.TestResult
	report  *judge.Report
	once    *singleRun
}

type singleRun struct {
	judge.Result
	output browser.Text
}

func (s *session) openCode() {
	s.hunt.program.Failed = s.huntBroke
	s.code.open("")
	s.setCodeLanguage(browser.Preference("code-language/" + s.problem.ID))
}

func (s *session) setCodeLanguage(id string) {
	s.stopHunt()
	s.hunt.findings, s.hunt.language = findings{}, languages[0]
	for _, candidate := range languages {
		if candidate.id == id {
			s.hunt.language = candidate
			browser.SetPreference("code-language/"+s.problem.ID, id)
		}
	}
	if s.tab == tabJudge {
		s.askDownloadSize()
	}
}

func (s *session) guessLanguage(fileName string) {
	switch strings.ToLower(path.Ext(fileName)) {
	case ".py":
		s.setCodeLanguage("python")
	case ".cpp", ".cc", ".cxx":
		s.setCodeLanguage("cpp")
	}
}

func (s *session) askDownloadSize() {
	if asked := s.hunt.language; browser.HasRuntimes() {
		browser.MissingBytes(asked.id, func(bytes int) {
			if asked == s.hunt.language {
				s.hunt.missingBytes = bytes
			}
		})
	}
}

func (s *session) browserTimeLimit() time.Duration {
	return s.problem.TimeLimit * time.Duration(s.hunt.language.slowdown)
}

func (s *session) stopHunt() {
	if h := &s.hunt; h.isBusy {
		h.program.Stop()
		h.engine.Stop()
		h.isBusy, h.status = false, func() string { return s.Say("Stopped.", "Остановлено.") }
	}
}

func (s *session) huntBroke(reason string) {
	s.stopHunt()
	s.hunt.status = func() string {
		return s.Say("The runtime failed to load, or stopped; this is not your code's fault. Check the connection and try again. {0}",
			"Среда выполнения не загрузилась или остановилась; ваш код тут ни при чём. Проверьте соединение и повторите. {0}", reason)
	}
}

// prepare gets the code ready to run, and then calls ready.
func (s *session) prepare(ready func()) {
	h := &s.hunt
	s.stopHunt()
	if h.findings = (findings{}); s.code.text.Len() == 0 {
		h.status = func() string {
			return s.Say("Paste or open your solution first.", "Сначала вставьте или откройте своё решение.")
		}
		return
	}
	progress := func(stage string, done, total int) {
		h.done, h.total, h.status = done, total, func() string { return s.stageName(stage, done, total) }
	}
	h.isBusy = true
	progress("start", 0, 0)
	h.program.Prepare(h.language.id, s.code.text, progress, func(result judge.Result) {
		s.askDownloadSize()
		if result.Verdict != "" {
			h.findings = findings{refusal: &result}
			return
		}
		h.dependsOnWordSize = result.Limit == judge.WordSize
		progress("run", 0, 0)
		ready()
	})
}

func (s *session) stageName(stage string, done, total int) string {
	switch stage {
	case "download":
		return s.Say("Downloading: {0} of {1}…", "Загрузка: {0} из {1}…", s.Size(done), s.Size(total))
	case "first-compile":
		return s.Say("Compiling; the first time takes longer…", "Компиляция; в первый раз она дольше…")
	case "compile":
		return s.Say("Compiling…", "Компиляция…")
	case "run":
		return s.Say("Running…", "Выполнение…")
	default:
		return s.Say("Starting…", "Запуск…")
	}
}

func (s *session) runOnce() {
	s.prepare(func() {
		input := s.input.text
		s.hunt.program.Run(input, s.browserTimeLimit(), func(result judge.Result, output browser.Text) {
			if s.hunt.findings = (findings{}); input.Equal(s.input.text) {
				s.hunt.once = &singleRun{result, output}
			}
		})
	})
}

func (s *session) findBug() {
	s.prepare(func() { s.relay(protocol.Request{Op: protocol.Judge, Problem: s.problem.ID}, browser.Text{}) })
}

// relay carries inputs from the engine's worker to the program, and results back.
func (s *session) relay(request protocol.Request, output browser.Text) {
	h := &s.hunt
	h.engine.Ask("judge", request, output, func(reply protocol.Reply, input browser.Text) {
		for _, progress := range reply.Progress {
			if progress.Stage == judge.FixedTests {
				h.tests = append(h.tests, progress.Test)
			}
			h.done, h.total, h.status = progress.Done, progress.Total, func() string { return wording.Sentence(s.Progress(progress)) }
		}
		if reply.Report != nil {
			h.engine.Stop()
			h.findings = findings{tests: h.tests, report: reply.Report}
			return
		}
		h.program.Run(input, s.browserTimeLimit(), func(result judge.Result, output browser.Text) {
			s.relay(protocol.Request{Op: protocol.Judged, Result: result}, output)
		})
	})
}

// loadFailure puts a failing input and the program's output where Check and Explain see them.
func (s *session) loadFailure(f *judge.Failure) {
	recipe := ""
	if f.Recipe != nil && !f.IsShrunk {
		recipe = f.Recipe.String()
	}
	s.input.put(drafts.Found, browser.NewText(f.Input), recipe)
	s.output.put(drafts.Found, browser.NewText(ints.UnixLines(f.Output)), "")
	s.inputChanged()
	// The last step is where the output and the answer part.
	s.explanation.wanted = math.MaxInt32
	s.showTab(tabExplain)
	browser.Element("input").Call("focus")
}

func (s *session) checkSingleRun() {
	s.output.replace(drafts.Found, s.hunt.once.output)
	s.showTab(tabCheck)
	browser.Element("tab-check").Call("focus")
}
