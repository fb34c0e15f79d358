// Package share makes a link to what the page shows.
package share

import (
	"slices"
	"strings"

	"upsolve/app/internal/state/field"
	"upsolve/app/internal/state/judging"
	"upsolve/app/internal/state/port"
	"upsolve/app/internal/text"
	"upsolve/app/internal/ticket"
	"upsolve/internal/judge"
	"upsolve/internal/permalink"
	"upsolve/internal/sheet"
	"upsolve/solver"
)

// Status is how far the link has come.
type Status int

// The statuses.
const (
	None Status = iota
	Making
	TooLong
	Copied
	NotCopied // the browser blocks the clipboard
)

// Ports is what the machine needs.
type Ports struct {
	Fields     field.Pair
	Background port.Background
	Exporter   port.Exporter
	Site       func() string      // the page's address, without query and fragment
	Step       func() int         // of the explanation
	Sheet      func() sheet.Sheet // of the own problem that is open
	IsHomework func() bool        // the page is showing some

	HidesAnswerTo func(input text.Text) bool
	OutputVerdict func() judge.Verdict
}

// Machine holds the link until the page differs from it.
type Machine struct {
	Link
	WantsHomework bool
	WantsCode     bool // in a finding's link

	content  permalink.Link
	withheld []byte // the output that a homework's link goes without
	ports    Ports
	problem  *solver.Problem
	requests ticket.Issuer

	NeededBy func(sheet.Sheet) string // names a file of the library that a problem needs
}

// Link is a link, and what it carries.
type Link struct {
	Status                                       Status
	Address                                      string
	Step                                         int
	IsOfFinding, HasProblem, HasCode, IsHomework bool
	Needs                                        string // of the library, which no link carries
	IsOfSample                                   bool   // whose answer is in the statement
	HasOutput                                    bool
	LacksOutput                                  bool // the output was too long for it
	WithholdsOutput                              bool // it may be the homework's answer
	// IsShortWithoutOutput says that only the output takes the link past permalink.ChatLimit.
	IsShortWithoutOutput bool
}

// New returns a machine without a link.
func New(ports Ports) *Machine { return &Machine{ports: ports} }

// Open turns to another problem.
func (m *Machine) Open(p *solver.Problem) {
	m.problem, m.WantsCode = p, false
	m.Withdraw()
}

// Withdraw takes the link away.
func (m *Machine) Withdraw() {
	m.requests.Void()
	m.Link = Link{}
}

// CanShare reports whether the page shows the input that it is going to.
func (m *Machine) CanShare() bool { return m.problem != nil && !m.ports.Fields.Input.IsAwaited() }

// Share makes a link and copies it. An output that no link can hold is left out.
func (m *Machine) Share() {
	content := permalink.Link{Problem: m.problem, Step: m.ports.Step()}
	input := m.ports.Fields.Input.Draft()
	if m.problem == sheet.Problem {
		content.Sheet, content.Step = m.ports.Sheet(), 0
	}
	if recipe, isGenerated := solver.ParseRecipe(input.Recipe); isGenerated {
		content.Recipe = &recipe
	} else if input.Text.Len() > 0 || m.problem != sheet.Problem {
		content.Input = input.Text.Bytes()
	}
	if output := m.ports.Fields.Output.Text(); output.Len() > 0 && (!m.WantsHomework || m.ports.IsHomework()) {
		content.Output = output.Bytes()
	}
	if m.WantsHomework || m.ports.IsHomework() {
		content.IsHomework, content.Step = true, 0
	}
	m.share(m.withoutAnswer(content, m.ports.OutputVerdict()), false)
}

// withoutAnswer leaves an output in a homework's link only if it is known to be a wrong answer. Whoever shares
// may be the coach, who has tried the link out.
func (m *Machine) withoutAnswer(content permalink.Link, verdict judge.Verdict) permalink.Link {
	m.withheld = nil
	if content.IsHomework && verdict != judge.WrongAnswer {
		m.withheld, content.Output = content.Output, nil
	}
	return content
}

// ShareWithOutput makes the last link again, for a student who hands in an answer.
func (m *Machine) ShareWithOutput() {
	m.content.Output, m.withheld = m.withheld, nil
	m.share(m.content, m.IsOfFinding)
}

