package main

import (
	"fmt"
	"net"
	"net/url"
	"strings"
)

// networkAddress is one of this machine's, with the name of its interface.
type networkAddress struct {
	ip    net.IP
	label string
}

// greeting says where a server is. Scripts take the address from the end of its first line.
func greeting(bound *net.TCPAddr, machine []networkAddress) string {
	siteAt := func(ip net.IP) string {
		return (&url.URL{Scheme: "http", Host: (&net.TCPAddr{IP: ip, Port: bound.Port, Zone: bound.Zone}).String(), Path: "/"}).String()
	}
	own, others := bound.IP, []networkAddress(nil)
	if own.IsUnspecified() {
		own, others = net.IPv4(127, 0, 0, 1), forOthers(machine)
	}
	var text strings.Builder
	fmt.Fprintln(&text, "Upsolve is at", siteAt(own))
	for _, other := range others {
		fmt.Fprintln(&text, lang.Say("Other computers on the network of {0} open {1}", other.label, siteAt(other.ip)))
	}
	switch {
	case len(others) > 0 || !own.IsLoopback():
		fmt.Fprintln(&text, lang.Say(
			"A plain-http network address has no offline use: the page loads from it only while this server runs."))
	case bound.IP.IsUnspecified():
		fmt.Fprintln(&text, lang.Say("No network address was found for other computers to open."))
	}
	return text.String()
}

// forOthers picks what a browser elsewhere can open. IPv6 is hard to copy from a board, so it is a last resort.
func forOthers(machine []networkAddress) []networkAddress {
	var short, long []networkAddress
	for _, address := range machine {
		switch {
		case address.ip.To4() != nil && !address.ip.IsLoopback():
			short = append(short, address)
		case address.ip.IsGlobalUnicast():
			long = append(long, address)
		}
	}
	if len(short) > 0 {
		return short
	}
	return long
}

// machineAddresses leaves out the interfaces that are unplugged, or can't be read.
func machineAddresses() (all []networkAddress) {
	interfaces, _ := net.Interfaces()
	for _, device := range interfaces {
		addresses, _ := device.Addrs()
		for _, address := range addresses {
			if network, isIP := address.(*net.IPNet); isIP && device.Flags&net.FlagRunning != 0 {
				all = append(all, networkAddress{network.IP, device.Name})
			}
		}
	}
	return all
}
