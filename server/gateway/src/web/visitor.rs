//! Who a request is from, and which page made it.

use std::net::IpAddr;

use axum::http::{HeaderMap, StatusCode, header};

use super::Failure;
use crate::{gateway::Gateway, metrics::Reason};

#[derive(Clone, Copy)]
pub(super) struct Visitor {
    pub(super) address: IpAddr,
    /// Whether the browser is using HTTPS, with us or with a proxy.
    pub(super) secure: bool,
    source: Source,
}

/// The page behind a request. A browser lets no page lie about this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Source {
    Ours,
    Foreign,
    /// The request names no page, as when it is not from a browser.
    Unstated,
}

impl Visitor {
    pub(super) fn new(peer: IpAddr, tls: bool, headers: &HeaderMap, gateway: &Gateway) -> Self {
        let address = gateway.proxies.client(peer, listed(headers, "x-forwarded-for"));
        // In a chain of proxies, the first is the one that the browser spoke to.
        let scheme = listed(headers, "x-forwarded-proto").next();
        let secure = match scheme.filter(|_| gateway.proxies.trusts(peer)) {
            Some(scheme) => scheme.eq_ignore_ascii_case("https"),
            None => tls,
        };
        Self { address, secure, source: Source::of(headers, secure, &gateway.origins) }
    }

    /// Refuses a request from any but these sources.
    pub(super) fn require(self, sources: &[Source], gateway: &Gateway) -> Result<(), Failure> {
        if sources.contains(&self.source) {
            return Ok(());
        }
        gateway.note_refusal(self.address, Reason::Origin);
        let why = "This request's Origin is not this server. If a proxy changes the Host header, \
                   list the public address in network.origins.";
        Err(Failure(StatusCode::FORBIDDEN, why.into()))
    }
}

impl Source {
    fn of(headers: &HeaderMap, secure: bool, origins: &[String]) -> Self {
        let Some(origin) = headers.get(header::ORIGIN) else {
            return match listed(headers, "sec-fetch-site").next() {
                Some("same-origin") => Self::Ours,
                None | Some("none") => Self::Unstated,
                Some(_) => Self::Foreign,
            };
        };
        let origin = normal(origin.to_str().unwrap_or_default());
        let host = listed(headers, "host").next();
        // Plain HTTP may have been HTTPS as far as a proxy, but not the other way about.
        let schemes = if secure { &["https"][..] } else { &["https", "http"] };
        let own = schemes.iter().filter_map(|scheme| Some(format!("{scheme}://{}", host?)));
        let ours = own.chain(origins.iter().cloned()).any(|ours| normal(&ours) == origin);
        if ours { Self::Ours } else { Self::Foreign }
    }
}

/// Rewrites an origin as a browser would write it.
fn normal(origin: &str) -> String {
    let origin = origin.trim_end_matches('/').to_ascii_lowercase();
    let usual_port = if origin.starts_with("https:") { ":443" } else { ":80" };
    origin.strip_suffix(usual_port).unwrap_or(&origin).to_owned()
}

/// The items of a header that is a list, from all its lines. An item that is not text is returned
/// empty.
pub(super) fn listed<'a>(
    headers: &'a HeaderMap,
    name: &'static str,
) -> impl DoubleEndedIterator<Item = &'a str> {
    let lines = headers.get_all(name).into_iter();
    let items = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b','));
    items.map(|item| str::from_utf8(item).unwrap_or_default().trim())
}

#[cfg(test)]
mod tests {
    use super::{Source::*, *};

    fn source(host: &str, name: &'static str, value: &str, secure: bool) -> Source {
        let mut headers = HeaderMap::new();
        headers.insert(header::HOST, host.parse().unwrap());
        headers.insert(name, value.parse().unwrap());
        Source::of(&headers, secure, &["https://Play.example.org/".into()])
    }

    #[test]
    fn an_origin_is_ours_if_it_is_the_host_or_is_listed() {
        for (host, origin, secure, expected) in [
            ("mud.test:8080", "http://mud.test:8080", false, Ours),
            ("[::1]:8080", "http://[::1]:8080", false, Ours),
            ("MUD.test:443", "https://mud.test", true, Ours),
            ("mud.test", "https://mud.test", false, Ours),
            ("127.0.0.1:8080", "https://play.example.org", false, Ours),
            ("mud.test", "http://mud.test", true, Foreign),
            ("mud.test:8080", "http://mud.test:8081", false, Foreign),
            ("mud.test", "http://mud.test.example.org", false, Foreign),
            ("mud.test", "http://play.example.org", false, Foreign),
            ("mud.test", "null", false, Foreign),
            ("mud.test", "", false, Foreign),
        ] {
            assert_eq!(source(host, "origin", origin, secure), expected, "{origin} at {host}");
        }
    }

    #[test]
    fn without_an_origin_the_browser_may_still_say() {
        for (site, expected) in [("same-origin", Ours), ("same-site", Foreign), ("none", Unstated)]
        {
            assert_eq!(source("mud.test", "sec-fetch-site", site, false), expected);
        }
    }
}
