//! Lets a message that many hear be rendered once for each kind of client, on each network thread.

use std::{
    cell::RefCell,
    rc::Rc,
    sync::{Arc, Weak},
};

use chitter_text::{Layout, Text};
use rustc_hash::FxHashMap;

/// All that a rendering depends on besides the message.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Kind {
    Terminal(Abilities),
    Browser,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Abilities {
    pub(super) layout: Layout,
    pub(super) is_ascii: bool,
}

#[derive(Default)]
struct Renderings {
    /// The renderings, keyed by the message's address. The weak pointer keeps that address from
    /// being used again.
    known: FxHashMap<(usize, Kind), (Weak<Text>, Rc<String>)>,
    /// When there are this many renderings, those of messages that have reached everyone are
    /// dropped.
    full_at: usize,
}

thread_local! {
    static RENDERINGS: RefCell<Renderings> = RefCell::default();
}

/// Calls `render`, unless the message has been rendered for another client of this kind.
pub(super) fn once(message: &Arc<Text>, kind: Kind, render: impl FnOnce() -> String) -> Rc<String> {
    if Arc::strong_count(message) == 1 && Arc::weak_count(message) == 0 {
        return render().into();
    }
    RENDERINGS.with_borrow_mut(|Renderings { known, full_at }| {
        if known.len() >= *full_at {
            known.retain(|_, (message, _)| message.strong_count() > 0);
            *full_at = 2 * known.len() + 64;
        }
        let entry = known.entry((Arc::as_ptr(message).addr(), kind));
        entry.or_insert_with(|| (Arc::downgrade(message), render().into())).1.clone()
    })
}

#[cfg(test)]
mod tests {
    use chitter_text::Colors;

    use super::*;

    fn terminal(width: usize) -> Kind {
        let layout = Layout { width: Some(width), colors: Colors::None, newline: "\n" };
        Kind::Terminal(Abilities { layout, is_ascii: false })
    }

    #[test]
    fn five_hundred_hearers_cost_one_rendering_for_each_kind() {
        let kinds = [terminal(80), terminal(40), Kind::Browser];
        let mut renderings = 0;
        for (hearer, message) in std::iter::repeat_n(Arc::new(Text::from("hi")), 500).enumerate() {
            let shown = once(&message, kinds[hearer % 3], || {
                renderings += 1;
                hearer.to_string()
            });
            assert_eq!(*shown, (hearer % 3).to_string());
        }
        assert_eq!(renderings, 3);
    }

    #[test]
    fn a_message_that_everyone_has_had_is_forgotten_and_never_taken_for_another() {
        for number in 0..10_000_usize {
            let hearers = [(); 2].map({
                let message = Arc::new(Text::from(number));
                move |()| message.clone()
            });
            let shown = once(&hearers[0], Kind::Browser, || hearers[0].to_string());
            assert_eq!(*shown, number.to_string());
        }
        assert!(RENDERINGS.with_borrow(|it| it.known.len()) <= 64);
    }
}
