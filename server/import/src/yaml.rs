//! Reads one of GoMud's files.

use std::{collections::BTreeSet, fs, path::Path};

use base64::{Engine, prelude::BASE64_STANDARD};
use chitter_content::decode;
use encoding_rs::WINDOWS_1252;
use serde::de::DeserializeOwned;
use serde_saphyr::{
    granit_parser::{Event, Parser},
    options::{DuplicateKeyPolicy, NonFiniteFloatPolicy},
};

/// Reads a file, and adds to `lost` a line for text that may not have come through as it was.
///
/// No message shows any of the file's lines, since one of them may hold a password.
pub(crate) fn read<T: DeserializeOwned>(
    path: &Path,
    lost: &mut BTreeSet<String>,
) -> Result<T, String> {
    let bytes = fs::read(path).map_err(|cause| format!("it cannot be read: {cause}"))?;
    let options = serde_saphyr::options! {
        strict_booleans: true,
        null_as_string: true,
        with_snippet: false,
        duplicate_keys: DuplicateKeyPolicy::LastWins,
        // What is not a finite number becomes null, as it does when a script here stores it.
        non_finite_float_policy: NonFiniteFloatPolicy::PassThrough,
    };
    let decoded = decode(&bytes).map_err(|why| why.to_string())?;
    let name = path.file_name().unwrap_or_default().display();
    lost.extend(decoded.not_utf8.map(|place| format!("{name}, {place}")));
    let source = with_binary_as_text(&decoded.text, lost);
    serde_saphyr::from_str_with_options(&source, options).map_err(|error| error.to_string())
}

/// GoMud writes `!!binary` for a string that is not UTF-8, as an old client's accents are not. No
/// editor can convert those, so each is read as the gateway reads such a client, and encoded afresh
/// as UTF-8. Every line stays where it is.
fn with_binary_as_text(source: &str, lost: &mut BTreeSet<String>) -> String {
    let (mut mended, mut copied) = (String::new(), 0);
    for (event, span) in Parser::new_from_str(source).map_while(Result::ok) {
        let Event::Scalar { value, tag: Some(tag), .. } = event else { continue };
        let bytes = BASE64_STANDARD.decode(String::from_iter(value.split_whitespace()));
        let (Ok(bytes), Some(range), "binary") = (bytes, span.byte_range(), tag.suffix()) else {
            continue;
        };
        let text = String::from_utf8(bytes).unwrap_or_else(|error| {
            lost.insert("text that was not typed in UTF-8: it is read as Windows-1252".to_owned());
            WINDOWS_1252.decode_without_bom_handling(error.as_bytes()).0.into_owned()
        });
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
