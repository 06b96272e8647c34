// Package finding describes what is wrong with an input, where, and how to mend it.
// A finding is data: showing it is the job of the page or the terminal.
package finding

import "strings"

// Severity says how much a finding matters.
type Severity string

// An error or a warning means that something is wrong. Healthy input gets Info at most.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
	Info    Severity = "info"
)

// Finding is one thing to say about an input.
type Finding struct {
	Code     Code     `json:"code"`
	Severity Severity `json:"severity"`
	*Place            // nil when the finding is about the request as a whole
	Message  string   `json:"message"`
	Fix      *Fix     `json:"fix,omitempty"`
}

// Place is a span of the input. Start and End count UTF-8 bytes from 0;
// Line and Column count lines and code points from 1.
type Place struct {
	Start  int `json:"start"`
	End    int `json:"end"`
	Line   int `json:"line"`
	Column int `json:"column"`

	// Before, Text and After quote the span and a little of its line, for a
	// reader who no longer has the input. They are not part of the JSON form.
	Before string `json:"-"`
	Text   string `json:"-"`
	After  string `json:"-"`
}

// Fix is a change to a request that mends a finding.
type Fix struct {
	Label   string         `json:"label"`
	Edits   []Edit         `json:"edits,omitempty"`   // to the input, in order and apart
	Options map[string]any `json:"options,omitempty"` // laid over the request's options
	Op      string         `json:"op,omitempty"`      // the operation to run instead
	Certain bool           `json:"certain,omitempty"` // safe to make without asking
}

// Edit replaces the bytes from Start up to End with Text.
type Edit struct {
	Start int    `json:"start"`
	End   int    `json:"end"`
	Text  string `json:"text"`
}

// Apply returns input with the edits made. They must be in order and must not overlap.
func Apply(input string, edits []Edit) string {
	var b strings.Builder
	b.Grow(len(input))
	done := 0
	for _, e := range edits {
		b.WriteString(input[done:e.Start])
		b.WriteString(e.Text)
		done = e.End
	}
	b.WriteString(input[done:])
	return b.String()
}
