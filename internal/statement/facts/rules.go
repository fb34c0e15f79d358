package facts

import "upsolve/internal/statement/words"

// rule reads a phrase of the grammar. If read declines, the next rule is tried.
type rule struct {
	phrase string
	read   func(*clause, *words.Match) bool
}

func ignore(*clause, *words.Match) bool { return true }

func ignoreAfterSubject(c *clause, _ *words.Match) bool { return c.isLive() }

// newRules returns the rules in the order in which they are tried.
func newRules() []rule {
	return []rule{
		{`[it is|'s] not guaranteed _*`, ignore},
		{`<promise>`, (*clause).readPause},
		{`<inKind> ,|:? then?`, (*clause).readKind},
		{`f:$ ,? <inKind> END`, func(c *clause, m *words.Match) bool { return c.readKind(m) && c.readFormula(m) }},
		{`<allKinds>`, (*clause).readAllKinds},
		{`or :? END`, (*clause).readOrBetweenKinds},
		{`<otherIntegers>`, (*clause).readOtherIntegers},
		{`<aside>`, ignore},

		// Formulas.
		{`<remark>`, (*clause).readRemark},
		{`either? f:$ (,? or f:$)+`, (*clause).readEitherDiffers},
		{`either? a:$ ,? or b:$`, (*clause).readGap},
		{`f:$`, (*clause).readFormula},
		{`such that | <graph>`, func(c *clause, _ *words.Match) bool { return !c.isLost }},

		// Phrases that bring their own subject.
		{`<count>`, (*clause).readCount},
		{`<existence>`, (*clause).readExistence},
		{`<firstLetter>`, (*clause).readFirstLetter},
		{`<apart>`, (*clause).readApart},
		{`<eachOnce>`, (*clause).readEachOnce},
		{`,? where|let? <lengthName>`, (*clause).readLengthName},

		// Graphs.
		{`name:$ !!is`, (*clause).readGraphName},
		{`<denial>`, (*clause).readDenial},
		{`<reachable>`, claims(connected)},
		{`<noRepeats>`, claims(noRepeats)},
		{`<noLoops>`, claims(noLoops)},
		{`[given? % %? form~] tree|trees structure?`, isGraph(tree)},
		{`forest`, isGraph(forest)},
		{`simple`, isGraph(noLoops, noRepeats)},
		{`connected !by|to|with`, isGraph(connected)},
		{`acyclic`, isGraph(acyclic)},

		// What is said of the subject.
		{`<number>|digit~|amount|count of !absolute`, (*clause).readMeaning},
		{`<namedAlphabet>`, (*clause).readNamedAlphabet},
		{`<permutation>`, (*clause).readPermutation},
		{`<be>? [of|with|has|have] equal|same length:length~ !$ | <be> equal|same END`, (*clause).readEqualLengths},
		{`<real>`, (*clause).readReal},
		{`count:# digit <number>|positive|natural`, (*clause).readDigits},
		{`<otherLength>`, (*clause).readOtherLength},
		{`its|whose? length name:$ !!(<be> between|from|<atMost>|<atLeast>)`, (*clause).readLengthSymbol},
		{`<bound>`, (*clause).readBound},
		{`<be>? lie~? in|within|from range|interval|segment? f:$`, (*clause).readInterval},
		{`<exactLength>`, (*clause).readLength},
		{`of equal:<amount> !<thing>|<adjective>|<class> % !!(END | ,|—|.)`, (*clause).readLengthInThings},
		{`all:_+`, (*clause).readListing},
		{`<equation>`, (*clause).readEquation},
		{`is|are not:not? item:@ !or|,`, (*clause).readElement},
		{`pairwise|mutually? distinct|different|unique !from`, (*clause).readDistinct},
		{`<sorted>`, (*clause).readSorted},
		{`<sign>`, (*clause).readSign},
		{`kind:even|odd|prime [length:length !$] !if|though|length`, (*clause).readMultiple},
		{`not:not? (multiple~ of | divisible by) divisor:<amount>`, (*clause).readMultiple},

		// Subjects. The n of "an array of n odd integers" is none.
		{`<amount> !!(<adjective>* integer~|number~|elements)`, ignoreAfterSubject},
		{`<sum>`, (*clause).readSum},
		{`<subject>`, (*clause).readSubject},
		{`<pronoun>`, (*clause).readPronoun},
		{`<noun>`, (*clause).readNoun},
		{`<string>`, (*clause).readString},

		{`stop:;|.|: | ,? and stop:that | ,|where|which|—`, (*clause).readPause},
		{`<filler>`, ignore},
	}
}
