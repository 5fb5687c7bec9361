//! The routes that report the game's status, health and metrics.

use std::sync::Arc;

use axum::{
    Json,
    extract::State,
    http::{StatusCode, header},
    response::IntoResponse,
};
use serde_json::json;
use tokio::time::Instant;

use crate::gateway::Gateway;

pub(super) async fn health(State(gateway): State<Arc<Gateway>>) -> impl IntoResponse {
    let trouble = gateway.outbox.latest_status().trouble(Instant::now());
    let code = if trouble.is_none() { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    (code, Json(json!({ "ok": trouble.is_none(), "trouble": trouble })))
}

pub(super) async fn info(State(gateway): State<Arc<Gateway>>) -> impl IntoResponse {
    let status = gateway.outbox.latest_status().status();
    Json(json!({ "name": status.name, "players": status.players }))
}

pub(super) async fn metrics(State(gateway): State<Arc<Gateway>>) -> impl IntoResponse {
    let text = format!("{}{}", gateway.metrics, gateway.outbox.latest_status().status().metrics);
    ([(header::CONTENT_TYPE, "text/plain; version=0.0.4; charset=utf-8")], text)
}
