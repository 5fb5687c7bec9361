//! Heroes played by the server. A companion is a function of one seat's [`View`], and picks only
//! from the moves listed there, so it can neither peek nor cheat.

mod hand;
mod tableau;

use crate::game::{Event, Game, Move, Phase, View};

/// How companions treat the Resonance tableau.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Careful,
    /// Never purges, flips or quarantines, even with a card.
    Heedless,
}

/// What a companion would do in this seat; `None` if it is content.
pub fn choose(view: &View, style: Style) -> Option<Move> {
    let own = view.own.as_ref()?;
    let worth = |play| match view.phase {
        Phase::Resolution(_) | Phase::Refresh => tableau::worth(view, play, style),
        _ => hand::worth(view, own, play, style),
    };
    // The moves are reversed, so that the first of equally good moves wins.
    let wanted = own.moves.iter().rev().filter_map(|&play| Some((play, worth(play)?)));
    wanted.max_by_key(|&(_, worth)| worth).map(|(play, _)| play)
}

/// What a companion would do if it were the last to commit, and so had to make its plays first.
pub(crate) fn advise(view: &View, style: Style) -> Option<Move> {
    let choice = choose(view, style)?;
    let own = view.own.as_ref()?;
    let first = own
        .moves
        .iter()
        .rev()
        .filter_map(|&play| Some((play, hand::worth_before(view, own, play, choice, style)?)));
    Some(first.max_by_key(|&(_, worth)| worth).map_or(choice, |(play, _)| play))
}

/// Who is played by companions.
#[derive(Clone, Copy, Debug)]
pub struct Crew<'a> {
    pub seats: &'a [usize],
    /// The seat that decides for the team, if a companion holds it.
    pub leader: Option<usize>,
    pub style: Style,
}

impl Crew<'_> {
    /// Plays on until the game is over or waits for someone else.
    pub fn play(self, game: &mut Game, log: &mut Vec<Event>) {
        while self.play_step(game, log) {}
    }

    /// Plays out the step that the game is in, and says whether it came to an end.
    pub(crate) fn play_step(self, game: &mut Game, log: &mut Vec<Event>) -> bool {
        let step = game.step();
        while game.step() == step {
            let seats = if game.awaits_team() { self.leader.as_slice() } else { self.seats };
            // Heroes who have not moved yet go before Heroes who might change their card.
            let awaited = seats.iter().filter(|&&seat| game.awaits(seat));
            let mut in_turn = awaited.chain(seats.iter().filter(|&&seat| !game.awaits(seat)));
            let chosen =
                in_turn.find_map(|&seat| Some((seat, choose(&game.view(Some(seat)), self.style)?)));
            let has_moved = chosen.is_some_and(|(seat, play)| game.play(seat, play, log).is_ok());
            if !has_moved && !game.reveal(log) {
                return false;
            }
        }
        true
    }
}
