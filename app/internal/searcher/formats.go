package searcher

import (
	"bytes"
	"cmp"
	"errors"
	"slices"
	"strings"

	"upsolve/app/internal/protocol/searching"
	"upsolve/internal/format"
	"upsolve/internal/format/generate"
	"upsolve/internal/format/model"
	"upsolve/internal/format/read"
	"upsolve/internal/format/syntax"
	"upsolve/internal/guess"
	"upsolve/internal/problem"
	"upsolve/internal/sheet"
	"upsolve/internal/skeleton"
	"upsolve/internal/wording"
)

// remarkOn returns nil for no error. The format language has no other errors than mistakes.
func remarkOn(err error) *searching.Remark {
	mistake, isMistake := errors.AsType[*syntax.Mistake](err)
	if !isMistake {
		return nil
	}
	return &searching.Remark{Line: mistake.Line, Said: mistake.Phrase()}
}

// formatCache holds the last format, which comes again with each input and each job.
type formatCache struct {
	text   string
	parsed *model.Format
}

func (c *formatCache) parse(text string) (*model.Format, *searching.Remark) {
	if c.parsed != nil && c.text == text {
		return c.parsed, nil
	}
	parsed, err := format.Compile([]byte(text))
	if err != nil {
		return nil, remarkOn(err)
	}
	c.text, c.parsed = text, parsed
	return parsed, nil
}

// partsOf leaves a format with a mistake for problem.New to report.
func (s *searcher) partsOf(texts sheet.Sheet) problem.Parts {
	parts := problem.PartsOf(texts)
	if parts.FormatFile.Content != nil {
		parts.Format, _ = s.formats.parse(texts.Get(sheet.Format))
	}
	return parts
}

func (s *searcher) review(request searching.FormatRequest, sample []byte) (reply searching.ReviewReply, _ []byte) {
	f, fault := s.formats.parse(request.Format)
	if fault != nil {
		return searching.ReviewReply{Fault: fault}, nil
	}
	for _, warning := range f.Warnings {
		reply.Warnings = append(reply.Warnings, *remarkOn(warning))
	}
	if len(bytes.TrimSpace(sample)) > 0 {
		_, err := read.Read(f, sample)
		f, reply.SampleFault = read.WithBlankLines(f, sample), remarkOn(err)
	}
	reply.Tests = someTests(f)
	return reply, nil
}

// someTests returns a few short ones, of which the last shows how far the bounds go.
func someTests(f *model.Format) (tests []string) {
	const longest = 400
	generator := generate.New(f, 1, generate.Hints{})
	for _, size := range []generate.Size{{Length: 2, Largest: 9}, {Length: 4, Largest: 99}, {Length: 3}} {
		in := mostVaried(generator, size)
		if in == nil {
			break
		}
		text := string(bytes.ToValidUTF8(in.Text[:min(len(in.Text), longest)], nil))
		if len(in.Text) > longest {
			text += "…"
		}
		if !slices.Contains(tests, text) {
			tests = append(tests, text)
		}
	}
	return tests
}

// mostVaried passes over the ties and the corners that the search likes, which show little of a format.
func mostVaried(generator *generate.Generator, size generate.Size) (best *read.Input) {
	const tries = 8
	size.Values = 40
	most := -1
	for range tries {
		in, err := generator.Random(size)
		if err != nil || in.Size > 1000 {
			return cmp.Or(best, in)
		}
		if different := len(slices.Compact(slices.Sorted(strings.FieldsSeq(string(in.Text))))); different > most {
			best, most = in, different
		}
	}
	return best
}

func (s *searcher) inspect(request searching.FormatRequest, input []byte) (searching.InspectReply, []byte) {
	f, fault := s.formats.parse(request.Format)
	if fault != nil {
		return searching.InspectReply{FormatFault: fault}, nil
	}
	in, err := read.Read(f, input)
	if err != nil {
		return searching.InspectReply{InputFault: remarkOn(err)}, nil
	}
	return searching.InspectReply{Outline: new(in.Outline())}, nil
}

func guessFormat(lang wording.Lang, sample []byte) (searching.GuessReply, []byte) {
	guessed, err := guess.From(sample, lang)
	return searching.GuessReply{Fault: remarkOn(err)}, []byte(guessed.Format)
}

func (s *searcher) skeleton(request searching.SkeletonRequest, sample []byte) (searching.SkeletonReply, []byte) {
	f, fault := s.formats.parse(request.Format)
	if fault != nil {
		return searching.SkeletonReply{Fault: fault}, nil
	}
	code := skeleton.Write(read.WithBlankLines(f, sample), request.Role, request.Language, request.Lang)
	return searching.SkeletonReply{}, []byte(code)
}
