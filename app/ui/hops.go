package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/urlcodec/urlcodec/codec/lang"
	"github.com/urlcodec/urlcodec/codec/op"
)

// hops shows where a wrapped link really goes. Like every link of the user's, it cannot be clicked.
type hops struct {
	app.Compo
	View
}

var (
	goesTo     = lang.Text{EN: "Where it really goes", HI: "यह असल में कहाँ जाता है"}
	wrapperCol = lang.Text{EN: "Wrapper", HI: "आवरण"}
	hostCol    = lang.Text{EN: "Leads to", HI: "किस होस्ट पर"}
	lineCol    = lang.Text{EN: "Line", HI: "पंक्ति"}
)

func (h *hops) Render() app.UI {
	list := h.Result.Data.Hops
	if len(list) == 0 {
		return nothing()
	}
	last := list[len(list)-1]
	return app.Section().Class("card").DataSet("testid", "hops").Body(
		app.H2().Text(h.t(goesTo)),
		when(list[0].Line == last.Line, func() app.UI { return userText(last.Host).Class("true-host").DataSet("testid", "true-host") }),
		h.table("hops", []lang.Text{lineCol, wrapperCol, hostCol}, each(list, func(_ int, hop op.Hop) app.UI {
			return app.Tr().Body(cell(app.Text(hop.Line)), cell(app.Text(hop.Wrapper)), cell(userText(hop.Host)))
		})),
	)
}
