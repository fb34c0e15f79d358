package python

// style is where the author types spaces.
type style struct{ aroundArithmetic, aroundSigns, comma string }

// styleOf goes by most of the signs in a node.
func (e *editor) styleOf(n *node, otherwise style) style {
	var arithmetic, signs, commas int
	for sign := range n.All() {
		vote := -1
		if sign.End < len(e.code) && e.code[sign.End] == ' ' {
			vote = 1
		}
		switch {
		case sign.Is("ArithOp") && sign.Parent.Is("BinaryExpression"):
			arithmetic += vote
		case sign.Is("CompareOp", "UpdateOp") || sign.Is("AssignOp") && sign.Parent.Is("AssignStatement"):
			signs += vote
		case sign.Is(","):
			commas += vote
		}
	}
	if n == e.root && arithmetic == 0 {
		arithmetic = signs
	}
	chosen := func(votes int, tight, otherwise string) string {
		switch {
		case votes > 0:
			return tight + " "
		case votes < 0:
			return tight
		default:
			return otherwise
		}
	}
	return style{
		chosen(arithmetic, "", otherwise.aroundArithmetic), chosen(signs, "", otherwise.aroundSigns),
		chosen(commas, ",", otherwise.comma),
	}
}
