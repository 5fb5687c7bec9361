//! The objects that stand for actors, rooms, items and the rest.

use boa_engine::{
    Context, Finalize, JsData, JsNativeError, JsObject, JsResult, JsValue, NativeFunction, Trace,
};
use chitter_game::script::{Handle, Receiver};

use crate::realm::define_function;

const KINDS: [Receiver; Receiver::ALL.len()] = Receiver::ALL;

/// A handle inside an object, where scripts can neither read nor imitate it.
#[derive(Debug, Trace, Finalize, JsData)]
struct Sealed {
    /// An index into [`KINDS`].
    kind: usize,
    id: i64,
}

/// The prototype for each kind of handle.
#[derive(Clone)]
pub(crate) struct Prototypes([JsObject; KINDS.len()]);

impl Prototypes {
    pub(crate) fn new(context: &mut Context) -> JsResult<Self> {
        let prototypes = KINDS.map(|_| JsObject::with_object_proto(context.intrinsics()));
        for prototype in &prototypes {
            // Older worlds expect ids where newer ones get actors, so a handle passes for its id.
            let number = NativeFunction::from_fn_ptr(|this, _, _| public_id(this));
            let text = NativeFunction::from_fn_ptr(|this, _, context| {
                Ok(public_id(this)?.to_string(context)?.into())
            });
            define_function(prototype, "valueOf", number, context)?;
            define_function(prototype, "toString", text, context)?;
        }
        Ok(Self(prototypes))
    }

    pub(crate) fn of(&self, kind: Receiver) -> &JsObject {
        &self.0[kind as usize]
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = JsObject> {
        self.0.iter().cloned()
    }
}

pub(crate) fn seal(handle: Handle, context: &Context) -> JsObject {
    let prototypes: &Prototypes = context.get_data().expect("a metered context has prototypes");
    let sealed = Sealed { kind: handle.kind as usize, id: handle.id };
    JsObject::from_proto_and_data(prototypes.of(handle.kind).clone(), sealed)
}

pub(crate) fn unseal(value: &JsValue) -> Option<Handle> {
    let object = value.as_object()?;
    let sealed = object.downcast_ref::<Sealed>()?;
    Some(Handle { kind: KINDS[sealed.kind], id: sealed.id })
}

fn public_id(this: &JsValue) -> JsResult<JsValue> {
    let handle = unseal(this)
        .ok_or_else(|| JsNativeError::typ().with_message("not an actor, a room or an item"))?;
    Ok(handle.public_id().into())
}
