// Package prose reads the layout of an input from sentences such as "The first line contains two integers n and m".
//
// # Parsing
//
// Each sentence is parsed once, by itself, into passages. A passage has a place and groups of values:
//
//	Each of the next m lines contains   two integers u and v (1 ≤ u, v ≤ n)   and a letter c — its colour.
//	place: count m, isEach              group: count 2, symbols u v           group: symbols c
//
// The wordings are all in phrases.go. The parser is tokens.go, sentence.go, passage.go, place.go, group.go and tail.go.
//
// # Building
//
// A builder goes through the sentences in order, and makes one reading (builder.go). For each passage, lay.go decides
// which of these it is:
//
//	rows.go        a new row, or a repeat of one; value.go and listed.go make its values
//	cases.go       the start of a test case, or of another block of several lines
//	announce.go    lines whose values come later: "Then m lines follow"
//	retell.go      rows that were told before
//	ending.go      the end of an input that has no count
//	kinds.go       kinds of row, by their pictures: "1 l r"; condition.go has those told by "if t = 1"
//
// The tokens that gave the layout are spent. All others become clauses (clauses.go), which package facts either
// understands or keeps as unread. So spend a word only if it can say nothing else. Where the layout isn't plain, set
// hasFailed: the statement then gets a guess from its samples, which is marked as one.
//
// # Doubts
//
// Where words may mean two things, ask doubts.either. Read builds again with each doubt decided the other way, and the
// samples choose between the readings.
//
// To read a new wording, add it to the layouts in prose_test.go, and then to a rule in phrases.go.
package prose
