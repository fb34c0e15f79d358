package solver

import (
	"bytes"

	"upsolve/internal/ints"
)

// reader parses an input as people bring it. docs/input.md gives its rules.
type reader struct {
	format  *Format
	text    []byte
	bodyEnd int
	scanner ints.Scanner
	in      *Input
	notes   []Diagnostic

	lastEnd       int  // of the latest number
	wantsNewLine  bool // the judge would break the line before the next number
	notedLayout   bool
	notedBigValue bool
}

// readForgiving fills in from data and returns the notes on it, or the reason to refuse it.
func (f *Format) readForgiving(in *Input, data []byte) ([]Diagnostic, *Diagnostic) {
	text := ints.Decode(data)
	start, end := ints.Body(text)
	r := reader{format: f, text: text, bodyEnd: end, scanner: ints.NewScanner(text, start, end), in: in}
	in.Params, in.Values = in.Params[:0], in.Values[:0]

	r.noteSkipped(SkippedBefore, 0, start)
	if err := r.readParams(); err != nil {
		return nil, err
	}
	if err := r.readValues(); err != nil {
		return nil, err
	}
	if err := r.expectEnd(); err != nil {
		return nil, err
	}
	r.noteSkipped(SkippedAfter, end, len(text))
	return r.notes, nil
}

func (r *reader) readParams() *Diagnostic {
	for _, param := range r.format.Params {
		bound := r.format.Bound(r.in, param.Max, HardLimit)
		token := r.scanner.Next()
		if !isWithin(token, bound) {
			return r.refuse(token, param.Name, param.Max, bound)
		}
		if token.Value > JudgeLimit && param.Max == "" {
			r.noteBeyondJudge(token, param.Name)
		}
		r.follow(token, param.EndsLine)
		r.in.Params = append(r.in.Params, token.Value)
	}
	return nil
}

func (r *reader) readValues() *Diagnostic {
	count, bound := r.count(), r.format.Bound(r.in, r.format.ValueMax, HardLimit)
	// A value and its separator take two bytes, so a false count reserves nothing.
	r.in.Values = reserve(r.in.Values, min(count, len(r.text)/2))
	for range count {
		token := r.scanner.Next()
		if !isWithin(token, bound) {
			return r.refuse(token, "", r.format.ValueMax, bound)
		}
		if token.Value > JudgeLimit && r.format.ValueMax == "" && !r.notedBigValue {
			r.notedBigValue = true
			r.noteBeyondJudge(token, "")
		}
		r.follow(token, false)
		r.in.Values = append(r.in.Values, int32(token.Value))
	}
	return nil
}

func (r *reader) expectEnd() *Diagnostic {
	extra := r.scanner.Next()
	switch extra.Kind {
	case ints.End:
		return nil
	case ints.Number:
		err := r.at(TooManyValues, extra)
		err.Expected, err.Found = r.count(), r.count()+1
		for token := r.scanner.Next(); token.Kind != ints.End; token = r.scanner.Next() {
			if token.Kind == ints.Number {
				err.Found++
			}
		}
		return err
	case ints.LeadingZero, ints.AmbiguousComma:
		// "200,000" as the last value: the separator is the cause, and the surplus only its effect.
		return r.at(misspellings[extra.Kind], extra)
	default:
		return r.at(TextAfterEnd, extra)
	}
}

func (r *reader) count() int { return r.format.Bound(r.in, r.format.Count, 0) }

func isWithin(token ints.Token, bound int) bool {
	return token.Kind == ints.Number && token.Value >= 1 && token.Value <= bound
}

var misspellings = [...]DiagnosticKind{
	ints.LeadingZero:    LeadingZero,
	ints.Decimal:        NotAnInteger,
	ints.AmbiguousComma: AmbiguousComma,
	ints.SplitNumber:    SplitNumber,
	ints.Ellipsis:       CutOff,
	ints.Text:           UnexpectedText,
}

// refuse explains why token can't be the named parameter or, for the empty name, the next value.
func (r *reader) refuse(token ints.Token, variable, boundName string, bound int) *Diagnostic {
	var err *Diagnostic
	switch {
	case token.Kind == ints.End:
		err = r.endedEarly(variable)
	case token.Kind != ints.Number:
		err = r.at(misspellings[token.Kind], token)
	case boundName != "":
		err = r.at(OutOfRange, token)
	case token.Value < 1:
		err = r.at(TooSmall, token)
	default:
		err = r.at(TooLarge, token)
	}
	err.Bound = bound
	r.name(err, variable)
	return err
}

func (r *reader) endedEarly(variable string) *Diagnostic {
	rest := ints.NewScanner(r.text, r.bodyEnd, len(r.text))
	if token := rest.Next(); token.Kind == ints.Ellipsis {
		return r.at(CutOff, token)
	}
	switch {
	case len(r.in.Params) == 0:
		return &Diagnostic{Kind: NoInput}
	case variable != "":
		return diagnose(MissingParam, r.text, r.lastEnd, r.lastEnd)
	default:
		err := diagnose(TooFewValues, r.text, r.lastEnd, r.lastEnd)
		err.Expected, err.Found = r.count(), len(r.in.Values)
		return err
	}
}

// follow moves past an accepted number, noting the first line break that differs from the judge's.
func (r *reader) follow(token ints.Token, endsLine bool) {
	if token.StartsLine != r.wantsNewLine && r.lastEnd > 0 && !r.notedLayout {
		r.notedLayout = true
		r.notes = append(r.notes, *r.at(OtherLayout, token))
	}
	r.lastEnd, r.wantsNewLine = token.End, endsLine
}

func (r *reader) noteBeyondJudge(token ints.Token, variable string) {
	note := r.at(BeyondJudge, token)
	note.Bound = JudgeLimit
	r.name(note, variable)
	r.notes = append(r.notes, *note)
}

func (r *reader) noteSkipped(kind DiagnosticKind, start, end int) {
	skipped := ints.NewScanner(r.text, start, end)
	if token := skipped.Next(); token.Kind != ints.End {
		line, _, _ := bytes.Cut(r.text[token.Start:end], []byte("\n"))
		r.notes = append(r.notes, *diagnose(kind, r.text, token.Start, token.Start+len(line)))
	}
}

func (r *reader) name(d *Diagnostic, variable string) {
	d.Variable = variable
	if variable == "" {
		d.Ordinal = len(r.in.Values) + 1
	}
}

func (r *reader) at(kind DiagnosticKind, token ints.Token) *Diagnostic {
	return diagnose(kind, r.text, token.Start, token.End)
}
