//! Wearing, dropping, storing and identifying.

use chitter_text::{Tone, count, text, typed};

use crate::{
    Delver,
    action::{Handling, Narration, Refusal},
    defs::{Delve, Effect, Slot},
    sheet::Gear,
    state::{Piece, Spot, Ware},
    words::{self, name_of},
};

impl Delver {
    /// The same player after handling an item. It is a copy, so that a refusal halfway through
    /// loses nothing.
    pub(crate) fn handled(
        &self,
        delve: &Delve,
        handling: Handling,
        spot: Spot,
        told: &mut Narration,
    ) -> Result<Self, Refusal> {
        let is_fighting = self.run.as_ref().is_some_and(|it| it.fight(delve).is_some());
        Refusal::unless(!is_fighting, "there is no time for that in a fight")?;
        let works_below = matches!(handling, Handling::Wear | Handling::Remove | Handling::Drop);
        Refusal::unless(works_below || self.run.is_none(), "that can be done only at camp")?;
        let mut after = self.clone();
        match handling {
            Handling::Wear => after.wear(delve, spot, told)?,
            Handling::Identify => after.identify(delve, spot, told)?,
            Handling::Sell => {
                after.part_with(delve, spot).and_then(|it| after.sell(delve, it, told))?
            }
            Handling::Drop => after.drop_item(delve, spot, told)?,
            Handling::Bring => after.bring(delve, spot, told)?,
            Handling::Remove | Handling::Store => after.put_away(delve, handling, spot, told)?,
        }
        let most = delve.rules.capacity.bring.get() as usize;
        let brought = |it: &Self| it.hero.kit.gear().filter(|(_, piece)| piece.brought).count();
        let is_allowed = self.run.is_some() || brought(&after) <= most.max(brought(self));
        Refusal::unless(
            is_allowed,
            text!["only ", count(most, "item"), " may leave the stash for one run"],
        )?;
        Ok(after)
    }

    pub(crate) fn piece(&self, spot: Spot) -> Option<&Piece> {
        match spot {
            Spot::Stash(index) => self.camp.stash.get(index),
            _ => self.hero.kit.get(spot),
        }
    }

    /// Whether a curse keeps a piece on.
    pub(crate) fn is_stuck(&self, delve: &Delve, piece: &Piece) -> bool {
        piece.bound
            && Gear::of(delve, piece).is_some_and(|it| it.curse.is_some())
            && !self.sheet(delve).has(Effect::Unbound)
    }

    fn take(&mut self, delve: &Delve, spot: Spot) -> Result<Piece, Refusal> {
        let missing = || Refusal::because("you have no such thing");
        let piece = self.piece(spot).ok_or_else(missing)?;
        let stuck = text![
            "the ",
            name_of(delve, piece, self.reader.pen),
            " will not come off until the run ends or you are cleansed"
        ];
        Refusal::unless(!self.is_stuck(delve, piece), stuck)?;
        let piece = match spot {
            Spot::Stash(index) => self.camp.stash.remove(index),
            _ => self.hero.kit.take(spot).ok_or_else(missing)?,
        };
        Ok(Piece { bound: false, ..piece })
    }

    /// Takes a piece away from the player, with no other piece to replace it.
    fn part_with(&mut self, delve: &Delve, spot: Spot) -> Result<Piece, Refusal> {
        let advice = text!["you cannot go unarmed: ", typed("wear"), " another weapon first"];
        Refusal::unless(spot != Spot::Worn(Slot::Weapon), advice)?;
        self.take(delve, spot)
    }

