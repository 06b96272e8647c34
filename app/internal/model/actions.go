package model

import (
	"fmt"
	"slices"

	"github.com/urlcodec/urlcodec/app/internal/pane"
	"github.com/urlcodec/urlcodec/app/internal/wire"
	"github.com/urlcodec/urlcodec/codec/lang"
	"github.com/urlcodec/urlcodec/codec/op"
)

var (
	cleared      = lang.Text{EN: "Input and output cleared.", HI: "इनपुट और आउटपुट साफ़ हो गए।"}
	sampleLoaded = lang.Text{EN: "Sample loaded.", HI: "नमूना लोड हो गया।"}
	undone       = lang.Text{EN: "Undone.", HI: "पिछला बदलाव वापस लिया गया।"}
	redone       = lang.Text{EN: "Redone.", HI: "बदलाव फिर से किया गया।"}
	nowInput     = lang.Text{EN: "This is now the input.", HI: "अब यही इनपुट है।"}
	copied       = lang.Text{EN: "Copied.", HI: "कॉपी हो गया।"}
	notCopied    = lang.Text{
		EN: "The browser refused to copy. Select the text and press Ctrl+C, or use Download.",
		HI: "ब्राउज़र ने कॉपी नहीं करने दिया। टेक्स्ट चुनकर Ctrl+C दबाएँ, या डाउनलोड करें।"}
	tooLongToCopy = lang.Text{EN: "This is too large for the clipboard. Use Download.", HI: "यह क्लिपबोर्ड के लिए बहुत बड़ा है। इसे डाउनलोड करें।"}
	saved         = lang.Text{EN: "Downloaded as {1}.", HI: "{1} नाम से डाउनलोड हो गया।"}
	noOutput      = lang.Text{EN: "There is no output yet.", HI: "अभी कोई आउटपुट नहीं है।"}
)

// checkpoint lets Undo come back to the present. The oldest steps go first when they hold too much text.
func (m *Model) checkpoint() {
	const mostSteps, mostBytes = 50, 64 << 20
	m.undo, m.redo, m.typed = append(m.undo, m.subject), nil, false
	size := 0
	for i, s := range slices.Backward(m.undo[:len(m.undo)-1]) {
		if size += len(s.Input.String()); size > mostBytes || len(m.undo)-i > mostSteps {
			m.undo = slices.Delete(m.undo, 0, i+1)
			break
		}
	}
}

// replace makes a change to the input or its settings that can be undone.
func (m *Model) replace(status lang.Text, change func()) {
	m.checkpoint()
	change()
	m.Status = status
	m.inputChanged(false)
	m.convert()
}

func (m *Model) setText(text string) { m.Input, m.File = pane.New(text), nil }

// CanUndo reports whether there is an action to undo, and one to redo.
func (m *Model) CanUndo() (undo, redo bool) { return len(m.undo) > 0, len(m.redo) > 0 }

// UndoIsOurs reports whether Ctrl+Z should undo an action, and not the user's typing.
func (m *Model) UndoIsOurs() bool { return len(m.undo) > 0 && !m.typed }

// Undo takes back the last action. Redo brings back what was there, with anything typed since.
func (m *Model) Undo() { m.travel(&m.undo, &m.redo, undone) }

// Redo takes back an Undo.
func (m *Model) Redo() { m.travel(&m.redo, &m.undo, redone) }

func (m *Model) travel(from, to *[]subject, status lang.Text) {
	if n := len(*from); n > 0 {
		*to, m.subject, *from = append(*to, m.subject), (*from)[n-1], (*from)[:n-1]
		m.Status, m.typed = status, false
		m.inputChanged(false)
		m.convert()
	}
}

// Paste puts text in place of some of the input, exactly, and returns the offset after it.
func (m *Model) Paste(start, end int, text string) int {
	m.replace(lang.Text{}, func() {
		if m.File != nil || start == 0 && end == len(m.Input.String()) {
			m.setText(text)
			start = 0
		} else {
			m.Input.Replace(start, end, text)
		}
	})
	return start + len(text)
}

