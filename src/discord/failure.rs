//! Why a request came to nothing. No failure holds a token.

use std::time::Duration;

use reqwest::StatusCode;
use serde::Deserialize;
use serde_json::Value;

/// The code for an edit in an archived thread.
pub const ARCHIVED: u32 = 50083;

/// Someone has turned DMs off, or shares no server with the bot.
const DMS_CLOSED: [u32; 2] = [50007, 50278];
/// The bot is opening DMs too fast. It does not come as a 429.
const DMS_TOO_FAST: u32 = 40003;
const EDITED_TOO_OFTEN: u32 = 30046;

/// The code for a list of commands that leaves out an Activity's Entry Point.
pub const OMITS_ENTRY_POINT: u32 = 50240;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("Discord answered {status} (code {}): {}{}", .body.code, .body.message, faulty_fields("", &.body.errors))]
    Refused { status: StatusCode, body: ErrorBody },
    #[error("Discord's rate limit asks for a wait of {0:.1?}")]
    Limited(Duration),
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
    pub retry_after: Option<f64>,
    /// Missing where a 429 is not the API's own, but a ban of the whole address.
    pub global: Option<bool>,
    /// For an invalid body, a tree of its fields with the complaints at the leaves.
    errors: Value,
}

impl ErrorBody {
    /// Whether a 429 is for editing an old message too often, and so holds up nothing else.
    pub fn is_for_one_message(&self) -> bool {
        self.code == EDITED_TOO_OFTEN
    }
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Failure {
        let kind = if error.is_connect() { Failure::Unreached } else { Failure::Silent };
        // The address holds the interaction's token.
        kind(format!("{:#}", anyhow::Error::from(error.without_url())))
    }
}

impl Failure {
    pub fn code(&self) -> Option<u32> {
        if let Failure::Refused { body, .. } = self { Some(body.code) } else { None }
    }

    /// Whether the same request might succeed later. Discord's own refusals have a code.
    pub fn should_pass(&self) -> bool {
        match self {
            Failure::Refused { status, body } => {
                status.is_server_error() || [0, DMS_TOO_FAST, EDITED_TOO_OFTEN].contains(&body.code)
            }
            Failure::Limited(_) | Failure::Silent(_) | Failure::Unreached(_) => true,
        }
    }

    /// A 503 says that the request was not taken; other server errors and silence say nothing.
    pub fn may_have_landed(&self) -> bool {
        match self {
            Failure::Refused { status, .. } => {
                status.is_server_error() && *status != StatusCode::SERVICE_UNAVAILABLE
            }
            Failure::Silent(_) => true,
            Failure::Limited(_) | Failure::Unreached(_) => false,
        }
    }

    pub fn says_dms_are_closed(&self) -> bool {
        self.code().is_some_and(|code| DMS_CLOSED.contains(&code))
    }

    pub fn is_unauthorized(&self) -> bool {
        matches!(self, Failure::Refused { status: StatusCode::UNAUTHORIZED, .. })
    }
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
