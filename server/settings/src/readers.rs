//! Readers for the kinds of value that only a server's settings take: paths and addresses.

use std::{
    net::{IpAddr, SocketAddr},
    path::PathBuf,
};

use chitter_content::config::reader::{Allowed, Reader, list, parsed, words};
use ipnet::IpNet;

pub(crate) fn folder() -> Reader<PathBuf> {
    path("write the path of a folder")
}

pub(crate) fn file() -> Reader<PathBuf> {
    path("write the path of a file")
}

fn path(cure: &'static str) -> Reader<PathBuf> {
    Reader::new(Allowed::Text, move |text| {
        // A path that lost a letter in decoding names another folder, where a new game would start.
        if text.contains(char::REPLACEMENT_CHARACTER) {
            return Err("save the file as UTF-8".to_owned());
        }
        words().with_cure(cure).read(text).map(PathBuf::from)
    })
}

pub(crate) fn address() -> Reader<SocketAddr> {
    parsed().with_cure("write an IP address and a port, like `127.0.0.1:33333`")
}

/// An address, or `off`.
pub(crate) fn listener() -> Reader<Option<SocketAddr>> {
    Reader::new(Allowed::Text, |text| match text.eq_ignore_ascii_case("off") {
        true => Ok(None),
        false => address().read(text).map(Some).map_err(|cure| format!("{cure}, or `off`")),
    })
}

pub(crate) fn networks() -> Reader<Vec<IpNet>> {
    let network = |text: &str| text.parse().or(text.parse::<IpAddr>().map(IpNet::from)).ok();
    list(network, "write addresses or networks like `127.0.0.1, 10.0.0.0/8`, or `none`")
}

pub(crate) fn origins() -> Reader<Vec<String>> {
    let origin = |text: &str| {
        let origin = text.trim_end_matches('/').to_ascii_lowercase();
        let host = origin.strip_prefix("https://").or(origin.strip_prefix("http://"))?;
        (!host.is_empty() && !host.contains(['/', ' ', '*'])).then_some(origin)
    };
    list(origin, "write origins with no path, like `https://mud.example.org`, or `none`")
}
