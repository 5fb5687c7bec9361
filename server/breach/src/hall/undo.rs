//! Takes back what was done in the hall, for a server that abandons a step.

use std::mem;

use super::{Crowd, Hall, Table, TableId, seats_at, vacancies};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Earlier {
    table: Option<Table>,
    crowd: Option<Crowd>,
    was_interrupted: bool,
}

impl Hall {
    /// Makes all that has been done so far final.
    #[inline]
    pub fn checkpoint(&mut self) {
        if !self.earlier.is_empty() {
            self.earlier.clear();
        }
    }

    /// Puts everything back as it was at the checkpoint, even after a panic.
    pub fn roll_back(&mut self) {
        if self.earlier.is_empty() {
            return;
        }
        for (id, Earlier { table, crowd, was_interrupted }) in mem::take(&mut self.earlier) {
            self.tables.remove(&id);
            self.crowds.remove(&id);
            self.interrupted.remove(&id);
            self.tables.extend(table.map(|table| (id, table)));
            self.crowds.extend(crowd.map(|crowd| (id, crowd)));
            self.interrupted.extend(was_interrupted.then_some(id));
        }
        self.seats = self.tables.iter().flat_map(|(&id, table)| seats_at(id, table)).collect();
        self.vacant = vacancies(&self.tables);
        self.whereabouts.clear();
        self.clocks.clear();
        for (&id, crowd) in &self.crowds {
            self.whereabouts.extend(crowd.everyone().into_iter().map(|who| (who, id)));
            self.clocks.extend(crowd.due().map(|due| (due, id)));
        }
    }

    /// Must come before any change to a table or its crowd.
    pub(super) fn remember(&mut self, id: TableId) {
        self.earlier.entry(id).or_insert_with(|| Earlier {
            table: self.tables.get(&id).cloned(),
            crowd: self.crowds.get(&id).cloned(),
            was_interrupted: self.interrupted.contains(&id),
        });
    }
}
