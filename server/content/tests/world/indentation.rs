//! A line at the wrong depth gives one diagnostic, which says where to put it.

use crate::{check, edited, sample, slips::each};

#[test]
#[rustfmt::skip]
fn a_line_that_can_belong_in_one_place_only_is_read_there() {
    for (old, new, expected) in [
        ("    roomid: 3", "  roomid: 3", "rooms/mill/1.yaml:16 error indentation | by 2 more spaces"),
        ("    roomid: 2\n    found", "  roomid: 2\n  found", "rooms/mill/1.yaml:9 error indentation"),
        ("falls.\nspawninfo", "falls.\n  spawninfo", "rooms/mill/2.yaml:10 error indentation | remove the spaces"),
        ("nouns:", "  nouns:", "rooms/mill/1.yaml:17 error indentation | remove the spaces"),
    ] {
        assert_eq!(check(&edited(old, new), &[expected]).content, sample());
    }
}

#[test]
#[rustfmt::skip]
fn keys_that_fall_into_a_text_or_out_of_an_entry_are_found() {
    each(&[
        ("Ruts.\nexits:", ">-\n  Ruts.", "rooms/lane/3.yaml:6 error indentation | `exits:`"),
        ("Ruts.", ">-\n  Ruts.\n  mud: It is deep.", "rooms/lane/3.yaml:6 warning indentation | `nouns:`"),
        ("    count: 2-3", "  count: 2-3", "rooms/mill/2.yaml:12 error syntax | after the dash above"),
    ]);
    check(&edited("Ruts.", ">-\n  Ruts. A sign\n  reads: keep out."), &[]);
}
