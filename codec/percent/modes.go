// Package percent encodes and decodes %XX escapes, exactly as the functions
// of browsers and other languages do.
//
// An [Encoding] is a table that says what becomes of each byte, and one loop serves them
// all. The Append functions do the work, without allocating when the buffer is big
// enough; strings and streams are thin wrappers. Bytes go in and bytes come out: for
// text in a charset other than UTF-8, see package charset.
package percent

const alphanumeric = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"

// The encodings of standards and of well-known functions.
var (
	// All escapes every byte, letters too.
	All = escapeAll()
	// RFC3986 leaves only the unreserved characters of RFC 3986 §2.3, as PHP's rawurlencode does.
	RFC3986 = All.Keep(alphanumeric + "-._~")
	// Component is JavaScript's encodeURIComponent.
	Component = RFC3986.Keep("!'()*")
	// URI is JavaScript's encodeURI, for a whole URL.
	URI = Component.Keep(reserved)
	// Path is Python's urllib.parse.quote.
	Path = RFC3986.Keep("/")
	// Segment is Go's url.PathEscape.
	Segment = RFC3986.Keep("$&+:=@")
	// Filename writes the value of filename*, by RFC 8187 §3.2.1.
	Filename = RFC3986.Keep("!#$&+^`|")
	// QuotePlus is Python's quote_plus and Go's url.QueryEscape.
	QuotePlus = RFC3986.spaceAsPlus()
	// PHP is PHP's urlencode.
	PHP = QuotePlus.Escape("~")
	// Form is application/x-www-form-urlencoded, as HTML forms and URLSearchParams write it.
	Form = PHP.Keep("*")
	// JSEscape is JavaScript's deprecated escape. It reads its input as UTF-8,
	// and writes %XX up to U+00FF and %uXXXX above.
	JSEscape = All.Keep(alphanumeric + "*+-./@_").codeUnits()
)

// The sets of https://url.spec.whatwg.org/#percent-encoded-bytes. All of them leave % alone.
var (
	// WHATWGControl is the C0 control percent-encode set, for opaque paths and hosts.
	WHATWGControl = All.Keep(alphanumeric + " !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~")
	// WHATWGFragment is the fragment percent-encode set.
	WHATWGFragment = WHATWGControl.Escape(" \"<>`")
	// WHATWGQuery is the query percent-encode set.
	WHATWGQuery = WHATWGControl.Escape(" \"#<>")
	// WHATWGSpecialQuery is the special-query percent-encode set, for http and its kin.
	WHATWGSpecialQuery = WHATWGQuery.Escape("'")
	// WHATWGPath is the path percent-encode set.
	WHATWGPath = WHATWGQuery.Escape("?^`{}")
	// WHATWGUserinfo is the userinfo percent-encode set.
	WHATWGUserinfo = WHATWGPath.Escape("/:;=@[\\]|")
)

// reserved is what encodeURI leaves alone and decodeURI leaves escaped.
const reserved = "#$&+,/:;=?@"
