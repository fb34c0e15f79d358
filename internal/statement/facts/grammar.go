package facts

import (
	"maps"

	"upsolve/internal/statement/words"
)

// grammar has the phrases, in the language of words.Grammar. They lack articles, which tidy drops.
var grammar = words.Grammar{Rules: merged(smallWords, subjectPhrases, boundPhrases, letterPhrases, listPhrases,
	graphPhrases, promisePhrases, storyPhrases, leftoverPhrases)}

func merged(tables ...map[string]string) map[string]string {
	all := map[string]string{}
	for _, table := range tables {
		maps.Copy(all, table)
	}
	return all
}

func has(phrase string, tokens []words.Token) bool { return grammar.Find(phrase, tokens) != nil }

func starts(phrase string, tokens []words.Token) bool { return grammar.Prefix(phrase, tokens) != nil }

var smallWords = map[string]string{
	"be":     `[will|must|should|can|may] is|are|be all|each|both|always|also?`,
	"not":    `[does|do|will|can|must|should|is|are] not|never be?`,
	"each":   `each|every|all|any|both`,
	"amount": `#|$`,
	"names":  `$ ((,|and | , and) $)*`,
	"number": `integer~ number~? | number~|value~|element~`,
	"string": `string~|word|words`,
	"letter": `letter~|character~|symbol~|char|chars|alphabets`,
	"length": `length~|size~`,
	"row":    `point~|pair~|cell~|triple~|segment~|position~|coordinates|location~|interval~`,
	"thing": `<string>|<number>|array~|sequence~|permutation~|list|grid|matrix|table|set |
		pair~|triple~|point~|coordinates`,

	// A number before any other word counts things: "at least 1 query" is no bound.
	"ended": `!(!<link> %)`,
	"link": `and|or|inclusive|inclusively|consisting|in|by|each|over|for|separated|with|that|which|only |
		respectively|where|if`,

	// "over all test cases", "in a single file"
	"cases": `over|across|in|for|among|on|from|of|by|per all|each|every|single|1? of? $? given|input|these?
		(test case~ | sets of input data | test~|case~|queries|sets|datasets | input|data set~ | input data |
			input? file | input !%)
		[in|of|within single|1|each? test|input|file file?]`,
	"oneCase": `(_ each|every|single|1 | per) of? $? given|input|these? (test? case~ | testcase~ | input|data? set~)`,

	// These say nothing by themselves, and leave the subject as it is.
	"filler": `is|are|be|will|and|also|both|each|every|all|of|given|input|in|as|that|with|whose|has|have|having |
		inclusive|inclusively|respectively|satisfying|satisfies|satisfy|holds|hold|always|guaranteed |
		consisting|consists|consist|form|forms|<number>|array~|sequence~|<letter>|ordered|pairs |
		undirected|weighted|unweighted|rooted|directed |
		following|here|additionally|moreover|furthermore|similarly|besides|single|exactly|indeed|then`,
	"aside": `<cases> | \( sum is? <cases> \) | for|in each|every|all <query> | multiple|several test case~ |
		\( <restatement> (!\) _)* \) | <restatement> ,|: | i . e .? !!$ | note that | as well END |
		in this version [of problem] |
		without spaces|quotes | [all? % are] not? separated by|with single? space~ | space separated |
		all? input? value~|number~|input~ [in input] are all? integer~ END | all? %? % [in input] are integers END |
		\( fixed|added|corrected|updated at? (!jst _)+ jst \) |
		in arbitrary|any order | <not> contain any? other <letter> | may not be distinct|different|unique |
		not necessarily|necessary all? pairwise? % | possibly % |
		with $ vertices [and $ edges] | number of distinct|different|unique |
		numbered|indexed|enumerated [with|by integers] (from? <amount> to|through <amount> | $) [in input order]`,
}

