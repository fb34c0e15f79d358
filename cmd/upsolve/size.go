package main

import (
	"errors"
	"strconv"
	"strings"
)

// sizeFlag is an amount of memory in bytes. Its units are powers of two, as judges count them.
type sizeFlag int64

func (s *sizeFlag) String() string { return strconv.FormatInt(int64(*s), 10) }
func (s *sizeFlag) Type() string   { return "SIZE" }

func (s *sizeFlag) Set(text string) error {
	const megabyte, gigabyte, most = 1 << 20, 1 << 30, 1 << 40
	units := map[string]float64{"": megabyte, "M": megabyte, "MB": megabyte, "MIB": megabyte, "G": gigabyte, "GB": gigabyte, "GIB": gigabyte}
	unit := strings.TrimLeft(text, "0123456789.")
	number, err := strconv.ParseFloat(strings.TrimSuffix(text, unit), 64)
	size := number * units[strings.ToUpper(strings.TrimSpace(unit))]
	if err != nil || size < megabyte || size > most {
		return errors.New("expected a size from 1MB to 1024GB, such as 256MB or 1.5GB")
	}
	*s = sizeFlag(size)
	return nil
}
