package codec_test

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/urlcodec/urlcodec/codec/finding"
	"github.com/urlcodec/urlcodec/codec/internal/testkit"
	"github.com/urlcodec/urlcodec/codec/op"
	"github.com/urlcodec/urlcodec/codec/percent"
)

// changes returns the option for edit from JSON without its outer brackets, and with ' for ".
func changes(list string) op.Options {
	return o{"changes": json.RawMessage("[" + strings.ReplaceAll(list, "'", `"`) + "]")}
}

func TestEdit(t *testing.T) {
	part := func(name, value string) string {
		return fmt.Sprintf("{'do':'part','part':'%s','value':'%s'},", name, value)
	}
	checkFacts(t, "edit", []fact{
		{"", changes(part("host", "db") + part("password", "p@ss") + part("scheme", "postgres") + part("username", "u") + part("path", "shop") + "{'do':'add','key':'a'}"), "postgres://u:p%40ss@db/shop?a", "", ""},
		{"a=1", changes(part("host", "a.example") + "{'do':'set','key':'b','value':''}"), "a.example?a=1&b=", "", ""},
		{"http://u:p@h:1/", changes("{'do':'part','part':'username'},{'do':'part','part':'password'},{'do':'part','part':'port'}"), "http://h/", "", ""},
		{"x://h/a/b", changes(part("host", "h1:1,h2:2") + "{'do':'part','part':'segment','index':1,'value':'c/d'}"), "x://h1:1,h2:2/a/c%2Fd", "", ""},
		{"/?b=1&&%61=2&b=0", changes("{'do':'sort'}"), "/?%61=2&&b=1&b=0", "", ""},
		{"/?a=1&b=2&c=3", changes("{'do':'move','key':'a','by':9}"), "/?b=2&c=3&a=1", "", ""},
		{"/?a=1&a=2#x", changes("{'do':'remove','key':'a'}"), "/#x", "", ""},
		{"/#/r", changes("{'do':'add','in':'fragment','key':'a b','value':'+'}"), "/#/r?a%20b=%2B", "", ""},
		{"/?u=http%3a//h/%3fn%3D%252Fp%253Fq%253Dold&z", changes("{'do':'set','key':'q','value':'a b','within':[{'key':'u'},{'key':'n'}]}"), "/?u=http%3a//h/%3fn%3D%252Fp%253Fq%253Da%252520b&z", "", ""},
		{"/?a=1&sig=x", changes("{'do':'set','key':'a','value':'2'}"), "/?a=2&sig=x", "signed-url", ""},
		{"/?sig=x", changes("{'do':'part','part':'fragment','value':'a'}"), "/?sig=x#a", "", ""},
		{"/?a", changes("{'do':'rename','key':'b','to':'c'}"), "/?a", "no-such-key", ""},
		{"/?a", changes("{'do':'set','key':'a','index':1}"), "", "!bad-option", ""},
		{"http://h/", changes("{'do':'part','part':'host','value':'a/b'}"), "", "!invalid-url", ""},
		{"http://h/", changes("{'do':'part','part':'port','value':'65536'}"), "", "!invalid-url", ""},
	})
}

var urls = testkit.Made("https://", "//", "u:p@", "a.example", ":80", "/", "?", "&", "=", "k", "k=", "%6B", "%2f", "+", "#", "न", " ")

func TestAnEditLeavesAllOtherBytesAlone(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		input := urls.Draw(t, "url")
		if got := run("edit", input, nil).Output; got != input {
			t.Fatalf("no changes give %q", got)
		}
		in := run("inspect", input, nil).Data
		for _, p := range slices.AppendSeq(in.Segments, maps.Values(in.Parts)) {
			if input[p.Start:p.End] != p.Raw {
				t.Fatalf("%+v does not cut out its raw", p)
			}
		}
		if i := slices.IndexFunc(in.Params, func(p op.Param) bool { return p.Key == "k" }); i >= 0 {
			p, value := in.Params[i], testkit.Text.Draw(t, "value")
			want := input[:p.Start] + p.RawKey + "=" + percent.RFC3986.EncodeString(value) + input[p.End:]
			if got := run("edit", input, o{"changes": []op.Change{{Do: "set", Key: "k", Value: &value}}}).Output; got != want {
				t.Fatalf("got %q, want %q", got, want)
			}
		}
	})
}

