package wording

import "upsolve/internal/judge"

// What is said of a problem that has a checker and no reference.

func (l Lang) checkerNeedsAnswer() string {
	return l.Say("the checker needs the right answer, its third argument, and there is no reference to give one. " +
		"Add a reference, or make the checker judge by the input and the output alone.")
}

func (l Lang) whatCheckerJudged(report *judge.Report) string {
	said := l.Say(" The checker alone judged the outputs, so only what it checks was checked.")
	if report.Uncompared > 0 {
		said += l.Say(" It was too slow for {0} {0|test|tests}, which {0|was|were} checked only for crashes, time and "+
			"memory.", report.Uncompared)
	}
	return said
}

func (l Lang) unverifiedDenial(doubt judge.Doubt) string {
	return l.Say("Not confirmed: the output has {0}, which the checker accepts on any input. So nobody has checked "+
		"that it is right here.", l.clipped(doubt.Denial))
}

// VerifyDenial says how to settle that doubt.
func (l Lang) VerifyDenial() string {
	return l.Say("To settle it, make the checker work out whether an answer exists, if only on small inputs. " +
		"Or add a reference, and have the checker look at its answer.")
}
