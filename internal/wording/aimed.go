package wording

import "upsolve/internal/judge"

// CollisionCause is a sentence without its full stop, for a time-out on keys that were chosen to collide.
func (l Lang) CollisionCause(f *judge.Failure) string {
	return l.Say("The numbers of this input were chosen to collide in {0}, and with others the program gets through",
		l.table(judge.Table(f.Test)))
}

func (l Lang) table(table judge.Table) string {
	switch table {
	case judge.UnorderedMap:
		return l.Say("GCC's unordered_map and unordered_set")
	case judge.Dict:
		return l.Say("Python's dict and Counter")
	case judge.Set:
		return l.Say("Python's set")
	default:
		return string(table)
	}
}

// CollisionAdvice says who makes such tests, and how to mend the program. It is "" for any other failure.
func (l Lang) CollisionAdvice(f *judge.Failure) string {
	if f.Source != judge.Colliding {
		return ""
	}
	said := l.Say("Not every contest has such tests: they come from hacks, as at Codeforces, or from a careful author.")
	switch judge.Table(f.Test) {
	case judge.UnorderedMap, judge.GpHashTable:
		return said + " " + l.Say("To be safe, use map or set, or sort the numbers, or give the table a hash function "+
			"with a random seed. Calling reserve only changes which numbers collide.")
	case judge.Set:
		said += " " + l.Say("For a set they are so rare that this one doesn't change the verdict.")
	}
	return said + " " +
		l.Say("To be safe, use str(x) as the key, or x ^ R, with R = random.getrandbits(30) drawn once.")
}
