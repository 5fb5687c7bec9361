//! The bytes waiting for a client.

use std::collections::VecDeque;

use crate::{limits::FRAME_BYTES, telnet::mccp::Compressor};

/// Most messages are followed by a prompt at once.
const ROOM_FOR_A_PROMPT: usize = 96;

#[derive(Default)]
pub(super) struct Unsent {
    bytes: Vec<u8>,
    /// Where each of a browser's frames ends, except the last frame.
    frame_ends: VecDeque<usize>,
    compressor: Option<Compressor>,
    /// How many of the last bytes have yet to be compressed.
    unsealed: usize,
}

impl Unsent {
    /// What to send next: everything, or a browser's first frame.
    pub(super) fn bytes(&self) -> &[u8] {
        self.frame_ends.front().map_or(&self.bytes[..], |&end| &self.bytes[..end])
    }

    pub(super) fn len(&self) -> usize {
        self.bytes.len()
    }

    pub(super) fn append(&mut self, parts: &[&[u8]]) {
        let length: usize = parts.iter().map(|part| part.len()).sum();
        self.bytes.reserve(length + ROOM_FOR_A_PROMPT);
        parts.iter().for_each(|part| self.bytes.extend_from_slice(part));
        if self.compressor.is_some() {
            self.unsealed += length;
        }
    }

    /// Adds an item to the JSON array that the last frame is, or begins another frame.
    pub(super) fn append_item(&mut self, json: &[u8]) {
        let length = self.bytes.len();
        match length - self.frame_ends.back().unwrap_or(&0) {
            0 => self.bytes.push(b'['),
            1..FRAME_BYTES => self.bytes[length - 1] = b',',
            _ => {
                self.frame_ends.push_back(length);
                self.bytes.push(b'[');
            }
        }
        self.append(&[json, b"]"]);
    }

    pub(super) fn consume(&mut self, bytes: usize) {
        self.bytes.drain(..bytes);
        self.frame_ends.retain(|&end| end > bytes);
        self.frame_ends.iter_mut().for_each(|end| *end -= bytes);
        if self.bytes.is_empty() {
            // Most links are idle most of the time, and should hold no buffer.
            self.bytes.shrink_to_fit();
        }
    }

    /// Makes all that is left fit to be sent in one last write.
    pub(super) fn finish(&mut self) {
        self.stop_compressing();
        for end in self.frame_ends.drain(..) {
            self.bytes[end - 1..=end].copy_from_slice(b", ");
        }
    }

    pub(super) fn start_compressing(&mut self) {
        self.compressor = Some(Compressor::start(&mut self.bytes));
    }

    /// Compresses what has been added, in such a way that the client can read all of it.
    pub(super) fn seal(&mut self) {
        if let Some(compressor) = self.compressor.as_mut().filter(|_| self.unsealed > 0) {
            let plain = self.bytes.split_off(self.bytes.len() - self.unsealed);
            compressor.compress(&plain, &mut self.bytes);
            self.unsealed = 0;
        }
    }

    pub(super) fn stop_compressing(&mut self) {
        self.seal();
        if let Some(compressor) = self.compressor.take() {
            compressor.finish(&mut self.bytes);
        }
    }
}
