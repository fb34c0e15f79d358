package sheet

// Kept is all that a browser keeps of one problem, built in or own, as a backup holds it.
type Kept struct {
	ID       string // the problem's part of the slots of its drafts
	Language string // of the solution
	Drafts   []Draft

	Homework       string
	HomeworkInputs []string
}

// Draft is a text of a box. The first of a box is the one that it shows.
type Draft struct {
	Box, Text      string
	Origin, Recipe string
	SavedAt        int64
}

// The boxes that every problem has. An own one also has a box for each part.
const (
	CodeBox   = "code"
	InputBox  = "input"
	OutputBox = "output"
)

// MaxBackupBytes is the most that a backup may hold, unpacked.
const MaxBackupBytes = 512 << 20

// Text returns what a box shows.
func (k Kept) Text(box string) string {
	for _, draft := range k.Drafts {
		if draft.Box == box {
			return draft.Text
		}
	}
	return ""
}

// Sheet is empty for a built-in problem.
func (k Kept) Sheet() Sheet { return Of(k.Text, MaxSamples) }

// WithSolution adds a solution, which a problem's zip holds beside its parts.
func (s Sheet) WithSolution(code, language string) Sheet {
	return append(s[:len(s):len(s)], Part{string(Solution), code}, Part{Solution.Language(), language})
}