    /// Puts gear in the pack on a run, and in the stash at camp, and says which.
    fn stow(&mut self, piece: Piece) -> &'static str {
        let (heap, name) = match self.run {
            Some(_) => (&mut self.hero.kit.pack, "pack"),
            None => (&mut self.camp.stash, "stash"),
        };
        heap.push(piece);
        name
    }

    fn wear(&mut self, delve: &Delve, spot: Spot, told: &mut Narration) -> Result<(), Refusal> {
        Refusal::unless(!matches!(spot, Spot::Worn(_)), "you are wearing that already")?;
        let piece = self.take(delve, spot)?;
        let slot = piece.slot(delve).filter(|&it| it != Slot::Belt);
        let slot = slot.ok_or_else(|| Refusal::because("that cannot be worn"))?;
        let verb = if slot == Slot::Weapon { "You take up the " } else { "You put on the " };
        told.say(text![verb, name_of(delve, &piece, self.reader.pen), "."]);
        if self.hero.kit.worn.contains_key(&slot) {
            let old = self.take(delve, Spot::Worn(slot))?;
            let name = name_of(delve, &old, self.reader.pen);
            told.say(text!["The ", name, " goes into your ", self.stow(old), "."]);
        }
        let curse = Gear::of(delve, &piece).and_then(|it| it.curse);
        let piece =
            Piece { tried: curse.is_some(), bound: curse.is_some() && self.run.is_some(), ..piece };
        if let Some(curse) = curse {
            let grip = if self.is_stuck(delve, &piece) { " It will not come off." } else { "" };
            told.say(Tone::Alert.paint(text![
                "It is cursed! ",
                words::curse(curse, told.pen),
                ".",
                grip
            ]));
        }
        let risk = piece.risk(Spot::Worn(slot));
        self.hero.kit.worn.insert(slot, piece);
        told.say(text![
            "It is ",
            risk.tag(),
            ". You now have ",
            words::fighting_figures(&self.sheet(delve), told.pen),
            "."
        ]);
        Ok(())
    }

    fn put_away(
        &mut self,
        delve: &Delve,
        handling: Handling,
        spot: Spot,
        told: &mut Narration,
    ) -> Result<(), Refusal> {
        match spot {
            Spot::Worn(_) => {}
            _ if handling == Handling::Remove => {
                return Err(Refusal::because("you are not wearing that"));
            }
            Spot::Pack(_) => {}
            Spot::Belt(_) => {
                return Err(Refusal::because(
                    "the stash is for gear: consumables stay on your belt",
                ));
            }
            Spot::Stash(_) => return Err(Refusal::because("that is in your stash already")),
        }
        let piece = self.part_with(delve, spot)?;
        Refusal::if_any(match self.run {
            Some(_) => self.hero.kit.lacks_room(delve, &piece.id),
            None => self.stash_is_full(delve),
        })?;
        let name = name_of(delve, &piece, self.reader.pen);
        told.say(text!["The ", name, " goes into your ", self.stow(piece), "."]);
        Ok(())
    }

    fn bring(&mut self, delve: &Delve, spot: Spot, told: &mut Narration) -> Result<(), Refusal> {
        Refusal::unless(matches!(spot, Spot::Stash(_)), "that is not in your stash")?;
        let piece = Piece { brought: true, ..self.take(delve, spot)? };
        Refusal::if_any(self.hero.kit.lacks_room(delve, &piece.id))?;
        told.say(text![
            "You pack the ",
            name_of(delve, &piece, self.reader.pen),
            ". It is ",
            piece.risk(Spot::Pack(0)).tag(),
            "."
        ]);
        self.hero.kit.add(delve, piece);
        Ok(())
    }

    fn drop_item(
        &mut self,
        delve: &Delve,
        spot: Spot,
        told: &mut Narration,
    ) -> Result<(), Refusal> {
        let piece = self.part_with(delve, spot)?;
        let name = name_of(delve, &piece, self.reader.pen);
        match &mut self.run {
            Some(run) => {
                run.map.room_mut().loot.push(piece);
                told.say(text!["You set down the ", name, "."]);
            }
            None => {
                told.say(text![
                    "You leave the ",
                    name,
                    " with the Merchant, who will hand it back if you ask soon."
                ]);
                self.offer_back(delve, Ware { piece, price: 0 });
            }
        }
        Ok(())
    }

    fn identify(&mut self, delve: &Delve, spot: Spot, told: &mut Narration) -> Result<(), Refusal> {
        let price = delve.rules.camp.identify.get();
        let lack = self.cannot_pay(price).map(|it| format!("that costs {price} gold, and {it}"));
        let piece = match spot {
            Spot::Stash(index) => self.camp.stash.get_mut(index),
            _ => self.hero.kit.gear_mut(spot),
        };
        let piece = piece.filter(|it| it.unidentified && it.slot(delve).is_some());
        let piece = piece
            .ok_or_else(|| Refusal::because("the Chronicler has nothing to tell you about that"))?;
        Refusal::if_any(lack)?;
        piece.unidentified = false;
        self.camp.bank -= price;
        let (name, price) =
            (name_of(delve, piece, self.reader.pen), Tone::Gold.paint(text![price, " gold"]));
        told.say(text!["For ", price, " the Chronicler finds its page: ", name, "."]);
        Ok(())
    }
}
