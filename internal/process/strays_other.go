//go:build !linux

package process

// Only Linux lets a process adopt the descendants that left their group.

func adoptStrays() (reap func()) { return func() {} }
