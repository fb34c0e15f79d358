package protocol

import (
	"reflect"
	"testing"

	"pgregory.net/rapid"
)

// Random values fill every field, so a field of a kind that the codec lacks fails here.
func TestRoundTrip(t *testing.T) {
	bothWays(t, Decode)
	bothWays(t, Solve)
	bothWays(t, Time)
	bothWays(t, Check)
	bothWays(t, Generate)
	bothWays(t, Load)
	bothWays(t, Explain)
	bothWays(t, Judge)
	bothWays(t, Resume)
}

func bothWays[Request, Reply any](t *testing.T, _ Op[Request, Reply]) {
	roundTrip[Request](t)
	roundTrip[Reply](t)
}

func roundTrip[T any](t *testing.T) {
	if reflect.TypeFor[T]().NumField() == 0 {
		return
	}
	for seed := range 100 {
		value := rapid.Make[T]().Example(seed)
		if got := Unmarshal[T](Marshal(value)); !sameValue(reflect.ValueOf(got), reflect.ValueOf(value)) {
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
