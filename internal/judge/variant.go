package judge

// Variant is the solution with other code: an edited copy, or one that reports on itself. It is built and run as the
// solution is: in its language, with its library, files and limits, and with the long of the problem's system.
type Variant struct {
	Code string
	// IsForJudging asks for all the builds that a judging uses. Otherwise there is one, made as quickly as may be.
	IsForJudging bool
	IsCpp        bool // though the solution is in C
}

// Built is a variant that can run, unless it has a Refusal.
type Built struct {
	Run       Runner
	HasChecks bool    // Run has the mode Checked
	OnWindows Runner  // as in search.Options
	Refusal   *Result // with the compiler's messages in Errors
}

// Builder builds a variant. It lasts until the judging that it belongs to has ended.
type Builder func(Variant) (Built, error)
