package weburl_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/urlcodec/urlcodec/codec/weburl"
)

func parts(u weburl.URL) []weburl.Part {
	return []weburl.Part{u.Scheme, u.Username, u.Password, u.Host, u.Port, u.Path, u.Query, u.Fragment}
}

func TestSplit(t *testing.T) {
	for input, want := range map[string]string{ // the eight parts, with - for one that is absent
		"https://u:p@w@h:1/a?b#c":         "https u p@w h 1 /a b c",
		" example.com:8080/a ":            "- - - example.com 8080 /a - -",
		"localhost:3000":                  "- - - localhost 3000 - - -",
		"GET /a?b=1 HTTP/1.1":             "- - - - - /a b=1 -",
		"a=1&b=/x":                        "- - - - - - a=1&b=/x -",
		"mailto:a@b.example?cc=c":         "mailto - - - - a@b.example cc=c -",
		"http://[::1]:80":                 "http - - [::1] 80 - - -",
		"mongodb://h1:1,h2:2/db":          "mongodb - - h1:1,h2:2 - /db - -",
		"jdbc:postgresql://db/shop":       "jdbc:postgresql - - db - /shop - -",
		`https://good.example\@b.example`: `https - - good.example - \@b.example - -`,
	} {
		var got []string
		for _, p := range parts(weburl.Split(input)) {
			got = append(got, map[bool]string{true: p.Raw, false: "-"}[p.Present])
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %q, want %s", input, got, want)
		}
	}
}

func FuzzSplit(f *testing.F) {
	f.Add("https://u:p@h:1/a/b?c=1&&d#/r?e=2")
	f.Fuzz(func(t *testing.T, s string) {
		u, end := weburl.Split(s), 0
		for _, p := range parts(u) {
			if p.Start < end {
				t.Fatalf("%+v starts before %d", p, end)
			}
			end = p.End
		}
		all := slices.AppendSeq(parts(u), u.Segments())
		for _, p := range slices.AppendSeq(slices.Collect(u.Query.Params()), u.FragmentQuery().Params()) {
			all = append(all, p.Key, p.Value)
		}
		for _, p := range all {
			if s[p.Start:p.End] != p.Raw {
				t.Fatalf("%+v cuts out %q", p, s[p.Start:p.End])
			}
		}
	})
}

func Example() {
	u := weburl.Split("https://example.com/s?q=red+tea&q=%E0%A4%9A%E0%A4%BE%E0%A4%AF")
	for p := range u.Query.Params() {
		fmt.Println(p.Key.Start, p.Name(), p.Text())
	}
	// Output:
	// 22 q red tea
	// 32 q चाय
}
