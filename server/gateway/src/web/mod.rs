//! HTTP: the pages, the WebSocket, the admin API, the health check and metrics.

mod admin;
mod pages;
mod site;
mod socket;
mod status;
mod visitor;

use std::sync::Arc;

use axum::{
    Json, Router,
    http::{HeaderName, HeaderValue, StatusCode, header},
    middleware,
    response::{IntoResponse, Response},
    routing::{get, post},
};
pub use pages::GameFile;
pub(crate) use pages::Pages;
use serde_json::json;
pub(crate) use site::Site;

use crate::gateway::Gateway;

const POLICY: &str = "default-src 'self'; img-src 'self' data:; base-uri 'none'; \
                      form-action 'self'; frame-ancestors 'none'";

/// These headers go on every response that does not set them itself.
const HEADERS: [(HeaderName, &str); 5] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
];

fn public_routes() -> Router<Arc<Gateway>> {
    Router::new()
        .route("/ws", get(socket::upgrade))
        .route("/healthz", get(status::health))
        .route("/api/info", get(status::info))
        .route("/api/admin/login", post(admin::sign_in))
        .route("/api/admin/logout", post(admin::sign_out))
        .route("/api/admin/command", post(admin::command))
        .route("/api/admin/overview", get(admin::overview))
        .fallback(get(pages::page))
        .layer(middleware::map_response(add_headers))
}

fn metrics_routes() -> Router<Arc<Gateway>> {
    Router::new().route("/metrics", get(status::metrics)).route("/healthz", get(status::health))
}

async fn add_headers(mut response: Response) -> Response {
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

/// A request that was not carried out, and why in words for the page to show.
struct Failure(StatusCode, String);

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        (self.0, Json(json!({ "error": self.1 }))).into_response()
    }
}
