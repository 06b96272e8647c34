package cli

import (
	"encoding/json"
	"io"
	"slices"
	"strings"

	"github.com/urlcodec/urlcodec/codec"
	"github.com/urlcodec/urlcodec/codec/finding"
	"github.com/urlcodec/urlcodec/codec/lang"
	"github.com/urlcodec/urlcodec/codec/op"
)

var textAndFile = lang.Text{EN: "Give TEXT or --file, not both.", HI: "TEXT या --file में से एक ही दें, दोनों नहीं।"}

func operationCommand(o op.Operation) subcommand {
	sub := subcommand{help: o.Help, args: "[TEXT…]", flags: slices.Concat(o.Options, ioFlags),
		run: func(c *command, a arguments) error { return c.operate(o, a) }}
	for _, e := range o.Examples {
		sub.examples = append(sub.examples, strings.Join(slices.Concat([]string{"urlcodec", o.Name}, asFlags(e.Options), []string{shellQuote(e.Input)}), " "))
	}
	return sub
}

func (c *command) operate(o op.Operation, a arguments) error {
	s := codec.Stream{Request: op.Request{Op: o.Name, Options: op.Options{}, Lang: c.lang}, Charset: a.text("input_charset")}
	for _, option := range o.Options {
		if v, given := a.flags[option.Name]; given {
			s.Request.Options[option.Name] = v
		}
	}
	if o.Name == "compare" && len(a.rest) == 2 && a.text("other") == "" {
		s.Request.Options["other"], a.rest = a.rest[1], a.rest[:1]
	}
	s.Raw = a.is("raw") || a.text("charset") == "bytes" || o.Name == "base64-encode" && a.text("file") != ""
	s.Line = !s.Raw

	src, err := c.openInput(a)
	if err != nil {
		return err
	}
	defer src.close()
	s.Failed = src.giveUpSoon
	dst, err := c.openOutput(a.text("output"))
	if err != nil {
		return err
	}
	defer dst.discard()

	var result op.Result
	stopProgress := c.showProgress(src, dst.terminal)
	if a.is("json") {
		if result, err = s.Run(src); err == nil {
			err = writeJSON(dst, result)
		}
	} else {
		result, err = s.Copy(dst, src)
	}
	stopProgress()
	if !a.is("json") {
		c.report(result, src.name)
	}
	switch {
	case err != nil:
		return err
	case result.OK:
		return dst.commit()
	case slices.ContainsFunc(result.Findings, func(f finding.Finding) bool { return f.Code == finding.BadOption }):
		return exit(wrongUsage)
	}
	return exit(inputError)
}

func writeJSON(w io.Writer, result op.Result) error {
	e := json.NewEncoder(w)
	e.SetEscapeHTML(false)
	return e.Encode(result)
}
