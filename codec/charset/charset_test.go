package charset_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"golang.org/x/text/transform"
	"pgregory.net/rapid"

	"github.com/urlcodec/urlcodec/codec/charset"
	"github.com/urlcodec/urlcodec/codec/charset/label"
	"github.com/urlcodec/urlcodec/codec/internal/testkit"
	"github.com/urlcodec/urlcodec/codec/percent"
)

func lookUp(name string) charset.Charset {
	c, _ := charset.Lookup(name)
	return c
}

func TestEveryLabelOfTheStandard(t *testing.T) {
	var groups []struct {
		Encodings []struct {
			Name   string
			Labels []string
		}
	}
	testkit.SharedJSON(t, "conformance/encoding/encodings.json", &groups)
	for _, group := range groups {
		for _, e := range group.Encodings {
			for _, l := range e.Labels {
				want := strings.ToLower(e.Name)
				if want == "windows-1252" && strings.HasSuffix(l, "ascii") {
					want = "us-ascii"
				} else if want == "windows-1252" && (l == "latin1" || l == "l1" || strings.Contains(l, "8859")) {
					want = "iso-8859-1"
				}
				if got := lookUp(" " + strings.ToUpper(l)).Name(); got != want {
					t.Errorf("%s is %q, want %s", l, got, want)
				}
			}
		}
	}
}

func TestGB18030Ranges(t *testing.T) {
	var indexes struct {
		Ranges [][2]int `json:"gb18030-ranges"`
	}
	testkit.SharedJSON(t, "conformance/encoding/indexes.json", &indexes)
	for i, r := range indexes.Ranges[:len(indexes.Ranges)-1] {
		for p := r[0]; p < min(indexes.Ranges[i+1][0], 39420); p++ {
			want := rune(r[1] + p - r[0])
			if p == 7457 {
				want = 0xE7C7
			}
			code := []byte{byte(p/12600 + 0x81), byte(p/1260%10 + '0'), byte(p/10%126 + 0x81), byte(p%10 + '0')}
			if got, err := lookUp("gbk").AppendDecode(nil, code); string(got) != string(want) {
				t.Fatalf("% X: got %+q, %v; want %U", code, got, err, want)
			}
		}
	}
}

func TestHalfwidthKatakanaInISO2022JP(t *testing.T) {
	var indexes struct {
		Katakana []rune `json:"iso-2022-jp-katakana"`
	}
	testkit.SharedJSON(t, "conformance/encoding/indexes.json", &indexes)
	for i, want := range indexes.Katakana {
		b, _ := lookUp("iso-2022-jp").AppendEncode(nil, []byte(string(rune(0xFF61+i))))
		if got, _ := lookUp("iso-2022-jp").AppendDecode(nil, b); string(got) != string(want) {
			t.Errorf("%U becomes %+q, want %U", 0xFF61+i, got, want)
		}
	}
}

func TestFaultsAreNoLargerThanTheStandardSays(t *testing.T) {
	for _, c := range []struct {
		charset, bytes string
		start, end     int
	}{
		{"shift_jis", "a\x83&b", 1, 2},
		{"euc-kr", "\x81 ", 0, 1},
		{"big5", "\x81\xA1", 0, 2},
		{"gb18030", "\x810a", 0, 1},
		{"euc-jp", "\x8F\xA1a", 0, 2},
		{"iso-2022-jp", "\x1B$B\x1B(B", 3, 6},
		{"utf-16le", "\x3D\xD8a\x00", 0, 2},
		{"utf-8", "\xE0\xA4a", 0, 2},
		{"ascii", "caf\xE9", 3, 4},
	} {
		_, err := lookUp(c.charset).AppendDecode(nil, []byte(c.bytes))
		if got, ok := errors.AsType[*charset.Error](err); !ok || got.Start != c.start || got.End != c.end {
			t.Errorf("%s %q: got %v, want bytes %d to %d", c.charset, c.bytes, err, c.start, c.end)
		}
	}
}

func TestStreamsRoundTrip(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		c := lookUp(rapid.SampledFrom([]string{"shift_jis", "euc-jp", "iso-2022-jp", "gb18030", "big5", "euc-kr", "utf-16be"}).Draw(t, "charset"))
		s := rapid.StringOf(rapid.SampledFrom([]rune("日本人 a\\\nα"))).Draw(t, "text")
		encoded, err := testkit.Transform(t, c.NewEncoder(), s)
		if got, err2 := testkit.Transform(t, c.NewDecoder(), encoded); got != s || err != nil || err2 != nil {
			t.Fatalf("%q decodes to %q: %v, %v", encoded, got, err, err2)
		}
	})
}

func TestGuess(t *testing.T) {
	for name, texts := range map[string]string{
		"shift_jis": "テスト,東京の天気,山田太郎", "euc-jp": "おいしいラーメン,図書館の開館時間", "iso-2022-jp": "会議の予定",
		"gbk": "北京天气预报,免费下载", "big5": "台北美食推薦,火車時刻表", "euc-kr": "서울 맛집,김민수",
		"windows-1251": "купить чайник,Олена Шевченко", "koi8-r": "погода в Москве", "ibm866": "отчет за март",
		"windows-1253": "καιρός αύριο", "windows-1254": "İstanbul'da kiralık ev", "windows-1255": "מזג האוויר",
		"windows-1256": "أخبار اليوم", "windows-874": "ร้านอาหาร", "windows-1252": "crème brûlée,Müller,São Paulo",
		"windows-1250": "Łódź śródmieście,jízdní řády", "iso-8859-2": "książki", "utf-16le": "Get-Date,नमस्ते", "utf-16be": "мир", "utf-8": "plain,नमस्ते",
	} {
		for text := range strings.SplitSeq(texts, ",") {
			b, err := lookUp(name).AppendEncode(nil, []byte(text))
			if best := charset.Guess(b)[0]; best.Text != text || err != nil {
				t.Errorf("%s in %s is guessed as %+v (%v)", text, name, best, err)
			}
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte("\x1B$B2q\x1B(B\x83e\x81\x30\x81\x30"), uint8(36))
	f.Fuzz(func(t *testing.T, b []byte, pick uint8) {
		c := lookUp(label.All()[int(pick)%len(label.All())].Name)
		whole, err := c.AppendDecode(nil, b)
		streamed, streamErr := io.ReadAll(transform.NewReader(iotest.OneByteReader(bytes.NewReader(b)), c.NewDecoder()))
		if !bytes.Equal(whole, streamed) || (err == nil) != (streamErr == nil) || !utf8.Valid(whole) {
			t.Fatalf("%s: whole %q, %v; byte by byte %q, %v", c.Name(), whole, err, streamed, streamErr)
		}
		if len(charset.Guess(b)) == 0 {
			t.Fatal("no reading")
		}
	})
}

func Example() {
	sjis, _ := charset.Lookup("cp932")
	b, _ := sjis.AppendEncode(nil, []byte("テスト"))
	fmt.Println(percent.Component.EncodeString(string(b)))

	best := charset.Guess(b)[0]
	fmt.Println(best.Charset, best.Text)
	// Output:
	// %83e%83X%83g
	// shift_jis テスト
}
