//! The MUD Client Compression Protocol, version 2: all output becomes one zlib stream (RFC 1950).
//!
//! A compressor takes about 300 KiB, which is too much to keep for each link. But a stream is only
//! a row of blocks that may refer to what came before. So a link keeps the last of what it sent,
//! and each thread's one compressor starts afresh from that, for each write.

use std::cell::RefCell;

use flate2::{Compress, Compression, FlushCompress};

use super::{option, subnegotiation};

/// This much history is enough to reach back to the last prompt, vitals and room.
const HISTORY_BYTES: usize = 2048;

const ZLIB_HEADER: [u8; 2] = [0x78, 0x9c];
const EMPTY_LAST_BLOCK: [u8; 2] = [0x03, 0x00];

thread_local! {
    static DEFLATE: RefCell<Compress> = RefCell::new(Compress::new(Compression::default(), false));
}

pub(crate) struct Compressor {
    history: Vec<u8>,
    checksum: Adler32,
}

impl Compressor {
    /// Tells the client that all from here on is compressed.
    pub(crate) fn start(out: &mut Vec<u8>) -> Self {
        out.extend(subnegotiation(option::MCCP2, &[]));
        out.extend(ZLIB_HEADER);
        Self { history: Vec::with_capacity(HISTORY_BYTES), checksum: Adler32 { low: 1, high: 0 } }
    }

    /// Adds `plain` to the stream, so that it can be inflated without more.
    pub(crate) fn compress(&mut self, plain: &[u8], out: &mut Vec<u8>) {
        // There is room for the worst case, so that one call compresses everything.
        out.reserve(plain.len() + plain.len() / 8 + 64);
        DEFLATE.with_borrow_mut(|deflate| {
            deflate.reset();
            deflate
                .set_dictionary(&self.history)
                .and_then(|_| deflate.compress_vec(plain, out, FlushCompress::Sync))
                .expect("a fresh compressor takes any bytes");
        });
        self.checksum.add(plain);
        let recent = &plain[plain.len().saturating_sub(HISTORY_BYTES)..];
        self.history.drain(..(self.history.len() + recent.len()).saturating_sub(HISTORY_BYTES));
        self.history.extend_from_slice(recent);
    }

    /// Ends the stream, after which the client reads plain telnet again.
    pub(crate) fn finish(self, out: &mut Vec<u8>) {
        out.extend(EMPTY_LAST_BLOCK);
        out.extend((self.checksum.high << 16 | self.checksum.low).to_be_bytes());
    }
}

struct Adler32 {
    low: u32,
    high: u32,
}

impl Adler32 {
    const MODULUS: u32 = 65521;
    /// The most bytes whose sums cannot overflow.
    const RUN: usize = 5552;

    fn add(&mut self, bytes: &[u8]) {
        for run in bytes.chunks(Self::RUN) {
            for &byte in run {
                self.low += u32::from(byte);
                self.high += self.low;
            }
            self.low %= Self::MODULUS;
            self.high %= Self::MODULUS;
        }
    }
}
