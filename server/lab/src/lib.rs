//! Drives the game in virtual time, with no network and no disk.
