//! JSON Schemas for editors, made from the types that a [`Folder`](crate::Folder) fills.

use schemars::{
    JsonSchema, Schema, generate::SchemaSettings, json_schema, transform::transform_subschemas,
};

/// The schema for the files of one section.
#[derive(Clone, Debug)]
pub struct SectionSchema {
    pub section: &'static str,
    pub schema: Schema,
}

impl SectionSchema {
    /// The schema for a section that is read with [`single`](crate::Folder::single).
    pub fn single<T: JsonSchema>(section: &'static str) -> Self {
        Self::new::<T>(section, |one| one)
    }

    /// The schema for a section that is read with [`list`](crate::Folder::list).
    pub fn list<T: JsonSchema>(section: &'static str) -> Self {
        // Unlike `anyOf`, `if` makes an editor complain only about the shape that was meant.
        let either = |one| json_schema!({ "if": { "type": "array" }, "then": { "items": one }, "else": one });
        Self::new::<T>(section, either)
    }

    fn new<T: JsonSchema>(section: &'static str, file: impl FnOnce(Schema) -> Schema) -> Self {
        let mut generator = Self::settings().into_generator();
        let mut schema = file(generator.subschema_for::<T>());
        schema.insert("$schema".into(), generator.settings().meta_schema.as_deref().into());
        schema.insert("definitions".into(), generator.take_definitions(true).into());
        close(&mut schema);
        Self { section, schema }
    }

    /// The settings for draft 7, which every editor knows.
    pub fn settings() -> SchemaSettings {
        // By default a described `$ref` is wrapped in `allOf`, which spoils its key's completion.
        SchemaSettings::draft07().with(|it| it.transforms.clear())
    }
}

/// Makes every struct's schema refuse unknown keys, as the loader does.
fn close(schema: &mut Schema) {
    if schema.get("properties").is_some() && schema.get("additionalProperties").is_none() {
        schema.insert("additionalProperties".into(), false.into());
    }
    // Editors know none of the `format` names that schemars gives Rust's number types.
    schema.remove("format");
    transform_subschemas(&mut close, schema);
}
