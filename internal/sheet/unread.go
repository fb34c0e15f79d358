package sheet

import "strings"

// UnreadMark starts a line of a format that holds a sentence about the input which wasn't understood.
const UnreadMark = "# unread: "

// unreadIn also takes the mark as people retype it.
func unreadIn(line string) (sentence string, isUnread bool) {
	remark, isComment := strings.CutPrefix(strings.TrimSpace(line), "#")
	label, sentence, hasLabel := strings.Cut(remark, ":")
	return strings.TrimSpace(sentence), isComment && hasLabel && strings.EqualFold(strings.TrimSpace(label), "unread")
}

// Unread returns a format's unread sentences.
func Unread(format string) (sentences []string) {
	for line := range strings.Lines(format) {
		if sentence, isUnread := unreadIn(line); isUnread {
			sentences = append(sentences, sentence)
		}
	}
	return sentences
}

// WithoutUnread deletes the line of one such sentence.
func WithoutUnread(format, sentence string) string {
	var kept strings.Builder
	for line := range strings.Lines(format) {
		if found, isUnread := unreadIn(line); !isUnread || found != sentence {
			kept.WriteString(line)
		}
	}
	return kept.String()
}
