//! The admin's `player` command. Only the driver can read an offline character or a backup, so most
//! of its forms only send the driver a request.

use std::{
    num::{IntErrorKind, ParseIntError},
    str::FromStr,
};

use chitter_content::{QuestId, RoomId};
use chitter_text::text;

use super::{
    Command, Outcome,
    admin::request,
    args::{Account, Arg, FreeText, Number, Reader, Word, form},
    chat_controls::name_of,
    moderation::plain,
    powers::power,
};
use crate::{
    Game, Mend, PlayerAction, PlayerOrder, Request,
    state::{ActorId, Letter},
    systems::{mail, refusal::Refusal},
};

pub(super) const COMMANDS: &[Command] = &[power(
    "player",
    &[
        form!("PLAYER", |game, actor, who: Name| ask(game, actor, who, PlayerAction::Show)),
        form!("PLAYER move (to) ROOMID", relocate),
        form!("PLAYER give N gold", give_gold),
        form!("PLAYER give gold N", give_gold).unlisted(),
        form!("PLAYER give [N] (item) ID", give_item),
        form!("PLAYER take N gold", take_gold),
        form!("PLAYER take gold N", take_gold).unlisted(),
        form!("PLAYER take [N] (item) ID", take_item),
        form!("PLAYER set quest TOKEN", set_quest),
        form!("PLAYER clear quest ID", clear_quest),
        form!("PLAYER set skill SKILL LEVEL", set_skill),
        form!("PLAYER set (stat) STAT N", set),
        form!("PLAYER rename (to) NEWNAME", rename),
        form!("PLAYER write TEXT", write),
        form!("PLAYER backups|restore", |game, actor, who: Name| {
            ask(game, actor, who, PlayerAction::ListBackups)
        }),
        form!("PLAYER restore FILE [confirm CODE]", restore),
    ],
    "Shows all about a character, online or not, or mends it. ID is an item's id or whole name. \
     STAT is a stat, or level, xp, health, mana, gold, bank, alignment, statpoints, trainingpoints \
     or lives. \"restore FILE\" says what would be doubled and lost, and gives the line that \
     confirms it.",
)];

/// A character's name, which is looked up only when the order's turn comes. An earlier command of
/// the same line may rename it, and a backup may have a character that the game no longer has.
struct Name(String);

impl Arg for Name {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let Word(typed) = Word::read(reader)?;
        let own = reader.oneself(&typed).map(|it| &reader.game.state[it].vitals.name);
        Ok(Self(plain(own.unwrap_or(&typed))))
    }
}

fn ask(game: &mut Game, actor: ActorId, Name(name): Name, action: PlayerAction) -> Outcome {
    request(game, actor, Request::Player(PlayerOrder { name, action }))
}

fn mend(game: &mut Game, actor: ActorId, who: Name, mend: Mend) -> Outcome {
    ask(game, actor, who, PlayerAction::Mend(mend))
}

fn relocate(game: &mut Game, actor: ActorId, who: Name, Number(room): Number<RoomId>) -> Outcome {
    mend(game, actor, who, Mend::Move(room))
}

/// A whole number of any size or sign. One that is out of range is still read as a number, so that
/// the admin is told the range, and it is not taken for the start of an item's name.
struct Whole(i128);

impl FromStr for Whole {
    type Err = ParseIntError;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        typed.parse().map(Self).or_else(|error: ParseIntError| match error.kind() {
            IntErrorKind::PosOverflow => Ok(Self(i128::MAX)),
            IntErrorKind::NegOverflow => Ok(Self(i128::MIN)),
            _ => Err(error),
        })
    }
}

fn give_gold(
    game: &mut Game,
    actor: ActorId,
    who: Name,
    Number(Whole(sum)): Number<Whole>,
) -> Outcome {
    mend(game, actor, who, Mend::GiveGold(sum))
}

fn take_gold(
    game: &mut Game,
    actor: ActorId,
    who: Name,
    Number(Whole(sum)): Number<Whole>,
) -> Outcome {
    mend(game, actor, who, Mend::TakeGold(sum))
}

/// An item's id or name, and how many of it.
struct Items {
    item: String,
    count: i128,
}

impl Arg for Items {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let count = reader.read::<Option<Number<Whole>>>()?.map_or(1, |Number(Whole(it))| it);
        let FreeText(item) = reader.read()?;
        Ok(Self { item: plain(item.trim_matches('"')), count })
    }
}

fn give_item(game: &mut Game, actor: ActorId, who: Name, Items { item, count }: Items) -> Outcome {
    mend(game, actor, who, Mend::GiveItem { item, count })
}

fn take_item(game: &mut Game, actor: ActorId, who: Name, Items { item, count }: Items) -> Outcome {
    mend(game, actor, who, Mend::TakeItem { item, count })
}

fn set_quest(game: &mut Game, actor: ActorId, who: Name, Word(token): Word) -> Outcome {
    mend(game, actor, who, Mend::SetQuest(plain(&token)))
}

fn clear_quest(game: &mut Game, actor: ActorId, who: Name, Number(id): Number<QuestId>) -> Outcome {
    mend(game, actor, who, Mend::ClearQuest(id))
}

fn set_skill(
    game: &mut Game,
    actor: ActorId,
    who: Name,
    Word(skill): Word,
    Number(Whole(level)): Number<Whole>,
) -> Outcome {
    mend(game, actor, who, Mend::SetSkill { skill: plain(&skill), level })
}

/// The name of a stat or another number. The words that begin the other forms of `set` are not.
struct NumberName(String);

impl Arg for NumberName {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let name = plain(&Word::read(reader)?.0).to_lowercase();
        if name == "quest" || name == "skill" { Err(Refusal::Usage) } else { Ok(Self(name)) }
    }
}

fn set(
    game: &mut Game,
    actor: ActorId,
    who: Name,
    NumberName(what): NumberName,
    Number(Whole(value)): Number<Whole>,
) -> Outcome {
    mend(game, actor, who, Mend::Set { what, value })
}

fn rename(game: &mut Game, actor: ActorId, who: Name, Word(name): Word) -> Outcome {
    mend(game, actor, who, Mend::Rename(plain(&name)))
}

fn write(game: &mut Game, actor: ActorId, Account(user): Account, words: FreeText) -> Outcome {
    mail::deliver(game, user, Letter { words: words.0, ..mail::signed_by(game, actor) });
    game.tell(actor, text!["Your letter is in ", name_of(game, user), "'s inbox."]);
    Ok(())
}

fn restore(
    game: &mut Game,
    actor: ActorId,
    who: Name,
    Word(file): Word,
    code: Option<Word>,
) -> Outcome {
    let code = code.map(|code| plain(&code.0));
    ask(game, actor, who, PlayerAction::Restore { file: plain(&file), code })
}
