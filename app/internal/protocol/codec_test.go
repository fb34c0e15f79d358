package protocol_test

import (
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"upsolve/app/internal/protocol"
	"upsolve/app/internal/protocol/searching"
)

// Random values fill every field, so a field of a kind that the codec lacks fails here.
func TestRoundTrip(t *testing.T) {
	bothWays(t, protocol.Decode)
	bothWays(t, protocol.Solve)
	bothWays(t, protocol.Time)
	bothWays(t, protocol.Check)
	bothWays(t, protocol.Generate)
	bothWays(t, protocol.Load)
	bothWays(t, protocol.Explain)
	bothWays(t, searching.Start)
	bothWays(t, searching.Follow)
	bothWays(t, searching.Review)
	bothWays(t, searching.Inspect)
	bothWays(t, searching.Guess)
	bothWays(t, searching.Pack)
	bothWays(t, searching.Unpack)
}

func bothWays[Request, Reply any](t *testing.T, _ protocol.Op[Request, Reply]) {
	roundTrip[Request](t)
	roundTrip[Reply](t)
}

func roundTrip[T any](t *testing.T) {
	if reflect.TypeFor[T]().Size() == 0 {
		return
	}
	for seed := range 100 {
		value := rapid.Make[T]().Example(seed)
		if got := protocol.Unmarshal[T](protocol.Marshal(value)); !sameValue(reflect.ValueOf(got), reflect.ValueOf(value)) {
			t.Fatalf("got %+v, want %+v", got, value)
		}
	}
}

// sameValue is reflect.DeepEqual, except that an empty slice equals a nil one.
func sameValue(a, b reflect.Value) bool {
	same := true
	switch a.Kind() {
	case reflect.Pointer:
		return a.IsNil() == b.IsNil() && (a.IsNil() || sameValue(a.Elem(), b.Elem()))
	case reflect.Struct:
		for i := range a.NumField() {
			same = same && sameValue(a.Field(i), b.Field(i))
		}
	case reflect.Slice:
		same = a.Len() == b.Len()
		for i := range a.Len() {
			same = same && sameValue(a.Index(i), b.Index(i))
		}
	default:
		return a.Equal(b)
	}
	return same
}
