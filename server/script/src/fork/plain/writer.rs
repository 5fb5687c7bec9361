//! Puts plain data back into boa's heap.

use boa_engine::{
    Context, JsObject, JsResult, JsValue,
    object::builtins::{JsArray, JsMap, JsRegExp, JsSet},
};

use super::{Kind, Object, Plain};
use crate::{compiled::Variables, handle};

pub(in crate::fork) struct Writer<'a> {
    /// The variables in which top-level functions are found.
    pub(in crate::fork) variables: &'a Variables,
    pub(in crate::fork) context: &'a mut Context,
}

impl Writer<'_> {
    pub(in crate::fork) fn value(&mut self, plain: &Plain) -> JsResult<JsValue> {
        match plain {
            Plain::Primitive(primitive) => Ok(primitive.0.clone()),
            Plain::FunctionIn(slot) => self.variables.get(*slot, self.context),
            Plain::Function { .. } => unreachable!("a function that has changed is replayed"),
            Plain::Object(contents) => {
                let object = self.empty(&contents.kind)?;
                self.fill(&object, contents)?;
                Ok(object.into())
            }
        }
    }

    /// Gives an object other contents, which is the only way to change what a `const` holds.
    pub(in crate::fork) fn refill(&mut self, value: &JsValue, plain: &Plain) -> JsResult<()> {
        let (Some(object), Plain::Object(contents)) = (value.as_object(), plain) else {
            unreachable!("only an object changes while its name holds it");
        };
        // boa deletes the last property far faster than any other.
        for key in object.own_property_keys(self.context)?.into_iter().rev() {
            if !contents.kind.is_built_in(&key) {
                object.delete_property_or_throw(key, self.context)?;
            }
        }
        if let Ok(map) = JsMap::from_object(object.clone()) {
            map.clear(self.context)?;
        } else if let Ok(set) = JsSet::from_object(object.clone()) {
            set.clear();
        }
        self.fill(&object, contents)
    }

    fn empty(&mut self, kind: &Kind) -> JsResult<JsObject> {
        let context = &mut *self.context;
        Ok(match kind {
            Kind::Ordinary => JsObject::with_object_proto(context.intrinsics()),
            Kind::Array => JsArray::from_iter([], context).into(),
            Kind::Map => JsMap::new(context).into(),
            Kind::Set => JsSet::new(context).into(),
            Kind::Date(time) => {
                let date = context.intrinsics().constructors().date().constructor();
                date.construct(std::slice::from_ref(&time.0), None, context)?
            }
            Kind::RegExp { source, flags } => {
                JsRegExp::new(source.clone(), flags.clone(), context)?.into()
            }
            Kind::Handle(handle) => handle::seal(*handle, context),
        })
    }

    fn fill(&mut self, object: &JsObject, contents: &Object) -> JsResult<()> {
        for (key, plain) in &contents.properties {
            let value = self.value(plain)?;
            match contents.kind.is_built_in(key) {
                true => object.set(key.clone(), value, true, self.context)?,
                false => object.create_data_property_or_throw(key.clone(), value, self.context)?,
            };
        }
        let members = contents.members.iter().map(|member| self.value(member));
        let members = members.collect::<JsResult<Vec<_>>>()?;
        if let Ok(set) = JsSet::from_object(object.clone()) {
            for member in members {
                set.add(member, self.context)?;
            }
        } else if contents.kind == Kind::Map {
            let map = JsMap::from_object(object.clone())?;
            for entry in members.chunks_exact(2) {
                map.set(entry[0].clone(), entry[1].clone(), self.context)?;
            }
        }
        Ok(())
    }
}
