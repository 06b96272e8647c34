// Command neturl is what one would write with net/url: neturl encode|decode FILE.
package main

import (
	"log"
	"net/url"
	"os"
)

func main() {
	in, err := os.ReadFile(os.Args[2])
	if err != nil {
		log.Fatal(err)
	}
	var out string
	if os.Args[1] == "encode" {
		out = url.QueryEscape(string(in))
	} else if out, err = url.QueryUnescape(string(in)); err != nil {
		log.Fatal(err)
	}
	if _, err := os.Stdout.WriteString(out); err != nil {
		log.Fatal(err)
	}
}
