//! Who can see, hear, reach or harm whom, and who is free to move. Each question is answered here
//! and nowhere else, for commands, spells, mobs and GMCP alike.

pub(crate) mod casting;
pub(crate) mod closed;
pub(crate) mod harming;
pub(crate) mod hearing;
pub(crate) mod moving;
mod seeing;
mod staff;
