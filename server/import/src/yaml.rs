//! Reads one of GoMud's files.

use std::{fs, path::Path};

use serde::de::DeserializeOwned;

/// The error shows none of the file's lines, since one of them may hold a password.
pub(crate) fn read<T: DeserializeOwned>(path: &Path) -> Result<T, String> {
    let bytes = fs::read(path).map_err(|cause| format!("it cannot be read: {cause}"))?;
    let options = serde_saphyr::options! {
        strict_booleans: true,
        null_as_string: true,
        with_snippet: false,
    };
    serde_saphyr::from_str_with_options(&String::from_utf8_lossy(&bytes), options)
        .map_err(|error| error.to_string())
}
