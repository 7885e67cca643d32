//! Opening businesses to visitors, and closing them.

use kinstead_daily_life::Interior;
use kinstead_foundation::BusinessId;

use crate::town::{Town, system};

system!(Venues changes daily_life);

/// Opens a business to visitors. One that an incident has shut turns everyone out instead.
pub(crate) fn open(town: &mut Town<Venues>, business: BusinessId) {
    if town.is_shut(business) {
        return close(town, business);
    }
    let building = town.businesses()[business].building;
    let daily = &town.content.daily;
    let furniture = daily.furniture_effects(town.levels_of(Interior { building, dwelling: 0 }));
    let needs_staff = town.blueprint(business).needs_staff();
    town.edit().daily_life.open_venue(daily, (business, building), &furniture, needs_staff);
}

pub(crate) fn close(town: &mut Town<Venues>, business: BusinessId) {
    town.edit().daily_life.close_venue(business);
}