// ShareFinding is Share for a failure, with the problem and the code as they were judged.
func (m *Machine) ShareFinding(findings *judging.Findings) {
	f := findings.Failure
	if f == nil {
		return
	}
	content := permalink.Link{Problem: m.problem, Sheet: findings.Sheet, Input: f.Input}
	content.IsHomework = m.ports.IsHomework() || m.ports.HidesAnswerTo(text.Of(f.Input))
	if !f.IsShrunk {
		content.Recipe = f.Recipe
	}
	if len(f.Output) > 0 && f.Verdict != judge.OutputLimit {
		content.Output = f.Output
	}
	if m.WantsCode {
		content.Code, content.Language = findings.Program.Code.Bytes(), string(findings.Program.Language)
	}
	m.share(m.withoutAnswer(content, f.Verdict), true)
}

// SetWantsCode also takes away a finding's link that says otherwise.
func (m *Machine) SetWantsCode(wantsCode bool) {
	m.WantsCode = wantsCode
	m.WithdrawFinding()
}

// SetWantsHomework also takes away a link that says otherwise.
func (m *Machine) SetWantsHomework(wantsHomework bool) {
	m.WantsHomework = wantsHomework
	m.Withdraw()
}

// WithdrawFinding is Withdraw for a finding's link only.
func (m *Machine) WithdrawFinding() {
	if m.IsOfFinding {
		m.Withdraw()
	}
}

// ShareWithoutOutput makes the last link again, for the input alone.
func (m *Machine) ShareWithoutOutput() {
	m.content.Output = nil
	m.share(m.content, m.IsOfFinding)
}

func (m *Machine) share(content permalink.Link, isOfFinding bool) {
	m.content, m.Link = content, Link{Status: Making, IsOfFinding: isOfFinding}
	request, site := m.requests.Take(), m.ports.Site()
	codec := permalink.Codec{Pause: m.ports.Background.Pause}
	var link Link
	m.ports.Background.Run(func() { link = encode(codec, site, content) }, request.Guard(func() {
		m.Link = link
		m.IsOfFinding, m.HasProblem, m.HasCode = isOfFinding, content.Problem == sheet.Problem, content.Code != nil
		m.IsHomework, m.IsOfSample, m.WithholdsOutput = content.IsHomework, isOfSample(content), m.withheld != nil
		m.Needs = m.NeededBy(content.Sheet)
		if link.Status == TooLong {
			return
		}
		m.ports.Exporter.Copy(text.Of(link.Address), ticket.Guard(request, m.copied))
	}))
}

func isOfSample(link permalink.Link) bool {
	input := strings.TrimSpace(string(link.Input))
	isInput := func(sample string) bool { return strings.TrimSpace(sample) == input }
	return slices.ContainsFunc(link.Problem.Samples, func(s solver.Sample) bool { return isInput(s.Input) }) ||
		slices.ContainsFunc(link.Sheet, func(p sheet.Part) bool { return isInput(p.Text) })
}

func encode(codec permalink.Codec, site string, content permalink.Link) Link {
	inputAlone := content
	inputAlone.Output = nil
	short, err := codec.Encode(site, inputAlone)
	if err != nil {
		return Link{Status: TooLong}
	}
	link := Link{Status: Making, Address: short, Step: content.Step}
	if content.Output == nil {
		return link
	}
	whole, err := codec.Encode(site, content)
	if err != nil {
		link.LacksOutput = true
		return link
	}
	link.Address, link.HasOutput = whole, true
	link.IsShortWithoutOutput = len(whole) > permalink.ChatLimit && len(short) <= permalink.ChatLimit
	return link
}

func (m *Machine) copied(isCopied bool) {
	m.Status = NotCopied
	if isCopied {
		m.Status = Copied
	}
}

// DownloadInput offers the input as a file, in place of a link.
func (m *Machine) DownloadInput() {
	if m.IsOfFinding {
		m.ports.Exporter.Download(text.Of(m.content.Input), m.problem.ID+"-input.txt")
	} else {
		m.ports.Fields.Input.Download()
	}
}

// DownloadOutput offers the output that the link lacks.
func (m *Machine) DownloadOutput() {
	m.ports.Exporter.Download(text.Of(m.content.Output), m.problem.ID+"-output.txt")
}
