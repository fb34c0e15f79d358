//go:build browsers

package engines

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// ticks returns the processor time of the browser's processes, in hundredths of a second.
func (s session) ticks() (sum int) {
	paths, _ := filepath.Glob("/proc/[0-9]*/stat")
	for _, path := range paths {
		stat, _ := os.ReadFile(path) // the process may have ended
		fields := strings.Fields(string(stat[strings.LastIndexByte(string(stat), ')')+1:]))
		if len(fields) > 11 && fields[2] == strconv.Itoa(s.group) {
			used, _ := strconv.Atoi(fields[11])
			sum += used
		}
	}
	return sum
}

// comesToRest fails if a program that was ended goes on running.
func (p page) comesToRest() {
	p.Helper()
	for deadline := time.Now().Add(*patience); time.Now().Before(deadline); {
		before := p.ticks()
		if time.Sleep(2 * time.Second); before > 0 && p.ticks()-before < 40 {
			return
		}
	}
	p.Fatal("the browser stays busy")
}
