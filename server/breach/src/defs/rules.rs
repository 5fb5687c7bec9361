//! The numbers and words that hold at every table.

use chitter_minigame::{Between, Within};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Mix, Tag};

/// The numbers and words that hold at every table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Rules {
    /// The room in which the tables stand.
    #[schemars(extend("x-refers-to" = "room"))]
    pub room: i32,
    /// How long each step waits before a companion stands in. A lone player has no limit.
    pub turn_seconds: Within<10, 3600>,
    /// The tags of Hero cards, Challenges and bosses.
    pub tags: Vec<Tag>,
    /// Further tags, which only Resonance cards carry.
    pub resonance_tags: Vec<Tag>,
    /// The Resonance tag that marks a Threat card.
    pub threat_tag: Tag,
    /// The kinds of Challenge, which a Perfect Counter names.
    pub challenge_kinds: Vec<Tag>,
    /// The cards that a Hero draws up to.
    pub hand_size: Within<1, 9>,
    /// What each Avatar's Drive adds up to.
    pub drive_per_refresh: Within<1, 27>,
    /// Whether Drive that was not spent outlasts Refresh.
    pub keep_unspent_drive: bool,
    /// The slots that a Hero's personal tableau starts with.
    pub gear_slots: Within<1, 9>,
    /// How much dearer each replacement in a personal tableau is than the last, within a round.
    pub replace_cost: Within<0, 9>,
    /// The Drive that the team pools for a Quarantine.
    pub quarantine_cost: Mix,
    /// How many cards a Challenge deck may have.
    pub challenge_deck: Between,
    /// How many cards a Resonance deck may have, before a campaign's scars.
    pub resonance_deck: Between,
    /// How many Required Tags a boss may list.
    pub boss_tags: Between,
    /// The extra notes for each Strong Success, paid if the boss is silenced.
    pub strong_success_notes: Within<0, 99>,
    /// What happens between breaches.
    pub headquarters: Headquarters,
}

/// What happens between breaches.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Headquarters {
    /// The notes that keep a new Breach token out of HQ.
    pub refusal_price: Within<0, 999>,
    /// The notes for one more slot in a personal tableau.
    pub slot_price: Within<0, 999>,
    /// The notes for an Avatar's ability of tier 2 or 3.
    pub ability_price: Within<0, 999>,
    /// The notes for a team unlock.
    pub unlock_price: Within<0, 999>,
    /// The most slots that a personal tableau can have.
    pub most_gear_slots: Within<1, 9>,
    /// The cards that each Hero may swap between two breaches.
    pub swaps: Within<0, 30>,
    /// A card cannot be swapped into a deck that has this many of it.
    pub most_copies: Within<1, 30>,
    /// The Resonance slots that Breach tokens never fill.
    pub slots_kept_clear: Within<0, 5>,
    /// The Drive that the head start unlock gives each Hero in the first round.
    pub head_start: Mix,
}