var subjectPhrases = map[string]string{
	// "each of the strings s and t", "the length of s", "each character of s"
	"subject": `<part>? each:<each>? of? given? noun:<thing>? names:<names> !th|integer~|numbers`,
	"part":    `<each>? of? [$ th] (length:length~ | letters:<letter> | magnitude:(absolute value~) | <number>) of|in`,

	// "all numbers in the input", "its length", "each character of the grid", "they", "these numbers"
	"pronoun": `each:<each>? input|given? <number> input:(in input) | each:all input:input <number> |
		each:<each>? of? [$ th] its|their|these|given? (length:length~ | letters:<letter>)
			[of|in <each>? of? given|these|this? noun:<string>|line~|row~|grid|them|it]
			!(of $) !!<be>|<consists>|does|do|not|equals |
		<part>? each:<each>? of? !permutation~
			(they|them|it | 1 !!between|from |
				these|this|given? $? noun:<thing>|line~|row~ [of|in array|sequence|matrix|table|input])
			!!<be>|<consists>|does|do|not|has|have|contain~|from|between|equal|form`,

	"aboutAll": `<each>|not|no|at|which|that|<magnitude>|consist~|between|from | <adjective>* <number> !of`,

	// "all heights of the towers"
	"noun": `!(each of <length>) each:<each>? of? given|these? $|#? !total|sum|amount which:%? noun:%
		[of|in given? % %?] !!<be>|<atMost>|less|<magnitude>`,

	// "the sum of n and the sum of m over all test cases", "the total length of the strings"
	"sum": `(total number|amount of counted:% | total value of | total !!$ |
			total? sum~ of? all? [value~ of?] [<string>? length:length~ <measured>] |
			their? total length:length~ <measured>)
		[names:<names> values?] [over|in|for all % !!<cases>] cases:<cases>*
		(,? (and | as well as) of? sum of? all? [value~ of?] names:<names>)* cases:<cases>?`,
	"measured": `of? all? given|these?
		[strings:<string>|line~ | arrays:array~|sequence~|permutation~ |
			!<filler>|<cases> % !!<be>|<atMost>|<cases>]`,

	// "type 2 queries", "queries of the first and second kinds"
	"kindOfQuery": `(type —|-? kind:#|@ (and|or|, kind:#)* | kind:<ordinal> type|kind of?) <query> |
		<query> is? of|in|with (type~|kind~ kind:<ordinal>|#|@ (and|or|, kind:#)* | format|form kind:@ |
			kind:<ordinal> (and|or|, kind:<ordinal>)* type~|kind~|format~)`,
	"inKind": `in|for|if <each>? [$ th [\( $ \)]] <kindOfQuery>`,
	"allKinds": `<each> <query> $? is|are given? in|of (either? format~|form~ kind:@ (,? or? kind:@)* |
		1|either of following|above? format~|form~|type~|kind~ listed|described|given|shown?
			[above|below | in problem? statement]) END`,
	"query":   `query|queries|operation~|event~`,
	"ordinal": `first|second|third|fourth|fifth`,

	// "for each i from 1 to n", "if i ≠ j"
	"remark": `,? (for|over each:<each>? | if|when|whenever|where|with | such that)
		integer~|pair~|index|indices|valid? [of integers] (f:$ | \( f:$ \)) [from <amount> to <amount>] !th [,? then]`,
}

