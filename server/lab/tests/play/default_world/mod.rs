//! The world that ships with Chitter.
