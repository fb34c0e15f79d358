package facts

import "upsolve/internal/statement/words"

func has(phrase string, tokens []words.Token) bool { return grammar.Find(phrase, tokens) != nil }

func starts(phrase string, tokens []words.Token) bool { return grammar.Prefix(phrase, tokens) != nil }

// rule reads a phrase. If read declines, the next rule is tried.
type rule struct {
	phrase string
	read   func(*clause, *words.Match) bool
}

func ignore(*clause, *words.Match) bool { return true }

// newRules returns the rules in the order in which they are tried.
func newRules() []rule {
	return []rule{
		{`<promise>`, (*clause).readPause},
		{`in|for <each>? <kindOfQuery> ,|:?`, (*clause).readKind},
		{`<aside>`, ignore},
		{`,? (for|over each:<each>? | if|when|whenever|where|with | such that) integer~|pair~|index|indices|valid? [of integers]
			f:$ [from <amount> to <amount>] !th [,? then]`, (*clause).readRemark},
		{`either? f:$ (,? or f:$)+`, (*clause).readEitherDiffers},
		{`either? a:$ ,? or b:$`, (*clause).readGap},
		{`f:$`, (*clause).readFormula},
		{`such that`, func(c *clause, _ *words.Match) bool { return !c.isLost }},

		{`<count>`, (*clause).readCount},
		{`there is|exist~ [at least 1 | 1 or more | exactly:exactly 1] integer|index|pair|cell? $ [\( $ \) | $] such that f:$ [is item:@] END`,
			(*clause).readExistence},
		{`<firstLetter>`, (*clause).readEnd},
		{`<denial>`, (*clause).readDenial},
		{`<reachable>`, func(c *clause, _ *words.Match) bool { return c.claimGraph(connected) }},
		{`<single>`, func(c *clause, _ *words.Match) bool { return c.claimGraph(noRepeats) }},
		{`all? unordered pairs $? are pairwise? distinct|different`, says(noRepeats)},
		{`<each>? % always? (connects|joins | is|will be? %? between) 2 different|distinct %`, says(noLoops)},
		{`[there is] no % that|which? connect~ % to|with itself`, says(noLoops)},
		{`given? % %? form~ tree`, says(tree)},
		{`<apart>`, (*clause).readApart},
		{`<eachOnce>`, (*clause).readEachOnce},
		{`<graph>`, func(c *clause, _ *words.Match) bool { return !c.isLost }},
		{`tree|trees structure?`, says(tree)},
		{`forest`, says(forest)},
		{`simple`, says(noLoops, noRepeats)},
		{`connected !by|to|with`, says(connected)},
		{`acyclic`, says(acyclic)},

		{`,? where|let? <lengthName>`, (*clause).readLengthName},
		{`<sum>`, (*clause).readSum},
		{`(balanced:regular|balanced|correct|valid? brackets:bracket~|parenthes~ sequence~|string~ | string:bitstring~ | binary|bit string:<string>?
			!search|tree|representation|notation|form|integer~|type) name:<names>?`, (*clause).readNamedAlphabet},
		{`<permutation>`, (*clause).readPermutation},
		{`<be>? [of|with|has|have] equal|same length~ | <be> equal|same END`, (*clause).readEqualLengths},
		{`<real>`, (*clause).readReal},
		{`count:# digit <number>|positive|natural`, (*clause).readDigits},
		{`<bound>`, (*clause).readBound},
		{`<be>? lie~? in|within|from range|interval|segment? f:$`, (*clause).readInterval},
		{`<exactLength>`, (*clause).readLength},
		{`all:_+`, (*clause).readListing},
		{`<be>|equals (not [equal to] other:<amount> | [equal to] equal:<amount>) <ended>`, func(c *clause, m *words.Match) bool {
			return (c.isStrict || c.measure == ofLength) && c.readBound(m)
		}},
		{`is|are not:not? item:@ !or|,`, (*clause).readElement},
		{`pairwise|mutually? distinct|different|unique !from [from each other]`, (*clause).readDistinct},
		{`<sorted>`, (*clause).readSorted},
		{`strictly? sign:positive|natural|nonnegative|negative|nonzero|nonempty | <be> not empty`, (*clause).readSign},
		{`kind:even|odd|prime length:length? !if|though | not:not? (multiple~ of | divisible by) divisor:<amount>`,
			(*clause).readMultiple},

		{`<amount> !!(<adjective>* integer~|number~|elements)`, func(c *clause, _ *words.Match) bool { return c.isLive() }},
		{`<part>? each:<each>? of? given? noun:<thing>? names:<names> !th|integer~|numbers`, (*clause).readSubject},
		{`<pronoun>`, (*clause).readPronoun},
		{`each:<each>? of? given|these? $|#? %? noun:% [of|in given? % %?] !!<be>|<atMost>|less|<magnitude>`, (*clause).readNoun},
		{`<string>`, (*clause).readString},
		{`all`, func(c *clause, _ *words.Match) bool { c.saysAll = true; return true }},
		{`stop:;|.|: | ,? and stop:that | ,|where|which|— | , and`, (*clause).readPause},
		{`<filler>`, ignore},
	}
}
