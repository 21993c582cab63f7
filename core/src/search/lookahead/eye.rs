//! A trained eye: a network which guesses what counting seeds leaves out.

use std::sync::LazyLock;

use crate::{
    engine::{Game, Preset},
    search::network::Network,
};

/// The games that have a network. In Pallanguzhi and Kujifunza one plays no better than counting.
pub const TRAINED: [(Preset, &[u8]); 14] = [
    (Preset::AlManqala, include_bytes!("weights/al-manqala.bin")),
    (Preset::Ayoayo, include_bytes!("weights/ayoayo.bin")),
    (Preset::Azigo, include_bytes!("weights/azigo.bin")),
    (Preset::Bao, include_bytes!("weights/bao.bin")),
    (Preset::Bestemshe, include_bytes!("weights/bestemshe.bin")),
    (Preset::Bohnenspiel, include_bytes!("weights/bohnenspiel.bin")),
    (Preset::Endodoi, include_bytes!("weights/endodoi.bin")),
    (Preset::Long, include_bytes!("weights/long.bin")),
    (Preset::Mangala, include_bytes!("weights/mangala.bin")),
    (Preset::NamNam, include_bytes!("weights/nam-nam.bin")),
    (Preset::OAnQuan, include_bytes!("weights/o-an-quan.bin")),
    (Preset::Oware, include_bytes!("weights/oware.bin")),
    (Preset::Togyzkumalak, include_bytes!("weights/togyzkumalak.bin")),
    (Preset::VaiLungThlan, include_bytes!("weights/vai-lung-thlan.bin")),
];

/// Whether a game has the usual seeds of its rules, and any more could be a handicap's.
pub fn has_usual_seeds(game: &Game) -> bool {
    let (position, usual) = (game.position(), game.rules().opening().total());
    position.in_rows() <= usual && (usual..=usual + usual / 2).contains(&position.total())
}

/// The network that was trained on this game's rules and seeds.
pub fn of(game: &Game) -> Option<&'static Network> {
    static NETWORKS: LazyLock<[(Preset, Network); TRAINED.len()]> =
        LazyLock::new(|| TRAINED.map(|(preset, weights)| (preset, Network::read(weights))));
    let rules = game.rules();
    let (_, network) = NETWORKS.iter().find(|(preset, _)| preset.rules() == rules)?;
    has_usual_seeds(game).then_some(network)
}
