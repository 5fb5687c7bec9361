//! Variables, functions and methods that don't exist.

use std::{collections::HashSet, sync::LazyLock};

use chitter_content::audit::Code;
use chitter_game::{
    api::{Row, Tag, functions},
    script::{Parameter, Receiver, Signature},
};
use chitter_text::{closest, did_you_mean, quote};

use super::{
    Lint,
    api::{self, owners},
    gomud,
};
use crate::{
    realm::Names,
    source::{CallSite, MISPLACED_AWAIT, Target, Word, on_parser_stack},
};

/// `None` if no realm can be made, which every script will report when it starts.
static REALM: LazyLock<Option<Names>> =
    LazyLock::new(|| on_parser_stack(|| Names::read(&functions()).ok()));

const THROWS: &str = "a hook that reaches it stops there";

impl Lint<'_> {
    /// A name is reported at its first use only, since one edit is likely to mend them all.
    pub(super) fn check_names(&self) {
        let Some(realm) = &*REALM else { return };
        let is_unknown = |word: &Word| {
            !self.usage.has_with
                && word.text != "arguments"
                && !self.usage.bound.contains_key(&word.text)
                && !realm.globals.contains_key(&word.text)
        };
        let (mut globals, mut methods, mut hooks) =
            (HashSet::new(), HashSet::new(), HashSet::new());
        for call in &self.usage.calls {
            let name = call.name.text.as_str();
            if call.target == Target::Nothing {
                if is_unknown(&call.name) && globals.insert(name) {
                    self.report_function(&call.name, realm);
                }
            } else if self.usage.properties.contains(name) {
                // The script defines it, or looks before it calls.
            } else if api::has_tag(name, Tag::Unsupported) {
                if methods.insert(name) {
                    let feature = format!("the method `{name}`");
                    self.at(&call.name).unsupported(&feature, "the call is skipped");
                }
            } else if let Some((hook, place)) = self.misapplied(call) {
                // With its parameters in the wrong order, every call in a hook would be wrong.
                if hooks.insert(call.within) {
                    self.report_receiver(call, hook, place);
                }
            } else if !self.has_method(call, realm) && methods.insert(name) {
                self.report_method(call, realm);
            }
        }
        for read in self.usage.reads.iter().filter(|it| is_unknown(it) && globals.insert(&it.text))
        {
            let declare = "declare it with `let`, or put it in quotes if it is text";
            let help = self.nearest_global(&read.text, realm).map_or(declare.into(), did_you_mean);
            let message = format!("there is no variable {}", quote(&read.text));
            self.at(read).error(Code::UnknownVariable, &message, &help);
        }
    }

    fn receiver(&self, call: &CallSite) -> Option<Receiver> {
        self.parameter(call).and_then(|(hook, place)| receiver_at(hook, place))
    }

    /// The hook and parameter, if a method of the API is called on one that lacks it.
    fn misapplied(&self, call: &CallSite) -> Option<(&'static Signature, usize)> {
        let (hook, place) = self.parameter(call)?;
        let mut owners = owners(&call.name.text).peekable();
        let receiver = receiver_at(hook, place);
        // A parameter such as a spell's target is an object in some calls and not in others.
        let varies =
            receiver.is_none() && hook.params.get(place).is_some_and(|it| it.kind.may_be_object());
        (!varies && owners.peek().is_some() && owners.all(|it| Some(it) != receiver))
            .then_some((hook, place))
    }

    /// The members of a global such as `Math`, if that is what a method is called on.
    fn namespace<'r>(
        &self,
        call: &CallSite,
        realm: &'r Names,
    ) -> Option<impl Iterator<Item = &'r str> + use<'r>> {
        let Target::Variable(name) = &call.target else { return None };
        let members = realm.globals.get(name).filter(|_| !self.usage.bound.contains_key(name))?;
        Some(members.iter().map(String::as_str))
    }

    fn has_method(&self, call: &CallSite, realm: &Names) -> bool {
        let name = call.name.text.as_str();
        match self.namespace(call, realm) {
            Some(mut members) => members.any(|member| member == name),
            None => owners(name).next().is_some() || realm.properties.contains(name),
        }
    }

    fn nearest_global<'a>(&'a self, name: &str, realm: &'a Names) -> Option<&'a str> {
        let mut own: Vec<_> = self.usage.bound.keys().collect();
        own.sort_unstable();
        closest(name, own.into_iter().chain(realm.globals.keys()).map(String::as_str))
    }

    fn report_function(&self, word: &Word, realm: &Names) {
        let name = word.text.as_str();
        if gomud::GLOBALS.contains(&name) {
            return self.at(word).unsupported(&format!("the function `{name}`"), THROWS);
        }
        if name == "await" {
            let (message, help) = MISPLACED_AWAIT.split_once("; ").unwrap_or_default();
            return self.at(word).error(Code::AsyncScript, message, help);
        }
        let help = match (owners(name).next(), self.nearest_global(name, realm)) {
            (Some(owner), _) => {
                let (kind, example) = describe(owner);
                format!("it is a method of {kind}: write `{example}.{name}(...)`")
            }
            (None, Some(meant)) => did_you_mean(meant),
            (None, None) => "define it in this script; scripts cannot see each other's".to_owned(),
        };
        let message = format!("there is no function {}", quote(name));
        self.at(word).error(Code::UnknownFunction, &message, &help);
    }

    fn report_receiver(&self, call: &CallSite, hook: &Signature, place: usize) {
        let (name, Target::Variable(variable)) = (&call.name.text, &call.target) else { return };
        let kind = receiver_at(hook, place).map_or("a plain value", |it| describe(it).0);
        let owners: Vec<_> = owners(name).map(|it| describe(it).0).collect();
        let message = format!("{} is {kind} here, and has no method `{name}`", quote(variable));
        let help = format!(
            "it is a method of {}; this hook's parameters are ({})",
            owners.join(" or "),
            Vec::from_iter(hook.params.iter().map(Parameter::name)).join(", ")
        );
        self.at(&call.name).error(Code::UnknownFunction, &message, &help);
    }

    fn report_method(&self, call: &CallSite, realm: &Names) {
        let (name, site) = (call.name.text.as_str(), self.at(&call.name));
        let (receiver, members) = (self.receiver(call), self.namespace(call, realm));
        let owner = match (&call.target, receiver) {
            (_, Some(receiver)) => Some(describe(receiver).0.to_owned()),
            (Target::Variable(name), None) if members.is_some() => Some(quote(name)),
            _ => None,
        };
        let fits = |it: &Row| it.receiver.is_some_and(|kind| receiver.unwrap_or(kind) == kind);
        let methods = api::names(fits);
        let others = realm.properties.iter().filter(|_| receiver.is_none()).map(String::as_str);
        let cure = match members {
            _ if api::named(name).any(|it| it.receiver.is_none()) => {
                Some(format!("it is a global function: write `{name}(...)` with no dot before it"))
            }
            Some(members) => closest(name, members).map(did_you_mean),
            None => closest(name, methods.chain(others)).map(did_you_mean),
        };
        let message = match &owner {
            Some(owner) => format!("{owner} has no method {}", quote(name)),
            None => format!("nothing has a method {}", quote(name)),
        };
        let help =
            cure.as_deref().unwrap_or("docs/scripting.md lists the functions that there are");
        // A script can build a method's name as it runs, though few do.
        match owner.is_some() || cure.is_some() {
            true => site.error(Code::UnknownFunction, &message, help),
            false => site.warning(Code::UnknownFunction, &message, help),
        }
    }
}

/// The kind of object that a hook is always given at this place, if it is one kind.
fn receiver_at(hook: &Signature, place: usize) -> Option<Receiver> {
    hook.params.get(place)?.kind.receiver()
}

/// What the documentation calls it, and a usual name for one.
fn describe(receiver: Receiver) -> (&'static str, &'static str) {
    match receiver {
        Receiver::Actor => ("an Actor", "user"),
        Receiver::Room => ("a Room", "room"),
        Receiver::Item => ("an Item", "item"),
        Receiver::Container => ("a Container", "container"),
        Receiver::Party => ("a Party", "party"),
        Receiver::Pet => ("a Pet", "pet"),
    }
}
