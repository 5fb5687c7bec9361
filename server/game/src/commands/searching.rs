//! Searching for hidden exits, stashed items and those who hide.

use chitter_content::{Skill, Stat, Visibility};
use chitter_text::text;

use super::{Outcome, args::Scenery, refuse};
use crate::{
    Game, formulas,
    state::ActorId,
    systems::{appearance, exits},
    words::{command, count},
};

const ROUNDS_BETWEEN_SEARCHES: u64 = 2;

pub(super) fn search(game: &mut Game, actor: ActorId, _: Option<Scenery>) -> Outcome {
    if game.is_fighting(actor) {
        return refuse("You can't search in the middle of a fight.");
    }
    let wait = game.state[actor].vitals.next_search.saturating_sub(game.state.clock.round);
    if wait > 0 {
        return refuse(text![
            "You need a moment before you search again (",
            count(wait, "round"),
            ")."
        ]);
    }
    game.state.vitals_mut(actor).next_search = game.state.clock.round + ROUNDS_BETWEEN_SEARCHES;
    game.show_action(actor, &[], |who| text![who, " searches the place."]);
    if !(search_for_exits(game, actor)
        | search_for_stashes(game, actor)
        | search_for_lurkers(game, actor))
    {
        game.tell(
            actor,
            text![
                "You turn up nothing this time. If you suspect something, ",
                command("search"),
                " again."
            ],
        );
    }
    Ok(())
}

fn search_for_exits(game: &mut Game, actor: ActorId) -> bool {
    let perception = game.stat(actor, Stat::Perception);
    let bonus = formulas::search_bonus(perception, game.skill(actor, Skill::Search));
    let hidden = game.here(actor).exits.iter().filter(|exit| !exits::is_listed(game, actor, exit));
    let hidden = hidden.filter(|exit| !game.is_barred(actor, exit.to));
    let mut any = false;
    for exit in hidden.cloned().collect::<Vec<_>>() {
        let found = match exit.visibility {
            Visibility::Searchable(difficulty) => {
                game.state.chance.between(1, 20) + bonus >= difficulty
            }
            _ => game.state.chance.percent(10 + (perception + 1) / 2),
        };
        if found {
            any = true;
            exits::reveal(game, actor, &exit);
            if let Some(message) = exit.found_message.as_deref() {
                game.tell(actor, message);
            }
            let door = appearance::door_label(game, game.state[actor].room(), &exit);
            let door = door.map(|door| text![" (", door, ")"]).unwrap_or_default();
            game.tell(
                actor,
                text!["You have found a hidden exit: ", appearance::exit_name(&exit), door, "."],
            );
        }
    }
    any
}

fn search_for_stashes(game: &mut Game, actor: ActorId) -> bool {
    let (room, skill) = (game.state[actor].room(), game.skill(actor, Skill::Search));
    let within_skill = |hidden: Option<i32>| hidden.is_some_and(|difficulty| difficulty <= skill);
    let floor = game.state.room(room).saved.floor.iter();
    let found: Vec<_> =
        floor.filter(|it| within_skill(it.hidden)).map(|it| it.item.clone()).collect();
    if !found.is_empty() {
        for floor_item in
            game.state.room_mut(room).floor.iter_mut().filter(|it| within_skill(it.hidden))
        {
            (floor_item.hidden, floor_item.stashed_by) = (None, None);
        }
        game.narrate(actor, ("uncover", "uncovers"), text![" ", game.the_items(&found), "."]);
    }
    !found.is_empty()
}

fn search_for_lurkers(game: &mut Game, actor: ActorId) -> bool {
    let chance = 10 + (game.stat(actor, Stat::Perception) + 1) / 2;
    let mut lurkers: Vec<_> =
        game.state.others(actor).filter(|&it| !game.notices(actor, it)).collect();
    lurkers.retain(|&it| !game.is_unseen_by(actor, it) && game.state.chance.percent(chance));
    for &lurker in &lurkers {
        game.tell(actor, text!["You spot ", game.a(lurker), ", hiding."]);
    }
    !lurkers.is_empty()
}
