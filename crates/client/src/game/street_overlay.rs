//! What is drawn along the street afresh in each frame: signs, and the marks of a shift.

use kinstead_sim::taxi::Stop;
use kinstead_sim::{Holder, Medium, Sign, TILE};
use kinstead_stories::tell;

use super::{Game, TaxiSeat};
use crate::art::{self, Mesh, palette};
use crate::ui::theme;

/// From further than these, in tiles, signs are not lettered and not drawn.
const LEGIBLE_WITHIN: f32 = 9.0;
const VISIBLE_WITHIN: f32 = 40.0;
const SECONDS_A_HEADLINE: f32 = 6.0;
/// Between the arrows on the road, in street units.
const ARROW_SPACING: f32 = 4.0;

impl Game {
    pub(super) fn show_signs(&self, mesh: &mut Mesh) {
        for (place, sign) in self.world.signs().all().iter().enumerate() {
            let Some(building) = sign.at.map(|it| &self.world.map()[it]) else { continue };
            let at = art::middle(building.tile);
            let distance = self.lens.eye.distance(art::above(at, 0.0));
            if building.demolished.is_none()
                && distance < VISIBLE_WITHIN
                && self.lens.may_see(at - 1.0, at + 1.0)
            {
                let words = (distance < LEGIBLE_WITHIN).then(|| self.words_on(sign, place));
                let colour = match sign.holder {
                    Holder::Tenant { business, .. } => {
                        palette::livery(self.world.blueprint(business))
                    }
                    Holder::Player(_) => palette::TAXI,
                    Holder::Nobody => palette::SLATE,
                };
                art::hoarding(mesh, building, sign.medium, colour, &words.unwrap_or_default());
            }
        }
    }

    fn words_on(&self, sign: &Sign, place: usize) -> String {
        match &sign.holder {
            Holder::Tenant { business, .. } => self.world.businesses()[*business].name.clone(),
            Holder::Player(words) => words.clone(),
            Holder::Nobody if sign.medium == Medium::Screen => {
                let turn = (place + (self.sky.seconds / SECONDS_A_HEADLINE) as usize)
                    % self.feed.town.len().max(1);
                self.feed
                    .town
                    .get(turn)
                    .map_or(self.world.name().into(), |it| tell(&self.world, *it, None).to_string())
            }
            Holder::Nobody => "To let".into(),
        }
    }

    pub(super) fn show_shift(&self, mesh: &mut Mesh, TaxiSeat { shift, .. }: &TaxiSeat) {
        let mut ring =
            |stop: Stop, colour| art::ring(mesh, stop.middle() / TILE, Stop::RADIUS / TILE, colour);
        let screens = shift.screens(self.world.map());
        let is_a_goal = |it: &Stop| shift.bound().is_some_and(|(_, stop)| stop.tile() == it.tile());
        screens.filter(|it| !is_a_goal(it)).for_each(|stop| ring(stop, theme::BLUE));
        match shift.ride() {
            Some(ride) => ring(Stop::outside(self.world.map(), ride.hail.to), palette::STATUS[0]),
            None => shift.hails().iter().for_each(|hail| ring(hail.from, palette::TAXI)),
        }
        if let Some((course, _)) = shift.bound() {
            let colour = if shift.ride().is_some() { palette::STATUS[0] } else { palette::TAXI };
            // They are counted back from its end, so that they stay where they are on the road.
            let places =
                (1_u8..14).map(|it| course.to_go() % ARROW_SPACING + f32::from(it) * ARROW_SPACING);
            for along in places.take_while(|it| *it < course.to_go() - Stop::RADIUS) {
                let [at, next] = [along, along + 0.5].map(|it| course.ahead(it) / TILE);
                art::arrow(mesh, at, (next - at).normalize_or_zero(), colour);
            }
        }
        shift.taxi().felled().for_each(|pole| art::felled(mesh, pole));
        shift.taxi().wrecks().for_each(|(at, since_blast)| {
            art::wreck(mesh, at / TILE, since_blast, self.sky.flicker())
        });
    }
}
