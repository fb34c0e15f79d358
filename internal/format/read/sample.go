package read

import (
	"bytes"
	"cmp"
	"slices"

	"upsolve/internal/format/model"
	"upsolve/internal/ints"
)

// AsGiven returns the text that the input was read from, as a judge would have it: with its own spaces and
// blank lines, but for those at the ends, and without what an editor or a paste adds.
func (in *Input) AsGiven(data []byte) []byte {
	if bytes.Equal(data, in.Text) {
		return in.Text
	}
	given := bytes.Trim(plainBlanks(data), "\n")
	start := len(in.Text) - len(bytes.TrimLeft(in.Text, "\n"))
	end := max(len(bytes.TrimRight(in.Text, "\n")), start)
	given = slices.Concat(in.Text[:start], given, in.Text[end:])
	if !in.isSaidBy(given) {
		return in.Text
	}
	return given
}

// isSaidBy is false if a character of no width was all that parted two values, or if spaces of a word were lost.
func (in *Input) isSaidBy(text []byte) bool {
	if !in.Format.HasSpaces() {
		return len(bytes.Fields(text)) == in.Values
	}
	again, err := Read(in.Format, text)
	return err == nil && bytes.Equal(again.Text, in.Text)
}

func plainBlank(r rune) rune {
	switch {
	case ints.IsZeroWidth(r):
		return -1
	case r != '\t' && ints.IsBlank(r):
		return ' '
	default:
		return r
	}
}

// plainBlanks leaves only spaces, tabs and LF, and none of the first two at a line's end.
func plainBlanks(data []byte) (text []byte) {
	for line := range bytes.Lines(ints.Decode(data)) {
		text = append(append(text, bytes.Map(plainBlank, bytes.TrimRightFunc(line, ints.IsBlank))...), '\n')
	}
	return text
}

// WithBlankLines returns the format with an empty line wherever the samples always have one, as before each case.
// It returns the same format if they have none, or if such lines don't account for all of theirs.
func WithBlankLines(f *model.Format, samples ...[]byte) *model.Format {
	s := gapSurvey{gapsAt: map[place][]*gap{}}
	for _, sample := range samples {
		if in, err := Read(f, sample); err == nil {
			s.add(in, sample)
		}
	}
	// The place that explains the most goes first, and of two alike the later: a case's start, and not its count's end.
	slices.Reverse(s.places)
	slices.SortStableFunc(s.places, func(a, b place) int { return cmp.Compare(len(s.gapsAt[b]), len(s.gapsAt[a])) })
	added := map[place][]*model.Line{}
	for _, at := range s.places {
		for line := takeBlankLine(s.gapsAt[at]); line != nil; line = takeBlankLine(s.gapsAt[at]) {
			added[at] = append(added[at], line)
		}
	}
	if len(added) == 0 || slices.ContainsFunc(s.gaps, func(g *gap) bool { return g.blanks != 0 }) {
		return f
	}
	followed := *f
	followed.Layout = withLines(nil, f.Layout, added)
	return &followed
}

// place is before a line of a block, or after its last.
type place struct {
	repeat *model.Line // nil for the whole input
	index  int
}

// gap is what lies between two lines of a sample that have values.
type gap struct {
	blanks int // the lines that the layout doesn't account for yet
	isLast bool
}

// takeBlankLine accounts for a line in each of the gaps, or returns nil. The end of a sample proves nothing.
func takeBlankLine(gaps []*gap) *model.Line {
	hasNone := func(g *gap) bool { return g.blanks <= 0 && !g.isLast }
	if slices.ContainsFunc(gaps, hasNone) || !slices.ContainsFunc(gaps, func(g *gap) bool { return !g.isLast }) {
		return nil
	}
	line := &model.Line{}
	for _, g := range gaps {
		line.IsSeparator = line.IsSeparator || g.blanks <= 0
		g.blanks--
	}
	return line
}

func withLines(repeat *model.Line, block []*model.Line, added map[place][]*model.Line) (lines []*model.Line) {
	for i, l := range block {
		if l.Repeat != nil {
			l = &model.Line{Repeat: l.Repeat, Until: l.Until, Block: withLines(l, l.Block, added)}
		}
		lines = append(append(lines, added[place{repeat, i}]...), l)
	}
	return append(lines, added[place{repeat, len(block)}]...)
}

// gapSurvey finds which places of a layout lie in which gaps of the samples.
type gapSurvey struct {
	places []place // in the order in which they first come
	gaps   []*gap  // but for each sample's last
	gapsAt map[place][]*gap

	writer writer
	ahead  []*gap // of the present sample, from the present gap on
}

func (s *gapSurvey) add(in *Input, sample []byte) {
	s.ahead = []*gap{{}}
	for line := range bytes.Lines(bytes.TrimLeft(plainBlanks(sample), "\n")) {
		if last := s.ahead[len(s.ahead)-1]; len(line) == 1 {
			last.blanks++
		} else {
			s.gaps, s.ahead = append(s.gaps, last), append(s.ahead, &gap{})
		}
	}
	s.ahead[len(s.ahead)-1].isLast = true
	s.writer = writer{Cursor: NewCursor(in.Format, in.Root, nil), in: &Input{}}
	s.block(nil, in.Format.Layout)
}

func (s *gapSurvey) block(repeat *model.Line, lines []*model.Line) {
	for i, l := range lines {
		s.pass(place{repeat, i})
		if l.Repeat != nil {
			s.writer.eachRow(l.Repeat, func() { s.block(l, l.Block) })
			continue
		}
		before := len(s.writer.in.Text)
		s.writer.block(lines[i : i+1])
		if len(bytes.TrimFunc(s.writer.in.Text[before:], ints.IsBlank)) == 0 {
			s.ahead[0].blanks--
		} else {
			s.ahead = s.ahead[1:]
		}
	}
	s.pass(place{repeat, len(lines)})
}

func (s *gapSurvey) pass(at place) {
	if s.gapsAt[at] == nil {
		s.places = append(s.places, at)
	}
	s.gapsAt[at] = append(s.gapsAt[at], s.ahead[0])
}