var boundPhrases = map[string]string{
	"bound": `<lengthWord>? [<be> | contain~ | has | consist~ of] <magnitude>? (
			lie~|rang~? [in|within range|interval] between|from least:<amount> and|to|through most:<amount>
				[,? exclusive:exclusive | \( exclusive:exclusive \)] |
			least:# to most:<amount> |
			(<atLeast> least:<amount> | strictly? greater|more|larger than above:<amount>)
				[,? and|but? (<atMost> most:<amount> | less than below:<amount>)] |
			<atMost> <magnitude>? most:<amount> | strictly? less|smaller than below:<amount>
		) <magnitude>? !th (<ended> | !!<class>)`,
	"atMost": `at most | up to | maximum of | <not> <magnitude>? exceed~ | less|smaller than or equal to |
		(<not> | no) greater|more|larger|bigger|longer|higher than?`,
	"atLeast": `at least | greater|more|larger than or equal to |
		(<not> | no) less|smaller|fewer|shorter|lower than?`,
	"sign": `strictly? sign:positive|natural|nonnegative|negative|nonzero|nonempty !(,? or|negative) |
		<be> not empty`,
	"limit":     `exceed~ | at most | than`,
	"equation":  `<be>|equals (not [equal to] other:<amount> | [equal to] equal:<amount>) <ended>`,
	"magnitude": `magnitude:(by|in|with? their|its? absolute value~ | modulo | in magnitude)`,

	"lengthWord":  `[of|with|has|have|having|whose] length:length~ of? <be>?`,
	"lengthName":  `length:$ is|be|denotes|— [equal to] length of given? <string>? word:$`,
	"otherLength": `<be>? (most:<atMost> | least:<atLeast> | equal to) that|length of <string>? name:$`,
	"lengthOf":    `(length~ | number of <letter>) of|in (each|both? of? %? %? names:<names> | ... <string>)`,
	"exactLength": `[line|string] <lengthWord> [equal~ to?] exactly? equal:<amount> |
		<consists>? exactly? equal:<amount> !!letters:<class>`,

	// "all values other than s are integers"
	"otherIntegers": `all input? value~|number~ [in input] ,? (other than | except for?) names:<names> ,? [in input]
		are integers END`,

	// "real numbers", "with at most 3 digits after the point"
	"real": `real|float~|fractional <number>? | decimal !!(END | number~|fraction~|with) |
		[with|has|have|given] with|to? most:<atMost>? exactly? digits:#
			(decimal? digit~|place~ after decimal? point|comma | decimal place~|digit~ !!END)`,
}

var letterPhrases = map[string]string{
	"lower":   `lowercase|small | lower case`,
	"upper":   `uppercase|capital|big|large | upper case`,
	"case":    `<lower>|<upper>`,
	"latin":   `english|latin`,
	"letters": `alphabet? <letter> [of|from <latin> alphabet]`,
	"class":   `(<case>|<latin>|decimal)* (<letters> | digit~)`,

	// What comes before a list: of a word's letters, or of the things that a value may be.
	"opening": `[parts:<consists> | whole:<equals>] only|solely|entirely? of? following?
		[<letter>|words|numbers :? !!@|#|$]`,
	"consists": `<be>? only? (consist~|composed|made up? | comprised) only|solely|entirely? of? |
		only? contain~|comprising only? | of`,
	"equals": `(<be> | can|may either|only be) either? [equal to] either? [1 of] | equal~ either? to? either? | either`,
	"letterRange": `(from? first:@|#|$ (to|through|— | , $ , or|and?) | between first:@|#|$ and|—)
		last:@|#|$ inclusive?`,

	// "regular bracket sequence", "binary string"
	"namedAlphabet": `(balanced:regular|balanced|correct|valid? brackets:bracket~|parenthes~ sequence~|string~ |
			string:bitstring~ | binary|bit string:<string>? !search|tree|representation|notation|form|integer~|type)
		name:<names>?`,

	// "the grid contains at least 1 `.`", "`S` occurs exactly once"
	"count": `(there is|are | grid:(grid|field|board|map|maze)? contain~|has|have) <times> count:<amount>
			[occurrence~ of] <letter>|cell~|square~? item:@ 's|s? <letter>? [in <string>? <searched>] <ended> |
		[each of] <letter>? item:@ (and|, item:@)* occur~|appear~|exist~ <times> (once | count:# times)
			[in|among <searched>]`,
	"times":    `least:(at least) | most:(at most) | exactly`,
	"searched": `names:<names> | grid:grid|input`,
	"existence": `there is|exist~ [at least 1 | 1 or more | exactly:exactly 1] integer|index|pair|cell? $
		[\( $ \) | $] such that f:$ [is item:@] END`,

	"firstLetter": `first <letter>|digit of <string>? names:<names> is not:not? item:@|# <ended> |
		not:<not>? begin~|start~ with item:@|# <ended> !or |
		written? (without any? | no | <not> contain|have any?) extra|unnecessary? zeros:(leading zero~|0)`,
}

