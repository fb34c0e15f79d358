package judge

// Why is what is known of the mistake behind a failure.
type Why struct {
	Suspects []Suspect // up to three, the likeliest first
	NoLine   NoLine    // why there is none
}

// Suspect is a line, with the evidence against it.
type Suspect struct {
	Line     int
	Evidence Evidence
}

// Evidence is a reason to suspect a line.
type Evidence string

// NoLine is why no line is named.
type NoLine string

// Repair is a small edit, with which the program has passed a fresh judging.
type Repair struct {
	Line          int    // the first of Before
	Before, After string // whole lines, without the last one's end
	Code          string // the whole program with the edit
}