// Clear empties both panes.
func (m *Model) Clear() {
	m.replace(cleared, func() { m.setText("") })
	m.env.Select(0, 0)
}

// Sample loads an example of the chosen operation.
func (m *Model) Sample() {
	e := m.Operation().Examples[0]
	m.replace(sampleLoaded, func() {
		m.setText(e.Input)
		m.setOp(m.Op, e.Options)
	})
}

// Load takes an example of the guide.
func (m *Model) Load(example op.Request) {
	m.replace(sampleLoaded, func() {
		m.setText(example.Input)
		m.resetOp(example.Op, example.Options)
	})
	m.env.Select(0, 0)
}

// Use makes a text the input of an operation.
func (m *Model) Use(text, operation string) {
	m.replace(nowInput, func() {
		m.setText(text)
		m.setOp(operation, nil)
	})
	m.env.Select(0, 0)
}

// Copied reports whether the last action was a copy that worked.
func (m *Model) Copied() bool { return m.Status == copied }

// CopyText puts a text on the clipboard, and says how that went.
func (m *Model) CopyText(text string) { m.copy(text, nil) }

func (m *Model) copy(text string, file any) {
	m.env.Copy(text, file, func(ok bool) { m.say(map[bool]lang.Text{true: copied, false: notCopied}[ok]) })
}

// hasOutput says so if there is none.
func (m *Model) hasOutput() bool {
	ok := m.State == Done || m.Partial()
	if !ok {
		m.say(noOutput)
	}
	return ok
}

// Copy copies all of the output.
func (m *Model) Copy() {
	const largest = 64 << 20
	switch f := m.Spilled; {
	case !m.hasOutput():
	case f == nil:
		m.CopyText(m.Output.Copied())
	case f.Raw || f.Size > largest:
		m.say(tooLongToCopy)
	default:
		m.copy("", f.Handle)
	}
}

// Download saves all of the output.
func (m *Model) Download() {
	switch {
	case !m.hasOutput():
	case m.Spilled != nil:
		m.save(m.outputName(), "", m.Spilled.Handle)
	default:
		m.save(m.outputName(), m.Output.String(), nil)
	}
}

func (m *Model) save(name, text string, file any) {
	m.env.Save(name, text, file)
	m.say(saved.With(name))
}

func (m *Model) outputName() string {
	name, ending := "urlcodec", ".txt"
	if m.File != nil {
		name = m.File.Name
	}
	switch format := m.Options()["format"]; {
	case m.Output.IsHex():
		ending = ".bin"
	case m.Op == "to-json":
		ending = ".json"
	case format != nil:
		ending = fmt.Sprint(".", format)
	}
	if m.Partial() {
		ending = "-partial" + ending
	}
	return name + "-" + m.Running() + ending
}

// Export saves the rows of a scan as "csv" or "jsonl".
func (m *Model) Export(format string) {
	t := m.task(wire.Fetch)
	t.Request.Options = op.Options{"filter": m.Options()["filter"], "charset": m.Options()["charset"], "format": format}
	m.fetch(t, func(r wire.Reply) {
		mark := ""
		if format == "csv" {
			mark = "\uFEFF" // without it, Excel garbles Hindi
		}
		if r.File == nil {
			mark += r.Output
		}
		m.save("urlcodec-scan."+format, mark, r.File)
	})
}

// fetch runs a task whose output is not shown. If it fails, the status line says why.
func (m *Model) fetch(t wire.Task, use func(wire.Reply)) {
	m.env.Send(t, func(r wire.Reply) {
		if r.Result.OK {
			use(r)
		} else if r.Progress == 0 && len(r.Result.Findings) > 0 {
			m.say(plain(r.Result.Findings[len(r.Result.Findings)-1].Message))
		}
	})
}

// plain is a text that is already in the user's language.
func plain(s string) lang.Text { return lang.Text{EN: s, HI: s} }