var listPhrases = map[string]string{
	"permutation": `permutation~ name:<names>? [of <length> <amount>]
		[of all? first? <amount>? <number>? from? from:0|1 to|through <amount> |
			of <number>? (list:$ <number>? | @? from:0|1 (,|$|#|@)+) | of <amount> <number>]`,
	"eachOnce": `each|every|all <number> from|between 1 to|and last:<amount> inclusive?
		(occur~|appear~ | is present|used|mentioned) [in array|it] exactly once [in|among <thing>? names:<names>?]`,
	"apart": `no 2 % coincide |
		no 2 % (are located? | stand~|lie|occupy|share|have) at|in|on? same|1
			point|cell|place|position|coordinates|location |
		all % (have | are|lie|stand located? at|in) pairwise? distinct|different coordinates|positions|points|cells`,
	"sorted": `[sorted|given|listed|ordered|arranged|provided] in <way> order !of |
		[sorted|given] in order of <way> END | <way> !order | sorted !in|by`,
	"way": `strictly:strictly? way:increasing|ascending|nondecreasing|decreasing|descending|nonincreasing`,
}

var graphPhrases = map[string]string{
	"graph": `given|input|these|this|resulting? graph~|edges|roads [given? in input] $?
		!!(is|are|form~|has|does|do|contain~|describe~|END|with) describe~?`,
	"graphAdjective": `simple|connected|undirected|directed|weighted|unweighted|acyclic|rooted|bidirectional`,
	"directed":       `directed|unidirectional|oriented | 1 way|directional`,
	"specialGraph": `cactus|bipartite|planar|biconnected|eulerian|dag | binary tree | strongly connected |
		tournament graph`,
	"treeWord": `tree|trees|subtree~|reach~ | connected !by|to|with | <weCan> <travel> |
		path|route|way between|from`,
	"twoVertices": `(pair~ of | 2) %`,
	"weCan":       `[it is] possible to | 1|you|we can`,
	"travel":      `travel|get|reach|go|move|walk|drive`,

	// "has no self-loops or multiple edges"
	"denial": `([there is|are | it? has|have|contain~] no|neither | without | <not> contain~|have any?)
		<flaw> (,? and|or|nor? no? <flaw>)* [in given? graph]`,
	"flaw": `noLoops:(self? loop~|selfloop~) | acyclic:(directed? cycle~ !of|with) |
		noRepeats:(multi|multiple|parallel|double|duplicate|repeated edge~|road~ | multiedge~)`,

	"noLoops": `<each>? % always? (connects|joins | is|will be? %? between) 2 different|distinct % |
		[there is] no % that|which? connect~ % to|with itself`,
	"noRepeats": `no [\(? unordered \)?] edge|road|pair|friendship is? appear~|given|mentioned|listed|occur~
			[in input] (twice | more than once) [in input] |
		each edge|road is? appear~|given|listed|occur~ [in input] at most once |
		[there is|are] <atMost> 1 % between|connecting <each>? <twoVertices> |
		<each> <twoVertices> is|are connected by <atMost> 1 % |
		between <each>? <twoVertices> ,? there is|are <atMost> 1 % |
		[there are] no 2 % that|which? connect~ same <twoVertices> |
		all? unordered pairs $? are pairwise? distinct|different`,
	"reachable": `(<weCan> <travel> between <each> <twoVertices> |
			<weCan> <travel> to? from? <each> other? % to|from <each> other %? |
			from <each> % ,? <weCan> <travel> to? <each> other %? |
			for <each> <twoVertices> $ and $ ,? <weCan> <travel> from %? $ to %? $ |
			<each> % $? (is|are reachable | can be reached) from (<each> other %? | % 1) |
			there is|exists [exactly 1 | unique] path|route|way between <each> <twoVertices>)
		[,? by|using|via|along|through|moving|traversing %* END]`,
}

