package main

import (
	"errors"
	"fmt"
	"strconv"
	"time"

	"upsolve/internal/sheet"
)

// timeFlag is a duration whose error says what to type.
type timeFlag time.Duration

func (t *timeFlag) Type() string { return "D" }

func (t *timeFlag) String() string {
	if *t == 0 {
		return "" // so that the help shows no default
	}
	return time.Duration(*t).String()
}

func (t *timeFlag) Set(text string) error {
	duration, err := time.ParseDuration(text)
	if err == nil {
		*t = timeFlag(duration)
		return nil
	}
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		return fmt.Errorf("a time needs its unit: type %[1]ss for seconds, %[1]sms for milliseconds or %[1]sm for minutes", text)
	}
	var limits sheet.Limits
	isSpelledOut := limits.Set(sheet.Time, text)
	if isSpelledOut {
		*t = timeFlag(limits.Time)
		return nil
	}
	return errors.New("expected a time such as 500ms, 1.5s or 2m")
}

// memoryFlag is an amount of memory in bytes.
type memoryFlag int64

func (m *memoryFlag) String() string { return strconv.FormatInt(int64(*m), 10) }
func (m *memoryFlag) Type() string   { return "SIZE" }

func (m *memoryFlag) Set(text string) error {
	var limits sheet.Limits
	if !limits.Set(sheet.Memory, text) {
		return errors.New(lang.WrongSetting(sheet.Memory, text))
	}
	*m = memoryFlag(limits.Memory)
	return nil
}
