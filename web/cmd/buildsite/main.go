// Command buildsite builds the page into a folder, as package bundle reads it.
// Run it from the root of the module.
package main

import (
	"log"
	"os"

	"github.com/urlcodec/urlcodec/web/internal/site"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: buildsite DIR")
	}
	if err := site.Build(".", os.Args[1]); err != nil {
		log.Fatal(err)
	}
}
