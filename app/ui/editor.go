package ui

import (
	"cmp"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/urlcodec/urlcodec/app/internal/model"
	"github.com/urlcodec/urlcodec/app/internal/wire"
	"github.com/urlcodec/urlcodec/codec/lang"
	"github.com/urlcodec/urlcodec/codec/op"
)

// editor takes a URL apart, and lets every piece be edited as plain text.
type editor struct {
	app.Compo
	View
	URL *wire.URL

	pointer          pointer
	newKey, newValue string
}

var (
	partCol     = lang.Text{EN: "Part", HI: "हिस्सा"}
	typedCol    = lang.Text{EN: "As typed", HI: "जैसा लिखा है"}
	readableCol = lang.Text{EN: "Decoded", HI: "डिकोड किया हुआ"}
	partsTitle  = lang.Text{EN: "Parts", HI: "हिस्से"}
	segment     = lang.Text{EN: "Segment {1}", HI: "खंड {1}"}
	browserSees = lang.Text{EN: "What a browser makes of it", HI: "ब्राउज़र इसे ऐसे पढ़ता है"}
	signed      = lang.Text{EN: "This URL is signed. Any edit will break the signature.", HI: "इस URL पर हस्ताक्षर है। कोई भी बदलाव करने से हस्ताक्षर अमान्य हो जाएगा।"}

	nameOf   = lang.Text{EN: "Name of parameter {1}", HI: "पैरामीटर {1} का नाम"}
	valueOf  = lang.Text{EN: "Value of {1}", HI: "{1} का मान"}
	moveUp   = lang.Text{EN: "Move {1} up", HI: "{1} को ऊपर ले जाएँ"}
	moveDown = lang.Text{EN: "Move {1} down", HI: "{1} को नीचे ले जाएँ"}
	remove   = lang.Text{EN: "Remove {1}", HI: "{1} को हटाएँ"}
	newName  = lang.Text{EN: "New name", HI: "नया नाम"}
	newValue = lang.Text{EN: "New value", HI: "नया मान"}
	add      = lang.Text{EN: "Add", HI: "जोड़ें"}
	addAfter = lang.Text{EN: "Add after #", HI: "# के बाद जोड़ें"}
	sortKeys = lang.Text{EN: "Sort by name", HI: "नाम से क्रम में लगाएँ"}
)

func (e *editor) Render() app.UI {
	u := e.URL
	return app.Div().Class("card editor").DataSet("testid", "params").OnMouseOver(e.pointer.moved).On("focusin", e.pointer.moved).Body(
		e.trail(),
		when(u.Text != "", func() app.UI { return colouredURL(u.Text, e.pointer.start, e.pointer.end) }),
		when(u.Signed, func() app.UI { return app.P().Class("caution").DataSet("testid", "signed").Text(e.t(signed)) }),
		e.payload(u),
		app.H2().Text(e.t(partsTitle)),
		e.table("parts", []lang.Text{partCol, readableCol, typedCol}, e.parts()),
		app.Div().Class("bar").Body(
			app.H2().Text(e.t(panelTitles[model.Params])),
			&button{Label: e.t(sortKeys), TestID: "sort", Off: u.Total < 2, Do: func() { e.Change("", op.Change{Do: "sort"}) }}),
		e.paramPager(u),
		e.table("params", []lang.Text{keyCol, valueCol, actionsCol}, each(u.Params, e.param)),
		e.newParam(),
		when(u.Standard != nil, func() app.UI {
			return app.Div().Body(app.H2().Text(e.t(browserSees)), userText(u.Standard.Href).Class("block").DataSet("testid", "href"))
		}),
	)
}

// parts has the segments last: their number changes while the path is typed, and would move the rows below.
func (e *editor) parts() []app.UI {
	return append(each(op.PartNames(), e.part), each(e.URL.Segments, e.segment)...)
}

