//! The names that a script finds in the realm, read from a real one so that none is missed.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use boa_engine::{Context, JsObject, JsResult, JsValue, property::PropertyKey};

use super::{freeze, furnish, new_context};
use crate::limits::HOOK_FUEL;

#[derive(Default)]
pub(crate) struct Names {
    /// Each global, with its properties and those that it inherits.
    pub(crate) globals: BTreeMap<String, BTreeSet<String>>,
    /// The properties of every built-in object and prototype. The game's objects are not among them.
    pub(crate) properties: BTreeSet<String>,
}

impl Names {
    pub(crate) fn read(api: &[chitter_game::script::Function]) -> JsResult<Self> {
        let context = &mut new_context(HOOK_FUEL)?;
        let mut pending = vec![freeze::hidden_builtins(context)?];
        furnish(api, context)?;
        let (global, mut names) = (context.global_object(), Self::default());
        for name in inherited_keys(&global, context)? {
            let object =
                global.get(boa_engine::JsString::from(name.as_str()), context)?.as_object();
            let members = object.as_ref().map(|it| inherited_keys(it, context)).transpose()?;
            pending.extend(object);
            names.globals.insert(name, members.unwrap_or_default());
        }
        // The global object's own properties are functions, and no other object's methods.
        let mut seen = HashSet::from([global]);
        while let Some(object) = pending.pop() {
            if seen.insert(object.clone()) {
                pending.extend(object.prototype());
                for key in object.own_property_keys(context)? {
                    let property = object.borrow().properties().get(&key);
                    pending.extend(property.and_then(|it| it.value().and_then(JsValue::as_object)));
                    names.properties.extend(text(&key));
                }
            }
        }
        Ok(names)
    }
}

fn inherited_keys(object: &JsObject, context: &mut Context) -> JsResult<BTreeSet<String>> {
    let mut keys = BTreeSet::new();
    for object in std::iter::successors(Some(object.clone()), JsObject::prototype) {
        keys.extend(object.own_property_keys(context)?.iter().filter_map(text));
    }
    Ok(keys)
}

fn text(key: &PropertyKey) -> Option<String> {
    if let PropertyKey::String(name) = key { Some(name.to_std_string_lossy()) } else { None }
}
