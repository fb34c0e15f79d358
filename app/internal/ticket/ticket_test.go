package ticket

import (
	"slices"
	"testing"
)

func TestOnlyTheLatestTicketOfADeskCounts(t *testing.T) {
	var issuer, other Issuer
	var heard []string
	hear := func(reply string) { heard = append(heard, reply) }

	first := Guard(issuer.Take(), hear)
	elsewhere := Guard(other.Take(), hear)
	latest := issuer.Take()
	first("first")
	elsewhere("elsewhere")
	Guard(latest, hear)("latest")
	issuer.Void()
	latest.Guard(func() { hear("voided") })()

	if want := []string{"elsewhere", "latest"}; !slices.Equal(heard, want) {
		t.Errorf("heard %v, want %v", heard, want)
	}
}
