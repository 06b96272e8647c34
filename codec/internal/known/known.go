// Package known lists parameter names that mean the same on every site.
package known

import (
	"strings"

	"github.com/urlcodec/urlcodec/codec/finding"
	"github.com/urlcodec/urlcodec/codec/weburl"
)

// Set returns the words of a list as a set.
func Set(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

var (
	tracking = Set(`pk_cid gclid dclid gbraid wbraid srsltid _ga _gl fbclid fb_action_ids fb_source fb_ref
		msclkid twclid yclid ysclid _openstat irclickid rb_clickid wickedid s_cid _hsenc __hssc __hstc __hsfp
		hsctatracking mc_cid mc_eid mkt_tok _kx __s vero_id vero_conv ml_subscriber ml_subscriber_hash
		oly_anon_id oly_enc_id`)

	// These names track on some hosts, and mean other things elsewhere.
	trackingOn = map[string][]string{
		"si":   {"youtube.com", "youtu.be", "spotify.com"},
		"igsh": {"instagram.com"}, "igshid": {"instagram.com"},
		"ref_src": {"x.com", "twitter.com"}, "ref_url": {"x.com", "twitter.com"},
	}

	signatures = Set(`signature sig x-amz-signature x-goog-signature oauth_signature hmac sdata hdnts __token__ q-signature`)
)

// Under reports whether host is domain or below it, by whole labels.
func Under(host, domain string) bool {
	rest, ok := strings.CutSuffix(strings.ToLower(strings.TrimSuffix(host, ".")), domain)
	return ok && (rest == "" || strings.HasSuffix(rest, "."))
}

// Tracking returns the parameters of u that only say who clicked, and where.
func Tracking(u weburl.URL) (params []weburl.Param) {
	unsubscribe := strings.Contains(strings.ToLower(u.Path.Raw+u.Query.Raw), "unsubscribe")
	for p := range u.Query.Params() {
		key := strings.ToLower(p.Name())
		tracks := tracking[key] || strings.HasPrefix(key, "utm_") || strings.HasPrefix(key, "mtm_") || strings.HasPrefix(key, "itm_")
		for _, domain := range trackingOn[key] {
			tracks = tracks || Under(u.Host.Raw, domain)
		}
		if tracks && (key != "mkt_tok" || !unsubscribe) { // an unsubscribe link needs it to know who asks
			params = append(params, p)
		}
	}
	return params
}

// Signature returns the parameter that signs u, if it has one.
func Signature(u weburl.URL) (weburl.Param, bool) {
	for p := range u.Query.Params() {
		if signatures[strings.ToLower(p.Name())] && p.Value.Raw != "" {
			return p, true
		}
	}
	return weburl.Param{}, false
}

// Without returns the edits that take params, which are in order, out of a query in text.
// Each takes one & along, and the last to go takes the ? or # too.
func Without(text string, query weburl.Part, params []weburl.Param) (edits []finding.Edit) {
	for _, p := range params {
		end := min(p.Value.End+1, query.End)
		if n := len(edits); n > 0 && edits[n-1].End == p.Key.Start {
			edits[n-1].End = end
		} else {
			edits = append(edits, finding.Edit{Start: p.Key.Start, End: end})
		}
	}
	if n := len(edits); n > 0 && params[len(params)-1].Value.End == query.End {
		if last := &edits[n-1]; last.Start > 0 && strings.IndexByte("&?#", text[last.Start-1]) >= 0 {
			last.Start--
		}
	}
	return edits
}
