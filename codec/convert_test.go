package codec_test

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/urlcodec/urlcodec/codec"
	"github.com/urlcodec/urlcodec/codec/finding"
	"github.com/urlcodec/urlcodec/codec/internal/testkit"
	"github.com/urlcodec/urlcodec/codec/op"
	"github.com/urlcodec/urlcodec/codec/percent"
)

type o = op.Options

func TestEncode(t *testing.T) {
	checkFacts(t, "encode", []fact{
		{"0xE0 a4:A8\n\\xff", o{"from": "hex"}, "%E0%A4%A8%FF", "", ""},
		{"e0 a g1", o{"from": "hex"}, "", "!invalid-hex@3-4 !invalid-hex@5-6 !invalid-hex@6-7", ""},
		{"a\r\nb₹", o{"charset": "latin1", "newline": "lf"}, "", "!unmappable@4-7", "a%0Ab%26%238377%3B"},
		{"¥1", o{"charset": "sjis"}, "%5C1", "substituted@0-2", "%C2%A51"},
		{"会\n議", o{"charset": "iso-2022-jp", "lines": true}, "%1B%24B2q%1B(B\n%1B%24B5D%1B(B", "", ""},
		{"会%41", o{"charset": "iso-2022-jp", "keep_escapes": true}, "%1B%24B2q%1B(B%41", "", ""},
		{"aनb", o{"mode": "js-escape", "wrap": 6}, "a\n%u0928\nb", "deprecated", ""},
		{"a b c\nd e", o{"lines": true, "wrap": 5, "newline": "crlf"}, "a%20b\r\n%20c\r\nd%20e", "", ""},
		{"a", o{"wrap": 2}, "", "!bad-option", ""},
		{"a%20", o{"mode": "whatwg-path"}, "a%20", "", ""},
		{" a\t", nil, "%20a%09", "outer-space@0-1", "a"},
	})
}

func TestDecode(t *testing.T) {
	checkFacts(t, "decode", []fact{
		{"5% a 6% b", nil, "5% a 6% b", "!broken-escape@1-2 !broken-escape@6-7", "5% a 6% b"},
		{"%E0%A4%A8%E0%A4%A", nil, "न%E0%A4%A", "!invalid-bytes@9-15 !broken-escape@15-17", "न"},
		{"%E0%A4%A8%E0%", nil, "न%E0%", "!invalid-bytes !broken-escape", "न"},
		{"%E0%A4%A8%E", nil, "न%E", "!broken-escape@9-11", "न"},
		{"%EC%E8%F0%20%E8%20%F2%F0%F3%E4", nil, "%EC%E8%F0 %E8 %F2%F0%F3%E4", "!invalid-bytes@0-9 !invalid-bytes@12-15 !invalid-bytes@18-30", "мир и труд"},
		{"%E0%A4%A8%20%E0", nil, "न %E0", "!invalid-bytes", "न %E0"},
		{"caf%E9", nil, "caf%E9", "!invalid-bytes", "café"},
		{"%89PNG%00%01", nil, "%89PNG\x00\x01", "!invalid-bytes", "\x89PNG\x00\x01"},
		{"%83&न%83e", o{"charset": "sjis"}, "%83&नテ", "!invalid-bytes@0-3", ""},
		{"%83%40%40", o{"charset": "sjis", "mode": "uri"}, "ァ%40", "", ""},
		{"%93a%94", o{"charset": "latin1"}, "\u0093a\u0094", "legacy-charset@0-3", "“a”"},
		{"%1B$B2q\n5D%1B(B", o{"charset": "iso-2022-jp", "join": true}, "会議", "", ""},
		{"a%2\r\n0b%ZZ", o{"join": true}, "a b%ZZ", "!broken-escape@7-8", "a b%ZZ"},
		{"%41%2520%25ZZ", o{"repeat": 2}, "A %ZZ", "!broken-escape@8-11", "A%20%ZZ"},
		{"a%2520b\nc%20d\n5%25", o{"repeat": "auto", "lines": true}, "a b\nc d\n5%", "", ""},
		{"%25EF%25F0%25E8%25E2%25E5%25F2", o{"repeat": "auto", "charset": "auto"}, "привет", "legacy-charset", ""},
		{"%83e%83X%83g", o{"charset": "auto"}, "テスト", "legacy-charset", ""},
		{"G%00o%00", o{"charset": "auto"}, "Go", "legacy-charset", ""},
		{"%E0%A4%A8%E0%A4%AE%E0%A4", o{"charset": "auto"}, "नम%E0%A4", "!invalid-bytes", "नम"},
		{"%uD83D!", o{"mode": "js-unescape"}, "%uD83D!", "!lone-surrogate@0-6", "!"},
		{"/?next=%2Fa%3Fb%3D%2520", nil, "/?next=/a?b=%20", "", ""},
		{"/?a=1&b=x%2520y", nil, "/?a=1&b=x%20y", "double-encoded@9-12", "/?a=1&b=x y"},
		{"/a+b?c=+919876543210", nil, "/a+b?c= 919876543210", "plus-ambiguous@2-3 plus-ambiguous@7-8", ""},
		{"2031-04-05T10:00:00.5+0530", nil, "2031-04-05T10:00:00.5+0530", "plus-ambiguous", ""},
		{"a%E2%80%8Bb", nil, "a\u200Bb", "invisible-character@1-10", "ab"},
	})
}