func TestInspectSaysWhyAndStillHasParts(t *testing.T) {
	for input, want := range map[string]string{
		"http://a.example:99999/x": "warning 17-22 above 65535",
		"http://a b/x":             "warning 7-10 no host may have",
		"mongodb://h1:1,h2:2/x":    "info 10-19 not a number",
	} {
		r := run("inspect", input, nil)
		f := r.Findings[0]
		place, cause, _ := strings.Cut(want, fmt.Sprintf("%d ", f.End))
		if !r.OK || r.Data.Standard != nil || r.Data.Parts["path"].Raw != "/x" || place != fmt.Sprintf("%s %d-", f.Severity, f.Start) || !strings.Contains(f.Message, cause) {
			t.Errorf("%s: %+v at %+v", input, f, f.Place)
		}
	}
}

func TestToJSON(t *testing.T) {
	for input, want := range map[string]string{
		"z=1&a&z=%3C":             `{"z":["1","<"],"a":null}`,
		"a[1]=y&a[0]=x&b[][c]=1":  `{"a":["x","y"],"b":[{"c":"1"}]}`,
		"a[999999999]=x":          `{"a":{"999999999":"x"}}`,
		"a[b]=2&a=1&c[d=3&=4":     `{"a[b]":"2","a":"1","c[d":"3","":"4"}`,
		"https://a.example/#t=1":  `{"t":"1"}`,
		"https://a.example/plain": `{}`,
	} {
		var got bytes.Buffer
		if err := json.Compact(&got, []byte(run("to-json", input, o{"brackets": true}).Output)); got.String() != want {
			t.Errorf("%s: got %s, %v; want %s", input, &got, err, want)
		}
	}
	checkFacts(t, "to-json", []fact{{"a" + strings.Repeat("[b]", 65), o{"brackets": true}, "", "!limit-reached", ""}})
}

func TestFromJSON(t *testing.T) {
	checkFacts(t, "from-json", []fact{
		{`{"z":90071992547409931.0e1, "n":null,"t":true,"o":{"a":"\u0928"}}`, nil, "z=90071992547409931.0e1&n&t=true&o%5Ba%5D=%E0%A4%A8", "", ""},
		{`{"a":["x,y",2]}`, o{"arrays": "comma", "mode": "uri"}, "a=x%2Cy,2", "", ""},
		{`{"a":[1,2]}`, o{"arrays": "indices"}, "a%5B0%5D=1&a%5B1%5D=2", "", ""},
		{`{"a":[{"b":"&"}],"c":[]}`, o{"mode": "uri"}, "a%5B0%5D%5Bb%5D=%26", "value-dropped", ""},
		{"{\"न\":1,\n}", nil, "", "!invalid-json@10-11", ""},
		{`{"a":"b`, nil, "", "!invalid-json@7-7", ""},
		{`[1]`, nil, "", "!invalid-json@0-1", ""},
		{`{"a":"\ud83d"}`, nil, "", "!lone-surrogate@5-13", ""},
		{strings.Repeat(`{"a":`, 66), nil, "", "!limit-reached", ""},
	})
}

func TestCompare(t *testing.T) {
	for _, c := range []struct {
		a, b       string
		equivalent bool
		want       string
	}{
		{"HTTPS://A.example:443/a/../%7e%2f", "https://a.example/~%2F", true, "scheme spelling, host spelling, port spelling, path spelling"},
		{"https://पुस्तक.example", "https://xn--11b3ar0d1b5d.example/", true, "host spelling, path spelling"},
		{"/a%2Fb", "/a/b", false, "path value"},
		{"http://h:81/", "http://h/", false, "port value"},
		{"?a=1&b=2", "?b=2&a=1", true, "query order"},
		{"?a=1&a=2", "?a=2&a=1", false, "querya order"},
		{"?a&b=1#x", "?a=&c=1", false, "querya value, queryb removed, queryc added, fragment removed"},
		{"/a?", "/a", true, "query spelling"},
	} {
		data := run("compare", c.a, o{"other": c.b}).Data
		var got []string
		for _, d := range data.Differences {
			got = append(got, d.Part+d.Key+" "+d.Kind)
		}
		if strings.Join(got, ", ") != c.want || data.Equivalent != c.equivalent || data.Identical {
			t.Errorf("%s and %s: %q, equivalent %v", c.a, c.b, got, data.Equivalent)
		}
	}
	checkFacts(t, "compare", []fact{
		{"/?redirect_uri=https%3A%2F%2Fa%2F", o{"key": "redirect_uri", "other": "https://a/"}, "The two URLs are identical.", "", ""},
		{"/?redirect_uri=https://A/", o{"key": "redirect_uri", "other": "https://a/"}, "The two URLs mean the same, but are written differently.\nhost (spelling): A → a", "redirect-mismatch@15-25", ""},
		{"/", o{"key": "redirect_uri"}, "", "!no-such-key", ""},
	})
}

