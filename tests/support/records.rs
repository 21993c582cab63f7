//! The database as a test sees it, by its live schema, so that no new table goes unnoticed.

use std::{collections::BTreeMap, fs, path::Path, time::Duration};

use serde_json::{Map, Value};
use sqlx::{AnyConnection, AssertSqlSafe, Column, Connection, Executor, Row, any::AnyRow};
use tokio::sync::OnceCell;

use super::{World, standin::Signal};

/// Each table's rows, in a form and an order that are the same on both databases.
pub type Dump = BTreeMap<String, Vec<Map<String, Value>>>;

impl World {
    /// Saves running every migration, if the database is a file that is not there yet.
    pub(super) async fn start_from_template(&self) {
        static MIGRATED: OnceCell<Vec<u8>> = OnceCell::const_new();
        let migrate = async || {
            let file = self.folder.path().join("template.db");
            let url = format!("sqlite://{}?mode=rwc", file.display());
            let mut db = AnyConnection::connect(&url).await.unwrap();
            db.execute("PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF").await.unwrap();
            sqlx::migrate!("src/db/migrations").run_direct(None, &mut db, false).await.unwrap();
            db.close().await.unwrap();
            (fs::read(&file).unwrap(), fs::remove_file(file).unwrap()).0
        };
        let file = self.database_url.strip_prefix("sqlite://");
        if let Some(file) = file.filter(|it| !Path::new(it).exists()) {
            fs::write(file, MIGRATED.get_or_init(migrate).await).unwrap();
        }
    }

    pub async fn connect(&self) -> AnyConnection {
        AnyConnection::connect(&self.database_url).await.unwrap()
    }

    /// Nothing else can write a game while this connection lasts.
    pub async fn lock_games(&self) -> AnyConnection {
        let lock = if self.is_sqlite() {
            "BEGIN IMMEDIATE"
        } else {
            "BEGIN; LOCK TABLE games IN EXCLUSIVE MODE"
        };
        let mut rival = self.connect().await;
        // A busy bot can keep SQLite's lock from a rival for longer than one try waits.
        let began = std::time::Instant::now();
        while let Err(error) = rival.execute(lock).await {
            assert!(began.elapsed().as_secs() < 60, "{error}");
        }
        rival
    }

    pub async fn dump(&self) -> Dump {
        let tables = if self.is_sqlite() {
            "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        } else {
            "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = current_schema()"
        };
        let mut dump = Dump::new();
        for table in self.rows(tables).await.iter().map(|row| row.get::<String, _>(0)) {
            if table != "_sqlx_migrations" {
                let rows = self.rows(&format!("SELECT * FROM {table}")).await;
                let mut rows: Vec<_> = rows.iter().map(values).collect();
                rows.sort_by_cached_key(|row| format!("{row:?}"));
                dump.insert(table, rows);
            }
        }
        dump
    }

    /// Gives a server a past: rated games among made-up players, with ratings that need recounting.
    pub async fn add_results(&self, server: u64, players: u64, results: u64) {
        self.execute(&format!(
            "WITH RECURSIVE counted (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counted WHERE n < {players})
            INSERT INTO players (id, server, user_id, name, username, reminders, text_board)
            SELECT n, {server}, n, 'Member ' || n, '', 1, 0 FROM counted;
            WITH RECURSIVE counted (n) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM counted WHERE n < {results})
            INSERT INTO games (id, server, channel, access, number, south, north, rules, pace, moves, revision,
                version, started_at, ending, winner, ended_at)
            SELECT 1 + n * 2654435761 % 4294967291, {server}, 1, 'full', n + 100, 1 + n % {players},
                1 + (n + 1 + n / {players} % ({players} - 1)) % {players}, 'mancala', 'live', 'C F', 3, 0, 0,
                'resigned', CASE WHEN n % 7 < 4 THEN 'south' ELSE 'north' END, (SELECT MAX(beat_at) FROM heartbeats)
            FROM counted;
            INSERT INTO results (game, server, season, number, south, north, winner, played_at, void,
                south_before, south_after, north_before, north_after)
            SELECT id, server, 1, number, south, north, winner, ended_at, 0, 1500, 1500, 1500, 1500
            FROM games WHERE server = {server} AND channel = 1;
            UPDATE servers SET uncounted_from = 0 WHERE id = {server};
            INSERT INTO standings (server, season, player, rating, deviation, volatility, wins, draws, losses, played_at)
            SELECT server, 1, id, 1500, 60, 0.06, 9, 0, 9, (SELECT MAX(beat_at) FROM heartbeats)
            FROM players WHERE id <= {players}"
        ))
        .await;
    }

    /// Has the database run a statement at an event, as `AFTER UPDATE ON games FOR EACH ROW`.
    pub async fn trigger(&self, event: &str, statement: &str) {
        let create = format!("CREATE TRIGGER planted {event}");
        self.execute(&if self.is_sqlite() {
            format!("{create} BEGIN {statement}; END")
        } else {
            format!(
                "CREATE FUNCTION planted() RETURNS TRIGGER LANGUAGE plpgsql
                AS $$ BEGIN {statement}; RETURN NULL; END $$; {create} EXECUTE FUNCTION planted()"
            )
        })
        .await;
    }

    pub async fn drop_trigger(&self, table: &str) {
        let on = if self.is_sqlite() { String::new() } else { format!("ON {table}") };
        self.execute(&format!("DROP TRIGGER planted {on}")).await;
    }

    pub async fn execute(&self, statement: &str) {
        sqlx::raw_sql(AssertSqlSafe(statement)).execute(&mut self.connect().await).await.unwrap();
    }

    pub async fn rows(&self, query: &str) -> Vec<AnyRow> {
        sqlx::query(AssertSqlSafe(query)).fetch_all(&mut self.connect().await).await.unwrap()
    }

    pub async fn number(&self, query: &str) -> i64 {
        self.rows(query).await[0].get(0)
    }

    pub async fn until_number(&self, query: &str, wanted: impl Fn(i64) -> bool) {
        let mut db = self.connect().await;
        for _ in 0..3000 {
            let row = sqlx::query(AssertSqlSafe(query)).fetch_all(&mut db).await.unwrap();
            if wanted(row[0].get(0)) {
                return;
            }
            // serenity sends nothing of its own until a frame comes, or half a second has passed.
            self.discord.state().signal(&Signal::Ping);
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
        panic!("waited in vain on: {query}");
    }
}

fn values(row: &AnyRow) -> Map<String, Value> {
    let value = |index: usize| {
        (row.try_get::<Option<i64>, _>(index).map(Value::from))
            .or_else(|_| row.try_get::<f64, _>(index).map(Value::from))
            .unwrap_or_else(|_| row.get::<String, _>(index).into())
    };
    row.columns().iter().map(|column| (column.name().into(), value(column.ordinal()))).collect()
}
