//! Whatever is done to its files, a world loads, and every id in it resolves.

use chitter_content::*;
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};

use crate::{SAMPLE, unbundle};

fn scrap() -> impl Strategy<Value = Vec<u8>> {
    let yaml =
        r#"[-:#&*!|>'"{}\[\],?%@ \t\n]{1,3}|-?[0-9]{1,12}|0|<ansi|</ansi>|<<: |---\n|[é龍]|"#;
    prop_oneof![9 => yaml.prop_map(String::into_bytes), 1 => any::<[u8; 2]>().prop_map(Vec::from)]
}

fn assert_linked(Loaded { content: it, rules, .. }: &Loaded) {
    let item = |id: &ItemId| assert!(it.items.contains_key(id));
    let buff = |id: &BuffId| assert!(it.buffs.contains_key(id));
    let room = |id: &RoomId| assert!(it.rooms.contains_key(id));
    if !it.rooms.is_empty() {
        [rules.start_room, rules.death_room].iter().for_each(room);
    }
    for each in it.rooms.values() {
        assert!(it.zones[&each.zone].rooms.contains(&each.id));
        each.exits.iter().map(|exit| &exit.to).for_each(room);
        for spawn in &each.spawns {
            match &spawn.what {
                Spawned::Mob(mob) => assert!(it.mobs.contains_key(&mob.id)),
                Spawned::Item(copy) => item(&copy.id),
                Spawned::Stash { item: id, .. } => item(id),
                Spawned::Gold(_) => {}
                Spawned::Loot(tables) => assert!(tables.iter().all(|id| it.loot.contains_key(id))),
            }
        }
    }
    for mob in it.mobs.values() {
        mob.items.iter().chain(mob.equipment.values()).for_each(|copy| item(&copy.id));
        mob.shop.iter().for_each(|line| match &line.ware {
            Ware::Item(id) => item(id),
            Ware::Buff(id) => buff(id),
            Ware::Mercenary(id) => assert!(it.mobs.contains_key(id)),
            Ware::Pet(kind) => assert!(it.pets.contains_key(kind)),
        });
    }
    for each in it.items.values() {
        each.buffs.iter().for_each(buff);
        if let Some(token) = &each.quest_token {
            assert!(it.quests[&token.quest].position(&token.step).is_some());
        }
    }
    it.quests.values().flat_map(|quest| &quest.rewards.items).for_each(|copy| item(&copy.id));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn mangled_files_load(
        edits in prop::collection::vec((any::<[Index; 2]>(), 0..8_usize, scrap()), 1..12),
    ) {
        let mut files: Vec<_> = unbundle(SAMPLE).map(|(path, text)| (path, Vec::from(text))).collect();
        for ([file, place], cut, scrap) in edits {
            let (_, bytes) = file.get_mut(&mut files);
            let start = place.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + cut), scrap);
        }
        let files: WorldFiles = files.into_iter().collect();
        let loaded = load(&files, &RuleOverrides::default(), &[]);
        assert_linked(&loaded);
        for diagnostic in &loaded.diagnostics {
            let lines = files.source(&diagnostic.file).map_or(1, |text| text.lines().count().max(1));
            prop_assert!((1..=lines).contains(&(diagnostic.line as usize)), "{diagnostic}");
            prop_assert!(!diagnostic.to_string().contains(char::is_control));
        }
    }
}
