//! Saving rules under a name, and finding the rules that a name means.

use super::{HouseRules, store};
use crate::{
    club::Club,
    common::{Caller, HouseRulesId, Refusal, Result, ServerId, new_id},
    db::write_alone,
    engine::Rules,
    players, servers,
};

/// As many as one menu can list.
const MOST_SAVED: usize = 25;

pub async fn saved(club: &Club, server: ServerId) -> Result<Vec<HouseRules>> {
    Ok(store::list(&mut *club.db.read().await?, server).await?)
}

/// The rules that someone typed, by a saved name or by notation; or the server's default.
/// A saved name comes first, since it may be older than a preset of the same name.
pub async fn rules(club: &Club, server: ServerId, typed: Option<&str>) -> Result<Rules> {
    let Some(typed) = typed else {
        return Ok(servers::store::default_rules(&mut *club.db.read().await?, server)
            .await?
            .unwrap_or_default());
    };

    let saved = saved(club, server).await?.into_iter().find(|saved| saved.is_called(typed));
    Ok(saved.map_or_else(|| typed.parse(), |saved| Ok(saved.rules)).map_err(Refusal::Rules)?)
}

pub async fn save(club: &Club, caller: &Caller, name: &str, rules: Rules) -> Result<HouseRules> {
    let (server, author) = (caller.server()?, &caller.user);
    let name = HouseRules::check_name(name)?;
    let mut tx = club.db.begin().await?;
    servers::store::lock(&mut tx, server).await?;
    let others = store::list(&mut tx, server).await?;
    if others.iter().any(|other| other.is_called(&name)) {
        return Err(Refusal::NameTaken.into());
    }
    if others.len() >= MOST_SAVED {
        return Err(Refusal::TooManyHouseRules(MOST_SAVED).into());
    }
    let saved = HouseRules {
        id: HouseRulesId(new_id()),
        name,
        rules,
        author: players::enrol(&mut tx, server, author).await?,
    };
    store::insert(&mut tx, server, &saved).await?;
    tx.commit().await?;
    Ok(saved)
}

/// Returns what was removed, unless it had gone already.
pub async fn remove(club: &Club, caller: &Caller, id: HouseRulesId) -> Result<Option<HouseRules>> {
    let server = caller.server()?;
    let Some(saved) = saved(club, server).await?.into_iter().find(|saved| saved.id == id) else {
        return Ok(None);
    };
    if !caller.moderator && !saved.author.is(caller.user.id) {
        return Err(Refusal::NotAuthor.into());
    }
    write_alone!(club, store::delete(id)).await?;
    Ok(Some(saved))
}