// part lets the path, query and fragment be edited as URL text, since their delimiters count.
// The rows of their segments and parameters take plain text.
func (e *editor) part(_ int, name string) app.UI {
	p, title := e.URL.Parts[name], e.t(partTitles[name])
	edit := func(value string) app.UI {
		return &field{Value: value, Name: title, TestID: "part-" + name, Locked: p.End-p.Start > wire.Longest, Do: func(text string) {
			e.Change(name, op.Change{Do: "part", Part: name, Value: &text})
		}}
	}
	readable, typed := edit(p.Text), app.UI(userText(p.Raw))
	switch s := e.URL.Standard; name {
	case "path", "query", "fragment":
		readable, typed = userText(p.Text), edit(p.Raw)
	case "host":
		if s != nil && p.Raw != "" && !strings.EqualFold(s.Hostname, p.Raw) {
			typed = userText(p.Raw + " = " + s.Hostname)
		}
	}
	return spanRow("part", p.Start, p.End).Body(app.Th().Scope("row").Class(name).Text(title), cell(readable), cell(typed))
}

func (e *editor) segment(i int, p op.Part) app.UI {
	title := e.t(segment, i+1)
	return spanRow("segment", p.Start, p.End).Body(app.Th().Scope("row").Class("path").Text(title),
		cell(&field{Value: p.Text, Name: title, TestID: "segment-value", Locked: p.End-p.Start > wire.Longest, Do: func(text string) {
			e.Change(title, op.Change{Do: "part", Part: "segment", Index: &i, Value: &text})
		}}), cell(userText(p.Raw)))
}

func (e *editor) param(i int, p wire.Param) app.UI {
	n, long := e.URL.From+i+1, p.End-p.Start > wire.Longest
	change := func(do string) op.Change {
		return op.Change{Do: do, Key: p.Step.Key, Index: &p.Step.Index, In: p.Step.In}
	}
	click := func(label string, name lang.Text, id string, c op.Change, by int) app.UI {
		c.By = by
		return &button{Label: label, Name: e.t(name, p.Key), TestID: id, Do: func() { e.Change("", c) }}
	}
	value, raw := *cmp.Or(p.Value, new("")), *cmp.Or(p.RawValue, new(""))
	return spanRow("param", p.Start, p.End).Class(p.Step.In).Body(
		cell(&field{Value: p.Key, Name: e.t(nameOf, n), TestID: "param-key", Locked: long, Do: func(text string) {
			c := change("rename")
			c.To = text
			e.Change(e.t(nameOf, n), c)
		}}, asTyped(fragmentMark(p)+p.RawKey, p.Key)),
		cell(&field{Value: value, Name: e.t(valueOf, p.Key), TestID: "param-value", Locked: long, Do: func(text string) {
			c := change("set")
			c.Value = &text
			e.Change(e.t(valueOf, n), c)
		}}, asTyped(raw, value)),
		cell(append(e.paramActions(p),
			click("↑", moveUp, "move-up", change("move"), -1), click("↓", moveDown, "move-down", change("move"), 1),
			click("✕", remove, "remove", change("remove"), 0))...),
	)
}

func asTyped(raw, text string) app.UI {
	return when(raw != text, func() app.UI { return userText(raw).Class("typed") })
}

func (e *editor) newParam() app.UI {
	addTo := func(label lang.Text, in string) app.UI {
		return &button{Label: e.t(label), TestID: "add-" + in, Off: e.newKey == "", Do: func() {
			e.Change("", op.Change{Do: "add", In: in, Key: e.newKey, Value: new(e.newValue)})
			e.newKey, e.newValue = "", ""
		}}
	}
	return app.Div().Class("new").Body(
		&field{Value: e.newKey, Name: e.t(newName), Hint: e.t(newName), TestID: "new-key", Do: func(s string) { e.newKey = s }},
		&field{Value: e.newValue, Name: e.t(newValue), Hint: e.t(newValue), TestID: "new-value", Do: func(s string) { e.newValue = s }},
		addTo(add, "query"), addTo(addAfter, "fragment"),
	)
}
