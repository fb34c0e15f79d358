package searcher

import (
	"strings"
	"unicode/utf8"

	"upsolve/app/internal/protocol"
	"upsolve/app/internal/protocol/searching"
	"upsolve/app/internal/state/running"
	"upsolve/internal/ints"
	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/why/telling"
)

// Page is Sandboxes with which a finding can be inquired into.
type Page interface {
	Rebuilder
	// Keep leaves a finding with the page, in place of the last.
	Keep(finding Finding) error
	// Parse is a grammar.Parser.
	Parse(id language.ID, code string) (string, error)
}

// Finding is as in web/judge/messages.d.ts.
type Finding struct {
	Handles       []int
	Packed, About []byte
}

// packedFinding takes a finding from the judging's searcher, which ends with it, to the one that the panel starts.
type packedFinding struct {
	Job     searching.Job
	Failure *judge.Failure
}

// about is as in web/why/messages.d.ts.
type about struct {
	Code     string                  `json:"code"`
	Words    map[string]telling.Said `json:"words"`
	Obstacle telling.Said            `json:"obstacle,omitempty"`
}

// codeOf returns the solution as the editor has it.
func codeOf(job searching.Job) string {
	return strings.TrimPrefix(string(ints.UnixLines(job.Source)), "\uFEFF")
}

// leaveWithPage comes before the page hears of the failure, so that the panel finds it there.
func (s *session) leaveWithPage(f *judge.Failure) {
	page, isPage := s.queue.sandboxes.(Page)
	if !isPage || f == nil || !f.Verdict.IsFailure() {
		return
	}
	shown := about{Code: codeOf(s.job), Words: telling.PanelWords()}
	if len(s.job.Source) > running.CodeBytes-utf8.UTFMax { // the job may have only its beginning
		shown.Obstacle = telling.InBoth(telling.TooLong)
	}
	finding := Finding{Packed: protocol.Marshal(packedFinding{s.job, f}), About: mustMarshal(shown)}
	for _, program := range s.job.Programs { // the solution is prepared first
		finding.Handles = append(finding.Handles, program.Handle)
	}
	_ = page.Keep(finding) // the verdict stands without a panel
}
