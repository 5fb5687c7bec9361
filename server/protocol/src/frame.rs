//! How a message is written in a pipe: four bytes of length, and then the message in postcard.

use std::io;

use serde::{Serialize, de::DeserializeOwned};

const LENGTH_BYTES: usize = size_of::<u32>();

/// Appends one message to `bytes`.
pub fn encode(message: &impl Serialize, bytes: &mut Vec<u8>) {
    let start = bytes.len();
    bytes.extend([0; LENGTH_BYTES]);
    // Writing these types to a `Vec` cannot fail.
    let _ = postcard::to_io(message, &mut *bytes);
    let length = (bytes.len() - start - LENGTH_BYTES) as u32;
    bytes[start..start + LENGTH_BYTES].copy_from_slice(&length.to_le_bytes());
}

/// Takes one message off the front of `bytes`, if all of it is there. A message that cannot be read
/// is taken off too.
pub fn decode<T: DeserializeOwned>(bytes: &mut &[u8]) -> io::Result<Option<T>> {
    let frame = bytes
        .split_first_chunk()
        .and_then(|(&length, rest)| rest.split_at_checked(u32::from_le_bytes(length) as usize));
    let Some((frame, rest)) = frame else { return Ok(None) };
    *bytes = rest;
    postcard::from_bytes(frame).map(Some).map_err(io::Error::other)
}
