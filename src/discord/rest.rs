//! Requests to Discord, with the retries that are safe and errors that hold no token.
//!
//! serenity builds each request, and this sends it. serenity's own limiter is off: it would
//! ignore `AZIGO_API_URL`, keep a bucket for every interaction, and stall all games on one 429.

use std::time::{Duration, Instant};

use reqwest::{
    RequestBuilder, StatusCode,
    header::{AUTHORIZATION, USER_AGENT},
};
use serde::{Deserialize, de::DeserializeOwned};
use serenity::{
    all::{BotGateway, Http, HttpBuilder},
    http::{LightMethod, Request, Route},
};

use serde_json::Value;

use super::application::Application;
use crate::config::Config;

const MOST_TRIES: u32 = 4;
pub const REJECTED: &str = "Discord rejected the token: in the developer portal, press Reset Token on the Bot page, \
    and put the new one in DISCORD_TOKEN";

pub struct Rest {
    client: reqwest::Client,
    authorization: String,
    proxy: Option<String>,
}

/// How hard to try.
#[derive(Clone, Copy)]
pub struct Effort {
    /// No try starts after this.
    pub until: Instant,
    pub each_try: Duration,
    /// Whether the request may be sent again when it might have landed. A 429 never has.
    pub repeatable: bool,
}

