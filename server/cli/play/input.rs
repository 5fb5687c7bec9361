//! Reads standard input a line at a time, in the encodings that a world's files may have.

use std::{
    io::{self, BufRead},
    mem,
};

use encoding_rs::{Decoder, UTF_8};

/// Gives each line as soon as it has come, without its outer spaces.
pub(super) struct Lines<R> {
    input: R,
    /// This is `None` once the input has ended.
    decoder: Option<Decoder>,
    unread: String,
}

impl<R: BufRead> Lines<R> {
    pub(super) fn new(input: R) -> Self {
        Self { input, decoder: Some(UTF_8.new_decoder()), unread: String::new() }
    }

    fn read_line(&mut self) -> io::Result<String> {
        let mut searched = 0;
        loop {
            if let Some(end) = self.unread[searched..].find('\n') {
                return Ok(self.unread.drain(..=searched + end).collect());
            }
            searched = self.unread.len();
            let Some(decoder) = &mut self.decoder else { return Ok(mem::take(&mut self.unread)) };
            let bytes = self.input.fill_buf()?;
            let is_last = bytes.is_empty();
            self.unread.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
            let (_, length, _) = decoder.decode_to_string(bytes, &mut self.unread, is_last);
            self.input.consume(length);
            self.decoder.take_if(|_| is_last);
        }
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = io::Result<String>;

    fn next(&mut self) -> Option<Self::Item> {
        let line = self.read_line().map(|line| (!line.is_empty()).then(|| line.trim().to_owned()));
        line.transpose()
    }
}

/// Says what seems to be wrong with the encoding of the input that `line` came from.
pub(super) fn encoding_fault(line: &str) -> Option<&'static str> {
    if line.contains('\0') {
        Some("the input is not text, or is UTF-16 without a byte order mark; save it as UTF-8")
    } else if line.contains(char::REPLACEMENT_CHARACTER) {
        Some("the input is not UTF-8, so some characters are lost; save it as UTF-8")
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use std::io::BufReader;

    use super::*;

    #[test]
    fn lines_are_the_same_in_any_marked_encoding_however_the_bytes_are_cut() {
        let text = "\u{feff}say Мир\r\n\n look";
        let utf16 = Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
        for bytes in [text.as_bytes(), &text.as_bytes()[3..], &utf16] {
            for capacity in [1, 100] {
                let lines = Lines::new(BufReader::with_capacity(capacity, bytes));
                assert_eq!(Vec::from_iter(lines.map(Result::unwrap)), ["say Мир", "", "look"]);
            }
        }
    }
}
