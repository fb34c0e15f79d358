package judge

// Table is a kind of hash table. It is the Test of a failure whose source is Colliding.
type Table string

// The tables.
const (
	UnorderedMap Table = "unordered_map" // or unordered_set
	GpHashTable  Table = "gp_hash_table"
	Dict         Table = "dict"
	Set          Table = "set" // a time-out in it is only told of, beside the verdict
)
