package whatwg_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"github.com/urlcodec/urlcodec/codec/internal/testkit"
	"github.com/urlcodec/urlcodec/codec/weburl/whatwg"
)

// idnaFailures is how many of the standard's host name cases fail, for want of tables
// newer than Go's. The test also fails when there are fewer, so that the number only falls.
const idnaFailures = 5

func TestHostNamesOfTheStandard(t *testing.T) {
	failures := 0
	for _, name := range []string{"toascii.json", "IdnaTestV2.json"} {
		var entries []json.RawMessage
		testkit.SharedJSON(t, "conformance/url/"+name, &entries)
		for _, entry := range entries {
			var c struct{ Input, Output string }
			if json.Unmarshal(entry, &c) != nil || c.Input == "" { // a comment
				continue
			}
			if got, _ := whatwg.ParseHost(c.Input); got != c.Output {
				failures++
				t.Logf("%+q: got %q, want %q", c.Input, got, c.Output)
			}
		}
	}
	if failures != idnaFailures {
		t.Errorf("%d cases fail; idnaFailures says %d, and may only be lowered", failures, idnaFailures)
	}
}

func TestRefusals(t *testing.T) {
	for input, want := range map[string]whatwg.Error{
		"/a":                   {Part: "scheme", Cause: "missing-scheme-non-relative-URL"},
		"http://a b/":          {Part: "host", Cause: "domain-invalid-code-point"},
		"http://1.2.3.256/":    {Part: "host", Cause: "IPv4-out-of-range-part"},
		"http://example:70000": {Part: "port", Cause: "port-out-of-range"},
	} {
		_, err := whatwg.Parse(input, nil)
		if got, ok := errors.AsType[*whatwg.Error](err); !ok || *got != want {
			t.Errorf("%s: got %v, want %v", input, err, &want)
		}
	}
}

func hrefParsesToItself(t interface{ Fatalf(string, ...any) }, input, base string) {
	b, _ := whatwg.Parse(base, nil)
	u, err := whatwg.Parse(input, b)
	if err != nil {
		return
	}
	u.Data()
	if again, err := whatwg.Parse(u.Href(), nil); err != nil || again.Href() != u.Href() {
		t.Fatalf("%q gives %q, which parses to %v, %v", input, u.Href(), again, err)
	}
}

func TestHrefParsesToItself(t *testing.T) {
	urls := testkit.Made("http:", "file:", "x:", "//", "/", `\`, "..", ".", "%2e", "C|", "@", ":", "80", "[::1]", "0x7f", "?", "#", " ", "ß", "a")
	testkit.Check(t, func(t *rapid.T) {
		hrefParsesToItself(t, urls.Draw(t, "input"), rapid.SampledFrom([]string{"", "http://h/a/b?q", "file:///C:/a", "x:/a", "x:a"}).Draw(t, "base"))
	})
}

func FuzzParse(f *testing.F) {
	f.Add("../a b?c#d", "https://u:p@पुस्तक.example:443/x/y")
	f.Add(`data:a/b;c="d";base64,WA`, "")
	f.Fuzz(func(t *testing.T, input, base string) { hrefParsesToItself(t, input, base) })
}

func ExampleParse() {
	base, _ := whatwg.Parse("https://पुस्तक.example:443/a/b", nil)
	u, _ := whatwg.Parse("../c d?e", base)
	fmt.Println(u.Href())
	// Output: https://xn--11b3ar0d1b5d.example/c%20d?e
}
