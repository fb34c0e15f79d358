package main

import (
	"errors"
	"fmt"
	"net/url"
	"os"

	"github.com/spf13/cobra"

	"upsolve/internal/ints"
	"upsolve/internal/judge"
	"upsolve/internal/permalink"
)

// siteFlag is the address that links point to.
type siteFlag string

func addSiteFlag(cmd *cobra.Command) *siteFlag {
	site := siteFlag("http://127.0.0.1:8000/")
	cmd.Flags().Var(&site, "site", "address of the site that links open")
	return &site
}

func (s *siteFlag) String() string { return string(*s) }
func (s *siteFlag) Type() string   { return "URL" }

func (s *siteFlag) Set(address string) error {
	site, err := url.Parse(address)
	if err != nil || site.Host == "" || site.Scheme != "http" && site.Scheme != "https" {
		return errors.New("expected an address such as https://example.org/upsolve/")
	}
	*s = siteFlag(site.String())
	return nil
}

func (s *siteFlag) link(link permalink.Link) (string, error) {
	return permalink.Codec{}.Encode(string(*s), link)
}

// toFailure gives the fullest link that can still be copied from a terminal or a cell, or "".
func (s *siteFlag) toFailure(input permalink.Link, f *judge.Failure) string {
	const longest = 32_000
	input.Input = f.Input
	if !f.IsShrunk {
		input.Recipe = f.Recipe
	}
	withOutput := input
	if f.Verdict != judge.TimeOut && f.Verdict != judge.OutputLimit {
		withOutput.Output = append([]byte{}, f.Output...)
	}
	for _, link := range []permalink.Link{withOutput, input} {
		if address, err := s.link(link); err == nil && len(address) <= longest {
			return address
		}
	}
	return ""
}

func linkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "link PROBLEM [FILE]",
		Short: "Print a link that opens an input in the page",
		Long: `Print a link that opens an input in the page.
For a folder the link carries the whole problem, with its reference, and needs no input.`,
		Example: `  upsolve link sport input.txt
  upsolve link ./my-problem
  upsolve link sport input.txt --site https://example.org/upsolve/`,
		Args: argsBetween(1, 2),
	}
	site := addSiteFlag(cmd)
	isHomework := cmd.Flags().Bool("homework", false, "hide the answer and the lessons until the student asks for them")
	cmd.RunE = withProblem(func(_ *cobra.Command, p *subject, args []string) error {
		link, err := p.link()
		if err != nil {
			return err
		}
		link.IsHomework = *isHomework
		link.Input, err = inputForLink(p, args, p.dir != nil)
		if err != nil {
			return err
		}
		return site.print(link)
	})
	return cmd
}

// inputForLink returns nil if none is given, and none is needed: a link may carry a problem alone.
func inputForLink(p *subject, paths []string, isOptional bool) ([]byte, error) {
	info, err := os.Stdin.Stat()
	if isOptional && len(paths) == 0 && (err != nil || info.Mode()&os.ModeCharDevice != 0) {
		return nil, nil
	}
	text, err := readText(paths...)
	if err != nil || isOptional && len(text) == 0 {
		return nil, err
	}
	_, err = p.readInput(text)
	return ints.Decode(text), err
}

func (s *siteFlag) print(content permalink.Link) error {
	link, err := s.link(content)
	if err != nil {
		return exit{status: exitBadInput,
			message: lang.Say("the link would be longer than browsers accept; send the file instead")}
	}
	if len(link) > permalink.ChatLimit {
		fmt.Fprintln(os.Stderr, lang.Say("note: chat apps may cut a link of more than {0} characters, "+
			"and this one has {1}", permalink.ChatLimit, len(link)))
	}
	_, err = fmt.Println(link)
	return err
}
