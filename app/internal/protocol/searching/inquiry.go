package searching

import "upsolve/app/internal/protocol"

// The operations of web/why/inquiry.js, which asks a searcher of its own about one finding. Its texts are JSON, and
// their types are in web/why/messages.d.ts.
const (
	// Resume takes the finding that a judging has left with the page.
	Resume protocol.Op[protocol.None, protocol.None] = 14
	// Inquire begins the step that the text names, if it names one, and replies with the next news of it.
	Inquire protocol.Op[protocol.None, protocol.None] = 15
)
