// Does what the word on its input says.
package main

import "fmt"

var debug []int

func endless(x int) int { return endless(x+1) + 1 } // @endless

func main() {
	var word string
	fmt.Scan(&word)
	switch word {
	case "index":
		debug[len(word)]++ // @index
	case "endless":
		endless(0)
	default:
		fmt.Print(word)
	}
}
