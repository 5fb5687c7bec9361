//! A gateway outlives the hosts that it starts, so the two may be different builds. These tests see to
//! it that builds whose messages differ never have the same [`VERSION`].

#![allow(clippy::unwrap_used)]

mod samples;

use std::{env, fs, net::IpAddr, path::Path};

use chitter_protocol::*;
use chitter_text::{Color, Colors, Paging, Tone};
use serde::{Serialize, de::DeserializeOwned};
use serde_reflection::{Samples, Tracer, TracerConfig};

/// Raise this for a change that the bytes do not show: a message that now means something else, or a
/// new layout of the supervisor's progress file.
const REVISION: u8 = 0;

fn frames<T: Serialize + DeserializeOwned>(messages: Vec<T>) -> Vec<Vec<u8>> {
    let bytes = |message: &T| {
        let mut bytes = Vec::new();
        frame::encode(message, &mut bytes);
        bytes
    };
    let frames = Vec::from_iter(messages.iter().map(bytes));
    for written in &frames {
        let read: T = frame::decode(&mut &written[..]).unwrap().unwrap();
        assert_eq!(bytes(&read), *written);
    }
    frames
}

/// `bytes.txt` shows a reviewer which messages changed. Writing it again does not pass this test,
/// because the version has to be the checksum of the same bytes.
#[test]
fn the_version_changes_with_the_bytes() {
    let all =
        [("to host", frames(samples::to_host())), ("from host", frames(samples::from_host()))];
    let mut listing = format!("revision {REVISION}\n");
    for (direction, frames) in all {
        for frame in frames {
            let hex = String::from_iter(frame.iter().map(|byte| format!("{byte:02x}")));
            listing += &format!("{direction} {hex}\n");
        }
    }
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden/bytes.txt");
    if env::var_os("UPDATE_GOLDEN").is_some() {
        fs::write(&path, &listing).unwrap();
    }
    let checksum = crc32fast::hash(listing.as_bytes());
    assert!(
        VERSION == checksum,
        "the messages have changed, so set VERSION to {checksum:#010x}, and say in CHANGELOG.md that \
         this release needs a stop and a start"
    );
    assert!(
        fs::read_to_string(path).unwrap().lines().eq(listing.lines()),
        "bytes.txt is out of date; run `UPDATE_GOLDEN=1 cargo test --workspace --test golden`"
    );
}

/// Serde describes the messages twice: from their types, and from the samples.
#[test]
fn every_variant_has_a_sample() {
    let mut types = Tracer::new(TracerConfig::default());
    macro_rules! trace {
        ($($name:ty),*) => { $(types.trace_simple_type::<$name>().unwrap();)* };
    }
    trace!(IpAddr, Tone, Color, Colors, Paging, AdminCall, Answer, Event, Reply);
    trace!(HostFailure, PasswordPrompt, SentReply, Ending, ToHost, FromHost);
    let types = types.registry().expect("every enum in a message must be listed above");

    let (mut sampled, mut values) = (Tracer::new(TracerConfig::default()), Samples::new());
    for message in samples::to_host() {
        sampled.trace_value(&mut values, &message).unwrap();
    }
    for message in samples::from_host() {
        sampled.trace_value(&mut values, &message).unwrap();
    }
    let sampled = sampled.registry().expect("some sample must fill each option and each list");

    for (name, format) in &types {
        assert_eq!(sampled.get(name), Some(format), "a variant of {name} has no sample");
    }
}

#[test]
fn any_gateway_can_read_any_hosts_version() {
    let mut bytes = Vec::new();
    frame::encode(&FromHost::Loaded { version: 7 }, &mut bytes);
    assert_eq!(bytes, [2, 0, 0, 0, 0, 7]);
}
