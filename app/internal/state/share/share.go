// Package share makes a link to what the page shows.
package share

import (
	"upsolve/app/internal/state/field"
	"upsolve/app/internal/state/port"
	"upsolve/app/internal/text"
	"upsolve/app/internal/ticket"
	"upsolve/internal/permalink"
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
	Site       func() string // the page's address, without query and fragment
	Step       func() int    // of the explanation
}

// Machine holds the link until the page differs from it.
type Machine struct {
	Link

	ports    Ports
	problem  *solver.Problem
	requests ticket.Desk
}

// Link is a link, and what it carries.
type Link struct {
	Status      Status
	Address     string
	Step        int
	HasOutput   bool
	LacksOutput bool // the output was too long for it
	// IsShortWithoutOutput says that only the output takes the link past permalink.ChatLimit.
	IsShortWithoutOutput bool
}

// New returns a machine without a link.
func New(ports Ports) *Machine { return &Machine{ports: ports} }

// Open turns to another problem.
func (m *Machine) Open(p *solver.Problem) {
	m.problem = p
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
func (m *Machine) Share() { m.share(m.ports.Fields.Output.Text()) }

// ShareWithoutOutput is Share for the input alone.
func (m *Machine) ShareWithoutOutput() { m.share(text.Text{}) }

func (m *Machine) share(output text.Text) {
	content := permalink.Link{Problem: m.problem, Step: m.ports.Step()}
	input := m.ports.Fields.Input.Draft()
	if recipe, isGenerated := solver.ParseRecipe(input.Recipe); isGenerated {
		content.Recipe = &recipe
	} else {
		content.Input = input.Text.Bytes()
	}
	if output.Len() > 0 {
		content.Output = output.Bytes()
	}

	m.Link = Link{Status: Making}
	request, site := m.requests.Take(), m.ports.Site()
	codec := permalink.Codec{Pause: m.ports.Background.Pause}
	var link Link
	m.ports.Background.Run(func() { link = encode(codec, site, content) }, request.Guard(func() {
		m.Link = link
		if link.Status == TooLong {
			return
		}
		m.ports.Exporter.Copy(text.Of(link.Address), ticket.Guard(request, m.copied))
	}))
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
func (m *Machine) DownloadInput() { m.ports.Fields.Input.Download() }

// DownloadOutput offers the output that the link lacks.
func (m *Machine) DownloadOutput() { m.ports.Fields.Output.Download() }
