//go:build js

// Command page is the program of the page. It links go-app and the UTF-8 core, and leaves the rest to the worker.
package main

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/urlcodec/urlcodec/app/internal/browser"
	"github.com/urlcodec/urlcodec/app/ui"
)

func main() {
	page := browser.New()
	// Any path: the site may be anywhere on its host.
	app.RouteWithRegexp(".*", func() app.Composer { return ui.New(page.Model, page.Mounted) })
	app.RunWhenOnBrowser()
}
