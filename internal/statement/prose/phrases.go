package prose

import (
	"slices"

	"upsolve/internal/statement/words"
)

// The language of the rules is told at words.Grammar. Russian comes without articles and with unreliable plurals, so
// they lean on neither.
var grammar = words.Grammar{Rules: map[string]string{
	"the":     `a|an|the`,
	"amount":  `#|$`,
	"line":    `line|lines|row|rows`,
	"ordinal": `first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth`,
	"next":    `next|following|subsequent|last|final|further|remaining|more|other|another|additional|consecutive|new`,
	"input":   `[standard] input [file|data] | file | stdin`,
	"several": `multiple|several|many | series of | 1 or more`,
	"query":   `quer~|operation~|event~|command~|request~`,
	"grid":    `grid|map|board|field|maze|labyrinth|table|matrix|picture`,
	"case": `[input] [data] (test case|cases|set|sets|data | test|tests|case|cases|dataset~|scenario~ | data set|sets
		| set|sets of [the] input|test [data] | input set|sets)`,
	"verb": `contain~|consist~|include~|has|have|having|had|hold|holds|is|are|begin~|start~|present~|receive~|read
		| follow|follows|followed|come|comes|go|goes|give|gives|given|written|represents|represented|specifies|specified
		| lists|listed|entered|provided|located|described|denoted|characterized`,

	// A place is a run of these pieces, in any order. place.add takes their captures.
	"piece": `<nthLine> | <oneLine> | <manyLines> | <cases> | <eachLine> | verb:<verb> | <filler>`,
	// "the first and only line", "the second contains", "in the third —"
	"nthLine": `pair:(<ordinal> and [the] <ordinal> <line>)
		| ordinal:<ordinal> [line|of] [\(? and [the] only|single \)?] [input] (<line> | string|strings !$)
		| ordinal:<ordinal> [1 | of them | of [the] these|those [<line>]] !!(contain~|has|consist~)
		| ordinal:<ordinal> (of them | of these|those <line> | !!(— <value>|<amount>))
		| in|on [the] ordinal:<ordinal> [1 | of them] !!(—|,|<verb>|<amount>)`,
	// "the same line", "a single line", "the next line"
	"oneLine": `same:(same|this <line>)
		| (1|a) [single|separate] single:(line | string !!(containing <the>|# <adjective>* <integer>))
		| only|single|sole|separate [input] single:(<line> | string !!<verb>)
		| <next> [input] single:(line|row | string !!<verb>)
		| the single:(!<next>|<ordinal>|same kept:% line) !!(contains|has)`,
	// "the next n lines", "n pairs of", "a grid of n rows"
	"manyLines": `each:(these|those <amount> <line>)
		| cases:<amount> pairs|triples|groups|blocks of <line>
		| count:<amount> (<next>* kept:nonempty? [input] (one:line | <line>) | !!(pairs|triples of))
		| <next> (count:<amount> string|strings !!<verb> | [input] many:lines|rows)
		| <several> many:lines
		| <next>|first !!(<amount> <next>* <line> | <amount> <case>|queries)
		| (<grid>|description)+ $? [consist~|given] of|in !!(<amount> <line>)`,
	// "t test cases", "each test case", "of the input"
	"cases": `cases:<amount> [description~ of [the]] (<case> | queries|blocks|sets) [of <line>]
		| [each|every|1 | $ th] test:<case> [set]
		| [of [the]] input:<input> | <endOfInput>
		| description~ !!(of [<the>|each|every] [<amount>] <case> | <verb> | of each|every|a)`,
	// "the i-th line", "each edge", "it"
	"eachLine": `<line> [number] index:$ !!<verb>
		| each:(first <number>|<integer> in|of|on [each|the | $ th] <line>)
		| <subject>
		| index:$ th [input] [1|<line>]
		| each:(each|every|both [1 !!(of|<verb>)] | them|these|those|such|which|it|they | <line> | this kept:% !!is)`,
	"subject": `(each|every [of] | index:$ th | of [<the>] [single] | the|a !(<adjective>* <value> <verb>))
			!<case> unit:(<noun> <noun>? <noun>?) (!!([of the <noun>] <verb>|describes) | $ !!<verb>)
		| for|in each|every !<case> unit:<noun>
		| !<value> unit:<noun> index:$ !!(is <verb>)`,
	"noun": `!<verb>|<line>|<next>|<the>|<ordinal>|of|them|these|describes|will|in|each|and|that|which %`,
	"filler": `in particular | more precisely|formally | after|following this|that|it|them|which | in this|that case
		| this !!is | first !!(<verb>|,) | you [are] | then|next|finally|lastly|afterwards|further|also|now|th
		| namely|specifically|formally | <the>|there|will|be|that|exactly|just|only
		| in|on|of|for|from|with|by|as | :|,|—`,

	// What values are called.
	"integer":   `integer~|int|ints`,
	"number":    `number|numbers|value|values|element|elements|real|reals|coordinates|indices|index|id`,
	"character": `character~|letter~|symbol~|char|chars|digit|digits|bits|bracket|brackets|parentheses|signs`,
	"string":    `string|strings|word|words|name|names|line|text|bitstring~|pattern|patterns`,
	"list":      `array|arrays|sequence|sequences|permutation|permutations|list`,
	"value":     `<integer>|<number>|<character>|<string>|<list>`,

	// The parts of a group. Any word is an adjective but for those that lead away from the values.
	"adjective": `!<link>|<preposition>|<the> % | given|separated !!<value>`,
	"preposition": `of|from|to|than|in|on|at|by|for|with|between|up|per|as|into|over|modulo|exceeding|exceed|most|least
		| length|size|base`,
	"link": `<verb>|and|or|where|which|that|each|such|not|no|without|respectively|th|separated|denot~|describ~|indicat~
		| represent~|mean|means|meaning|standing|showing|giving|specifying|corresponding|satisfying|equal~
		| comprising|composed|made`,
	"howMany": `[1] (single|only|sole|exactly|following | two:pair|pairs|couple of | three:triple|triples of)`,
	"aside":   `\( $ \)`,
	"counted": `[exactly] count:<amount> !!(<aside>? <spaces>? <adjective>* <value>)`,
	"size": `(length:([of|with|having] [<the>] length|size [of] [exactly | equal to] count:<amount>)
			| of|with|by|from|containing|contains|—|: <counted>)
		!(to|—|or <amount>|less|more|fewer)`,
	"meaning": `(!and|which|that|where|is|are % | $|1)+ (form:(in [the] form|format) !!$
		| (—|:|as | represented by | which is) !!(a|an|<amount>|pair | the string | <adjective>* <value> $))`,
	"sequel": `[it is | they are] followed [on|in the same line] by | then|next | after that|it|which`,
	"spaces": `[,] [all|each] [which|that are] separated|delimited|divided [from each other] by|with [<the>|1] [single]
			space~|whitespace~|blank~
		| [single] space|whitespace separated|delimited | [,] through|via space`,
	"joined": `without [any] space~|whitespace~|separator~ | not separated | no space~`,
	"perLine": `[,|—] [each|1 [1] [<noun>]]
		(per [<the>] <line> | on|in (each line | [<the>|its|#] separate|own|new <line>))`,
	"eachAlone": `each|every|all|the? <value> [of [the] <list>] <verb>+ <perLine> END`,
	"likewise":  `same|similar format|way|manner`,
	"isLength":  `%* [\( ... \)] —|:|,|denoting [the] length of [the] (<adjective>* <string> name:$? | name:$)`,
	"caseCount": `number|amount|count|quantity [of] [the] [<adjective>] <case>`,

	// The words of a sentence that only says that cases follow.
	"aboutCases": `<amount> !!(<next>* <line>|<case>|queries|description~ | or more)
		| <filler>|<verb>|<line>|<next>|<input>|<case> | each|every|all|multiple|several|many|some|more|or|and|1|per
		| it|its|they|them|their|themselves|these|which | description~|describe~|describing|information|about|data
		| format|way|form|manner|order|below|after|queries|query|independent|single|separate`,
	"blankLines": `(<case> [are|is] | each <case> is) separated|preceded|followed [from each other]
			by [<the>|1] [single] blank|empty <line>
		| [there is] [<the>|1] blank|empty <line> [is given] before|between|after (each|every|the|consecutive)* <case>`,

	// Where an input without a count ends.
	"manyCases":  `(<several> | number of) [<adjective>] <case> | <fewCases>`,
	"manyRows":   `<input> [will] <verb> [of] [a] <several> lines|pairs`,
	"fewCases":   `(up to | at most | no|not more than) most:<amount> <case>`,
	"ends":       `terminat~|end|ends|ended|ending|finish~|stop~`,
	"endOfInput": `(until|till | up to | terminat~|ends|ended by|with|at) [the] (end of [the] <input> | eof)`,
	"closedBy":   `[,] [and|which|that] [is] <ends> with|by|in [<the>] [single] [number|value|integer] #`,
	"closing": `(<ends>|until | last:(last|final <line>|<case>) !!(... zero~|0)) ... <endMark>
		| <line> with|containing ... <endMark> [<noun>] [the] <ends>`,
	"endMark": `zeros:2|3|4 zeros|zeroes|0 | mark:(@ | #+) !<line>|<case> | equation:$`,
	"aboutEnd": `<ends>|until|till|up|eof|continue~|indicat~|signal~|mark~|process~|should|must|not|do|does|this|always
		| define~|part|belong|to|itself|list|zero~|when|where|value|number|integer|#|@|;|.`,

	// "If t = 1, then", "For a query of the second type,"
	"condition": `(if|when | for|in [<the>] <query> [of [the]])
		(ordinal:<ordinal> type|kind
			| (<query>|$|the|th|of|is|type|first|number|integer)* is|equals|type [equal to] mark:#|@
			| equation:$)
		[\( ... \)] [,] [then]`,
}}

func starts(phrase string, tokens []words.Token) bool { return grammar.Prefix(phrase, tokens) != nil }

// without returns the tokens that a phrase of one token doesn't match.
func without(phrase string, tokens []words.Token) []words.Token {
	return slices.DeleteFunc(slices.Clone(tokens), func(t words.Token) bool { return starts(phrase, []words.Token{t}) })
}

func holds(phrase string, tokens []words.Token) bool { return grammar.Find(phrase, tokens) != nil }