func TestGarbledText(t *testing.T) {
	misread := func(text, as string) string {
		return run("decode", percent.All.EncodeString(text), o{"charset": as}).Output
	}
	for _, text := range []string{"समाचार", "café", "Müller & Söhne", "it’s “fine” — really", "привет мир", "日本語", "São João", "Łódź", "5 €", "🍵 tea", "Ελλάδα", "voilà"} {
		for _, as := range [][]string{{"windows-1252"}, {"latin1"}, {"windows-1251"}, {"windows-1252", "windows-1252"}, {"windows-1251", "windows-1251"}} {
			garbled := text
			for _, charset := range as {
				garbled = misread(garbled, charset)
			}
			for _, input := range []string{garbled, percent.Component.EncodeString(garbled)} {
				req := op.Request{Op: "decode", Input: input}
				found := codec.Run(req).Findings
				i := slices.IndexFunc(found, func(f finding.Finding) bool { return f.Code == finding.Mojibake && f.Fix != nil })
				if lone := len(text)-utf8.RuneCountInString(text) < 3 && !strings.ContainsAny(text, "éà"); i < 0 && lone && as[0] == "windows-1251" {
					continue // two or three Cyrillic letters on their own may be a word
				}
				if i < 0 || codec.Run(applyFix(req, found[i].Fix)).Output != text {
					t.Errorf("%s read as %v: %q is not repaired", text, as, input)
				}
			}
		}
	}
	checkFacts(t, "decode", []fact{{"à¤¨à¤®à¤¸à¥?à¤¤à¥‡", nil, "à¤¨à¤®à¤¸à¥?à¤¤à¥‡", "mojibake", ""}})
	if f := run("decode", "à¤¨à¤®à¤¸à¥?à¤¤à¥‡", nil).Findings[0]; f.Fix != nil || !strings.Contains(f.Message, "lost") {
		t.Errorf("lost bytes: %+v", f)
	}
	for text := range strings.SplitSeq("SÃO PAULO,“IRMÃ”,AMANHÃ…,Fuß«,CAFÉ’s,Ångström,Âge,«été»,voilà – déjà,NÃO É,РФ и США,Сі,Рівне,«Вёсны»,ВІДЕО,её»,для «Тебя»,Příliš žluťoučký,ÚŽAS", ",") {
		checkFacts(t, "decode", []fact{{text, nil, text, "", ""}})
	}
}

func TestBase64(t *testing.T) {
	checkFacts(t, "base64-decode", []fact{
		{"YWJj ZGVm", nil, "abcdef", "", ""},
		{"YT4 Yj8/Yw==", nil, "a>\x18%8F%CF%D8", "plus-lost@3-4 !invalid-base64", "a>>b??c"},
		{"YQ%3D%3D", nil, "a\r%C3%DC", "!invalid-base64@2-3 !invalid-base64@5-6", "a"},
		{"YQ==\nYg==", nil, "ab", "!invalid-base64@2-3", "a\nb"},
		{"data:;base64,YQ==", nil, "u%ABZm%AB\x1e%EB%86\x10", strings.Repeat(" !invalid-base64", 4)[1:], "a"},
		{"7/Do4uXy", o{"charset": "auto"}, "привет", "legacy-charset", ""},
	})
}

func TestHTML(t *testing.T) {
	checkFacts(t, "html-unescape", []fact{
		{"&amp;amp;lt;", o{"repeat": "auto"}, "<", "", ""},
		{"&amp;lt;", nil, "&lt;", "double-encoded", "<"},
	})
}

func TestAuto(t *testing.T) {
	checkFacts(t, "auto", []fact{
		{"bread&notes", nil, "bread%26notes", "", ""},
		{"example.com/a b ", nil, "example.com/a%20b%20", "outer-space", "example.com/a%20b"},
		{"%u0928", nil, "%u0928", "!percent-u", "न"},
		{"https://www.google.com/url?q=https://a.example/%3Fgclid%3D1", nil, "https://a.example/?gclid=1", "wrapped-link tracking", ""},
	})
}

func TestExplainNamesEveryCharacter(t *testing.T) {
	var names []string
	for _, c := range run("explain", "한字\n", o{"charset": "euc-kr"}).Data.Characters {
		names = append(names, c.Name+" "+c.Bytes)
	}
	if got := strings.Join(names, ", "); got != "HANGUL SYLLABLE HAN C7 D1, CJK UNIFIED IDEOGRAPH-5B57 ED AE, LINE FEED 0A" {
		t.Error(got)
	}
}

func TestDecodeUndoesEncode(t *testing.T) {
	encode, _ := op.Lookup("encode")
	modes, _ := encode.Option("mode")
	testkit.Check(t, func(t *rapid.T) {
		text, mode := testkit.Text.Draw(t, "text"), rapid.SampledFrom(modes.Values).Draw(t, "mode").Name
		charset := rapid.SampledFrom([]string{"utf-8", "utf-8", "utf-16be", "gb18030"}).Draw(t, "charset")
		there, back := o{"mode": mode, "charset": charset}, o{"charset": charset, "plus": "keep"}
		switch {
		case mode == "js-escape":
			there["charset"], back = nil, o{"mode": "js-unescape"}
		case strings.HasPrefix(mode, "whatwg-"):
			text, there["charset"], back["charset"] = strings.ReplaceAll(text, "%", ""), nil, nil
		case run("encode", " ", o{"mode": mode}).Output == "+":
			back["plus"] = "space"
		}
		switch rapid.IntRange(0, 2).Draw(t, "layout") {
		case 1:
			there["lines"], back["lines"] = true, true
		case 2:
			there["wrap"], back["join"] = rapid.IntRange(6, 20).Draw(t, "width"), true
		}
		encoded := run("encode", text, there)
		if slices.ContainsFunc(encoded.Findings, func(f finding.Finding) bool { return f.Code == finding.Substituted || f.Code == finding.Unmappable }) {
			t.Skip("a one-way mapping")
		}
		if got := run("decode", encoded.Output, back); got.Output != text {
			t.Fatalf("%q decodes to %+v", encoded.Output, got)
		}
	})
}