func TestUnwrap(t *testing.T) {
	const to = "https://a.example/b%20c?d=1+2"
	once := percent.Component.EncodeString(to)
	for _, link := range []string{
		"https://x.safelinks.protection.office365.us/?data=1&amp;url=" + once,
		"https://statics.teams.cdn.office.net/evergreen-assets/safelinks/1/atp-safelinks.html?url=" + once,
		"https://urldefense.us/v3/__https:/a.example/b*20c?d=1*2__;JSs!x$",
		"https://www.googleadservices.com/pagead/aclk?adurl=" + once, "https://google.com.br/url?q=tea&url=" + once,
		"https://www.google.de/amp/s/a.example/b%2520c%3Fd=1+2", "https://l.instagram.com/?u=" + once,
		"https://m.youtube.com/redirect?q=" + once, "https://secure-web.cisco.com/token/" + once,
		"https://out.reddit.com/t3_x?url=" + once, "https://steamcommunity.com/linkfilter/?url=" + once,
		"vk.com/away.php?to=" + once, "https://t.umblr.com/redirect?z=" + once, "https://href.li/?" + to,
		"https://www.linkedin.com/redir/redirect?url=" + once, " hxxps[://]slack-redir[.]net/link?url=" + once + "\n",
	} {
		checkFacts(t, "unwrap", []fact{{link, nil, to, "wrapped-link", ""}})
	}
	for _, link := range []string{
		"https://safelinks.protection.outlook.com.other.example/?url=" + once, "https://notgoogle.com/url?q=" + once,
		"https://google.other.example/url?q=" + once, "https://www.google.com/search?q=" + once, "https://a.example/?q=(.)",
	} {
		checkFacts(t, "unwrap", []fact{{link, nil, link, "", ""}})
	}
	checkFacts(t, "unwrap", []fact{
		{"https://bit.ly/x\r\n\nhttps://href.li/?http://a.example/b.c", o{"defang": true}, "hxxps[://]bit[.]ly/x\r\n\nhxxp[://]a[.]example/b.c", "opaque-link@0-16 wrapped-link", ""},
		{"https://href.li/?https://bank.example@0x7f.1/", nil, "https://bank.example@0x7f.1/", "wrapped-link deceptive-host", ""},
		{"https://urldefense.com/v3/__https://a.exa", nil, "https://urldefense.com/v3/__https://a.exa", "invalid-url", ""},
		{"https://youtu.be/x?si=1\nhttps://a.example/?si=1&_ga=2\nhttps://a.example/unsubscribe?mkt_tok=1", o{"tracking": "strip"},
			"https://youtu.be/x\nhttps://a.example/?si=1\nhttps://a.example/unsubscribe?mkt_tok=1", "", ""},
	})
}

