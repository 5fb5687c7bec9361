//! Reads values out of boa's heap. Whatever cannot be proved plain is `None`.

use boa_engine::{
    Context, JsObject, JsValue,
    builtins::{date::Date, regexp::RegExp},
    js_string,
    object::builtins::{JsDate, JsMap, JsSet},
    property::PropertyKey,
};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Kind, Object, Plain, Primitive};
use crate::handle::{self, Prototypes};

/// Deeper data is replayed, which keeps the recursion here shallow.
const DEEPEST: usize = 64;

/// Whether a property is writable, enumerable and configurable.
type Attributes = [bool; 3];

const ORDINARY: Attributes = [true, true, true];
const BUILT_IN: Attributes = [true, false, false];
const READ_ONLY: Attributes = [false, false, true];
const HIDDEN: Attributes = [true, false, true];

pub(in crate::fork) struct Reader<'a> {
    /// The slot of each top-level function.
    functions: FxHashMap<JsObject, usize>,
    seen: FxHashSet<JsObject>,
    depth: usize,
    context: &'a mut Context,
}

impl<'a> Reader<'a> {
    pub(in crate::fork) fn new(
        functions: FxHashMap<JsObject, usize>,
        context: &'a mut Context,
    ) -> Self {
        Self { functions, seen: FxHashSet::default(), depth: 0, context }
    }

    pub(in crate::fork) fn value(&mut self, value: &JsValue) -> Option<Plain> {
        let Some(object) = value.as_object() else { return primitive(value).map(Plain::Primitive) };
        if let Some(&slot) = self.functions.get(&object) {
            return Some(Plain::FunctionIn(slot));
        }
        if self.depth == DEEPEST || !self.seen.insert(object.clone()) {
            return None;
        }
        self.depth += 1;
        let plain = self.object(&object);
        self.depth -= 1;
        plain.map(|it| Plain::Object(Box::new(it)))
    }

    /// A top-level function is plain while nothing has been put on it, or on its `prototype`.
    pub(in crate::fork) fn function(&mut self, function: &JsObject) -> Option<Plain> {
        let constructors = self.context.intrinsics().constructors();
        let is_async = function.prototype() == Some(constructors.async_function().prototype());
        if !is_async && function.prototype() != Some(constructors.function().prototype()) {
            return None;
        }
        let keys = self.keys(function)?;
        let expected = [js_string!("length"), js_string!("name"), js_string!("prototype")];
        let expected = expected.map(PropertyKey::from);
        let has_prototype = keys == expected;
        if has_prototype {
            let prototype = property(function, &expected[2], BUILT_IN)?.as_object()?;
            self.check_prototype(&prototype, function)?;
        } else if keys != expected[..2] {
            return None;
        }
        let read = |key| primitive(&property(function, key, READ_ONLY)?);
        let (length, name) = (read(&expected[0])?, read(&expected[1])?);
        Some(Plain::Function { is_async, has_prototype, length, name })
    }

    /// No variable can hold this object and be plain, because `constructor` is not enumerable.
    fn check_prototype(&mut self, prototype: &JsObject, function: &JsObject) -> Option<()> {
        let key = PropertyKey::from(js_string!("constructor"));
        let is_untouched = self.kind(prototype)? == Kind::Ordinary
            && property(prototype, &key, HIDDEN)?.as_object().as_ref() == Some(function)
            && self.keys(prototype)? == [key];
        is_untouched.then_some(())
    }

    fn object(&mut self, object: &JsObject) -> Option<Object> {
        let kind = self.kind(object)?;
        let properties = self.keys(object)?.into_iter().map(|key| {
            let attributes = if kind.is_built_in(&key) { BUILT_IN } else { ORDINARY };
            let value = self.value(&property(object, &key, attributes)?)?;
            Some((key, value))
        });
        let properties = properties.collect::<Option<_>>()?;
        let members = members(object, &kind)?;
        let members = members.iter().map(|member| self.value(member)).collect::<Option<_>>()?;
        Some(Object { kind, properties, members })
    }

    fn kind(&mut self, object: &JsObject) -> Option<Kind> {
        let constructors = self.context.intrinsics().constructors();
        let inherits = |prototype: JsObject| object.prototype() == Some(prototype);
        if object.is_ordinary() {
            inherits(constructors.object().prototype()).then_some(Kind::Ordinary)
        } else if object.is_array() {
            inherits(constructors.array().prototype()).then_some(Kind::Array)
        } else if let Some(handle) = handle::unseal(&object.clone().into()) {
            let prototype = self.context.get_data::<Prototypes>()?.of(handle.kind);
            inherits(prototype.clone()).then_some(Kind::Handle(handle))
        } else if inherits(constructors.map().prototype()) {
            JsMap::from_object(object.clone()).ok().map(|_| Kind::Map)
        } else if inherits(constructors.set().prototype()) {
            JsSet::from_object(object.clone()).ok().map(|_| Kind::Set)
        } else if object.is::<Date>() && inherits(constructors.date().prototype()) {
            let time = JsDate::from_object(object.clone()).ok()?.get_time(self.context).ok()?;
            primitive(&time).map(Kind::Date)
        } else if object.is::<RegExp>() && inherits(constructors.regexp().prototype()) {
            // Any property but `lastIndex` might stand in front of the getters that are used here.
            self.keys(object).filter(|keys| keys.len() == 1)?;
            let mut text = |name| object.get(name, self.context).ok()?.as_string();
            let (source, flags) = (text(js_string!("source"))?, text(js_string!("flags"))?);
            // `source` escapes slashes and line breaks, and then cannot be read back exactly.
            let text = source.to_std_string().ok()?;
            let is_exact = !["/", r"\n", r"\r", r"\u202"].iter().any(|it| text.contains(it));
            is_exact.then_some(Kind::RegExp { source, flags })
        } else {
            None
        }
    }

    /// The keys of an object that can be extended, and has no symbol among them.
    fn keys(&mut self, object: &JsObject) -> Option<Vec<PropertyKey>> {
        let keys = object.own_property_keys(self.context).ok()?;
        let has_symbol = keys.iter().any(|key| matches!(key, PropertyKey::Symbol(_)));
        (!has_symbol && object.is_extensible(self.context).ok()?).then_some(keys)
    }
}

fn primitive(value: &JsValue) -> Option<Primitive> {
    (!value.is_object() && !value.is_symbol()).then(|| Primitive(value.clone()))
}

/// The value of an object's own property, if that has these attributes. A getter has none.
fn property(object: &JsObject, key: &PropertyKey, attributes: Attributes) -> Option<JsValue> {
    let property = object.borrow().properties().get(key)?;
    let found = [property.writable()?, property.enumerable()?, property.configurable()?];
    property.value().filter(|_| found == attributes).cloned()
}

fn members(object: &JsObject, kind: &Kind) -> Option<Vec<JsValue>> {
    let mut members = Vec::new();
    let listed = match kind {
        Kind::Map => JsMap::from_object(object.clone()).ok()?.for_each_native(|key, value| {
            members.extend([key, value]);
            Ok(())
        }),
        Kind::Set => JsSet::from_object(object.clone()).ok()?.for_each_native(|member| {
            members.push(member);
            Ok(())
        }),
        _ => Ok(()),
    };
    listed.ok().map(|()| members)
}
