//! The rules of the Delve.
