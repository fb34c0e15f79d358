package facts

import "upsolve/internal/statement/words"

// grammar has the phrases, in the language of words.Grammar. Articles have been dropped.
var grammar = words.Grammar{Rules: map[string]string{
	// Small words.
	"be":     `[will|must|should|can|may] is|are|be all|each|both|always|also?`,
	"each":   `each|every|all|any|both`,
	"amount": `#|$`,
	"names":  `$ ((,|and | , and) $)*`,
	"number": `integer~ number~? | number~|value~|element~`,
	"string": `string~|word|words`,
	"letter": `letter~|character~|symbol~|char|chars|alphabets`,
	"length": `length~|size~`,
	"thing":  `<string>|<number>|array~|sequence~|permutation~|list|grid|matrix|table|set|pair~|triple~|point~|coordinates`,
	"row":    `point~|pair~|cell~|triple~|segment~|position~|coordinates|location~|interval~`,
	"link":   `and|or|inclusive|inclusively|consisting|in|by|each|over|for|separated|with|that|which|only|respectively|where|if`,
	"ended":  `!(!<link> %)`,
	"filler": `is|are|be|will|and|also|both|each|every|of|given|input|in|as|inclusive|inclusively|respectively|satisfying |
		satisfies|satisfy|holds|hold|that|with|whose|has|have|having|always|consisting|consists|consist|form|forms|<number> |
		array~|sequence~|<letter>|undirected|weighted|unweighted|rooted|directed|following|here|additionally|moreover |
		furthermore|similarly|besides|single|exactly|indeed|then|guaranteed|ordered|pairs|all`,
	"aside": `<cases> | \( (i . e | that is | in other words) (!\) _)* \) | for|in each|every|all query|queries|operation~|event~ | [that is | i . e .? | in other words] ,|: |
		note that | without spaces|quotes | [all? % are] not? separated by|with single? space~ | space separated | such that !!$ END |
		\( inclusive|inclusively \) | in arbitrary|any order | all? input? value~|number~|input~ [in input] are all? integer~ END |
		<not> contain any? other <letter> | multiple|several test case~ | may not be distinct|different|unique |
		not necessarily|necessary all? pairwise? % | possibly % | with $ vertices [and $ edges] | as well END |
		numbered|indexed|enumerated [with|by integers] (from? <amount> to|through <amount> | $) [in input order] | \( sum is? <cases> \) |
		number of distinct|different|unique | all? %? % [in input] are integers END | in this version [of problem]`,
	"cases": `over|across|in|for|among|on|from|of all|each|every|single|1? of? $? given|input|these? (test case~ | test~|case~ |
		queries|sets|datasets | input set~|data | sets of input data | input? file | input !%) [in|of|within single|1|each? test|input|file file?]`,

	// Subjects.
	"part": `<each>? of? [$ th] (length:length~ | letters:<letter> | magnitude:(absolute value~) | <number>) of|in`,
	"pronoun": `(each:<each>? input|given? <number> input:(in input) | each:all input:input <number>) |
		each:<each>? of? [$ th] its|their|these|given? (length:length~ | letters:<letter>) [of|in <each>? of? given|these|this?
			noun:<string>|line~|row~|grid|them|it] !(of $) !!<be>|<consists>|does|do|not|equals |
		<part>? each:<each>? of? (they|them|it | these|this|given? $? noun:<thing>|line~|row~ [of|in array|sequence|matrix|table|input])
			!!<be>|<consists>|does|do|not|has|have|contain~|from|between`,
	"kindOfQuery": `(type kind:#|@ | kind:<ordinal> type|kind [of]) <query> |
		<query> of|in|with (type|kind kind:<ordinal>|#|@ (and|or|, kind:#)* | kind:<ordinal> (and|or|, kind:<ordinal>)* type~|kind~|format~)`,
	"query":   `query|queries|operation~|event~`,
	"ordinal": `first|second|third|fourth|fifth`,
	"sum": `(total number|amount of counted:% | total value of | total !!$ | total? sum~ of? all? [value~ of?] [<string>? length:length~ of? all? given|these? <string>|line~?] | their? total length:length~ of? all?
		given|these? (<string>|line~ | % !!<be>)?) names:<names>? <cases>? (,? (and | as well as) [of] sum of? all? [value~ of?] names:<names>)* cases:<cases>?`,

	// Bounds.
	"not":       `[does|do|will|can|must|should|is|are] not|never be?`,
	"magnitude": `magnitude:(by|in|with? their|its? absolute value~ | modulo | in magnitude)`,
	"atMost": `<not> <magnitude>? exceed~ | at most | (<not> | no) greater|more|larger|bigger|longer|higher than? | up to |
		less|smaller than or equal to | maximum of`,
	"atLeast":    `at least | (<not> | no) less|smaller|fewer|shorter|lower than? | greater|more|larger than or equal to`,
	"lengthWord": `[of|with|has|have|having|whose] length:length~ of? <be>?`,
	"bound": `<lengthWord>? [<be> | contain~ | has | consist~ of] <magnitude>? (
			lie~|rang~? [in|within range|interval] between|from least:<amount> and|to|through most:<amount>
				[,? exclusive:exclusive | \( exclusive:exclusive \)] |
			least:# to most:<amount> |
			(<atLeast> least:<amount> | strictly? greater|more|larger than above:<amount>)
				[,? and|but? (<atMost> most:<amount> | less than below:<amount>)] |
			<atMost> <magnitude>? most:<amount> | strictly? less|smaller than below:<amount>
		) <magnitude>? !th (<ended> | !!<class>)`,
	"lengthName":  `length:$ is|be|denotes|— [equal to] length of given? <string>? word:$`,
	"exactLength": `<lengthWord> [equal~ to?] exactly? equal:<amount> | [<consists> | of] exactly? equal:<amount> !!letters:<class>`,
	"real": `real|float~|fractional <number>? | decimal !!(END | number~|fraction~|with) |
		[with|has|have|given] with? most:<atMost>? exactly? digits:# (decimal? digit~|place~ after decimal? point|comma | decimal places|digits !!END)`,

	// Letters.
	"lower":       `lowercase|small | lower case`,
	"upper":       `uppercase|capital|big|large | upper case`,
	"case":        `<lower>|<upper>`,
	"latin":       `english|latin`,
	"letters":     `alphabet? <letter> [of|from <latin> alphabet]`,
	"class":       `(<case>|<latin>|decimal)* (<letters> | digit~)`,
	"consists":    `<be>? only? (consist~|composed|made up? | comprised) only|solely|entirely? of? | only? contain~ only? | of`,
	"equals":      `(<be> | can|may either|only be) either? [equal to] either? [1 of] | equal~ either? to? either? | either`,
	"opening":     `[parts:<consists> | whole:<equals>] only|solely|entirely? of? following? [<letter>|words|numbers :? !!@|#|$]`,
	"letterRange": `(from? first:@|#|$ (to|through|— | , $ , or|and?) | between first:@|#|$ and|—) last:@|#|$ inclusive?`,
	"times":       `(least:(at least) | most:(at most) | exactly)`,
	"count": `(there is|are | grid:(grid|field|board|map|maze)? contain~|has|have) <times> count:<amount> [occurrence~ of] <letter>|cell~|square~? item:@ 's|s? <letter>?
			[and exactly 1 <letter>? item:@] [in <string>? (names:<names> | grid:grid|input)] <ended> |
		[each of] <letter>? item:@ (and|, item:@)* occur~|appear~|exist~ <times> (once | count:# times) [in|among (names:<names> | grid:grid|input)]`,
	"firstLetter": `first <letter>|digit of <string>? names:<names> is not:not? item:@|# <ended> |
		not:<not>? begin~|start~ with item:@|# <ended> !or | (without|no | <not> contain|have any?) extra|unnecessary? zeros:(leading zero~|0)`,

	// Lists.
	"permutation": `permutation~ name:<names>? [of <length> <amount>] [of all? first? <amount>? <number>? (from? from:0|1 to|through <amount>) |
		of <number>? (list:$ <number>? | @? from:0|1 (,|$|#|@)+) | of <amount> <number>]`,
	"apart": `no 2 % (coincide | (are located? | stand~|lie|occupy|share|have) at|in|on? same|1 point|cell|place|position|coordinates|location) |
		all % (have | are|lie|stand located? at|in) pairwise? distinct|different coordinates|positions|points|cells`,
	"eachOnce": `each|every|all <number> from|between 1 to|and last:<amount> inclusive? (occur~|appear~ | is present|used|mentioned) [in array|it]
		exactly once [in|among <thing>? names:<names>?]`,
	"way": `strictly:strictly? way:increasing|ascending|nondecreasing|decreasing|descending|nonincreasing`,
	"sorted": `[sorted|given|listed|ordered|arranged|provided] in <way> order !of | [sorted|given] in order of <way> END |
		<way> !order | sorted !in|by`,

	// Graphs.
	"graph": `given|input|these|this|resulting? (graph~|edges|roads) [given? in input] name:$? !!(is|are|form~|has|does|do|contain~|describe~|END|with)
		describe~?`,
	"graphAdjective": `simple|connected|undirected|directed|weighted|unweighted|acyclic|rooted|bidirectional`,
	"specialGraph":   `cactus|bipartite|planar|biconnected|eulerian|dag | binary tree | strongly connected | tournament graph`,
	"directed":       `directed|unidirectional|oriented | 1 way|directional`,
	"flaw": `loops:(self? loop~|selfloop~) | repeats:(multi|multiple|parallel|double|duplicate|repeated edge~|road~ | multiedge~) |
		cycles:(directed? cycle~ !of|with)`,
	"denial": `([there is|are | has|have|contain~] no|neither | without | <not> contain~|have any?) <flaw> (,? and|or|nor? no? <flaw>)*
		[in given? graph]`,
	"single": `no [\(? unordered \)?] edge|road|pair|friendship is? appear~|given|mentioned|listed|occur~ [in input]
			(twice | more than once) [in input] | each edge|road is? appear~|given|listed|occur~ [in input] at most once |
		[there is|are] <atMost> 1 % between|connecting each|any|every? (pair of | 2) % |
		each|any|every (pair of | 2) % is|are connected by <atMost> 1 % | [there are] no 2 % that|which? connect~ same (pair of | 2) % |
		between each|any|every (pair of | 2) % ,? there is|are <atMost> 1 %`,
	"reachable": `([it is] possible to | 1|you|we can) (travel|get|reach|go|move|walk|drive) (between any|every|each|all (2 | pair~ of) % |
			[to] from? any|every|each other? % to|from any|every|each other %?) <byEdges>? |
		any|every|each % (is reachable | can be reached) from any|every|each other %? <byEdges>? |
		from any|every|each % ,? ([it is] possible to | 1|you|we can) travel|get|reach|go to? any|every other %? <byEdges>? |
		for any|every (2 | pair of) % $ and $ ,? (it is possible to | 1|you can) travel|get|reach|go from %? $ to %? $ <byEdges>? |
		each|every|all % $? (is|are reachable | can be reached) from % 1 <byEdges>? |
		there is|exists [exactly 1 | unique] path|route|way between any|every|each (2 | pair of) %`,
	"byEdges": `,? by|using|via|along|through|moving|traversing %* END`,

	// What makes a sentence a promise, and what keeps it from being one.
	"guarantee": `(it is|'s also|additionally? guaranteed | we guarantee | is|are guaranteed | !not guaranteed !!that|, | you can|may safely? assume) ,? [that | to be?]`,
	"promise":   `<guarantee> | additional? constraint~ on|of input :? | additional constraint~ :? | constraints : | it is known that`,
	"theorem":   `not guaranteed | under|within|with|given|from given|these|this|problem? 's? constraint~|condition~|restriction~ | example~|sample~`,
	"condition": `if|when|whenever|unless|or|except|otherwise|iff | for some`,
	"hedge":     `no|not|none|neither|never|some|exist~|there|such|either|whether|before|after|at|only|can|may|might`,
	"permission": `may|might !assume !not | can be? equal|same|empty|repeat~|coincide | not necessarily|guaranteed|necessary | allowed |
		it is possible that|for | no additional|other? constraint~|limit~|restriction~`,
	"restriction": `only|assume|reach~|obtain~|always|uniquely|least|most|exactly|travel|never|every|any|cannot | can not`,
	"supposition": `example|instance|called|call|recall|defined|definition|if|suppose|let|say|consider | is|are sequence|array|graph|string`,
	"task": `find|determine|calculate|compute|count|check|want~|need~|must|should|task|help|such|so|how|print|output|choose |
		construct|make|operation~|can|may|will|after | is it`,
	"adjective": `distinct|different|pairwise|unique|positive|nonnegative|nonempty|binary|sorted|even|odd|prime|strictly|increasing |
		decreasing|nondecreasing|nonincreasing|natural|integer`,
	"apposition": `words:(<adjective>* <thing>) [of <length> <amount> !!$] [of <amount>? words:(<adjective>* <thing>)] :?
		[names:($ ((,|and | , and) $ !<thing>|<adjective>)*)]`,
	"allDiffer": `are all? pairwise? distinct|different|unique | no 2 | pairwise distinct|different | has|have distinct|unique`,
	"inOrder":   `is|are sorted | in increasing|nondecreasing|ascending order`,

	// What is left of a sentence is a promise if it has a strong word. Outside a description, a weak one is enough.
	"strong": `guarantee~|exceed~|sorted|pairwise|permutation~|palindrom~|convex|collinear|coprime|divisible|nondegenerate|acyclic |
		increasing|ascending|decreasing|descending|nondecreasing|nonincreasing|chronological~|lexicographic~|balanced|regular|valid|correct |
		clockwise|counterclockwise|symmetric~|leading|hexadecimal|ascii|prime|twice|once|nonnegative|positive|negative|nonzero |
		distinct|unique~|lowercase|uppercase|format|even|odd|binary | at least|most | greater|less|more|larger|smaller|longer than | no 2`,
	"weak": `no|not|never|none|neither|only|always|must|same|different|equal|equals|exist~|all|any|every|connected|tree|order |
		intersect~|overlap~|coincide~|multiple|maximum|minimum|fit~ | between #`,
	"explanation": `denot~|describ~|descript~|represent~|mean~|indicat~|correspond~|follow~|numbered|indexed|if|where|stand~ |
		specif~|show~|information|th|line~|case~|contain~|then|need|should|answer|print|output|process~|ask~|— | $ is|are`,
	"restatement": `\(? (in other words | that is | i . e)`,
	"fixedPart":   `contain~|start~|end~|begin~ with? #|@ !%`,
	"meaning": `—|:|denot~|describ~|descript~|represent~|indicat~|mean~|where|th | which is |
		\) , !whose|which|not|with|without|such|all|each`,
	"qualifier": `sum~|power~|forming|without|parity | # !% | whose`,
	"interpretation": `if !(... guarantee~|distinct|different|sorted) | ... means|meaning that | you need|have|should|must|are ... | your task |
		[please] note|notice that ... may|can|might`,
	"harmless": `all % are bidirectional | for|in <each>? <kindOfQuery> ,|:? | <each> % is|are 1|2 way % | ... query|queries|case|cases ... independent ... | ... no bound~|limit~|constraint~|restriction~ on ... |
		order of ... is arbitrary | ... format|formats ... : | ... as follows :? | ... not|may|use ... (32|64 bit | long long | overflow~) ... | % %? are given|listed in arbitrary|any order |
		... sum ... (not bounded|limited|constrained | unbounded) ... | all numbers are given in decimal notation`,
}}
