package model

var operatorSigns = map[Operator]string{
	opAdd: "+", opSub: "-", opMul: "*", opDiv: "/", opMod: "%", opPow: "^", opSame: "=",
	opMin: "min", opMax: "max", opAbs: "abs",
}

// Sign is how a format writes an operator. Those that no count can have give "".
func (op Operator) Sign() string { return operatorSigns[op] }
