//! Puts one admin call to the host, from the admin page or `chitter ctl`.

use chitter_protocol::{AdminCall, Answer, Event, LinkId, Reply};
use tokio::sync::mpsc::Sender;

use crate::Outbox;

/// Puts `call` to the host and waits for its answer. Returns `None` if the host is gone.
pub async fn call(events: &Sender<Event>, outbox: &Outbox, call: AdminCall) -> Option<Answer> {
    let mailbox = outbox.open();
    events.send(Event::Called { link: mailbox.link(), call }).await.ok()?;
    let mut caller = Caller { events, waiting_on: Some(mailbox.link()) };
    loop {
        let replies = tokio::select! {
            replies = mailbox.take() => replies,
            () = events.closed() => {
                // The answer to `shutdown` may be waiting still.
                mailbox.close();
                mailbox.take().await
            }
        };
        for reply in replies {
            let answer = match reply {
                Reply::Answer(answer) => Some(answer),
                Reply::Close => None,
                _ => continue,
            };
            caller.waiting_on.take();
            return answer;
        }
    }
}

/// Tells the host if a call is given up, so that its password need not keep others waiting.
struct Caller<'a> {
    events: &'a Sender<Event>,
    waiting_on: Option<LinkId>,
}

impl Drop for Caller<'_> {
    fn drop(&mut self) {
        if let Some(link) = self.waiting_on {
            // A host that misses this only gives an answer that nobody hears.
            let _ = self.events.try_send(Event::Disconnected { link });
        }
    }
}

#[cfg(test)]
mod tests {
    use chitter_protocol::ReplySink;
    use tokio::sync::mpsc;

    use super::*;

    #[tokio::test]
    async fn a_host_that_stops_leaves_its_answer_or_none() {
        for answer in [Some(Answer::Done("Stopping.".into())), None] {
            let (outbox, (events, mut inbox)) = (Outbox::default(), mpsc::channel(1));
            let host = async {
                let Some(Event::Called { link, .. }) = inbox.recv().await else { panic!() };
                outbox.send(link, answer.iter().cloned().map(Reply::Answer).collect());
                drop(inbox);
            };
            let asking = call(&events, &outbox, AdminCall::Control { line: "shutdown".into() });
            assert_eq!(tokio::join!(asking, host).0, answer);
        }
    }

    #[tokio::test]
    async fn the_host_is_told_of_a_caller_who_gives_up() {
        let (outbox, (events, mut inbox)) = (Outbox::default(), mpsc::channel(1));
        let link = tokio::select! {
            _ = call(&events, &outbox, AdminCall::Control { line: "who".into() }) => panic!(),
            Some(Event::Called { link, .. }) = inbox.recv() => link,
        };
        assert!(inbox.try_recv() == Ok(Event::Disconnected { link }));
    }
}
