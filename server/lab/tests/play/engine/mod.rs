//! The engine's rules, each in a small world of its own.
