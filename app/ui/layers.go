package ui

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/urlcodec/urlcodec/app/internal/wire"
	"github.com/urlcodec/urlcodec/codec/lang"
)

// layers shows what peel found, as a tree.
type layers struct {
	app.Compo
	View
	List []wire.Layer
	More bool
}

var (
	useLayer   = lang.Text{EN: "Make it the input", HI: "इसे इनपुट बनाएँ"}
	moreLayers = lang.Text{EN: "There are more layers. The operation Layers lists them all in its output.", HI: "और भी परतें हैं। “परतें” वाला काम उन सबको आउटपुट में दिखाता है।"}
	layerKinds = map[string]lang.Text{
		"query":    {EN: "Parameter", HI: "पैरामीटर"},
		"url":      {EN: "Nested URL", HI: "भीतर वाला URL"},
		"percent":  {EN: "Percent escapes", HI: "परसेंट एस्केप"},
		"html":     {EN: "HTML entities", HI: "HTML एंटिटी"},
		"wrapper":  {EN: "Wrapped link", HI: "लिपटा हुआ लिंक"},
		"jwt":      {EN: "JWT, signature unverified", HI: "JWT, हस्ताक्षर जाँचा नहीं गया"},
		"saml":     {EN: "SAML message", HI: "SAML संदेश"},
		"json":     {EN: "JSON", HI: "JSON डेटा"},
		"base64":   {EN: "Base64", HI: "Base64 डेटा"},
		"hex":      {EN: "Hex", HI: "हेक्स"},
		"data":     {EN: "data: URL", HI: "data: URL का डेटा"},
		"punycode": {EN: "Punycode", HI: "प्यूनीकोड"},
	}
	compressed = lang.Text{EN: "Compressed ({1})", HI: "कंप्रेस किया हुआ ({1})"}
)

func (l *layers) Render() app.UI {
	tree, _ := l.branch(0, 0)
	return app.Div().Class("card layers").DataSet("testid", "layers").Body(tree,
		when(l.More, func() app.UI { return app.P().Text(l.t(moreLayers)) }))
}

// branch returns the list of the layers at a depth from List[i] on, and the index after them.
func (l *layers) branch(i, depth int) (app.UI, int) {
	var items []app.UI
	for i < len(l.List) && l.List[i].Depth == depth {
		at, layer := i, l.List[i]
		var children app.UI
		children, i = l.branch(i+1, depth+1)
		items = append(items, app.Li().DataSet("testid", "layer").DataSet("kind", layer.Kind).Body(
			app.Div().Class("bar").Body(
				app.P().Body(app.Strong().Text(l.t(cmp.Or(layerKinds[layer.Kind], compressed), layer.Kind)), userText(layer.Where)),
				&button{Label: l.t(copyIt), TestID: "copy-layer", Do: func() { l.WithLayer(at, l.CopyText) }},
				&button{Label: l.t(useLayer), TestID: "use-layer", Do: func() { l.WithLayer(at, func(text string) { l.Use(text, l.Op) }) }}),
			userText(layer.Text).Class("block"), children))
	}
	return when(items != nil, func() app.UI { return app.Ul().Body(items...) }), i
}
