//! Who is in which party, and who has been invited to one.

use slotmap::SecondaryMap;

use super::{ActorId, slots::Slots};

slotmap::new_key_type! {
    struct PartyId;
}

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Parties {
    /// Each party's members, its leader first.
    members: Slots<PartyId, Vec<ActorId>>,
    party_of: SecondaryMap<ActorId, PartyId>,
    invitations: SecondaryMap<ActorId, PartyId>,
}

impl Parties {
    pub(crate) fn of(&self, actor: ActorId) -> Option<&[ActorId]> {
        self.members.get(*self.party_of.get(actor)?).map(Vec::as_slice)
    }

    /// Starts a party led by `leader`, unless they are in one.
    pub(crate) fn found(&mut self, leader: ActorId) {
        if self.of(leader).is_none() {
            let party = self.members.insert(vec![leader]);
            self.party_of.insert(leader, party);
        }
    }

    pub(crate) fn invite(&mut self, leader: ActorId, guest: ActorId) {
        if let Some(&party) = self.party_of.get(leader) {
            self.invitations.insert(guest, party);
        }
    }

    /// Uses up the guest's invitation, and returns the leader of the party that sent it.
    pub(crate) fn take_invitation(&mut self, guest: ActorId) -> Option<ActorId> {
        self.members.get(self.invitations.remove(guest)?)?.first().copied()
    }

    /// Adds a guest who is in no party to the leader's party.
    pub(crate) fn join(&mut self, leader: ActorId, guest: ActorId) {
        if let Some(&party) = self.party_of.get(leader) {
            self.members[party].push(guest);
            self.party_of.insert(guest, party);
        }
    }

    /// The actors who have not yet answered an invitation to the member's party.
    pub(crate) fn invited(&self, member: ActorId) -> impl Iterator<Item = ActorId> {
        let party = self.party_of.get(member);
        self.invitations.iter().filter(move |(_, to)| Some(*to) == party).map(|(guest, _)| guest)
    }

    pub(crate) fn promote(&mut self, member: ActorId) {
        if let Some(&party) = self.party_of.get(member) {
            self.members[party].sort_by_key(|&other| other != member);
        }
    }

    pub(crate) fn remove(&mut self, member: ActorId) {
        if let Some(party) = self.party_of.remove(member) {
            self.members[party].retain(|&other| other != member);
            if self.members[party].is_empty() {
                self.members.remove(party);
            }
        }
    }
}
