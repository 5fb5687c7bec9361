//! Zones, in both layouts.

use chitter_content::*;

use crate::{check, edited, sample};

#[test]
fn a_zone_has_its_settings_or_the_defaults() {
    let zones = sample().zones;
    let zones: Vec<_> =
        zones.values().map(|it| (&*it.name, it.rooms.len(), it.reset, it.call_for_help)).collect();
    assert_eq!(
        zones,
        [
            ("Lane", 1, None, CallForHelp::Range),
            ("Old Mill", 2, Some(Period::RealSeconds(1800)), CallForHelp::Count),
        ]
    );
}

#[test]
fn an_older_zone_keeps_its_settings_in_its_root_room() {
    for (root, autoscale) in [(3, Some((4, 4))), (1, None)] {
        let block =
            format!("zone: Lane\nzoneconfig: {{roomid: {root}, autoscale: {{maximum: 4}}}}");
        let content = check(&edited("zone: Lane", &block), &[]).content;
        assert_eq!(content.zones["Lane"].autoscale, autoscale);
    }
}

#[test]
#[rustfmt::skip]
fn one_misspelt_name_is_one_diagnostic_and_splits_no_zone() {
    for (old, new, expected) in [
        ("name: Old Mill", "name: Old Mil", "rooms/mill/zone-config.yaml:1 error missing-zone | `Old Mill`"),
        ("name: Old Mill", "name: Old: Mill", "rooms/mill/zone-config.yaml:1 error syntax"),
        ("1\nzone: Old Mill", "1\nzone: Mill", "rooms/mill/1.yaml:2 error missing-zone | `Old Mill`"),
        ("2\nzone: Old Mill", "2", "rooms/mill/2.yaml:1 error missing-key | `zone`"),
        ("7\nzone: Old Mill", "7\nzone: Old Mlil", "mobs/mill/7-weevil.yaml:2 warning missing-zone"),
    ] {
        assert_eq!(check(&edited(old, new), &[expected]).content, sample());
    }
}

#[test]
fn a_room_is_in_the_zone_that_it_names_wherever_its_file_is() {
    let world =
        edited("mill/2.yaml\nroomid: 2\nzone: Old Mill", "lane/2.yaml\nroomid: 2\nzone: old_mill");
    assert_eq!(check(&world, &[]).content, sample());
}

#[test]
fn a_zone_without_settings_can_be_misspelt_too() {
    let with_third_in = |zone| {
        let mut files = crate::rooms(&["", "", ""]);
        files[2].1 = files[2].1.replace("Town", zone);
        files.into_iter().collect()
    };
    check(&with_third_in("Twon"), &["rooms/town/3.yaml:2 warning missing-zone | mean `Town`?"]);
    check(&with_third_in("Town2"), &[]);
}
