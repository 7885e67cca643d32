//! What is drawn along the street afresh in each frame: signs, and the marks of a shift.

use kinstead_render::art::{self, Mesh, palette};
use kinstead_sim::taxi::TaxiStop;
use kinstead_sim::{Sign, SignHolder, SignKind, TILE};
use kinstead_stories::entry_text;

use super::{Game, TaxiSeat};

/// Signs are lettered within this many tiles of the camera.
const LEGIBLE_WITHIN: f32 = 9.0;
/// Signs are drawn within this many tiles of the camera.
const VISIBLE_WITHIN: f32 = 40.0;
const SECONDS_A_HEADLINE: f32 = 6.0;
/// The distance between the arrows on the road, in street units.
const ARROW_SPACING: f32 = 4.0;

impl Game {
    pub(super) fn show_signs(&self, mesh: &mut Mesh) {
        for (place, sign) in self.session.world().signs().all().iter().enumerate() {
            let Some(building) = sign.at.map(|it| &self.session.world().map()[it]) else {
                continue;
            };
            let at = art::middle(building.tile);
            let distance = self.lens.eye.distance(art::above(at, 0.0));
            if building.demolished.is_none()
                && distance < VISIBLE_WITHIN
                && self.lens.may_see(at - 1.0, at + 1.0)
            {
                let words = (distance < LEGIBLE_WITHIN).then(|| self.words_on(sign, place));
                let colour = match sign.holder {
                    SignHolder::Tenant { business, .. } => {
                        palette::livery(self.session.world().blueprint(business))
                    }
                    SignHolder::Player(_) => palette::TAXI,
                    SignHolder::Nobody => palette::SLATE,
                };
                art::hoarding(mesh, building, sign.medium, colour, &words.unwrap_or_default());
            }
        }
    }

    fn words_on(&self, sign: &Sign, place: usize) -> String {
        match &sign.holder {
            SignHolder::Tenant { business, .. } => {
                self.session.world().businesses()[*business].name.clone()
            }
            SignHolder::Player(words) => words.clone(),
            SignHolder::Nobody if sign.medium == SignKind::Screen => {
                let turn = (place + (self.sky.seconds / SECONDS_A_HEADLINE) as usize)
                    % self.feed.town.len().max(1);
                self.feed.town.get(turn).map_or(self.session.world().name().into(), |it| {
                    entry_text(self.session.world(), *it, None).to_string()
                })
            }
            SignHolder::Nobody => "To let".into(),
        }
    }

    pub(super) fn show_shift(&self, mesh: &mut Mesh, TaxiSeat { shift, .. }: &TaxiSeat) {
        let mut ring = |stop: TaxiStop, colour| {
            art::ring(mesh, stop.middle() / TILE, TaxiStop::RADIUS / TILE, colour)
        };
        let screens = shift.screens(self.session.world().map());
        let is_a_goal =
            |it: &TaxiStop| shift.destination().is_some_and(|(_, stop)| stop.tile() == it.tile());
        screens.filter(|it| !is_a_goal(it)).for_each(|stop| ring(stop, palette::BLUE));
        match shift.ride() {
            Some(ride) => ring(
                TaxiStop::outside(self.session.world().map(), ride.hail.to),
                palette::STATUS[0],
            ),
            None => shift.hails().iter().for_each(|hail| ring(hail.from, palette::TAXI)),
        }
        if let Some((course, _)) = shift.destination() {
            let colour = if shift.ride().is_some() { palette::STATUS[0] } else { palette::TAXI };
            // They are counted back from its end, so that they stay where they are on the road.
            let places = (1_u8..14)
                .map(|it| course.distance_left() % ARROW_SPACING + f32::from(it) * ARROW_SPACING);
            for along in places.take_while(|it| *it < course.distance_left() - TaxiStop::RADIUS) {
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
