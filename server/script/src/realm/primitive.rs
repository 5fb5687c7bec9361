//! Turns objects into text and numbers. When a `toString` or `valueOf` converts its own object
//! again, boa answers `0` or nothing in silence. Here that is endless recursion like any other.

use boa_engine::{
    Context, JsArgs, JsNativeError, JsResult, JsSymbol, JsValue, NativeFunction, js_string,
    property::PropertyDescriptor,
};

use crate::meter::Meter;

/// Gives every object a `Symbol.toPrimitive`, which boa prefers to its own conversion.
pub(super) fn install(context: &mut Context) -> JsResult<()> {
    let body = NativeFunction::from_fn_ptr(|this, args, context| {
        Meter::nest(context, |context| convert(this, args.get_or_undefined(0), context))
    });
    let property = PropertyDescriptor::builder()
        .value(body.to_js_function(context.realm()))
        .configurable(true);
    let prototype = context.intrinsics().constructors().object().prototype();
    prototype.define_property_or_throw(JsSymbol::to_primitive(), property, context).map(drop)
}

/// The standard's `OrdinaryToPrimitive`.
fn convert(this: &JsValue, hint: &JsValue, context: &mut Context) -> JsResult<JsValue> {
    let mut methods = [js_string!("valueOf"), js_string!("toString")];
    if hint.as_string().is_some_and(|hint| hint == js_string!("string")) {
        methods.reverse();
    }
    let object = this.to_object(context)?;
    for name in methods {
        if let Some(method) = object.get(name, context)?.as_callable() {
            let value = method.call(this, &[], context)?;
            if !value.is_object() {
                return Ok(value);
            }
        }
    }
    Err(JsNativeError::typ().with_message("cannot convert object to primitive value").into())
}
