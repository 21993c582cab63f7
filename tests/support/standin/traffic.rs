//! Discord's rate limits, and the line between it and the bot.

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use axum::{
    Json,
    http::{HeaderMap, StatusCode},
    response::{IntoResponse, Response},
};
use serde_json::json;

use super::{Discord, Route, State};

#[derive(Default)]
pub struct Traffic {
    /// The bot's upload speed, in bytes a second.
    pub uplink: Option<u64>,
    /// The time in which a bucket takes five requests, if not Discord's own.
    pub window: Option<Duration>,
    /// How long every request takes to be answered.
    pub latency: Duration,
    /// Requests that were refused for passing a limit that the bot had been told of.
    pub overruns: usize,
    /// For each route and channel or token, when its window ends and how many requests it has had.
    buckets: HashMap<(Route, u64), (Instant, u32)>,
    /// A global limit's start and end.
    pub(super) paused: Option<(Instant, Instant)>,
}

pub fn too_many(wait: Duration, global: bool) -> Response {
    let body = json!({ "message": "You are being rate limited.", "retry_after": wait.as_secs_f64(), "global": global });
    (StatusCode::TOO_MANY_REQUESTS, Json(body)).into_response()
}

impl State {
    /// Counts a request against its limits. Returns its headers, and its refusal if it is over one.
    pub(super) fn meter(&mut self, route: Route, id: u64) -> (HeaderMap, Option<Response>) {
        let (traffic, now) = (&mut self.traffic, Instant::now());
        let by_interaction = matches!(
            route,
            Route::Callback
                | Route::GetOriginal
                | Route::EditOriginal
                | Route::DeleteOriginal
                | Route::FollowUp
        );
        if let Some((began, ends)) =
            traffic.paused.filter(|&(_, ends)| now < ends && !by_interaction)
        {
            // A request may have been on its way already.
            traffic.overruns += usize::from(now - began > Duration::from_millis(500));
            return (HeaderMap::new(), Some(too_many(ends - now, true)));
        }
        let window = Duration::from_secs(match route {
            Route::Post | Route::Edit | Route::Delete | Route::Thread => 5,
            Route::EditOriginal | Route::DeleteOriginal | Route::FollowUp => 2,
            _ => return (HeaderMap::new(), None),
        });
        let window = traffic.window.unwrap_or(window);
        traffic.buckets.retain(|_, (ends, _)| now < *ends);
        let (ends, used) = traffic.buckets.entry((route, id)).or_insert((now + window, 0));
        *used += 1;
        traffic.overruns += usize::from(*used > 5);
        let headers = [
            ("x-ratelimit-bucket", format!("{route:?}")),
            ("x-ratelimit-limit", "5".into()),
            ("x-ratelimit-remaining", 5_u32.saturating_sub(*used).to_string()),
            ("x-ratelimit-reset-after", format!("{:.3}", (*ends - now).as_secs_f64() + 0.001)),
        ];
        let headers = headers.map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap()));
        (HeaderMap::from_iter(headers), (*used > 5).then(|| too_many(*ends - now, false)))
    }
}

impl Discord {
    /// Waits for a request's bytes to cross the uplink, which all requests share evenly.
    pub(super) async fn travel(&self, bytes: usize) {
        const PACKET: usize = 4096;
        const HEADERS: usize = 500;
        let (uplink, latency) = {
            let traffic = &self.state().traffic;
            (traffic.uplink, traffic.latency)
        };
        let packets =
            (0..bytes + HEADERS).step_by(PACKET).map(|sent| PACKET.min(bytes + HEADERS - sent));
        for (speed, packet) in uplink.iter().cycle().zip(packets) {
            let mut free_at = self.line.lock().await;
            // Timers are coarse, so what one packet oversleeps is not charged to the next.
            let now = tokio::time::Instant::now();
            let began = free_at.filter(|&at| now - at < Duration::from_millis(5)).unwrap_or(now);
            tokio::time::sleep_until(
                *free_at.insert(began + Duration::from_secs(packet as u64) / *speed as u32),
            )
            .await;
        }
        if !latency.is_zero() {
            tokio::time::sleep(latency).await;
        }
    }
}
