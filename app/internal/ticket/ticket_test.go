package ticket

import (
	"slices"
	"testing"
)

func TestOnlyTheLatestTicketOfADeskCounts(t *testing.T) {
	var desk, other Desk
	var heard []string
	hear := func(reply string) { heard = append(heard, reply) }

	first := Guard(desk.Take(), hear)
	elsewhere := Guard(other.Take(), hear)
	latest := desk.Take()
	first("first")
	elsewhere("elsewhere")
	Guard(latest, hear)("latest")
	desk.Void()
	latest.Guard(func() { hear("voided") })()

	if want := []string{"elsewhere", "latest"}; !slices.Equal(heard, want) {
		t.Errorf("heard %v, want %v", heard, want)
	}
}
