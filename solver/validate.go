package solver

import "unicode/utf8"

// Validate returns nil only for a text that the judge could have: within its bounds, with single
// spaces, LF after every line, and nothing else.
func (p *Problem) Validate(text []byte) *Diagnostic {
	var run Run
	if err := run.Read(p, text); err != nil {
		return err
	}
	for i := range run.Notes {
		if run.Notes[i].Kind == BeyondJudge {
			return &run.Notes[i]
		}
	}
	exact := p.Format.Append(nil, &run.Input)
	same := 0
	for same < min(len(text), len(exact)) && text[same] == exact[same] {
		same++
	}
	if same == len(text) && same == len(exact) {
		return nil
	}
	err := diagnose(NotExact, text, same, same)
	err.Expected, err.Found = firstCharacter(exact[same:]), firstCharacter(text[same:])
	return err
}

func firstCharacter(text []byte) int {
	if len(text) == 0 {
		return EndOfText
	}
	r, _ := utf8.DecodeRune(text)
	return int(r)
}
