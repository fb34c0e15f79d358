package telling

import "upsolve/internal/wording"

// Said is a text in each language, for the page to choose from.
type Said map[wording.Lang]string

// InBoth says something in English and in Russian.
func InBoth(say func(wording.Lang) string) Said {
	return Said{wording.English: say(wording.English), wording.Russian: say(wording.Russian)}
}

// PanelWords returns what web/why/panel.js says by itself. Its keys are the type Word of web/why/messages.d.ts.
func PanelWords() map[string]Said {
	words := map[string]Said{}
	english, russian := panelWords(wording.English), panelWords(wording.Russian)
	for key := range english {
		words[key] = Said{wording.English: english[key], wording.Russian: russian[key]}
	}
	return words
}

func panelWords(l wording.Lang) map[string]string {
	return map[string]string{
		"title":     l.Say("From the input to the mistake"),
		"suspects":  l.Say("Where?"),
		"trace":     l.Say("Watch it run"),
		"repair":    l.Say("Show a fix"),
		"homework":  l.Say("This is homework, so no fix is shown before you reveal the answer."),
		"defines":   l.Say("To look for the line, run it without the defines, or press Find my bug."),
		"stop":      l.InContext("why", "Stop"),
		"progress":  l.InContext("why", "Progress"),
		"starting":  l.Say("Getting ready…"),
		"stopped":   l.InContext("why", "Stopped."),
		"notLoaded": NotLoaded(l),
		"retry":     l.Say("The help with this mistake couldn't be downloaded. Press here to try again."),
		"toLine":    l.InContext("why", "Go to this line"),
		"removed":   l.Say("Removed:"),
		"added":     l.Say("Added:"),
		"apply":     l.Say("Apply the fix"),
		"undo":      l.Say("Undo the fix"),
		"applied":   l.Say("The fix is now in your code. Press Find my bug to judge it."),
	}
}

// TooLong is for code that the searcher gets only a part of.
func TooLong(l wording.Lang) string {
	return l.Say("The code is too long to look for the line, or to watch it run.")
}

// NoTraceOfDialogue is for an interactive problem.
func NoTraceOfDialogue(l wording.Lang) string {
	return l.Say("A run can't be watched in an interactive problem. The dialogue above shows what was said.")
}

// BrokenProblem quotes nothing of the problem's programs.
func BrokenProblem(l wording.Lang) string {
	return l.Say("One of the problem's own programs has failed on a new test, so this step has no result.")
}

// NoMemory is for a step that the browser had no room for.
func NoMemory(l wording.Lang) string {
	return l.Say("The browser has run out of memory. Close other tabs, and try again.")
}

// NotLoaded is for a worker or a script that is missing.
func NotLoaded(l wording.Lang) string {
	return l.Say("A part of the page failed to load, or stopped. Check the connection and try again.")
}

// RuntimeFailure gives a reason in the browser's words.
func RuntimeFailure(l wording.Lang, reason string) string {
	return l.Say("This step has broken off; that is not your code's fault. Try again. {0}", reason)
}
