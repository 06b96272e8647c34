package model

import (
	"slices"

	"github.com/urlcodec/urlcodec/app/internal/pane"
	"github.com/urlcodec/urlcodec/codec/lang"
	"github.com/urlcodec/urlcodec/codec/op"
)

var (
	cleared      = lang.Text{EN: "Input and output cleared.", HI: "इनपुट और आउटपुट साफ़ हो गए।"}
	sampleLoaded = lang.Text{EN: "Sample loaded.", HI: "नमूना लोड हो गया।"}
	undone       = lang.Text{EN: "Undone.", HI: "पिछला बदलाव वापस लिया गया।"}
	redone       = lang.Text{EN: "Redone.", HI: "बदलाव फिर से किया गया।"}
	nowInput     = lang.Text{EN: "This is now the input.", HI: "अब यही इनपुट है।"}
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