var promisePhrases = map[string]string{
	"guarantee": `(it is|'s also|additionally? guar~|gura~|garant~ | it is assumed !!that | we guarantee |
		is|are guaranteed | guaranteed !!that|, | you can|may safely? assume) ,? [that | to be?]`,
	"promise": `<guarantee> | it is known that |
		additional? constraint~ on|of input :? | additional constraint~ :? | constraints :`,
	// A guarantee that follows from the constraints adds nothing to them.
	"theorem": `not guaranteed | example~|sample~ |
		under|within|with|given|from given|these|this|problem? 's? constraint~|condition~|restriction~`,

	// What stands beside a condition, or after a hedge, need not hold.
	"condition": `if|when|whenever|unless|or|except|otherwise|iff | for !<each> % | for <each> $ such that`,
	"hedge":     `no|not|none|neither|never|some|exist~|there|such|either|whether|before|after|at|only|can|may|might`,

	// A permission rules nothing out, unless it has a word of restriction too.
	"permission": `may|might !assume !not | can be? equal|same|empty|repeat~|coincide | allowed |
		not necessarily|guaranteed|necessary | it is possible that|for |
		no additional|other? constraint~|limit~|restriction~`,
	// "The array can be split in two" is none.
	"possibility": `there can|could | can|could also? (have|contain|appear|occur|intersect|overlap|share|connect~ |
		be in|several|multiple|negative|zero|disconnected|large|very|arbitrary|output|printed|shown|prove~)`,
	"restriction": `only|assume|reach~|obtain~|always|uniquely|least|most|exactly|travel|never|every|any | can not |
		but|however ... no|none|must`,
}

var storyPhrases = map[string]string{
	// A definition or an example isn't about the input, and neither is what follows a word of the task.
	"supposition": `example|instance|called|call|recall|defined|definition|if|suppose|let|say|consider |
		is|are sequence|array|graph|string`,
	"task": `find|determine|calculate|compute|count|check|want~|need~|must|should|task|help|such|so|how |
		print|output|choose|construct|make|operation~|can|may|will|after | is it`,

	// "a sorted array of n distinct integers a_1, …, a_n"
	"apposition": `words:(<adjective>* <thing>) [of <length> <amount> !!$]
		[of <amount>? words:(<adjective>* <thing>)] :? [names:($ ((,|and | , and) $ !<thing>|<adjective>)*)]`,
	"adjective": `distinct|different|pairwise|unique|positive|nonnegative|nonempty|binary|sorted|even|odd|prime |
		strictly|increasing|decreasing|nondecreasing|nonincreasing|natural|integer`,

	"given":   `you are|'re|were given !(... whether)`,
	"proviso": `such that | whose | in which | with !!(exactly|no)`,
	"parity": `(\(|where|, | it is known that) name:$ is kind:even|odd|prime !or |
		kind:even|odd <length>|number name:$`,
	"specialGiven": `<given> ... (palindrom~|convex|symmetric | powers of #)`,
	"knownOfAll": `it is known that ... <strong> |
		all its|their? <number> [of <thing>? $?] are !distinct|different <strong>`,
	// "Some square of the table was painted" says that the input has one.
	"hiddenPart": `some $ of given | some % !(... other~|some) ... was|is painted|drawn|filled|removed|replaced|erased`,

	// What some steps have led to can't be just anything.
	"outcome": `[as input ,?] <given> final|resulting? state|result|record ... after|obtained`,

	"allDiffer": `are all? pairwise? distinct|different|unique | no 2 | pairwise distinct|different |
		has|have distinct|unique`,
	"inOrder": `is|are sorted | in increasing|nondecreasing|ascending order`,
}

