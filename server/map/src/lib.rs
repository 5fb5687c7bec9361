//! Draws zones as text and as SVG. This crate knows only definitions, so the caller says what a
//! player has seen.

mod canvas;
mod chart;
mod local;
mod overview;
mod plan;
mod survey;
mod svg;

pub use local::{Knowledge, Marker, area_map, has_shop, local_map, symbol, tiny_map};
pub use overview::{Highlight, zone_overview};
pub use plan::zone_text;
pub use survey::{Place, Survey, spoken_map, stride};
pub use svg::{Heat, escape, zone_svg};
