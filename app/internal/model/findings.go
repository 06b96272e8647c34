package model

import (
	"slices"

	"github.com/urlcodec/urlcodec/app/internal/wire"
	"github.com/urlcodec/urlcodec/codec/finding"
	"github.com/urlcodec/urlcodec/codec/lang"
	"github.com/urlcodec/urlcodec/codec/op"
	"github.com/urlcodec/urlcodec/codec/weburl"
)

var (
	fixed    = lang.Text{EN: "Done: {1}.", HI: "हो गया: {1}।"}
	allFixed = lang.Text{EN: "The certain fixes are made. The rest are yours to judge.", HI: "पक्के सुधार हो गए। बाक़ी का फ़ैसला आपका है।"}

	// On a link, diagnose's fix for these mends the link itself, where decode's only reads it differently.
	mendable = []finding.Code{finding.DoubleEncoded, finding.PlusAmbiguous, finding.Mojibake, finding.InvisibleCharacter}
	// These are true of many healthy links, and show only where the user asks about the link.
	routine = []finding.Code{finding.RawCharacter, finding.NeedlessEscape, finding.SignedURL, finding.InvalidURL, finding.PlusAmbiguous}
)

// Findings returns those of the operation and those of the diagnosis, the gravest first,
// and how many more there are.
func (m *Model) Findings() (list []finding.Finding, omitted int) {
	var extra []finding.Finding
	if m.Insight != nil && m.Op != "diagnose" {
		extra = m.Insight.Findings
	}
	has := func(list []finding.Finding, code finding.Code) bool {
		return slices.ContainsFunc(list, func(f finding.Finding) bool { return f.Code == code && f.Severity != finding.Info })
	}
	link := m.Running() == "decode" && m.looksAtInput() && weburl.Split(wire.Clip(m.Input.String(), inPage)).Host.Present
	for _, f := range m.Result.Findings {
		// Until the diagnosis comes, such a finding waits, so that its button does not change under the pointer.
		if !link || !slices.Contains(mendable, f.Code) || !has(extra, f.Code) && (m.Insight != nil || m.Op != "auto") {
			list = append(list, f)
		}
	}
	// Where one change of option mends several findings, the first speaks for all.
	list = slices.CompactFunc(list, func(a, b finding.Finding) bool {
		return a.Code == b.Code && a.Severity == b.Severity && a.Fix != nil && b.Fix != nil && a.Fix.Options != nil && a.Fix.Label == b.Fix.Label
	})
	own := len(list)
	for _, f := range extra {
		told := slices.ContainsFunc(list[:own], func(o finding.Finding) bool { return o.Code == f.Code })
		if !told && (f.Severity != finding.Info || m.Op == "inspect" || !slices.Contains(routine, f.Code)) {
			list = append(list, f)
		}
	}
	gravity := []finding.Severity{finding.Error, finding.Warning, finding.Info}
	slices.SortStableFunc(list, func(a, b finding.Finding) int {
		return slices.Index(gravity, a.Severity) - slices.Index(gravity, b.Severity)
	})
	if extra != nil {
		omitted = m.Insight.Omitted
	}
	return list, max(omitted, m.Result.Omitted)
}

// Current reports whether the findings are about the input as it is now, so that their places hold.
func (m *Model) Current() bool {
	return m.State != Working && m.File == nil && (m.Insight == nil || m.insightID == m.inputID)
}

// Show selects a place in the input.
func (m *Model) Show(start, end int) {
	if m.Current() {
		m.Input.Reveal(start)
		m.env.Changed()
		m.env.Select(start, end)
	}
}

// CanFix reports whether the page can make a fix. It cannot edit a file.
func (m *Model) CanFix(fix *finding.Fix) bool {
	return fix != nil && (m.File == nil || fix.Edits == nil)
}

// Fix makes a fix.
func (m *Model) Fix(fix *finding.Fix) {
	if charset, ok := fix.Options[fileCharset].(string); ok {
		m.ReadFileAs(charset)
		return
	}
	if fix.Edits != nil && !m.Current() {
		return
	}
	m.replace(fixed.With(fix.Label), func() {
		if fix.Edits != nil {
			m.setText(finding.Apply(m.Input.String(), fix.Edits))
			m.Input.Reveal(fix.Edits[0].Start)
		}
		if fix.Op == "" && m.Op == "auto" && fix.Options != nil { // of a file, for which the page chose
			m.resetOp(m.choose())
		} else if fix.Op != "" {
			m.resetOp(fix.Op, nil)
		}
		m.setOp(m.Op, fix.Options)
	})
}

// ReadAs takes one of the readings.
func (m *Model) ReadAs(charset string) {
	if m.File != nil && m.File.Guess != nil {
		m.ReadFileAs(charset)
		return
	}
	m.Fix(&finding.Fix{Label: readAs.In(m.Lang, charset), Options: op.Options{"charset": charset}})
}

// CanFixAll reports whether diagnose has certain fixes for the input.
func (m *Model) CanFixAll() bool {
	return m.Insight != nil && slices.ContainsFunc(m.Insight.Findings, func(f finding.Finding) bool { return f.Fix != nil && f.Fix.Certain })
}

// FixAll makes every certain fix.
func (m *Model) FixAll() {
	t := m.task(wire.Edit)
	t.Request = op.Request{Op: "diagnose", Lang: m.Lang}
	m.fetch(t, func(r wire.Reply) {
		if t.InputID == m.inputID {
			m.replace(allFixed, func() { m.setText(r.Output) })
		}
	})
}
