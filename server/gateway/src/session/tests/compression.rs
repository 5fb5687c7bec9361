//! MCCP2.

use flate2::{Decompress, FlushDecompress, Status};

use super::*;

const DO: &[u8] = b"\xff\xfd\x56";
const DONT: &[u8] = b"\xff\xfe\x56";

/// The client's end of one stream.
struct Inflater(Decompress);

impl Inflater {
    fn start(rig: &mut Rig, request: &[u8]) -> Self {
        let opening = rig.client(request).0;
        let mut inflater = Self(Decompress::new(true));
        assert_eq!(inflater.read(opening.strip_prefix(START_COMPRESSING).unwrap()).0, b"");
        inflater
    }

    /// What `bytes` inflate to and, if they end the stream with the right checksum, what follows.
    fn read(&mut self, bytes: &[u8]) -> (Wire, Option<Wire>) {
        let (mut plain, before) = (Vec::with_capacity(1 << 20), self.0.total_in());
        let status = self.0.decompress_vec(bytes, &mut plain, FlushDecompress::Sync).unwrap();
        let rest = Wire(bytes[(self.0.total_in() - before) as usize..].into());
        (Wire(plain), (status == Status::StreamEnd).then_some(rest))
    }
}

#[test]
fn asking_twice_starts_one_stream_and_each_prompt_inflates_at_once() {
    let mut rig = Rig::new();
    let mut client = Inflater::start(&mut rig, &DO.repeat(2));
    assert_eq!(rig.client(DO), b"");
    for _ in 0..3 {
        assert_eq!(client.read(&rig.host([message("Hi."), prompt("")]).0).0, b"Hi.\r\n\xff\xf9");
    }
    assert_eq!(client.read(&rig.client(b"\xff\xfd\x63").0).0, b"\xff\xfc\x63");
}

#[test]
fn dont_ends_the_stream_and_do_starts_another() {
    let mut rig = Rig::new();
    let mut client = Inflater::start(&mut rig, DO);
    rig.session.reply([message("Packed.")]);
    let (plain, rest) = client.read(&rig.client(DONT).0);
    assert_eq!(plain, b"Packed.\r\n");
    assert_eq!(rest.unwrap(), b"\xff\xfc\x56");
    assert_eq!(rig.host([message("Plain.")]), b"Plain.\r\n");
    rig.session.receive(DO);
    assert_eq!(rig.host([message("A")]).inflated(), b"\xff\xfb\x56\xff\xfa\x56\xff\xf0A\r\n");
}

#[test]
fn links_that_take_turns_each_get_their_own_text_and_a_clean_end() {
    let mut links = [(); 2].map(|()| {
        let (mut packed, plain) = (Rig::new(), Rig::new());
        (Inflater::start(&mut packed, DO), packed, plain)
    });
    let mut noise = 1_u32;
    for length in (0..60).map(|turn| turn * turn * turn / 2 % 70_000) {
        for (client, packed, plain) in &mut links {
            let letters = (0..length).filter_map(|_| {
                noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                char::from_u32(0x21 + (noise >> 24) % 90)
            });
            let said = [message(letters.collect::<String>()), prompt("[10/10 hp] > ")];
            assert!(client.read(&packed.host(said.clone()).0).0 == plain.host(said));
        }
    }
    for (mut client, mut packed, _) in links {
        packed.session.reply([message("Bye."), Reply::Close]);
        let (plain, rest) = client.read(packed.session.final_output());
        assert_eq!(plain, b"\r\nBye.\r\n");
        assert_eq!(rest.unwrap(), b"");
    }
}

#[test]
fn what_was_said_lately_costs_little_to_say_again() {
    let mut rig = Rig::new();
    rig.client(DO);
    let room = message("A broad oak stands over the square, its roots lifting the cobbles.");
    assert!(rig.host([room.clone()]).0.len() > 50);
    rig.host([message("Something else.")]);
    assert!(rig.host([room]).0.len() < 15);
}
