package judge

// FaultKind is what a program did wrong.
type FaultKind string

// The kinds, and the fields of a [Fault] that each uses. Any of those may be unknown.
const (
	Overflow       FaultKind = "overflow"         // Type, Operator, Values: the operands
	DivisionByZero FaultKind = "division-by-zero" //
	Shift          FaultKind = "shift"            // Type, Values: the number of bits
	Index          FaultKind = "index"            // Name, Values: the index and the size
	Empty          FaultKind = "empty"            // Name: the method that was called
	BadIterator    FaultKind = "bad-iterator"     // one that points at no element
	Null           FaultKind = "null"
	NoReturn       FaultKind = "no-return"
	StackOverflow  FaultKind = "stack-overflow"
	BadAccess      FaultKind = "bad-access"    // to memory that isn't the program's
	Abort          FaultKind = "abort"         // a failed assertion, or an exception that nothing caught
	NoValue        FaultKind = "uninitialised" // Name
	Range          FaultKind = "range"         // Pascal's check, which doesn't say if it was of an index or of a value
)

// Fault is the cause of a failure, in the program's own terms.
type Fault struct {
	Kind     FaultKind
	Name     string
	Type     string   // such as "int"
	Operator string   // "+", "-", "*" or "/"; a negation is "-" with one operand
	Values   []string // in decimal, since they may have 128 bits

	IsInCall  bool // it happened in a library or a header, inside a call made from the blamed line
	MayBeLong bool // the Type is int, and the code's long was built as that

	// MayBeMeant says that the language defines what happens, as when a hash wraps round. It is no failure alone.
	MayBeMeant bool
}

// WarningKind is a compiler's warning that means a bug.
type WarningKind string

// The kinds.
const (
	Uninitialised    WarningKind = "uninitialised"
	MissingReturn    WarningKind = "missing-return"
	EndlessRecursion WarningKind = "endless-recursion"
	Unsequenced      WarningKind = "unsequenced"
	EmptyBody        WarningKind = "empty-body"
)

// Warning is one of those, at a line of the source.
type Warning struct {
	Kind WarningKind
	Line int
	Name string // of the variable, for Uninitialised and Unsequenced
}
