//! A world's equipment slots, and references to them.

use std::sync::Arc;

use chitter_text::{choose_from, did_you_mean, is_slip, quote};

use super::linker::Linker;
use crate::{
    GearVerb, Slot, SlotSpec, Slots,
    files::role::Role,
    format::{self, NamedKind, SlotEntry},
    loader::{Fact, World},
    report::Code,
    yaml::{At, List, Value},
};

/// The most slots in a world, which bounds lists of gear and the sums made in each blow.
const MOST_SLOTS: usize = 64;
/// What GoMud's builders write for `gloves`, to no effect there either.
const MISTAKEN_GLOVES: &str = "hands";

pub(crate) fn link(world: World) -> Option<()> {
    let mut kinds: Vec<(Slot, Vec<SlotSpec>)> = Vec::new();
    for source in world.trees(Role::Named(NamedKind::Slots)) {
        let (linker, file) = (Linker::new(world, &source), source.read::<format::Slots>());
        if file.is_broken() || matches!(source.file.value, Value::Map { partial: true, .. }) {
            world.state(Fact::DamagedKind(NamedKind::Slots));
        }
        for (kind, entry) in file.iter() {
            if kinds.iter().any(|(other, _)| *other == kind.value) {
                let message = format!("the slot {} is given twice", quote(kind.value.name()));
                let help = "keep one; for a pair, write `count: 2` under it";
                linker.report.error(Code::DuplicateKey, kind.span, &message, help);
            } else if linker.can_be_a_kind(kind) {
                let specs = linker.slots_of(kind, entry.get().unwrap_or(&SlotEntry::default()));
                kinds.push((kind.value, specs));
                if listed(&kinds).len() > MOST_SLOTS {
                    kinds.pop();
                    let message = format!("a world has at most {MOST_SLOTS} slots");
                    linker.report.error(Code::BadValue, kind.span, &message, "give fewer");
                }
            }
        }
    }
    world.state(Fact::Slots(Arc::new(Slots(listed(&kinds)))));
    Some(())
}

/// The usual ten and then the new slots, unless the file names all ten and so gives the order.
fn listed(kinds: &[(Slot, Vec<SlotSpec>)]) -> Vec<SlotSpec> {
    let written = |slot: &Slot| kinds.iter().find(|(kind, _)| kind == slot).map(|it| it.1.clone());
    let is_whole = Slot::BUILT_IN.iter().all(|slot| written(slot).is_some());
    let usual = if is_whole { &[] } else { Slot::BUILT_IN };
    let first = usual.iter().flat_map(|it| written(it).unwrap_or(vec![SlotSpec::plain(*it)]));
    let rest = kinds.iter().filter(|(kind, _)| !usual.contains(kind));
    first.chain(rest.flat_map(|(_, specs)| specs.clone())).collect()
}

impl Linker<'_> {
    fn can_be_a_kind(&self, At { span, value: slot }: &At<Slot>) -> bool {
        let (name, kind) = (slot.name(), slot.kind());
        let is_word = name.len() <= Slot::LONGEST_KIND
            && name.starts_with(char::is_alphabetic)
            && name.chars().all(|c| c.is_alphabetic() || c == '-' || c == '_');
        if !is_word {
            let help = match kind != name && !kind.is_empty() {
                true => format!("for several of a kind, write `{kind}: {{count: 2}}`"),
                false => format!("write one word of up to {} letters", Slot::LONGEST_KIND),
            };
            let message = format!("{} cannot be a slot's name", quote(name));
            self.report.error(Code::BadValue, *span, &message, &help);
        } else if let Some(meant) = Slot::BUILT_IN.iter().find(|it| is_slip(name, it.name()))
            && !Slot::BUILT_IN.contains(slot)
        {
            let message = "this makes a new slot, which is nearly one of the usual ten";
            self.report.warning(Code::DoubtfulValue, *span, message, &did_you_mean(meant.name()));
        }
        is_word
    }

    fn slots_of(&self, kind: &At<Slot>, entry: &SlotEntry) -> Vec<SlotSpec> {
        let mut first = SlotSpec::plain(kind.value);
        first.label = entry.label.name().unwrap_or(first.label);
        first.verb = entry.verb.get().map_or(first.verb, |verb| match verb {
            format::GearVerb::Wear => GearVerb::Wear,
            format::GearVerb::Wield => GearVerb::Wield,
            format::GearVerb::Hold => GearVerb::Hold,
        });
        let mut count = entry.count.number().unwrap_or(1);
        if let Some(written) = entry.count.at().filter(|_| count > 1)
            && matches!(kind.value, Slot::Weapon | Slot::Offhand)
        {
            let message = "fights know of one `weapon` slot and one `offhand` slot";
            let help = "write 0 or 1; for more things to hold, add a slot with `verb: hold`";
            self.report.error(Code::BadValue, written.span, message, help);
            count = 1;
        }
        let numbered = (1..=count).filter_map(|number| match number {
            1 => Some(kind.value),
            _ => Slot::with_id(&format!("{}{number}", kind.value.name())),
        });
        numbered.map(|slot| SlotSpec { slot, ..first.clone() }).collect()
    }

    /// The slot, if this world has it or may have lost it to a broken file.
    pub(super) fn slot(&self, At { span, value: slot }: &At<Slot>) -> Option<Slot> {
        let slots = self.world.slots();
        if slots.get(*slot).is_some() || self.world.damaged_kinds().has(&NamedKind::Slots) {
            return Some(*slot);
        }
        let (name, kind) = (slot.name(), slot.kind());
        if name == MISTAKEN_GLOVES && slots.get(Slot::Gloves).is_some() {
            let (message, help) =
                ("the slot `hands` does nothing", "the slot that works is `gloves`");
            self.report.warning(Code::IgnoredKey, *span, message, help);
            return None;
        }
        let help = match name.strip_prefix(kind).and_then(|it| it.parse::<u32>().ok()) {
            Some(count @ 2..) if slots.named(kind).is_some() => {
                format!("to have one, write `{kind}: {{count: {count}}}` in slots.yaml")
            }
            _ => {
                let names = Vec::from_iter(slots.iter().map(|it| it.slot.name()));
                format!("{} (slots.yaml can add others)", choose_from(name, &names))
            }
        };
        self.report.error(
            Code::BadValue,
            *span,
            &format!("there is no slot {}", quote(name)),
            &help,
        );
        None
    }

    /// The slots of a list that this world has, each once.
    pub(super) fn slot_list(&self, list: &List<Slot>) -> Vec<Slot> {
        let mut slots = Vec::new();
        for slot in list.iter().filter_map(|it| self.slot(it)) {
            if !slots.contains(&slot) {
                slots.push(slot);
            }
        }
        slots
    }
}
