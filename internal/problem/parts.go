package problem

import (
	"cmp"

	"upsolve/internal/format"
	"upsolve/internal/format/model"
	"upsolve/internal/ints"
	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/sheet"
)

// Parts is a problem as it is stored.
type Parts struct {
	Settings
	Statement, FormatFile File
	Tests                 []Test

	Reference, Checker, Generator, Interactor Program

	// CheckerNeedsAnswer is set once that has turned out.
	CheckerNeedsAnswer bool

	unfinishedInteractorLine int // of a skeleton that was dropped

	// Format is FormatFile compiled, which New does unless it is set. It stays nil if inputs can only be
	// generated, and not read or shrunk.
	Format *model.Format
}

// Settings is what problem.toml says.
type Settings struct {
	sheet.Limits
	Title string
}

// File is a part that is a text.
type File struct {
	Path    string // as messages name it
	Content []byte // nil if the problem lacks this part
}

// Text returns the content, decoded.
func (f File) Text() string { return string(ints.Decode(f.Content)) }

// Program is a part that runs.
type Program struct {
	File
	Language *language.Language
	Run      judge.Runner // set by New
}

// Runtime makes a program runnable: on this machine, or in the browser. It may put off the build until the first run.
type Runtime func(p *Problem, role sheet.Role) judge.Runner

// Program returns the one that has a role of sheet.Programs.
func (p *Parts) Program(role sheet.Role) *Program {
	switch role {
	case sheet.Checker:
		return &p.Checker
	case sheet.Generator:
		return &p.Generator
	case sheet.Interactor:
		return &p.Interactor
	default:
		return &p.Reference
	}
}

// DropUnfinished leaves out the programs that are still skeletons. They do show what kind of problem it is.
func (p *Parts) DropUnfinished() {
	for _, role := range sheet.Programs {
		program := p.Program(role)
		line := sheet.UnfinishedLine(program.Text())
		if line == 0 {
			continue
		}
		*program = Program{}
		switch role {
		case sheet.Checker:
			p.SeveralAnswers = cmp.Or(p.SeveralAnswers, sheet.Yes)
		case sheet.Interactor:
			p.Interactive, p.unfinishedInteractorLine = sheet.Yes, line
		}
	}
}

// IsInteractive reports whether the solution talks with the judge: the problem has an interactor, or needs one.
func (p *Parts) IsInteractive() bool {
	return p.Interactor.Content != nil || p.Interactive == sheet.Yes
}

// LacksInteractor reports whether the problem is said to be interactive, and has nobody to talk to the solution.
func (p *Parts) LacksInteractor() bool { return p.IsInteractive() && p.Interactor.Content == nil }

// NoInteractor is the breakage of a problem that LacksInteractor.
func (p *Parts) NoInteractor() *judge.Breakage {
	return &judge.Breakage{Kind: judge.Interactive, Run: judge.Result{Line: p.unfinishedInteractorLine}}
}

// IsJudgedByChecker reports whether the checker has to do without right answers, and can as far as is known.
func (p *Parts) IsJudgedByChecker() bool {
	return p.Checker.Run != nil && p.Reference.Run == nil && !p.IsInteractive() && !p.CheckerNeedsAnswer
}

// IsGuessed reports whether the format is still marked as a guess.
func (p *Parts) IsGuessed() bool { return sheet.HasGuess(p.FormatFile.Text()) }

// Unread returns the statement's sentences about the input that the format doesn't say.
func (p *Parts) Unread() []string { return sheet.Unread(p.FormatFile.Text()) }

// FormatDoubt returns why the format may allow an input that the problem doesn't, or "".
func (p *Parts) FormatDoubt() judge.DoubtKind {
	switch {
	case p.IsGuessed():
		return judge.GuessedFormat
	case len(p.Unread()) > 0:
		return judge.UnreadSentence
	default:
		return ""
	}
}

// PartsOf reads the form in which a link and the page hold a problem. Its settings must be readable.
func PartsOf(s sheet.Sheet) Parts {
	content := func(name string) []byte {
		if text := s.Get(name); text != "" {
			return []byte(text)
		}
		return nil
	}
	parts := Parts{Statement: File{Content: content(sheet.Statement)}, FormatFile: File{Content: content(sheet.Format)}}
	parts.Title = s.Get(sheet.Title)
	parts.Limits, _ = s.Limits()
	for _, role := range sheet.Programs {
		program := parts.Program(role)
		program.Content = content(string(role))
		program.Language = language.FindInPage(language.ID(s.Get(role.Language())))
	}
	for number := 1; number <= sheet.MaxSamples; number++ {
		input, answer := sheet.SampleNames(number)
		test := Test{Name: input, Input: content(input), Answer: content(answer)}
		if test.Answer != nil {
			test.Answer = ints.Decode(test.Answer)
		}
		if test.Input != nil {
			parts.Tests = append(parts.Tests, test)
		}
	}
	return parts
}

// Sheet is the opposite of PartsOf. The page must be able to run the programs.
func (p *Parts) Sheet() sheet.Sheet {
	texts := map[string]string{
		sheet.Title: p.Title, sheet.Statement: p.Statement.Text(), sheet.Format: p.FormatFile.Text(),
	}
	for _, name := range sheet.Settings {
		texts[name] = p.Text(name)
	}
	for _, role := range sheet.Programs {
		if program := p.Program(role); program.Language != nil {
			texts[string(role)] = program.Text()
			texts[role.Language()] = string(program.Language.ID)
		}
	}
	for i, test := range p.Tests {
		input, answer := sheet.SampleNames(i + 1)
		texts[input], texts[answer] = string(ints.Decode(test.Input)), string(test.Answer)
	}
	return sheet.Of(func(name string) string { return texts[name] }, len(p.Tests))
}

// New puts a problem together. The error is a mistake in its format.
func New(parts Parts, runtime Runtime) (*Problem, error) {
	parts.DropUnfinished()
	p := &Problem{Parts: parts}
	p.Inputs = formatInputs{p}
	if parts.Format == nil && parts.FormatFile.Content != nil {
		parsed, err := format.Compile(parts.FormatFile.Content)
		if err != nil {
			return nil, err
		}
		p.Format = parsed
	}
	for _, role := range sheet.Programs {
		if program := p.Program(role); program.Content != nil {
			program.Run = runtime(p, role)
		}
	}
	p.FollowSamples()
	return p, nil
}