impl Effort {
    /// For a request that nobody is timing.
    pub fn patient(repeatable: bool) -> Effort {
        Effort {
            until: Instant::now() + Duration::from_secs(60),
            each_try: Duration::from_secs(10),
            repeatable,
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("Discord answered {status} (code {}): {}{}", .body.code, .body.message, faulty_fields("", &.body.errors))]
    Refused { status: StatusCode, body: ErrorBody },
    #[error("no usable answer from Discord: {0}")]
    Silent(String),
    #[error("cannot connect to Discord: {0}")]
    Unreached(String),
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct ErrorBody {
    code: u32,
    message: String,
    retry_after: Option<f64>,
    /// For an invalid body, a tree of its fields with the complaints at the leaves.
    errors: Value,
}

fn faulty_fields(path: &str, errors: &Value) -> String {
    let explain = |(key, inner): (&String, &Value)| match inner.as_array() {
        Some(complaints) => {
            let say = |complaint: &Value| {
                format!("; {path}: {}", complaint["message"].as_str().unwrap_or_default())
            };
            complaints.iter().map(say).collect()
        }
        None => faulty_fields(format!("{path}.{key}").trim_start_matches('.'), inner),
    };
    errors.as_object().into_iter().flatten().map(explain).collect()
}

impl Rest {
    pub fn new(config: &Config) -> anyhow::Result<Rest> {
        let client = reqwest::Client::builder()
            .connect_timeout(Duration::from_secs(5))
            .timeout(Duration::from_secs(10))
            .build()?;
        Ok(Rest {
            client,
            authorization: format!("Bot {}", config.token()?),
            proxy: config.api_url.clone(),
        })
    }

    /// serenity's own client, for the gateway to use.
    pub(super) fn http(&self) -> Http {
        let builder = HttpBuilder::new(&self.authorization)
            .client(self.client.clone())
            .ratelimiter_disabled(true);
        self.proxy.iter().fold(builder, |builder, proxy| builder.proxy(proxy)).build()
    }

    /// Where the gateway is, and how many more times it may be joined today.
    pub async fn gateway(&self) -> Result<BotGateway, Failure> {
        parse(
            &self
                .send(Request::new(Route::GatewayBot, LightMethod::Get), Effort::patient(true))
                .await?,
        )
    }

    pub async fn application(&self) -> Result<Application, Failure> {
        parse(&self.retry(|| Ok(self.application_request()), Effort::patient(true)).await?)
    }

    /// Whether Discord's API answers just now. A proxy could answer for a route that is public.
    pub(super) async fn is_up(&self) -> bool {
        match exchange(self.application_request(), Duration::from_secs(3)).await {
            Ok(_) => true,
            Err(Failure::Refused { status, body }) => {
                // A 429 that is not Discord's own is a ban of the whole address.
                status == StatusCode::TOO_MANY_REQUESTS && !body.message.is_empty()
            }
            Err(_) => false,
        }
    }

    pub(super) async fn send(
        &self,
        request: Request<'_>,
        effort: Effort,
    ) -> Result<Vec<u8>, Failure> {
        let build = || {
            let built =
                request.clone().build(&self.client, &self.authorization, self.proxy.as_deref());
            built.map_err(|error| Failure::Unreached(error.to_string()))
        };
        self.retry(build, effort).await
    }

    async fn retry(
        &self,
        build: impl Fn() -> Result<RequestBuilder, Failure>,
        effort: Effort,
    ) -> Result<Vec<u8>, Failure> {
        let (mut tries, mut doubtful) = (0, None);
        loop {
            tries += 1;
            let failure = match exchange(build()?, effort.each_try).await {
                Ok(body) => return Ok(body),
                Err(failure) => failure,
            };
            metrics::counter!("azigo_discord_failures_total").increment(1);
            let backoff = effort.each_try * (fastrand::u32(10..20) << (tries - 1)) / 300;
            let wait = match &failure {
                Failure::Refused { status: StatusCode::TOO_MANY_REQUESTS, body } => {
                    body.retry_after.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
                }
                Failure::Refused { status, .. } if !status.is_server_error() => None,
                _ => effort.repeatable.then_some(backoff),
            };
            match wait.filter(|&wait| {
                tries < MOST_TRIES && wait < effort.until.saturating_duration_since(Instant::now())
            }) {
                Some(wait) => tokio::time::sleep(wait).await,
                // A later failure does not show that an earlier try came to nothing.
                None => return Err(doubtful.filter(|_| failure.should_pass()).unwrap_or(failure)),
            }
            doubtful = doubtful.or(Some(failure).filter(Failure::may_have_landed));
        }
    }

    /// serenity has no such route.
    fn application_request(&self) -> RequestBuilder {
        let base = self.proxy.as_deref().unwrap_or("https://discord.com");
        self.client
            .get(format!("{base}/api/v10/applications/@me"))
            .header(AUTHORIZATION, &self.authorization)
            .header(USER_AGENT, serenity::constants::USER_AGENT)
    }
}

pub fn parse<T: DeserializeOwned>(body: &[u8]) -> Result<T, Failure> {
    serde_json::from_slice(body).map_err(|error| Failure::Silent(error.to_string()))
}

async fn exchange(built: RequestBuilder, patience: Duration) -> Result<Vec<u8>, Failure> {
    // The address holds the interaction's token, so it is taken out of every error.
    let silent = |error: reqwest::Error| {
        let kind = if error.is_connect() { Failure::Unreached } else { Failure::Silent };
        kind(format!("{:#}", anyhow::Error::from(error.without_url())))
    };
    let response = built.timeout(patience).send().await.map_err(silent)?;
    let status = response.status();
    let told_to_wait =
        response.headers().get("retry-after").and_then(|value| value.to_str().ok()?.parse().ok());
    let bytes = response.bytes().await.map_err(silent)?;
    if status.is_success() {
        return Ok(bytes.into());
    }
    let body: ErrorBody = serde_json::from_slice(&bytes).unwrap_or_default();
    Err(Failure::Refused {
        status,
        body: ErrorBody { retry_after: body.retry_after.or(told_to_wait), ..body },
    })
}

impl Failure {
    pub fn code(&self) -> Option<u32> {
        if let Failure::Refused { body, .. } = self { Some(body.code) } else { None }
    }

    /// Whether the same request might succeed later. Discord's own refusals have a code.
    pub fn should_pass(&self) -> bool {
        match self {
            Failure::Refused { status, body } => {
                status.is_server_error()
                    || *status == StatusCode::TOO_MANY_REQUESTS
                    || body.code == 0
            }
            Failure::Silent(_) | Failure::Unreached(_) => true,
        }
    }

    /// A 503 says that the request was not taken; other server errors and silence say nothing.
    pub fn may_have_landed(&self) -> bool {
        match self {
            Failure::Refused { status, .. } => {
                status.is_server_error() && *status != StatusCode::SERVICE_UNAVAILABLE
            }
            Failure::Silent(_) => true,
            Failure::Unreached(_) => false,
        }
    }

    pub fn is_unauthorized(&self) -> bool {
        matches!(self, Failure::Refused { status: StatusCode::UNAUTHORIZED, .. })
    }
}
