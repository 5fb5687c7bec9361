//! Opens the ports that the config and the command line ask for.

use std::{fmt::Write, io, net::SocketAddr};

use anyhow::{Context, bail};
use chitter_gateway::{Certificates, Listeners};
use chitter_settings::{Config, NetworkConfig};
use tokio::net::{TcpListener, TcpSocket};

/// Listens where `network` says. A web address that nobody chose is no reason not to start.
pub(super) fn open(network: &NetworkConfig, web_was_chosen: bool) -> anyhow::Result<Listeners> {
    let optional = |address: Option<_>, setting| address.map(|it| listen(it, setting)).transpose();
    Ok(Listeners {
        telnet: listen(network.telnet, "--telnet or network.telnet")?,
        telnet_tls: optional(network.telnet_tls, "network.telnet_tls")?,
        https: optional(network.https, "network.https")?,
        metrics: optional(network.metrics, "network.metrics")?,
        // The web port is opened last, so that it cannot take a port that was chosen for another.
        web: match optional(network.web, "--web or network.web") {
            Err(error) if !web_was_chosen => {
                tracing::warn!("going on without the browser client and the admin page: {error:#}");
                None
            }
            web => web?,
        },
    })
}

/// The `listening` line, with the real ports.
pub(super) fn announcement(listeners: &Listeners) -> anyhow::Result<String> {
    let Listeners { telnet, web, telnet_tls, https, metrics } = listeners;
    let mut line = format!("listening telnet={}", telnet.local_addr()?);
    for (name, listener) in
        [("web", web), ("telnet_tls", telnet_tls), ("https", https), ("metrics", metrics)]
    {
        if let Some(listener) = listener {
            write!(line, " {name}={}", listener.local_addr()?)?;
        }
    }
    Ok(line)
}

/// The certificate, if a listener needs one.
pub(super) fn certificates(config: &Config) -> anyhow::Result<Option<Certificates>> {
    let setting = match (config.network.telnet_tls, config.network.https) {
        (Some(_), _) => "network.telnet_tls",
        (_, Some(_)) => "network.https",
        (None, None) => return Ok(None),
    };
    let missing = match (&config.tls.certificate, &config.tls.key) {
        (Some(certificate), Some(key)) => return Ok(Some(Certificates::load(certificate, key)?)),
        (Some(_), None) => "tls.key",
        (None, Some(_)) => "tls.certificate",
        (None, None) => "tls.certificate and tls.key",
    };
    bail!("{setting} needs a certificate and its key in PEM files: set {missing}, or turn it `off`")
}

/// A long backlog rides out everyone reconnecting at once.
fn listen(address: SocketAddr, setting: &str) -> anyhow::Result<TcpListener> {
    let bind = || -> io::Result<_> {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        socket.listen(4096)
    };
    bind()
        .with_context(|| format!("cannot listen on {address} ({setting} chooses another address)"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_web_address_in_use_stops_the_start_only_if_it_was_chosen() {
        let taken = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (telnet, web) = ("127.0.0.1:0".parse().unwrap(), taken.local_addr().ok());
        let network = NetworkConfig { telnet, web, ..Config::default().network };
        assert!(open(&network, false).unwrap().web.is_none());
        let error = open(&network, true).err().unwrap().to_string();
        assert!(error.contains("--web or network.web"), "{error}");
    }
}
