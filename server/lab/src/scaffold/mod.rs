//! The files of a new zone.
