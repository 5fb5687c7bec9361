//! Reads one of GoMud's files.

use std::{fs, path::Path};

use base64::{Engine, prelude::BASE64_STANDARD};
use chitter_content::decode;
use serde::de::DeserializeOwned;
use serde_saphyr::{
    granit_parser::{Event, Parser},
    options::{DuplicateKeyPolicy, NonFiniteFloatPolicy},
};

/// The error shows none of the file's lines, since one of them may hold a password.
pub(crate) fn read<T: DeserializeOwned>(path: &Path) -> Result<T, String> {
    let bytes = fs::read(path).map_err(|cause| format!("it cannot be read: {cause}"))?;
    let options = serde_saphyr::options! {
        strict_booleans: true,
        null_as_string: true,
        with_snippet: false,
        duplicate_keys: DuplicateKeyPolicy::LastWins,
        // What is not a finite number becomes null, as it does when a script here stores it.
        non_finite_float_policy: NonFiniteFloatPolicy::PassThrough,
    };
    let source = with_binary_as_text(&decode(&bytes).ok_or("it is not text")?);
    serde_saphyr::from_str_with_options(&source, options).map_err(|error| error.to_string())
}

/// GoMud writes `!!binary` for a string that is not UTF-8, as an old client's accents are not. Each
/// is encoded afresh as the text that it stands for, and every line stays where it is.
fn with_binary_as_text(source: &str) -> String {
    let (mut mended, mut copied) = (String::new(), 0);
    for (event, span) in Parser::new_from_str(source).map_while(Result::ok) {
        let Event::Scalar { value, tag: Some(tag), .. } = event else { continue };
        let bytes = BASE64_STANDARD.decode(String::from_iter(value.split_whitespace()));
        let (Ok(bytes), Some(range), "binary") = (bytes, span.byte_range(), tag.suffix()) else {
            continue;
        };
        let text = decode(&bytes).unwrap_or_else(|| String::from_utf8_lossy(&bytes));
        let (mut new, mut at) = (Some(BASE64_STANDARD.encode(&*text)), range.start);
        for line in value.split_whitespace() {
            let Some(gap) = source[at..].find(line) else { break };
            mended += &source[copied..at + gap];
            mended.extend(new.take());
            at += gap + line.len();
            copied = at;
        }
    }
    mended + &source[copied..]
}