// These judge the words that no phrase took.
var leftoverPhrases = map[string]string{
	// A strong word makes a promise almost anywhere; a weak one or a qualifier, outside of what a value means.
	"strong": `guarantee~|exceed~|sorted|pairwise|permutation~|distinct|unique~|twice|once | no 2 | # different |
		increasing|ascending|decreasing|descending|nondecreasing|nonincreasing|chronological~|lexicographic~ |
		convex|collinear|nondegenerate|clockwise|counterclockwise|symmetric~|acyclic |
		palindrom~|balanced|regular|valid|correct|leading|hexadecimal|ascii|lowercase|uppercase|format |
		disjoint|polygon|nonintersecting|nonoverlapping | non intersecting|overlapping | without repe~ |
		<extreme> to the? <extreme> | add~ up to | powers of? # | differ|differs|divides|alternate~ |
		prime|primes|coprime|divisible|even|odd|nonnegative|positive|negative|nonzero |
		at least|most | greater|less|more|larger|smaller|longer than`,
	"weak": `no|not|never|none|neither|only|always|must|same|different|equal|equals|exist~|all|any|every |
		connected|tree|binary|order|intersect~|overlap~|coincide~|multiple|maximum|minimum|fit~ | between # |
		solution~ | <extreme> END`,
	"extreme":   `smallest|largest|lowest|highest|least|greatest|shortest|longest|tallest|earliest|latest|biggest`,
	"qualifier": `there|sum~|power~|forming|without|parity|whose | # !%`,
	"fixedPart": `contain~|start~|end~|begin~ with? #|@ !% | if ... <consequence> | following holds |
		is|are % %? with exactly #`,
	"consequence": `then|, $ [is|equals _] END`,

	// Where a clause starts to say what its values mean.
	"meaning": `—|:|<explains>|where|th | which is | \) ,`,
	"explains": `denot~|describ~|descript~|represent~|indicat~|mean~|correspond~|specif~|defin~|show~ |
		illustrat~|information | stand~ for`,
	// Only from here on may a clause have any words. This is matched with the articles.
	"definition": `—|:|<explains> | (is|are|being|equals|, | equal~ to) (the !same|<derived> | the? <quantity> of) |
		[where ...] ($ th | if|iff) | number|amount|count of`,
	"quantity": `number~|amount|count|length~|size~|index|indices|coordinate~`,
	"derived":  `product~|power~|square~|cube~|multiple~|divisor~|result | % %? of which`,
	// What may come before it.
	"glue": `for|to|on|this|these|them|it|its|they|line~|next|test|case~|<query>|containing|spaced|written |
		list|itself|space~|separator|initial|original|resulting|final`,
	"afterthought": `(,|;|\( and? (each|all|none|no|whose|without|free|forming|summing | which are|form~ | such that) |
			; first|last)
		!(... <explains>|respectively|formats)`,

	// A sentence without strong or weak words must still look like an explanation, or be about the layout or the task.
	"explanation": `<definition> | follow~|numbered|indexed|otherwise | test case~ | empty|blank line~ |
		separated by|with | in|on 1|same|separate line~ END |
		need|print|output|process~|ask~`,
	// One that starts so is an explanation whatever words it has.
	"interpretation": `if !(... guarantee~|distinct|different|sorted | ... <consequence>) |
		... means|meaning that | you need|have|should|must|are | your task |
		please? note|notice that ... may|can|might`,
	// One that has these may tell what the letters of a word stand for.
	"key":         `if|denot~|mean~|represent~|stand~|correspond~|mark~|indicat~|is|—`,
	"restatement": `in other words | that is | i . e .?`,

	// Whole sentences.
	"harmless": `... format|formats ... : | ... as follows :? | for|in <each>? <kindOfQuery> ,|:? |
		<each> <query> $? is given? in following? form :? |
		all % are bidirectional | <each> % is|are 1|2 way % | ... query|queries|case|cases ... independent ... |
		order of ... is arbitrary | % %? are given|listed in arbitrary|any order |
		... no bound~|limit~|constraint~|restriction~ on ... |
		... sum ... (not bounded|limited|constrained | unbounded) ... |
		... not|may|use ... (32|64 bit | long long | overflow~) ... | all numbers are given in decimal notation |
		city|planet|room|node 1 is %+ ,? and % $ is %+`,
}
