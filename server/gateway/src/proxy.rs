//! Learns a client's real address from a trusted proxy.

use std::{
    net::{IpAddr, SocketAddr},
    time::Duration,
};

use ipnet::IpNet;
use ppp::{PartialResult, v1, v2};
use tokio::{io::AsyncReadExt, net::TcpStream, time};

use crate::limits::{PROXY_HEADER_BYTES, PROXY_HEADER_TIME};

const V1_PREFIX: &[u8] = b"PROXY ";

/// How long to leave a header that has come in part before looking again.
const PAUSE: Duration = Duration::from_millis(5);

pub(crate) struct Proxies(pub(crate) Vec<IpNet>);

impl Proxies {
    pub(crate) fn trusts(&self, address: IpAddr) -> bool {
        self.0.iter().any(|network| network.contains(&address))
    }

    /// Follows the hops of `X-Forwarded-For` back from `peer`, for as long as each is trusted to
    /// name the one before. Whatever is further left is the client's own invention.
    pub(crate) fn client<'a>(
        &self,
        peer: IpAddr,
        hops: impl DoubleEndedIterator<Item = &'a str>,
    ) -> IpAddr {
        let mut client = peer;
        for hop in hops.rev() {
            // Some proxies add the port.
            match hop.parse().or_else(|_| hop.parse().map(|it: SocketAddr| it.ip())) {
                Ok(address) if self.trusts(client) => client = address.to_canonical(),
                _ => break,
            }
        }
        client
    }
}

/// What began as a PROXY header did not end as one.
pub(crate) struct Malformed;

/// Reads a PROXY header if one comes in time, and nothing else. Returns the address that it names.
pub(crate) async fn take_header(tcp: &mut TcpStream) -> Result<Option<IpAddr>, Malformed> {
    let mut bytes = vec![0; PROXY_HEADER_BYTES];
    let mut opening = Opening::Unclear;
    let watch = async {
        while let Ok(length @ 1..) = tcp.peek(&mut bytes).await {
            opening = Opening::of(&bytes[..length]);
            if !matches!(opening, Opening::Unclear | Opening::Partial) {
                break;
            }
            time::sleep(PAUSE).await;
        }
    };
    let _ = time::timeout(PROXY_HEADER_TIME, watch).await;
    match opening {
        Opening::Unclear | Opening::Other => Ok(None),
        Opening::Partial | Opening::Broken => Err(Malformed),
        Opening::Header { length, source } => {
            tcp.read_exact(&mut bytes[..length]).await.map_err(|_| Malformed)?;
            Ok(source.map(|address| address.to_canonical()))
        }
    }
}

/// What a connection's first bytes are.
#[derive(Debug, PartialEq)]
enum Opening {
    /// There are too few bytes to tell.
    Unclear,
    Other,
    Partial,
    Broken,
    /// A PROXY header. It has no source if the proxy is speaking for itself, as in a health check.
    Header {
        length: usize,
        source: Option<IpAddr>,
    },
}

impl Opening {
    fn of(bytes: &[u8]) -> Self {
        if bytes.starts_with(V1_PREFIX) {
            Self::of_v1(bytes)
        } else if bytes.starts_with(v2::PROTOCOL_PREFIX) {
            Self::of_v2(bytes)
        } else if V1_PREFIX.starts_with(bytes) || v2::PROTOCOL_PREFIX.starts_with(bytes) {
            Self::Unclear
        } else {
            Self::Other
        }
    }

    fn of_v1(bytes: &[u8]) -> Self {
        let Some(end) = bytes.iter().position(|&byte| byte == b'\n') else { return Self::Partial };
        let source = match v1::Header::try_from(&bytes[..=end]).map(|header| header.addresses) {
            Ok(v1::Addresses::Tcp4(addresses)) => Some(addresses.source_address.into()),
            Ok(v1::Addresses::Tcp6(addresses)) => Some(addresses.source_address.into()),
            Ok(v1::Addresses::Unknown) => None,
            Err(_) => return Self::Broken,
        };
        Self::Header { length: end + 1, source }
    }

    fn of_v2(bytes: &[u8]) -> Self {
        let header = match v2::Header::try_from(bytes) {
            Ok(header) => header,
            Err(error) if error.is_incomplete() => return Self::Partial,
            Err(_) => return Self::Broken,
        };
        let source = match (header.command, header.addresses) {
            (v2::Command::Proxy, v2::Addresses::IPv4(it)) => Some(it.source_address.into()),
            (v2::Command::Proxy, v2::Addresses::IPv6(it)) => Some(it.source_address.into()),
            _ => None,
        };
        Self::Header { length: header.len(), source }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_header_is_known_only_once_it_is_whole() {
        let v2 = |rest: &[u8]| [v2::PROTOCOL_PREFIX, rest].concat();
        let addresses = b"\xc0\x00\x02\x07\xc0\x00\x02\x01\x30\x39\x00\x17";
        for (header, source) in [
            (b"PROXY TCP4 192.0.2.7 192.0.2.1 12345 23\r\n".to_vec(), "192.0.2.7"),
            (b"PROXY TCP6 2001:db8::7 2001:db8::1 12345 23\r\n".to_vec(), "2001:db8::7"),
            (b"PROXY UNKNOWN\r\n".to_vec(), "none"),
            (v2(&[b"\x21\x11\x00\x10", &addresses[..], b"\x04\x00\x01\x00"].concat()), "192.0.2.7"),
            (v2(&[b"\x20\x11\x00\x0c", &addresses[..]].concat()), "none"),
        ] {
            for cut in 0..header.len() {
                assert!(matches!(Opening::of(&header[..cut]), Opening::Unclear | Opening::Partial));
            }
            assert_eq!(
                Opening::of(&[&header[..], b"\xff\xfd\xc9look\r\n"].concat()),
                Opening::Header { length: header.len(), source: source.parse().ok() }
            );
        }
    }

    #[test]
    fn typing_is_told_from_a_broken_header() {
        assert_eq!(Opening::of(b"Peter\r\n"), Opening::Other);
        assert_eq!(Opening::of(b"\r\nAnn\r\n"), Opening::Other);
        assert_eq!(Opening::of(b"PROXY TCP4 nonsense\r\n"), Opening::Broken);
    }

    #[test]
    fn the_client_is_the_rightmost_hop_that_is_not_trusted() {
        let proxies = Proxies(vec!["10.0.0.0/8".parse().unwrap()]);
        for (peer, hops, client) in [
            ("192.0.2.9", "192.0.2.1", "192.0.2.9"),
            ("10.0.0.1", "192.0.2.1,192.0.2.2,10.0.0.2", "192.0.2.2"),
            ("10.0.0.1", "10.0.0.3,192.0.2.2:4000", "192.0.2.2"),
            ("10.0.0.1", "[2001:db8::7]:4000", "2001:db8::7"),
            ("10.0.0.1", "::ffff:192.0.2.2", "192.0.2.2"),
            ("10.0.0.1", "192.0.2.1,unknown", "10.0.0.1"),
            ("10.0.0.1", "", "10.0.0.1"),
        ] {
            assert_eq!(proxies.client(peer.parse().unwrap(), hops.split(',')).to_string(), client);
        }
    }
}
