package prose

import (
	"slices"

	"upsolve/internal/statement/words"
)

// Russian comes without articles and with unreliable plurals, so the rules lean on neither.
var grammar = words.Grammar{Rules: map[string]string{
	"the":    `a|an|the`,
	"amount": `#|$`,

	// Places.
	"line":    `line|lines|row|rows`,
	"ordinal": `first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth`,
	"next":    `next|following|subsequent|last|final|further|remaining|more|other|another|additional|consecutive|new`,
	"case": `[input] [data] (test case|cases|set|sets|data | test|tests|case|cases|dataset~|scenario~ | data set|sets
		| set|sets of [the] input|test [data] | input set|sets)`,
	"input": `[standard] input [file|data] | file | stdin`,
	"verb": `contain~|has|have|having|consist~|is|are|given|gives|give|written|follow|follows|followed|begin~|start~
		| come|comes|present~|represented|represents|holds|specifies|specified|listed|lists|include~|entered|provided|located|described|denoted|characterized
		| receive~|read|goes|go|had|hold`,
	"filler": `in particular | more precisely|formally | after|following this|that|it|them|which | this !!is
		| first !!(<verb>|,) | in this|that case | you [are] | <the>|then|next|finally|lastly|also|now|th|namely|specifically|formally|afterwards
		| further|there|will|be|that|exactly|just|only | in|on|of|for|from|with|by|as | :|,|—`,
	"place": `
		  pair:(<ordinal> and [the] <ordinal> <line>)
		| ordinal:<ordinal> [line | of] [\(? and [the] only|single \)?] [input] (<line> | string|strings !$)
		| ordinal:<ordinal> [1 | of them | of [the] these|those [<line>]] !!(contain~|has|consist~)
		| in|on [the] ordinal:<ordinal> [1 | of them] !!(—|,|<verb>|<amount>) | ordinal:<ordinal> !!(— <value>|<amount>)
		| ordinal:<ordinal> of (them | these|those <line>)
		| same:(same|this <line>)
		| (1|a) [single|separate] single:line | only|single|sole|separate [input] single:(<line> | string !!<verb>)
		| each:(these|those <amount> <line>)
		| cases:<amount> pairs|triples|groups|blocks of <line>
		| count:<amount> (<next>* kept:nonempty? [input] (one:line | <line>) | !!(pairs|triples of))
		| <next> count:<amount> string|strings !!<verb>
		| <next> [input] (single:(line|row | string !!<verb>) | lines|rows)
		| <next>|first !!(<amount> <next>* <line> | <amount> <case>|queries)
		| <line> [number] index:$ !!<verb>
		| cases:<amount> [description~ of [the]] (<case> | queries|blocks|sets) [of <line>]
		| [each|every|1 | $ th] test:<case>
		| [of [the]] input:<input> | <endOfInput>
		| description~ !!(of [<the>|each|every] [<amount>] <case> | <verb> | of each|every|a)
		| each:(first <number>|<integer> in|of|on [each|the | $ th] <line>) | the single:(!<next>|<ordinal>|same kept:% line) !!(contains|has)
		| <subject> | (<grid>|description)+ $? [consist~|given] of|in !!(<amount> <line>)
		| index:$ th [input] [1 | <line>]
		| each:(each|every|both [1 !!(of|<verb>)] | them|these|those|such|which|it|they | <line> | this kept:% !!is)
		| verb:<verb>
		| <filler>`,
	"subject": `(each|every [of] | index:$ th | of [<the>] [single] | the|a !(<adjective>* <value> <verb>))
			unit:(<noun> <noun>? <noun>?) (!!<verb>|describes | $ !!<verb>)
		| for|in each|every unit:<noun> | !<value> unit:<noun> index:$ !!(is <verb>)`,
	"noun": `!<verb> !<line> !<next> !<the> !<ordinal> !(of|them|these|describes|will|in|each|and|that|which) %`,

	// Values.
	"integer":   `integer~|int|ints`,
	"number":    `number|numbers|value|values|element|elements|real|reals|coordinates|indices|index|id`,
	"character": `character~|letter~|symbol~|char|chars|digit|digits|bits|bracket|brackets|parentheses|signs`,
	"string":    `string|strings|word|words|name|names|line|text|bitstring~|pattern|patterns`,
	"list":      `array|arrays|sequence|sequences|permutation|permutations|list`,
	"value":     `<integer>|<number>|<character>|<string>|<list>`,
	"preposition": `of|from|to|than|in|on|at|by|for|with|between|up|per|as|into|over|modulo|exceeding|exceed|most|least
		| length|size|base`,
	"link": `<verb> | and|or|where|which|that|each|such|not|no|without|respectively|th|separated|denot~|describ~|represent~
		| indicat~|mean|means|meaning|standing|showing|giving|specifying|corresponding|satisfying|equal~|comprising|composed|made`,
	"adjective": `!<link> !<preposition> !<the> % | given|separated !!<value>`,
	"meaning": `(!and|which|that|where|is|are % | $|1)+ (form:(in [the] form|format) !!$
		| (—|:|as | represented by | which is) !!(a|an|<amount>|pair | the <string> | <adjective>* <value> $))`,
	"counted": `[exactly] count:<amount> !!([\( $ \)] <adjective>* <value>)`,
	"spaces": `[,] [all|each] [which|that are] (separated|delimited|divided) [from each other] by|with [<the>|1] [single]
			space~|whitespace~|blank~
		| [single] space|whitespace separated|delimited | [,] through|via space`,
	"joined":  `without [any] space~|whitespace~|separator~ | not separated | no space~`,
	"perLine": `[,|—] [each|1] [1] [<noun>] (per [<the>] | on|in (each | [<the>|its] separate|own|new)) <line>`,
	"size": `(drop:([of|with|having] [<the>] length|size [of] [exactly | equal to] count:<amount>)
			| of|with|by|from|containing|contains|—|: <counted>)
		!(to|—|or <amount>|less|more|fewer)`,

	// Whole sentences.
	"aboutCases": `<amount> !!(<next>* <line>|<case>|queries|description~ | or more) | <filler>|<verb>|<line>|<next>|<input>
		| <case> | each|every|multiple|several|many|some|more|or|and|their|its|them|they|these|per|description~|describe~
		| describing|information|about|format|way|form|manner|below|queries|query|independent|themselves|single|separate
		| data|1|it|which|after|order`,
	"blankLines": `(<case> [are|is] | [each] <case> is) separated|preceded|followed [from each other] by [<the>|1] [single]
			blank|empty <line>
		| [there is] [<the>|1] blank|empty <line> [is given] before|between|after [each|every|the|consecutive]* <case>`,
	"isLength":   `%* [\( ... \)] (—|:|, | denoting) [the] length of [the] (<adjective>* <string> name:$? | name:$)`,
	"likewise":   `same|similar format|way|manner`,
	"grid":       `grid|map|board|field|maze|labyrinth|table|matrix|picture`,
	"endOfInput": `(until|till | up to | terminat~|ends|ended by|with|at) [the] (end of [the] <input> | eof)`,
	"closing": `(terminat~|end|ends|ended|ending|finish~|stop~|until | last|final <line>|<case> !!(... zero~|0))
		... (zeros:# zeros|zeroes | mark:(@ | #+) !<line>|<case> | equation:$)`,
	"aboutEnd": `until|till|up|eof|terminat~|end|ends|ended|ending|finish~|indicat~|signal~|mark~|process~|should|must|not|do
		| does|this|always|define~|part|belong|to|itself|zero~|when|where|value|number|integer|#|@|continue~|;|.`,
	"closedBy":  `[,] [and|which] [is] end~|terminat~|finish~ with|by|in [<the>] [single] [number|value|integer] #`,
	"manyCases": `(multiple|several|many | number of | 1 or more) [<adjective>] <case>`,
	"query":     `quer~|operation~|event~|command~|request~`,
	"condition": `(if|when | for|in [<the>] <query> [of [the]]) (ordinal:<ordinal> type|kind
		| (<query>|$|the|th|of|is|type|first|number|integer)* (is|equals|type) [equal to] mark:#|@ | equation:$) [\( ... \)] [,] [then]`,
	"caseCount": `number|amount|count|quantity [of] [the] [<adjective>] <case>`,
}}

func starts(phrase string, tokens []words.Token) bool { return grammar.Prefix(phrase, tokens) != nil }

// without returns the tokens that a phrase of one token doesn't match.
func without(phrase string, tokens []words.Token) []words.Token {
	return slices.DeleteFunc(slices.Clone(tokens), func(t words.Token) bool { return starts(phrase, []words.Token{t}) })
}

func holds(phrase string, tokens []words.Token) bool { return grammar.Find(phrase, tokens) != nil }
