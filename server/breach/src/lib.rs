//! The rules of the Breach.
