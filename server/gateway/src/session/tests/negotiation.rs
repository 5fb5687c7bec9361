//! Telnet options.

use super::*;

#[test]
fn the_opening_offers_everything_at_once() {
    assert_eq!(
        Session::new(terminal(), LIMITS, Instant::now()).output(),
        b"\xff\xfd\x1f\xff\xfb\x19\xff\xfd\x18\xff\xfb\x2a\xff\xfb\xc9\xff\xfb\x46\xff\xfb\x56"
    );
}

#[test]
fn answers_to_the_opening_are_not_answered() {
    assert_eq!(Rig::new().client(&b"\xff\xfb\x1f\xff\xfd\x19".repeat(3)), b"");
    assert_eq!(Rig::new().client(&b"\xff\xfc\x1f\xff\xfe\x19".repeat(3)), b"");
}

#[test]
fn turning_off_what_is_off_is_not_answered() {
    assert_eq!(Rig::new().client(&b"\xff\xfe\x01\xff\xfc\x63".repeat(50)), b"");
}

#[test]
fn other_options_are_refused_once() {
    let mut rig = Rig::new();
    for option in [0x00, 0x01, 0x03, 0x55, 0x57, 0x63, 0xff] {
        assert_eq!(rig.client(&[0xff, 0xfd, option].repeat(2)), &[0xff, 0xfc, option]);
        assert_eq!(rig.client(&[0xff, 0xfb, option].repeat(2)), &[0xff, 0xfe, option]);
    }
}

#[test]
fn negotiation_does_not_wait_behind_lines() {
    let mut rig = Rig::new();
    rig.client(b"Ann\r\nsecret\r\nlook\r\n");
    assert_eq!(rig.client(b"\xff\xfd\x63\xff\xfd\xc9"), b"\xff\xfc\x63");
    assert_eq!(rig.line().unwrap(), "Ann");
    assert!(rig.described[0].takes_data);
    assert_eq!(rig.lines(), ["secret", "look"]);
}

#[test]
fn prompts_end_in_eor_while_it_is_agreed() {
    let mut rig = Rig::new();
    assert_eq!(rig.host([prompt("")]), b"\xff\xf9");
    rig.client(b"\xff\xfd\x19");
    assert_eq!(rig.host([prompt("")]), b"\xff\xef");
    assert_eq!(rig.client(b"\xff\xfe\x19"), b"\xff\xfc\x19");
    assert_eq!(rig.host([prompt("")]), b"\xff\xf9");
    assert_eq!(rig.client(b"\xff\xfd\x19"), b"\xff\xfb\x19");
    assert_eq!(rig.host([prompt("")]), b"\xff\xef");
}

#[test]
fn an_empty_prompt_is_still_marked() {
    assert_eq!(Rig::new().host([message("Hi."), prompt("")]), b"Hi.\r\n\xff\xf9");
}

#[test]
fn every_password_is_hidden_however_the_client_answers() {
    let clients: [[&[u8]; 2]; 4] = [
        [b"", b""],
        [b"\xff\xfd\x01", b"\xff\xfe\x01"],
        [b"\xff\xfe\x01", b""],
        // The client's answers come after the password is done with.
        [b"", b"\xff\xfd\x01\xff\xfe\x01"],
    ];
    for [after_hiding, after_showing] in clients {
        let mut rig = Rig::new();
        for _ in 0..3 {
            assert_eq!(rig.host([Reply::HideInput(true)]), b"\xff\xfb\x01");
            assert_eq!(rig.client(after_hiding), b"");
            assert_eq!(rig.host([Reply::HideInput(false)]), b"\xff\xfc\x01");
            assert_eq!(rig.client(after_showing), b"");
        }
    }
}

#[test]
fn every_ctrl_c_gets_its_timing_mark() {
    let mut rig = Rig::new();
    for _ in 0..3 {
        assert_eq!(rig.client(b"\xff\xf4\xff\xfd\x06"), b"\xff\xfc\x06");
    }
}

#[test]
fn are_you_there_is_answered() {
    let mut rig = Rig::new();
    rig.host([prompt("> ")]);
    assert_eq!(rig.client(b"\xff\xf6"), b"\r\n[Yes]\r\n> \xff\xf9");
}

#[test]
fn naws_sets_the_width() {
    let mut rig = Rig::new();
    let mut width_after = |bytes: &[u8]| {
        rig.client(bytes);
        rig.host([message("x".repeat(300))]).0.iter().position(|&byte| byte == b'\r').unwrap()
    };
    assert_eq!(width_after(b""), 80);
    assert_eq!(width_after(b"\xff\xfb\x1f\xff\xfa\x1f\x00\xff\xff\x00\x18\xff\xf0"), 255);
    assert_eq!(width_after(b"\xff\xfa\x1f\x00\x00\x00\x00\xff\xf0"), 255);
    assert_eq!(width_after(b"\xff\xfa\x1f\x00\x28\xff\xf0"), 255);
    assert_eq!(width_after(b"\xff\xfa\x1f\x00\xf0\x00\x18\xff\xf0"), 240);
    assert_eq!(width_after(b"\xff\xfa\x1f\x00\x01\x00\x01\xff\xf0"), 20);
}
