//! Each server's unfinished job.

use super::Job;
use crate::{
    common::{ServerId, Shard},
    db::{Connection, Result, scalar, shard_of, sql, stored_as_json},
};

stored_as_json!(Job);

/// Does nothing if the server has a job already.
pub async fn insert(db: &mut Connection, server: ServerId, job: &Job) -> Result<()> {
    let statement = "INSERT INTO jobs (server, job) VALUES ($1, $2) ON CONFLICT DO NOTHING";
    sql!(statement, server, job).execute(db).await.map(drop)
}

pub async fn load(db: &mut Connection, server: ServerId) -> Result<Option<Job>> {
    scalar!("SELECT job FROM jobs WHERE server = $1", server).fetch_optional(db).await
}

pub async fn servers(db: &mut Connection, shard: Shard) -> Result<Vec<ServerId>> {
    let statement = concat!("SELECT server FROM jobs WHERE", shard_of!(server), "= $1");
    scalar!(statement, shard.id, shard.total).fetch_all(db).await
}

pub async fn delete(db: &mut Connection, server: ServerId) -> Result<()> {
    sql!("DELETE FROM jobs WHERE server = $1", server).execute(db).await.map(drop)
}
