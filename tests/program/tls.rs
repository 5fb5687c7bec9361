//! TLS telnet and HTTPS, with certificates that change.

use std::{
    io::{self, Read, Write},
    net::TcpStream,
    sync::Arc,
};

use tokio_rustls::rustls::{self, ClientConfig, ClientConnection, RootCertStore, StreamOwned};

use crate::{
    harness::*,
    web::{Page, Response, credentials, dial},
};

/// Both TLS listeners, with the pair in the folder `live`.
pub(crate) const TLS: &str = "--set network.telnet_tls=127.0.0.1:0 --set network.https=127.0.0.1:0 \
                              --set tls.certificate=live/chain.pem --set tls.key=live/key.pem";

/// A new certificate for `mud.test`, and a client that trusts no other.
pub(crate) struct Pair {
    chain: String,
    key: String,
    client: Arc<ClientConfig>,
}

impl Pair {
    pub(crate) fn new() -> Self {
        let made = rcgen::generate_simple_self_signed(["mud.test".into()]).unwrap();
        let mut roots = RootCertStore::empty();
        roots.add(made.cert.der().clone()).unwrap();
        #[expect(deprecated, reason = "it is the provider that the server has")]
        let provider = Arc::new(rustls::crypto::ring::default_provider());
        let client = ClientConfig::builder_with_provider(provider)
            .with_safe_default_protocol_versions()
            .unwrap()
            .with_root_certificates(roots)
            .with_no_client_auth();
        Self {
            chain: made.cert.pem(),
            key: made.signing_key.serialize_pem(),
            client: client.into(),
        }
    }

    pub(crate) fn write(&self, folder: &Folder, dir: &str) {
        folder.write(&format!("{dir}/chain.pem"), &self.chain);
        folder.write(&format!("{dir}/key.pem"), &self.key);
    }

    fn shake_hands(
        &self,
        mut tcp: TcpStream,
    ) -> io::Result<StreamOwned<ClientConnection, TcpStream>> {
        let name = "mud.test".try_into().unwrap();
        let mut connection = ClientConnection::new(Arc::clone(&self.client), name).unwrap();
        connection.complete_io(&mut tcp)?;
        Ok(StreamOwned::new(connection, tcp))
    }

    /// Whether both listeners show this certificate.
    fn is_served(&self, server: &Server) -> bool {
        let [telnet, https] = ["telnet_tls", "https"]
            .map(|name| self.shake_hands(dial(server.listener(name))).is_ok());
        assert_eq!(telnet, https);
        telnet
    }
}

/// Makes a character and quits. The server must close the TLS session properly.
fn play(mut stream: impl Read + Write) -> String {
    stream.write_all(format!("create Ann {PASSWORD}\r\nquit\r\n").as_bytes()).unwrap();
    let mut seen = Vec::new();
    stream.read_to_end(&mut seen).unwrap();
    String::from_utf8_lossy(&seen).into()
}

#[test]
fn mssp_names_the_plain_port_and_the_secure_one() {
    let folder = Folder::new();
    Pair::new().write(&folder, "live");
    let server = folder.serve(TLS);
    let mut crawler = server.connect();
    crawler.send("MSSP-REQUEST");
    let [plain, secure] = ["telnet", "telnet_tls"].map(|name| server.listener(name).port());
    assert_has(&crawler.until_closed(), &format!("\nPORT\t{plain}\nTLS\t{secure}\n"));
}

#[test]
fn a_renewal_is_picked_up_once_it_is_whole_and_drops_nobody() {
    let (folder, old, new) = (Folder::new(), Pair::new(), Pair::new());
    old.write(&folder, "live");
    let server = folder.serve(TLS);
    let player = old.shake_hands(dial(server.listener("telnet_tls"))).unwrap();

    for (chain, why) in [(&new.chain[..100], "cut short"), (&new.chain, "is not the key of")] {
        folder.write("live/chain.pem", chain);
        assert!(old.is_served(&server));
        assert_eq!(folder.read("log").matches(why).count(), 1, "{}", folder.read("log"));
    }
    folder.write("live/key.pem", &new.key);
    assert!(new.is_served(&server) && !old.is_served(&server));
    assert_has(&play(player), "Exits:");
}

#[cfg(unix)]
#[test]
fn a_renewal_may_swap_a_link() {
    let folder = Folder::new();
    let install = |dir| {
        let pair = Pair::new();
        pair.write(&folder, dir);
        std::os::unix::fs::symlink(dir, folder.path("next")).unwrap();
        std::fs::rename(folder.path("next"), folder.path("live")).unwrap();
        pair
    };
    let old = install("one");
    let server = folder.serve(TLS);
    assert!(old.is_served(&server));
    assert!(install("two").is_served(&server));
}

#[test]
fn https_carries_the_websocket_and_a_secure_cookie() {
    let (folder, pair) = (Folder::new(), Pair::new());
    pair.write(&folder, "live");
    let mut server = folder.serve(TLS);
    let _root = server.first_admin();
    let https = || pair.shake_hands(dial(server.listener("https"))).unwrap();
    assert!(
        Page::open(https(), &[("origin", "https://mud.test")]).unwrap().create("Ann").is_string()
    );
    let headers = "Origin: https://mud.test\nContent-Type: application/json";
    let body = credentials("Root").to_string();
    let signed_in = Response::to(https(), "POST /api/admin/login", headers, &body);
    assert!(signed_in.header("set-cookie").ends_with("; Secure"));
}

#[test]
fn a_proxy_header_comes_before_the_handshake() {
    let (folder, pair) = (Folder::new(), Pair::new());
    pair.write(&folder, "live");
    let mut server = folder.serve(&format!("{TLS} --set network.trusted_proxies=127.0.0.1"));
    server.first_admin().run("ban 192.0.2.7");
    for (address, is_let_in) in [("192.0.2.7", false), ("192.0.2.8", true)] {
        let mut tcp = dial(server.listener("telnet_tls"));
        tcp.write_all(format!("PROXY TCP4 {address} 192.0.2.1 4000 992\r\n").as_bytes()).unwrap();
        let seen = play(pair.shake_hands(tcp).unwrap());
        assert_eq!(seen.contains("Exits:"), is_let_in, "{seen}");
    }
}
