// Command urlcodec encodes, decodes and diagnoses URLs, and serves the page that does so in a browser.
package main

import (
	"os"

	"github.com/urlcodec/urlcodec/web/internal/cli"
)

func main() {
	os.Exit(cli.Main(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
