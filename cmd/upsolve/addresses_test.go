package main

import (
	"net"
	"testing"

	"upsolve/internal/wording"
)

func TestGreetingNamesAddressesThatOpen(t *testing.T) {
	defer func(usual wording.Lang) { lang = usual }(lang)
	lang = wording.English
	machine := []networkAddress{
		{net.ParseIP("127.0.0.1"), "lo"}, {net.ParseIP("::1"), "lo"}, {net.ParseIP("fe80::1"), "eth0"},
		{net.ParseIP("2001:db8::7"), "eth0"}, {net.ParseIP("192.0.2.7"), "eth0"}, {net.ParseIP("198.51.100.7"), "wlan0"},
	}
	const here, others = "Upsolve is at http://127.0.0.1:8080/\n", "Other computers on the network of "
	const offline = "A plain-http network address has no offline use: the page loads from it only while this server runs.\n"
	for _, c := range []struct {
		bound   string
		machine []networkAddress
		want    string
	}{
		{"127.0.0.1", machine, here},
		{"::1", machine, "Upsolve is at http://[::1]:8080/\n"},
		{"192.0.2.7", machine, "Upsolve is at http://192.0.2.7:8080/\n" + offline},
		{"::", machine, here + others + "eth0 open http://192.0.2.7:8080/\n" + others + "wlan0 open http://198.51.100.7:8080/\n" + offline},
		{"::", machine[:4], here + others + "eth0 open http://[2001:db8::7]:8080/\n" + offline},
		{"0.0.0.0", machine[:3], here + "No network address was found for other computers to open.\n"},
	} {
		if got := greeting(&net.TCPAddr{IP: net.ParseIP(c.bound), Port: 8080}, c.machine); got != c.want {
			t.Errorf("%s, with %d addresses:\n%s", c.bound, len(c.machine), got)
		}
	}
}
