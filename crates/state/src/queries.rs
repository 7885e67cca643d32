//! Questions whose answers span several sections, by subject. Each is a method of
//! [`State`](crate::State) that takes `&self`, so any system, story or panel may ask it.

mod budget;
mod business;
mod causes;
mod census;
mod civic;
mod daily_life;
mod dynasty;
mod facts;
mod house_hunting;
mod housing;
mod interiors;
mod journeys;
mod land;
mod minds;
mod money;
mod name_matching;
mod newcomers;
mod office;
mod opinions;
mod ordinances;
mod people;
mod places;
mod property;
mod requests;
mod services;
mod wealth;
mod work;
mod yardsticks;

pub use civic::{site_to_tile, tile_to_site};
pub use house_hunting::{HomeOffer, HomePurchase};
pub use journeys::{Router, way_of};
pub use minds::{Impression, MemoryChange};
pub use name_matching::{NameMatch, NameQuery, plain_name};
pub use opinions::Attribution;
pub use property::HomeCount;
pub use services::Turnout;
pub use wealth::Worth;
