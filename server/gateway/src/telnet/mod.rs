//! The telnet protocol (RFC 854).
//!
//! libtelnet-rs supplies the vocabulary and the encoding. Its parser loses commands that are split
//! between reads, and buffers subnegotiations without bound, so the decoder is our own.

mod decoder;
mod options;

pub(crate) use decoder::{Decoder, Token};
pub(crate) use options::Options;

/// Command codes: those of libtelnet-rs, and the editing keys that it lacks.
pub(crate) mod command {
    pub(crate) use libtelnet_rs::telnet::op_command::*;

    /// Interrupt process: Ctrl-C.
    pub(crate) const IP: u8 = 244;
    /// Are you there?
    pub(crate) const AYT: u8 = 246;
    /// Erase character.
    pub(crate) const EC: u8 = 247;
    /// Erase line.
    pub(crate) const EL: u8 = 248;
}

pub(crate) use libtelnet_rs::telnet::op_option as option;
