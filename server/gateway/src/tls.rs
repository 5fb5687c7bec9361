//! Loads the certificate and its key, and reloads them when their files change.

use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
};

use tokio_rustls::{
    TlsAcceptor,
    rustls::{
        self, ServerConfig,
        pki_types::{
            CertificateDer, PrivateKeyDer,
            pem::{self, PemObject},
        },
    },
};
use tracing::{info, warn};

use crate::lock;

/// Why a certificate cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cannot use {}: {cause}", file.display())]
pub struct CertificateError {
    file: PathBuf,
    cause: String,
}

/// A certificate chain and its private key, from PEM files.
///
/// The files are read for each handshake, which costs far less than the handshake does. So a
/// renewal counts at once, however it was put in place.
#[derive(Clone)]
pub struct Certificates(Arc<Mutex<Watched>>);

struct Watched {
    files: Files,
    /// What the files last held, so that each change is tried, and logged, once.
    seen: Result<Contents, CertificateError>,
    config: Arc<ServerConfig>,
}

struct Files {
    certificate: PathBuf,
    key: PathBuf,
}

#[derive(PartialEq)]
struct Contents {
    certificate: Vec<u8>,
    key: Vec<u8>,
}

impl Certificates {
    pub fn load(certificate: &Path, key: &Path) -> Result<Self, CertificateError> {
        let files = Files { certificate: certificate.into(), key: key.into() };
        let contents = files.read()?;
        let config = files.configure(&contents)?;
        Ok(Self(Arc::new(Mutex::new(Watched { files, seen: Ok(contents), config }))))
    }

    /// Makes an acceptor from the newest certificate and key that were valid.
    pub(crate) async fn acceptor(self) -> io::Result<TlsAcceptor> {
        Ok(tokio::task::spawn_blocking(move || lock(&self.0).refresh()).await?.into())
    }
}

impl Watched {
    fn refresh(&mut self) -> Arc<ServerConfig> {
        let contents = self.files.read();
        if contents != self.seen {
            match contents.as_ref().map_err(Clone::clone).and_then(|it| self.files.configure(it)) {
                Ok(config) => {
                    info!(file = %self.files.certificate.display(), "using a renewed certificate");
                    self.config = config;
                }
                Err(error) => warn!("keeping the old certificate: {error}"),
            }
            self.seen = contents;
        }
        Arc::clone(&self.config)
    }
}

impl Files {
    fn read(&self) -> Result<Contents, CertificateError> {
        let read = |file| fs::read(file).map_err(|error| fault(file, error));
        Ok(Contents { certificate: read(&self.certificate)?, key: read(&self.key)? })
    }

    fn configure(&self, contents: &Contents) -> Result<Arc<ServerConfig>, CertificateError> {
        let chain = CertificateDer::pem_slice_iter(&contents.certificate)
            .collect::<Result<Vec<_>, _>>()
            .and_then(|all| if all.is_empty() { Err(pem::Error::NoItemsFound) } else { Ok(all) })
            .map_err(|error| unreadable(&self.certificate, "certificate", &error))?;
        let key = PrivateKeyDer::from_pem_slice(&contents.key)
            .map_err(|error| unreadable(&self.key, "unencrypted private key", &error))?;
        #[expect(deprecated, reason = "ring has no post-quantum key exchange, but builds anywhere")]
        let provider = Arc::new(rustls::crypto::ring::default_provider());
        ServerConfig::builder_with_provider(provider)
            .with_safe_default_protocol_versions()
            .and_then(|builder| builder.with_no_client_auth().with_single_cert(chain, key))
            .map(Arc::new)
            .map_err(|error| match error {
                rustls::Error::InconsistentKeys(_) => {
                    let certificate = self.certificate.display();
                    fault(&self.key, format!("it is not the key of {certificate}"))
                }
                rustls::Error::InvalidCertificate(cause) => {
                    fault(&self.certificate, format!("the certificate is not valid ({cause})"))
                }
                _ => fault(&self.key, error),
            })
    }
}

fn fault(file: &Path, cause: impl ToString) -> CertificateError {
    CertificateError { file: file.into(), cause: cause.to_string() }
}

/// The parser's own words are left out, since they can quote a key.
fn unreadable(file: &Path, wanted: &str, error: &pem::Error) -> CertificateError {
    match error {
        pem::Error::NoItemsFound => fault(file, format!("it holds no {wanted} in PEM form")),
        _ => fault(file, "its PEM text is cut short or damaged"),
    }
}
