package main

import (
	"upsolve/app/internal/searcher"
	"upsolve/internal/language"
)

func (s sandboxes) Keep(finding searcher.Finding) error {
	handles := make([]any, len(finding.Handles))
	for i, handle := range finding.Handles {
		handles[i] = handle
	}
	kept := map[string]any{"handles": handles, "packed": arrayOf(finding.Packed), "about": string(finding.About)}
	_, err := await(s.runs.Call("keep", kept))
	return err
}

func (s sandboxes) Parse(id language.ID, code string) (string, error) {
	tree, err := await(s.runs.Call("parse", string(id), code))
	if err != nil {
		return "", err
	}
	return tree.String(), nil
}
