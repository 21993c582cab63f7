//! A view as the body of a request.

use serde_json::{Value, json};
use serenity::{
    all::CreateAttachment,
    http::{LightMethod, Multipart, MultipartUpload, Request, Route},
};
use tokio::sync::Semaphore;

use super::components;
use crate::{
    common::{clip, escape},
    lane::blocking,
    ui::view::{Contents, View},
};

pub const EPHEMERAL: u64 = 1 << 6;

#[derive(Clone)]
pub struct Body {
    pub json: Value,
    /// The kind of first answer that it is the data of.
    pub callback: Option<Callback>,
    /// With the text to send in its place, where files are refused.
    file: Option<(CreateAttachment, String)>,
}

impl Body {
    pub fn json(json: Value) -> Body {
        Body { json, callback: None, file: None }
    }

    /// Draws a view's picture on one of the `drawing`, off the async threads. Every body states its
    /// attachments, buttons and mentions, because an edit keeps whichever of them it leaves out.
    pub async fn of(view: View, drawing: &Semaphore) -> Body {
        let View { text, rows, file, without_file, notify, notify_role } = view;
        let file = match file {
            None => None,
            Some(file) => {
                let bytes = match file.contents {
                    Contents::Bytes(bytes) => bytes.to_vec(),
                    Contents::Drawing(draw) => {
                        let _slot = drawing.acquire().await;
                        blocking(move || draw()).await
                    }
                };
                let description = clip(&file.description, 1024);
                let instead =
                    without_file.unwrap_or_else(|| format!("{text}\n-# {}", escape(&description)));
                Some((CreateAttachment::bytes(bytes, file.name).description(description), instead))
            }
        };
        let mut json = json!({
            "content": clip(&text, 2000),
            "components": Vec::from_iter(rows.into_iter().map(components::row)),
            "attachments": Vec::from_iter(file.iter().map(|(file, _)| file)),
            "allowed_mentions": { "parse": [], "users": Vec::from_iter(notify.iter().map(ToString::to_string)) },
        });
        if let Some(role) = notify_role {
            json["allowed_mentions"]["roles"] = json!([role.to_string()]);
        }
        Body { json, callback: None, file }
    }

    pub fn private(mut self) -> Body {
        self.json["flags"] = EPHEMERAL.into();
        self
    }

    pub fn file_size(&self) -> usize {
        self.file.as_ref().map_or(0, |(file, _)| file.data.len())
    }

    /// Whether a message that Discord holds has this text and these buttons.
    pub fn matches(&self, message: &Value) -> bool {
        fn gist(message: &Value) -> (Option<&str>, Vec<&Value>) {
            let rows = message["components"].as_array().into_iter().flatten();
            let buttons = rows.filter_map(|row| row["components"].as_array()).flatten();
            let text = message["content"].as_str().map(str::trim);
            (text, buttons.map(|button| &button["custom_id"]).collect())
        }
        gist(&self.json) == gist(message)
    }

    /// The same as text alone, if it has a file.
    pub fn without_file(mut self) -> Option<Body> {
        let (_, text) = self.file.take()?;
        (self.json["content"], self.json["attachments"]) = (clip(&text, 2000).into(), json!([]));
        Some(self)
    }

    pub fn request<'a>(&self, route: Route<'a>, method: LightMethod) -> Request<'a> {
        let json = match self.callback.map(|kind| kind as u8) {
            None => self.json.to_string(),
            Some(kind) if self.json.is_null() => format!(r#"{{"type":{kind}}}"#),
            Some(kind) => format!(r#"{{"type":{kind},"data":{}}}"#, self.json),
        };
        let asks = (self.callback == Some(Callback::Message))
            .then(|| vec![("with_response", "true".into())]);
        let request = Request::new(route, method).params(asks);
        let Some((file, _)) = &self.file else { return request.body(Some(json.into())) };
        let upload = MultipartUpload::Attachments(vec![file.clone()]);
        request.multipart(Some(Multipart { upload, fields: Vec::new(), payload_json: Some(json) }))
    }
}

/// The kinds of first answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Callback {
    Message = 4,
    DeferredMessage = 5,
    DeferredUpdate = 6,
    Update = 7,
    Suggestions = 8,
    Form = 9,
}
