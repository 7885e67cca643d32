//! The words by which layouts and kinds of site name buildings.

use kinstead_daily_life::HomeLevel;
use kinstead_economy::{BusinessContent, Premises, Sector};

/// The word for each [`HomeForm`](kinstead_world_grid::HomeForm).
pub const HOME_FORMS: [&str; 4] = ["house", "terrace", "flats", "tower"];

/// The word by which a kind of site names a power plant.
pub const PLANT_SITE: &str = "plant";

/// The word for the layouts of a business that has none of its own, such as "any_shop".
pub fn fallback_layout(premises: Premises) -> String {
    format!("any_{premises:?}").to_lowercase()
}

/// The word by which a kind of site names every business of a sector.
pub fn sector_site(sector: Sector) -> String {
    format!("{sector:?}").to_lowercase()
}

/// Every word that a layout may be `for`.
pub(crate) fn layout_words(trades: &BusinessContent) -> Vec<String> {
    let businesses = trades.blueprint_names.iter().map(|(_, name)| name);
    let named =
        HOME_FORMS.into_iter().chain(HomeLevel::LAYOUTS).chain(businesses).map(str::to_owned);
    named.chain(Premises::ALL.map(fallback_layout)).collect()
}

/// Every word that a kind of site may go by.
pub(crate) fn site_words(trades: &BusinessContent) -> Vec<String> {
    let named =
        trades.blueprint_names.iter().map(|(_, name)| name).chain(HOME_FORMS).chain([PLANT_SITE]);
    named.map(str::to_owned).chain(Sector::ALL.map(sector_site)).collect()
}
