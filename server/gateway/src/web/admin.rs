//! The admin page's requests. The host knows who is an admin; this module checks which site's page
//! is asking.

use std::sync::Arc;

use axum::{
    Extension, Json,
    body::{self, Body},
    extract::State,
    http::{HeaderMap, HeaderName, StatusCode, header},
    response::IntoResponse,
};
use chitter_protocol::{AdminCall, Answer};
use serde::{
    Deserialize,
    de::{DeserializeOwned, IgnoredAny},
};
use serde_json::json;
use tokio::time;

use super::{
    Failure,
    visitor::{Source, Visitor, listed},
};
use crate::{
    Limits,
    gateway::Gateway,
    limits::{CALL_TIME, HANDSHAKE_TIME, HTTP_CONNECTIONS, REQUEST_BYTES, SIGN_INS_PER_IP},
    session::{Spans, clean_line},
};

const COOKIE: &str = "chitter_admin=";

#[derive(Deserialize)]
struct Credentials {
    name: String,
    password: String,
}

#[derive(Deserialize)]
struct Command {
    line: String,
}

pub(super) async fn sign_in(
    State(gateway): State<Arc<Gateway>>,
    Extension(visitor): Extension<Visitor>,
    headers: HeaderMap,
    body: Body,
) -> Result<impl IntoResponse, Failure> {
    let Credentials { name, password } = posted(&gateway, visitor, &headers, body).await?;
    let (name, password) = (line(&gateway, &name)?, line(&gateway, &password)?);
    let address = visitor.address;
    let limits =
        Limits { links: HTTP_CONNECTIONS, connections_per_ip: SIGN_INS_PER_IP, ..gateway.limits };
    let _checking = gateway.sign_ins.admit(address, limits).map_err(|_| {
        Failure(StatusCode::TOO_MANY_REQUESTS, "Too many sign-ins at once. Try again.".into())
    })?;
    match ask(&gateway, AdminCall::SignIn { name, password, address }).await? {
        Answer::SignedIn { token } => Ok((cookie(Some(&token), visitor), Json(json!({})))),
        answer => Err(failure(answer)),
    }
}

pub(super) async fn sign_out(
    State(gateway): State<Arc<Gateway>>,
    Extension(visitor): Extension<Visitor>,
    headers: HeaderMap,
    body: Body,
) -> Result<impl IntoResponse, Failure> {
    let IgnoredAny = posted(&gateway, visitor, &headers, body).await?;
    if let Ok(token) = token(&headers) {
        ask(&gateway, AdminCall::SignOut { token }).await?;
    }
    Ok((cookie(None, visitor), Json(json!({}))))
}

pub(super) async fn command(
    State(gateway): State<Arc<Gateway>>,
    Extension(visitor): Extension<Visitor>,
    headers: HeaderMap,
    body: Body,
) -> Result<impl IntoResponse, Failure> {
    let command: Command = posted(&gateway, visitor, &headers, body).await?;
    let call = AdminCall::Command { token: token(&headers)?, line: line(&gateway, &command.line)? };
    let (ok, text) = match ask(&gateway, call).await? {
        Answer::Done(text) => (true, text),
        Answer::Failed(text) => (false, text),
        answer => return Err(failure(answer)),
    };
    Ok(Json(json!({ "ok": ok, "spans": Spans::of(&text) })))
}

pub(super) async fn overview(
    State(gateway): State<Arc<Gateway>>,
    Extension(visitor): Extension<Visitor>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Failure> {
    // Over plain HTTP a browser says nothing of where its own page's GET is from.
    visitor.require(&[Source::Ours, Source::Unstated], &gateway)?;
    match ask(&gateway, AdminCall::Overview { token: token(&headers)? }).await? {
        Answer::Overview(json) => Ok(([(header::CONTENT_TYPE, "application/json")], json)),
        answer => Err(failure(answer)),
    }
}

/// The body of a POST that our own page made. Another site's form can fake neither the origin nor
/// the content type.
async fn posted<T: DeserializeOwned>(
    gateway: &Gateway,
    visitor: Visitor,
    headers: &HeaderMap,
    body: Body,
) -> Result<T, Failure> {
    visitor.require(&[Source::Ours], gateway)?;
    let kind = listed(headers, "content-type").next().and_then(|kind| kind.split(';').next());
    if !kind.is_some_and(|kind| kind.trim().eq_ignore_ascii_case("application/json")) {
        let why = "The Content-Type must be application/json.";
        return Err(Failure(StatusCode::FORBIDDEN, why.into()));
    }
    let bytes = time::timeout(HANDSHAKE_TIME, body::to_bytes(body, REQUEST_BYTES))
        .await
        .map_err(|_| Failure(StatusCode::REQUEST_TIMEOUT, "The request came too slowly.".into()))?
        .map_err(|_| too_long("request", REQUEST_BYTES))?;
    serde_json::from_slice(&bytes).map_err(|error| {
        Failure(StatusCode::BAD_REQUEST, format!("The request is not the JSON expected: {error}."))
    })
}

/// Cleans `text` as it would be cleaned if a player had typed it.
fn line(gateway: &Gateway, text: &str) -> Result<String, Failure> {
    let limit = gateway.limits.line_bytes;
    clean_line(text, limit).ok_or_else(|| too_long("line", limit))
}

fn too_long(what: &str, limit: usize) -> Failure {
    let why = format!("That {what} is too long: the limit is {limit} bytes.");
    Failure(StatusCode::PAYLOAD_TOO_LARGE, why)
}

fn token(headers: &HeaderMap) -> Result<String, Failure> {
    let mut cookies = listed(headers, "cookie").flat_map(|cookies| cookies.split(';'));
    let token = cookies.find_map(|cookie| cookie.trim().strip_prefix(COOKIE));
    token.map(str::to_owned).ok_or(Failure(StatusCode::UNAUTHORIZED, "Sign in first.".into()))
}

/// Sets the session's cookie, or clears it.
fn cookie(token: Option<&str>, visitor: Visitor) -> [(HeaderName, String); 1] {
    let value = token.unwrap_or("; Max-Age=0");
    let secure = if visitor.secure { "; Secure" } else { "" };
    let cookie = format!("{COOKIE}{value}; Path=/api/admin; HttpOnly; SameSite=Strict{secure}");
    [(header::SET_COOKIE, cookie)]
}

async fn ask(gateway: &Gateway, call: AdminCall) -> Result<Answer, Failure> {
    let answer = time::timeout(CALL_TIME, crate::call(&gateway.events, &gateway.outbox, call));
    answer.await.ok().flatten().ok_or_else(unavailable)
}

fn failure(answer: Answer) -> Failure {
    match answer {
        Answer::Denied(why) => Failure(StatusCode::UNAUTHORIZED, why),
        Answer::Failed(why) => Failure(StatusCode::SERVICE_UNAVAILABLE, why.to_string()),
        _ => unavailable(),
    }
}

fn unavailable() -> Failure {
    Failure(StatusCode::SERVICE_UNAVAILABLE, "The game is not answering.".into())
}
