//! Reading the `breach/` folder. Each mistake is reported once, and costs the definition that
//! holds it.

mod bosses;
mod campaigns;
mod cards;
mod checker;
mod effects;

use std::sync::Arc;

use chitter_minigame::{Catalog, Fault, Folder, Place, SectionSchema};
use serde::de::DeserializeOwned;

use self::checker::Checker;
use crate::defs::{Avatar, Boss, Breach, Campaign, Card, Challenge, Defaults, Resonance, Rules};

/// The game that a folder defines. `None` if it cannot be played, which has been reported.
pub fn load(folder: &impl Folder) -> Option<Breach> {
    let rules = folder.single::<Rules>("rules");
    let mut cards = read::<Card>(folder, "cards", "card");
    let mut avatars = read::<Avatar>(folder, "avatars", "Avatar");
    let mut challenges = read::<Challenge>(folder, "challenges", "Challenge");
    let mut resonance = read::<Resonance>(folder, "resonance", "Resonance card");
    let mut bosses = read::<Boss>(folder, "bosses", "boss");
    let mut campaigns = read::<Campaign>(folder, "campaigns", "campaign");

    let (home, rules) = rules?;
    let check = Checker::new(folder, &rules);
    let has_room = folder.check_room(rules.room, &home.key("room"));
    // Every other file is judged by the rules, so broken rules would be blamed on them all.
    check.passes(|| check.rules(&home)).then_some(())?;
    cards.retain(|at, it| check.passes(|| check.card(at, it)));
    avatars.retain(|at, it| check.passes(|| check.avatar(at, it, &cards)));
    challenges.retain(|at, it| check.passes(|| check.challenge(at, it)));
    resonance.retain(|at, it| check.passes(|| check.resonance(at, it)));
    bosses.retain(|at, it| check.passes(|| check.boss(at, it, &resonance)));
    let pools = campaigns::Pools {
        cards: &cards,
        challenges: &challenges,
        resonance: &resonance,
        bosses: &bosses,
    };
    campaigns.retain(|at, it| check.passes(|| check.campaign(at, it, &pools)));

    check.check_unique_names(&cards, |it| &it.name);
    check.check_unique_names(&avatars, |it| &it.name);
    check.check_unique_names(&challenges, |it| &it.name);
    check.check_unique_names(&resonance, |it| &it.name);
    if campaigns.is_whole() {
        check.check_unused_cards(&pools, &campaigns);
    }

    let avatar = first(&avatars, "avatars", &home, folder);
    let campaign = first(&campaigns, "campaigns", &home, folder);
    let defaults =
        Defaults { avatar: avatar?, campaign: campaign?, boss: bosses.iter().next()?.clone() };
    let rules = Arc::new(rules);
    has_room.then_some(Breach {
        rules,
        cards,
        avatars,
        challenges,
        resonance,
        bosses,
        campaigns,
        defaults,
        rules_place: home,
    })
}

/// The schema of each section.
pub fn schemas() -> Vec<SectionSchema> {
    vec![
        SectionSchema::single::<Rules>("rules"),
        SectionSchema::list::<Card>("cards"),
        SectionSchema::list::<Avatar>("avatars"),
        SectionSchema::list::<Challenge>("challenges"),
        SectionSchema::list::<Resonance>("resonance"),
        SectionSchema::list::<Boss>("bosses"),
        SectionSchema::list::<Campaign>("campaigns"),
    ]
}

/// Reads a section. Each definition is in an `Arc`, since games in progress share it.
fn read<T: DeserializeOwned>(
    folder: &impl Folder,
    section: &'static str,
    kind: &'static str,
) -> Catalog<Arc<T>> {
    Catalog::read(folder, section, kind)
}

/// The first definition of a section without which nobody can play.
fn first<T>(
    catalog: &Catalog<Arc<T>>,
    section: &str,
    home: &Place,
    folder: &impl Folder,
) -> Option<Arc<T>> {
    let first = catalog.iter().next().cloned();
    if first.is_none() && catalog.is_whole() {
        let help = format!("define one in breach/{section}.yaml");
        folder.report(Fault::MissingKey, home, &format!("the Breach has no {section}"), &help);
    }
    first
}
