//! What is typed, and the lines that come of it.

use super::*;

/// Checks `typed` whole, cut in two at every byte, and byte by byte.
#[track_caller]
fn check(typed: &[u8], expected: &[&str]) {
    let halves = (0..=typed.len()).map(|cut| vec![&typed[..cut], &typed[cut..]]);
    for reads in halves.chain([typed.chunks(1).collect()]) {
        let mut rig = Rig::new();
        reads.iter().for_each(|read| rig.session.receive(read));
        assert_eq!(rig.lines(), expected, "read as {reads:x?}");
    }
}

#[test]
fn every_line_ending_ends_one_line() {
    for ending in ["\n", "\r\n", "\r", "\r\0", "\n\r"] {
        check(format!("look{ending}").as_bytes(), &["look"]);
        check(format!("a{ending}{ending}b{ending}").as_bytes(), &["a", "", "b"]);
    }
}

#[test]
fn a_lone_nul_does_nothing() {
    check(b"\0", &[]);
    check(b"lo\0ok\r\n\0", &["look"]);
}

#[test]
fn erasing_takes_a_whole_character() {
    check(b"lox\x08ok\r\n", &["look"]);
    check(b"say caf\xc3\xa9\x7fe\r\n", &["say cafe"]);
    check("a龍😀\x7f\x7fb\n".as_bytes(), &["ab"]);
    check(b"\xc3\xa9\xe9\x7f\n", &["é"]);
    check(b"a\n\x08\x7fb\n", &["a", "b"]);
}

#[test]
fn utf8_is_read_and_the_rest_is_latin1() {
    check(b"say caf\xc3\xa9\r\n", &["say café"]);
    check(b"say \xe9x\r\n", &["say éx"]);
    check(b"\xe9\xc3\xa9\xc3\r\nb\r\n", &["ééÃ", "b"]);
    check(b"a\xff\xffb\r\n", &["aÿb"]);
}

#[test]
fn key_sequences_are_dropped_whole() {
    check(b"\x1b[Alo\x1bOBo\x1b[1;5Ck\x1b[3~\r\n", &["look"]);
    check(b"say \x1b[2J\r\n", &["say [2J"]);
}

#[test]
fn an_unfinished_key_sequence_eats_nothing_else() {
    check(b"\x1blook\r\n", &["look"]);
    check(b"a\x1b[1\r\nb\x1b\r\n\x1b[\xc3\xa9\r\n", &["a[1", "b", "[é"]);
}

#[test]
fn no_control_character_gets_through() {
    check(b"a\tb\x07\x0b\xc2\x9b\x9bc\r\n", &["a bc"]);
}

#[test]
fn markup_is_passed_on_as_typed() {
    check(b"say </ansi><ansi fg=\"red\">hi\r\n", &["say </ansi><ansi fg=\"red\">hi"]);
}

#[test]
fn telnet_editing_commands_edit() {
    check(b"lox\xff\xf7ok\r\n", &["look"]);
    check(b"quit\xff\xf8look\r\n", &["look"]);
    check(b"quit\xff\xf4look\r\n", &["look"]);
    check(b"lo\xff\xf6o\xff\xf1k\r\n", &["look"]);
}

#[test]
fn subnegotiations_are_never_typing() {
    check(b"lo\xff\xfa\x18\x00Mudlet\xff\xf0ok\r\n", &["look"]);
    check(b"\xff\xfa\xff\xf0look\r\n", &["look"]);
    check(b"\xff\xfa\xc9Say \"\xf0\x9f\x98\x80\"\n\xff\xf0look\r\n", &["look"]);
    let supports = format!("Core.Supports.Set [{}]", "\"Char 1\",\n".repeat(200));
    check(&[b"\xff\xfa\xc9", supports.as_bytes(), b"\xff\xf0look\r\n"].concat(), &["look"]);
}

#[test]
fn an_over_long_line_is_dropped_whole() {
    let longest = "x".repeat(LIMITS.line_bytes);
    check(format!("{longest}\r\n").as_bytes(), &[&longest]);
    check(format!("{longest}y\r\nlook\r\n").as_bytes(), &["look"]);
    check(format!("{longest}yy\x08\r\nlook\r\n").as_bytes(), &["look"]);
    check(&[longest.as_bytes(), b"y\xff\xf8look\r\n"].concat(), &["look"]);
}
