package ui

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// choice is a select.
type choice struct {
	app.Compo
	Value  string
	Items  []item
	TestID string
	Do     func(string)
}

type item struct{ Value, Label, Group string }

func (c *choice) Render() app.UI {
	var children, group []app.UI
	for i, it := range c.Items {
		group = append(group, app.Option().Attr("value", it.Value).Selected(it.Value == c.Value).Text(it.Label))
		switch {
		case it.Group == "":
			children, group = append(children, group...), nil
		case i+1 == len(c.Items) || c.Items[i+1].Group != it.Group:
			children, group = append(children, app.OptGroup().Attr("label", it.Group).Body(group...)), nil
		}
	}
	return app.Select().DataSet("testid", c.TestID).OnChange(c.change).Body(children...)
}

// OnUpdate sets the value once the options are there: selected only says how an option starts.
func (c *choice) OnUpdate(ctx app.Context) {
	ctx.Defer(func(app.Context) { c.JSValue().Set("value", c.Value) })
}

func (c *choice) change(app.Context, app.Event) { c.Do(c.JSValue().Get("value").String()) }