func TestPeel(t *testing.T) {
	pack := func(s string) string {
		var b bytes.Buffer
		z := gzip.NewWriter(&b)
		if _, err := io.WriteString(z, s); errors.Join(err, z.Close()) != nil {
			t.Fatal(err)
		}
		return base64.RawURLEncoding.EncodeToString(b.Bytes())
	}
	var kinds func([]op.Layer) string
	kinds = func(layers []op.Layer) (s string) {
		for _, l := range layers {
			s += l.Kind + "(" + kinds(l.Children) + ")"
		}
		return s
	}
	for input, want := range map[string]string{
		"/?a=1&amp;b=" + pack(`{"u":"xn--11b3ar0d1b5d.example"}`): "html(query()query(base64(gzip(json(punycode())))))",
		"data:text/plain;base64,YSUyMGI=":                         "data(percent())",
		"68656c6c6f20776f726c64":                                  "hex()",
		"https://href.li/?https://a.example/aGVsbG8gd29ybGQ=":     "wrapper(base64())",
	} {
		if got := kinds(run("peel", input, nil).Data.Layers); got != want {
			t.Errorf("%s: got %s, want %s", input, got, want)
		}
	}
	for plain := range strings.FieldsSeq(`hello subscription INTERNATIONAL ThankYouPage 4155552671234567 550e8400-e29b-41d4-a716-446655440000
		d41d8cd98f00b204e9800998ecf8427e dQw4w9WgXcQ 50% AT&T KpdRbDVLaISM29j1SiJqClWyHtE44getbFy7nACqWuo`) {
		checkFacts(t, "peel", []fact{{plain, nil, plain, "", ""}})
	}
	for _, bomb := range []string{pack(strings.Repeat("a", 17<<20)), "%" + strings.Repeat("25", 40) + "20"} {
		if r := run("peel", bomb, nil); !r.OK || len(r.Findings) != 1 || r.Findings[0].Code != finding.LimitReached {
			t.Errorf("%.20s: %+v", bomb, r.Findings)
		}
	}
}

func TestScanFindsURLs(t *testing.T) {
	for input, want := range map[string]string{
		`::1 - - [05/Apr/2031:10:00:00 +0530] "GET /a b HTTP/1.1" 200 5 "http://r.example/?q=(x)." "Agent/1.0 (X11)"`: "/a b|http://r.example/?q=(x).",
		`[error] open() "/srv/x" failed, request: "POST /\xE0\xA4\xA8 HTTP/2.0", referrer: "https://r.example/"`:      `/\xE0\xA4\xA8|https://r.example/`,
		`{"requestUrl":"\/a?b=1\u0026c","file":"/etc/x","msg":"see\nhttps:\/\/a.example\/x\nok"}`:                     "/a?b=1&c|https://a.example/x",
		"url,status,path\r\nhttps://a.example/x,200,/b\r\n\"https://a.example/1,2\",404,/c":                           "https://a.example/x|/b|https://a.example/1,2|/c",
		"See https://a.example/A_(b), or (www.b.example/c). [x](http://c.example/d) and/or 1/2। https://d.example।":   "https://a.example/A_(b)|www.b.example/c|http://c.example/d|https://d.example",
		"path, status, referer\n/a, 200, /b":                                       "/a|/b",
		"method=GET path=/a?b=1 status=200\n/alone\n<a href='http://a.example/x'>": "/a?b=1|/alone|http://a.example/x",
	} {
		var got []string
		for _, row := range run("scan", input, nil).Data.Rows {
			got = append(got, row.Raw)
		}
		if strings.Join(got, "|") != want {
			t.Errorf("%s\n got %q\nwant %s", input, got, want)
		}
	}
	har := `{"log":{"entries":[` + strings.Repeat(`{"request":{"method":"GET","url":"https://a.example/x?k=1"}},`, 20_000) + `]}}`
	if data := run("scan", har, nil).Data; data.Total != 20_000 || !slices.Equal(data.Keys, []op.Count{{Key: "k", Count: 20_000}}) || len(data.Counts) != 0 {
		t.Errorf("a minified HAR file: %d rows, %v, %v", data.Total, data.Keys, data.Counts)
	}
	checkFacts(t, "scan", []fact{
		{"GET /%D0%9C%D0%B8%D1%80\rGET /x", o{"filter": "МИР"}, "1\t/Мир\n", "", ""},
		{"GET /%EF%F0%E8%E2%E5%F2", o{"charset": "auto", "format": "jsonl"}, `{"line":1,"raw":"/%EF%F0%E8%E2%E5%F2","decoded":"/привет","codes":[]}` + "\n", "", ""},
	})
}

func TestCSVCellsStayText(t *testing.T) {
	got := op.Row{Line: 1, Raw: "=1+1", Decoded: "\t@a;=\"b\"\n"}.Append(nil, "csv")
	if want := "1,\"'=1+1\",\"␉@a;=\"\"b\"\"␊\",\r\n"; string(got) != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
