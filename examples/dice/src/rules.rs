//! The rules. Each roll adds to the pot, but a 1 empties it. Holding banks the pot, and the aim is
//! to bank the goal in as few turns as possible.

use chitter::{
    minigame::{Chance, Within},
    schemars::JsonSchema,
    serde::{Deserialize, Serialize},
};

/// The dice table, as `dice/table.yaml` describes it.
#[derive(Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(crate = "chitter::serde")]
#[schemars(crate = "chitter::schemars")]
pub(crate) struct Dice {
    /// The room that has the table.
    #[schemars(extend("x-refers-to" = "room"))]
    pub(crate) room: i32,
    /// How many sides the die has.
    pub(crate) sides: Within<2, 100>,
    /// The score that wins.
    pub(crate) goal: Within<1, 1000>,
}

/// One player's stored record.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(crate = "chitter::serde", default)]
pub(crate) struct Score {
    pub(crate) pot: i32,
    pub(crate) banked: i32,
    /// The turns that have ended in this game.
    pub(crate) turns: u32,
    /// The fewest turns in which the player has won.
    pub(crate) best: Option<u32>,
}

impl Dice {
    /// Returns the face that was rolled.
    pub(crate) fn roll(&self, score: &mut Score, chance: &mut Chance) -> i32 {
        let face = chance.between(1, self.sides.get());
        if face == 1 {
            (score.pot, score.turns) = (0, score.turns + 1);
        } else {
            score.pot += face;
        }
        face
    }

    /// Banks the pot. If that wins, it starts a new game and returns the turns that the old one took.
    pub(crate) fn hold(&self, score: &mut Score) -> Option<u32> {
        (score.banked, score.pot, score.turns) = (score.banked + score.pot, 0, score.turns + 1);
        let turns = Some(score.turns).filter(|_| score.banked >= self.goal.get())?;
        let best = score.best.map_or(turns, |best| best.min(turns));
        *score = Score { best: Some(best), ..Score::default() };
        Some(turns)
    }
}
