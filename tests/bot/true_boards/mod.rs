//! Every player always has a true board. These look only at what people see.

mod closed_dms;
mod endings;
mod failing_dms;
mod links;
mod matches;
mod news;
mod rematches;
pub mod scene;
mod searches;
mod settings;
mod urgency;
