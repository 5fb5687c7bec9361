//! Turns a plan into what a builder is shown: a short walkthrough, and a scenario that has been
//! played on the world as it was written.

mod legs;
mod scenario;
mod shortening;

pub(crate) use self::{
    legs::{legs, wording},
    scenario::{Expect, scenario},
    shortening::{shorten, without_spares},
};
