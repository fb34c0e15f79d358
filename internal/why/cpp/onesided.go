package cpp

import (
	"context"

	"upsolve/internal/grammar"
)

// watchConditions numbers those of the ifs and of the ?: operators. Each gets two marks, after the sites' ones.
func (l *layout) watchConditions() {
	for _, definition := range l.live {
		for n := range last(definition).All() {
			isChoice := n.Parent.Is("ConditionalExpression") && len(operands(n.Parent)) == 3 ||
				n.Parent.Is("ConditionClause") && n.Parent.Parent.Is("IfStatement")
			if isChoice && l.isCondition(n) && !l.isConstant(n) && !has(n.Parent, grammar.Error) &&
				l.slotAround(n.Start, n.End, n) != nil {
				l.conditions = append(l.conditions, n)
			}
		}
	}
}

// markOf returns the mark that says that a condition was false. The next says that it was true.
func (l *layout) markOf(condition int) int { return len(l.sites) + 2*condition }

func (l *layout) marks() int { return l.markOf(len(l.conditions)) }

func (s *set) OneSided(ctx context.Context, inputs [][]byte) (lines []int, _ error) {
	runs, err := s.ownRuns(ctx, inputs)
	if err != nil {
		return nil, err
	}
	isMarked := make([]bool, s.layout.marks())
	for _, own := range runs {
		for mark, isReached := range own.reached {
			isMarked[mark] = isMarked[mark] || isReached
		}
	}
	for i, n := range s.layout.conditions {
		if mark := s.layout.markOf(i); isMarked[mark] != isMarked[mark+1] {
			lines = append(lines, s.layout.lineAt(n.Start))
		}
	}
	return lines, nil
}
