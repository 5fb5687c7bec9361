//! JSON Schemas for world files, made from the types that the loader reads them into.
