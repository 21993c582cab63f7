//! What can be put in a request's way.

use std::time::{Duration, Instant};

use axum::{
    Json,
    http::StatusCode,
    response::{Html, IntoResponse, Response},
};
use serde_json::json;

use super::{Discord, Route, traffic::too_many};
use crate::support::Room;

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    /// 429, asking for a wait of this many seconds.
    RateLimit(f64),
    /// The same for every request with the bot's own token.
    GlobalLimit(f64),
    /// 429 for too many edits of old messages. It has a code, and does not say whether it is global.
    TooManyEdits(f64),
    ServerError,
    /// A bare 503, which says that the request was not taken.
    Unavailable,
    /// Any of Discord's refusals, by its HTTP status and error code.
    Refused(u16, u32),
    /// A proxy's error page.
    Html,
    /// No answer at all.
    Silence,
    /// The request takes effect, and its answer is an error all the same.
    LandsButFails,
    /// The request takes effect this many milliseconds late.
    Slow(u64),
}

pub fn server_error() -> Response {
    let body = json!({ "code": 0, "message": "500: Internal Server Error" });
    (StatusCode::INTERNAL_SERVER_ERROR, Json(body)).into_response()
}

impl Fault {
    /// The bot is opening DMs too fast. It passes, although it is no 429.
    pub const DMS_TOO_FAST: Fault = Fault::Refused(400, 40003);

    /// The answer, if the request gets no further.
    pub(super) async fn strike(self, discord: &Discord) -> Option<Response> {
        let _held_up = discord.state().held_up.clone();
        match self {
            Fault::RateLimit(wait) => Some(too_many(Duration::from_secs_f64(wait), false)),
            Fault::GlobalLimit(wait) => {
                let (now, wait) = (Instant::now(), Duration::from_secs_f64(wait));
                discord.state().traffic.paused = Some((now, now + wait));
                Some(too_many(wait, true))
            }
            Fault::TooManyEdits(wait) => {
                let message = "Maximum number of edits to messages older than 1 hour reached.";
                let body = json!({ "code": 30046, "message": message, "retry_after": wait });
                Some((StatusCode::TOO_MANY_REQUESTS, Json(body)).into_response())
            }
            Fault::ServerError => Some(server_error()),
            Fault::Unavailable => Some(StatusCode::SERVICE_UNAVAILABLE.into_response()),
            Fault::Refused(status, code) => {
                let body = json!({ "code": code, "message": "The request was refused" });
                Some((StatusCode::from_u16(status).unwrap(), Json(body)).into_response())
            }
            Fault::Html => Some(
                (StatusCode::BAD_GATEWAY, Html("<html><h1>Bad gateway</h1></html>"))
                    .into_response(),
            ),
            Fault::Silence => std::future::pending().await,
            Fault::Slow(millis) => {
                tokio::time::sleep(Duration::from_millis(millis)).await;
                None
            }
            Fault::LandsButFails => None,
        }
    }
}

impl Discord {
    pub fn fail(&self, route: Route, fault: Fault) {
        self.state().faults.push((route, fault));
    }

    /// Puts a fault in the way of every request on a route to one channel, until `recover`.
    pub fn keep_failing(&self, route: Route, room: Room, fault: Fault) {
        self.state().lasting_faults.insert((route, room.channel), fault);
    }

    /// Takes away every fault, lasting or not yet met.
    pub fn recover(&self) {
        self.change(|state| (state.faults.clear(), state.lasting_faults.clear()));
    }

    /// Begins or ends an outage of the whole API. The gateway stays up.
    pub fn api_is_down(&self, down: bool) {
        self.state().outages =
            if down { strum::VariantArray::VARIANTS.to_vec() } else { Vec::new() };
    }

    /// Waits until a request has run into every fault that was laid.
    pub async fn faults_met(&self) {
        self.until("every fault is met", |state| state.faults.is_empty().then_some(())).await;
    }

    /// Waits until the bot has looked for Discord in vain, as it would long have done if the time
    /// that a test skips had really passed. One look takes two probes at most.
    pub async fn outage_is_noticed(&self) {
        let (enough, began) = (self.state().probes + 3, Instant::now());
        while self.state().probes < enough {
            assert!(began.elapsed().as_secs() < 60, "the bot has not looked for Discord");
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    }
}
