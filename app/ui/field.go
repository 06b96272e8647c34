package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/urlcodec/urlcodec/app/internal/pane"
)

// field is a box for text. It follows Value, except while the user is typing in it.
type field struct {
	app.Compo
	Value  string
	Name   string // for a screen reader, where no label is around it
	Hint   string
	TestID string
	Type   string // of an input; "" is a textarea that grows
	Locked bool
	Do     func(string)

	text pane.Text
}

func (f *field) Render() app.UI {
	tag := app.Elem("textarea").Attr("rows", 1)
	if f.Type != "" {
		return withoutAids(app.ElemSelfClosing("input").Attr("type", f.Type).Attr("placeholder", f.Hint)).
			Aria("label", f.Name).DataSet("testid", f.TestID).OnInput(f.input).OnBlur(f.blur)
	}
	if f.Locked {
		tag.Attr("readonly", true)
	}
	return withoutAids(tag).Attr("placeholder", f.Hint).Aria("label", f.Name).DataSet("testid", f.TestID).OnInput(f.input).OnBlur(f.blur)
}

// withoutAids keeps what is typed from spell checkers, translators and the browser's form history.
func withoutAids[E interface{ Attr(string, any) E }](e E) E {
	return e.Attr("spellcheck", "false").Attr("translate", "no").Attr("autocomplete", "off").
		Attr("autocapitalize", "off").Attr("autocorrect", "off").Attr("data-gramm", "false")
}

func (f *field) OnMount(app.Context) { f.follow() }

func (f *field) OnUpdate(app.Context) {
	if f.Value != f.text.String() && !f.JSValue().Equal(app.Window().Get("document").Get("activeElement")) {
		f.follow()
	}
}

func (f *field) follow() {
	f.text = pane.Whole(f.Value)
	f.JSValue().Set("value", f.text.Shown())
}

func (f *field) input(app.Context, app.Event) {
	f.text.Edited(f.JSValue().Get("value").String())
	f.Do(f.text.String())
}

// blur only has the page rendered again, so that the field shows what became of its text.
func (f *field) blur(app.Context, app.Event) {}
