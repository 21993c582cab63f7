//! Deliveries are stored in batches, so that no press waits for a second commit. One that is lost
//! in a crash costs only a needless try.

use parking_lot::Mutex;

use crate::{common::Result, db::Tx};

pub struct Batch<T> {
    items: Mutex<Vec<T>>,
    storing: tokio::sync::Mutex<()>,
}

/// The items so far. They stay in their batch until this is committed.
pub struct Taken<'a, T> {
    pub items: Vec<T>,
    batch: &'a Batch<T>,
    _turn: tokio::sync::MutexGuard<'a, ()>,
}

impl<T> Default for Batch<T> {
    fn default() -> Batch<T> {
        Batch { items: Mutex::default(), storing: Default::default() }
    }
}

impl<T: Clone> Batch<T> {
    pub fn push(&self, item: T) {
        self.items.lock().push(item);
    }

    /// Waits for whoever is storing some. `None` if there are then no more.
    pub async fn take(&self) -> Option<Taken<'_, T>> {
        let _turn = self.storing.lock().await;
        let items = self.items.lock().clone();
        (!items.is_empty()).then_some(Taken { items, batch: self, _turn })
    }
}

impl<T> Taken<'_, T> {
    pub async fn commit(self, tx: Tx) -> Result<()> {
        tx.commit().await?;
        self.batch.items.lock().drain(..self.items.len());
        Ok(())
    }
}
