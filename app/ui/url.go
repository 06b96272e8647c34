package ui

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/urlcodec/urlcodec/app/internal/wire"
	"github.com/urlcodec/urlcodec/codec/finding"
	"github.com/urlcodec/urlcodec/codec/lang"
	"github.com/urlcodec/urlcodec/codec/op"
	"github.com/urlcodec/urlcodec/codec/weburl"
)

var partTitles = map[string]lang.Text{
	"url":      {EN: "Whole URL", HI: "पूरा URL"},
	"scheme":   {EN: "Scheme", HI: "स्कीम"},
	"username": {EN: "User name", HI: "यूज़रनेम"},
	"password": {EN: "Password", HI: "पासवर्ड"},
	"host":     {EN: "Host", HI: "होस्ट"},
	"port":     {EN: "Port", HI: "पोर्ट"},
	"path":     {EN: "Path", HI: "पाथ"},
	"query":    {EN: "Query", HI: "क्वेरी"},
	"fragment": {EN: "Fragment", HI: "फ़्रैगमेंट"},
}

// colouredURL shows a URL with each part in its colour, and the bytes from start up to end marked.
func colouredURL(text string, start, end int) app.UI {
	u := weburl.Split(text)
	var pieces []app.UI
	done := 0
	upTo := func(to int, class string) {
		for done < to {
			stop, marked := to, start <= done && done < end
			if marked {
				stop = min(to, end)
			} else if done < start {
				stop = min(to, start)
			}
			if piece := finding.Visible(text[done:stop], ""); marked {
				pieces = append(pieces, app.Mark().Text(piece))
			} else {
				pieces = append(pieces, app.Span().Class(class).Text(piece))
			}
			done = stop
		}
	}
	for i, p := range []weburl.Part{u.Scheme, u.Username, u.Password, u.Host, u.Port, u.Path, u.Query, u.Fragment} {
		upTo(p.Start, "")
		upTo(p.End, op.PartNames()[i])
	}
	upTo(len(text), "")
	return app.Code().Class("url").Attr("translate", "no").DataSet("testid", "url").Body(pieces...)
}

// pointer follows the row that the mouse or the keyboard is on, so that its place in the URL can be marked.
type pointer struct{ start, end int }

func (p *pointer) moved(ctx app.Context, e app.Event) {
	var now pointer
	if row := e.Get("target").Call("closest", "[data-span]"); row.Truthy() {
		start, end, _ := strings.Cut(row.Get("dataset").Get("span").String(), " ")
		now.start, _ = strconv.Atoi(start) // spanRow wrote both
		now.end, _ = strconv.Atoi(end)
	}
	if now == *p {
		ctx.PreventUpdate()
	}
	*p = now
}

func spanRow(id string, start, end int) app.HTMLTr {
	return app.Tr().DataSet("testid", id).DataSet("span", strconv.Itoa(start)+" "+strconv.Itoa(end))
}

var (
	payloadIs   = lang.Text{EN: "Data of type {1}, {2} bytes", HI: "{1} प्रकार का डेटा, {2} बाइट"}
	theInput    = lang.Text{EN: "The input", HI: "इनपुट"}
	nestedTrail = lang.Text{EN: "Nested URL", HI: "भीतर वाला URL"}
)

// payload shows what a data: URL holds, as text or a download. It is never rendered.
func (v View) payload(u *wire.URL) app.UI {
	return when(u.MIME != "", func() app.UI {
		return app.Div().DataSet("testid", "payload").Body(
			app.Div().Class("bar").Body(
				app.H2().Attr("translate", "no").Text(v.t(payloadIs, u.MIME, number(u.BodySize))),
				&button{Label: v.t(download), TestID: "download-payload", Do: v.SavePayload}),
			userText(u.Body).Class("block"))
	})
}

// trail leads back out of a nested URL.
func (v View) trail() app.UI {
	return when(v.Within != nil, func() app.UI {
		steps := append([]op.Step{{Key: v.t(theInput)}}, v.Within...)
		return app.Div().Class("trail").Role("group").Aria("label", v.t(nestedTrail)).Attr("translate", "no").Body(each(steps, func(i int, s op.Step) app.UI {
			return &button{Label: finding.Visible(s.Key, ""), TestID: "trail", Pressed: new(i == len(v.Within)), Do: func() { v.Descend(v.Within[:i]) }}
		})...)
	})
}
