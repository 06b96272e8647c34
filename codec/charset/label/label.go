// Package label names the charsets of the WHATWG Encoding Standard. It holds no
// conversion tables, so a program can offer the charsets without linking them.
//
// Unlike in the standard, the plain labels of ASCII and ISO-8859-1 mean
// those sets and not windows-1252.
package label

import (
	"slices"
	"strings"
	"sync"
)

// Charset describes one charset.
type Charset struct {
	Name    string   // the standard's name, in lower case
	Script  string   // what it is for, as a key for grouping
	Aliases []string // its other labels
}

// All returns every charset, those of one script together.
func All() []Charset { return slices.Clone(all()) }

// Name returns the name of the charset that label stands for.
// Letter case and white space around the label do not count.
func Name(label string) (name string, ok bool) {
	label = strings.Map(lowerASCII, strings.Trim(label, " \t\n\f\r"))
	for _, c := range all() {
		if c.Name == label || slices.Contains(c.Aliases, label) {
			return c.Name, true
		}
	}
	return "", false
}

func lowerASCII(r rune) rune {
	if 'A' <= r && r <= 'Z' {
		return r + 'a' - 'A'
	}
	return r
}

var all = sync.OnceValue(func() (charsets []Charset) {
	for line := range strings.Lines(table) {
		if f := strings.Fields(line); len(f) > 0 {
			charsets = append(charsets, Charset{Script: f[0], Name: f[1], Aliases: slices.Clip(f[2:])})
		}
	}
	return charsets
})

// table has a line for each charset: script, name, aliases. Beyond the standard's labels
// it knows the Windows code page numbers and a few spellings that Python uses.
const table = `
unicode  utf-8 utf8 unicode-1-1-utf-8 unicode11utf8 unicode20utf8 x-unicode20utf8 cp65001
unicode  utf-16le utf-16 ucs-2 unicode unicodefeff csunicode iso-10646-ucs-2
unicode  utf-16be unicodefffe
western  us-ascii ascii
western  windows-1252 cp1252 x-cp1252 ansi_x3.4-1968 cp819 ibm819 csisolatin1 iso-ir-100
western  iso-8859-1 latin1 l1 latin-1 iso8859-1 iso88591 iso_8859-1 iso_8859-1:1987
western  iso-8859-15 l9 latin9 iso8859-15 iso885915 iso_8859-15 csisolatin9
western  iso-8859-3 latin3 l3 iso8859-3 iso88593 iso_8859-3 iso_8859-3:1988 iso-ir-109 csisolatin3
western  iso-8859-10 latin6 l6 iso8859-10 iso885910 iso-ir-157 csisolatin6
western  iso-8859-14 iso8859-14 iso885914
western  macintosh mac x-mac-roman csmacintosh
central  windows-1250 cp1250 x-cp1250
central  iso-8859-2 latin2 l2 iso8859-2 iso88592 iso_8859-2 iso_8859-2:1987 iso-ir-101 csisolatin2
central  iso-8859-16
baltic   windows-1257 cp1257 x-cp1257
baltic   iso-8859-4 latin4 l4 iso8859-4 iso88594 iso_8859-4 iso_8859-4:1988 iso-ir-110 csisolatin4
baltic   iso-8859-13 iso8859-13 iso885913
cyrillic windows-1251 cp1251 x-cp1251
cyrillic koi8-r koi8 koi koi8_r cskoi8r
cyrillic koi8-u koi8-ru
cyrillic ibm866 cp866 866 csibm866
cyrillic iso-8859-5 cyrillic iso8859-5 iso88595 iso_8859-5 iso_8859-5:1988 iso-ir-144 csisolatincyrillic
cyrillic x-mac-cyrillic x-mac-ukrainian
greek    windows-1253 cp1253 x-cp1253
greek    iso-8859-7 greek greek8 iso8859-7 iso88597 iso_8859-7 iso_8859-7:1987 iso-ir-126 ecma-118 elot_928 sun_eu_greek csisolatingreek
turkish  windows-1254 cp1254 x-cp1254 iso-8859-9 latin5 l5 iso8859-9 iso88599 iso_8859-9 iso_8859-9:1989 iso-ir-148 csisolatin5
hebrew   windows-1255 cp1255 x-cp1255
hebrew   iso-8859-8 hebrew visual iso8859-8 iso88598 iso_8859-8 iso_8859-8:1988 iso-8859-8-e iso-ir-138 csiso88598e csisolatinhebrew
hebrew   iso-8859-8-i logical csiso88598i
arabic   windows-1256 cp1256 x-cp1256
arabic   iso-8859-6 arabic iso8859-6 iso88596 iso_8859-6 iso_8859-6:1987 iso-8859-6-e iso-8859-6-i iso-ir-127 asmo-708 ecma-114 csiso88596e csiso88596i csisolatinarabic
thai     windows-874 tis-620 cp874 dos-874 iso-8859-11 iso8859-11 iso885911
vietnamese windows-1258 cp1258 x-cp1258
japanese shift_jis sjis cp932 ms932 windows-31j shift-jis x-sjis ms_kanji csshiftjis
japanese euc-jp x-euc-jp cseucpkdfmtjapanese
japanese iso-2022-jp csiso2022jp
chinese  gbk gb2312 cp936 chinese x-gbk gb_2312 gb_2312-80 iso-ir-58 csgb2312 csiso58gb231280
chinese  gb18030
chinese  big5 cp950 big5-hkscs cn-big5 x-x-big5 csbig5
korean   euc-kr cp949 windows-949 korean ks_c_5601-1987 ks_c_5601-1989 ksc5601 ksc_5601 iso-ir-149 cseuckr csksc56011987
other    x-user-defined
other    replacement iso-2022-kr iso-2022-cn iso-2022-cn-ext hz-gb-2312 csiso2022kr
`
