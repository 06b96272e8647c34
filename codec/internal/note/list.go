package note

import (
	"cmp"
	"maps"
	"slices"

	"github.com/urlcodec/urlcodec/codec/finding"
	"github.com/urlcodec/urlcodec/codec/lang"
)

// Most is how many findings a result holds.
const Most = 100

// List keeps the first notes of an input, in bounded memory, and counts the rest.
// The zero value is empty and ready.
type List struct {
	notes      []*Note
	omitted    int
	beyond     int // once some are omitted: no note from this offset on can be among the first
	firstError *Note
}

// Add records a note and returns it.
func (l *List) Add(n *Note) *Note {
	if n.Severity == finding.Error && l.firstError == nil {
		l.firstError = n
	}
	if n != l.firstError && l.Omits(n.Start) {
		return n
	}
	l.notes = append(l.notes, n)
	if len(l.notes) >= 4*Most {
		l.trim()
	}
	return n
}

// Omits reports whether a note at an offset could no longer be shown, and if so counts it.
// It lets a caller spare itself the making of millions.
func (l *List) Omits(start int) bool {
	omits := l.omitted > 0 && start >= l.beyond
	if omits {
		l.omitted++
	}
	return omits
}

// Drop removes the notes that a graver one explains. Whether the list has failed stays as it is.
func (l *List) Drop(code finding.Code) {
	l.notes = slices.DeleteFunc(l.notes, func(n *Note) bool { return n.Code == code })
}

// Failed reports whether any note is an error.
func (l *List) Failed() bool { return l.firstError != nil }

// Len returns how many notes were added.
func (l *List) Len() int { return len(l.notes) + l.omitted }

// Notes returns the notes that a result will show, in input order.
func (l *List) Notes() []*Note {
	l.trim()
	return l.notes
}

func (l *List) trim() {
	slices.SortStableFunc(l.notes, func(a, b *Note) int { return cmp.Compare(a.Start, b.Start) })
	if len(l.notes) <= Most {
		return
	}
	l.beyond = l.notes[Most-1].Start
	// A result that failed must say why, however many remarks come before the error.
	if slices.Contains(l.notes[Most-1:], l.firstError) {
		l.notes[Most-1] = l.firstError
	}
	l.omitted += len(l.notes) - Most
	l.notes = l.notes[:Most]
}

// Findings words the notes in a language, and says how many were left out.
// Notes must have been given their places by a [Cursor].
func (l *List) Findings(in lang.Lang) (findings []finding.Finding, omitted int) {
	findings = []finding.Finding{}
	for _, n := range l.Notes() {
		f := finding.Finding{Code: n.Code, Severity: n.Severity, Place: n.place, Message: n.Text.In(in, n.Args...)}
		if f.Place != nil {
			f.End = n.End // a run of faults may have grown since it was placed
		}
		if fix := n.Fix; fix != nil {
			f.Fix = &finding.Fix{Label: fix.Label.In(in), Edits: fix.Edits, Options: maps.Clone(fix.Options), Certain: fix.Certain}
		}
		findings = append(findings, f)
	}
	return findings, l.omitted
}

// Compact returns edits of input as they are if they are few, and otherwise as one edit
// with the same effect, so that a result is never much larger than its input.
func Compact(input string, edits []finding.Edit) []finding.Edit {
	const few = 500
	if len(edits) <= few {
		return edits
	}
	start, end := edits[0].Start, edits[len(edits)-1].End
	return []finding.Edit{{Start: start, End: end, Text: finding.Apply(input[:end], edits)[start:]}}
}
