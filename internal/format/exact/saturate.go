package exact

// plus, minus and times stop at the ends of 64 bits.
func Plus(a, b int64) int64 { return Of(a).Add(Of(b)).Clamped() }

func Minus(a, b int64) int64 { return Of(a).Sub(Of(b)).Clamped() }

func Times(a, b int64) int64 { return Of(a).Mul(Of(b)).Clamped() }

// NearestToZero is the value nearest to 0.
func NearestToZero(low, high int64) int64 { return min(max(0, low), high) }
