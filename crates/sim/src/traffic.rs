//! The street, fed from a world that it never changes.

use std::collections::BTreeSet;

use kinstead_economy::Business;
use kinstead_foundation::{BusinessId, Cents, Minute, PersonId, Span};
use kinstead_state::way_of;
use kinstead_street::{Delivery, MoverPurpose, Street, StreetTrip};
use kinstead_world_grid::TravelMode;

use crate::World;
use crate::patrols::Patrols;

/// What can be watched on the roads. It is no part of the town, and can be dropped at any time.
#[derive(Clone, Debug)]
pub struct Traffic {
    pub street: Street,
    /// The minute and the revision of the map that it last followed.
    followed: Option<(Minute, u32)>,
    patrols: Patrols,
    /// Those whose trips are not acted out: they are hailing the taxi, or were knocked down by it.
    pub(crate) withheld: BTreeSet<PersonId>,
}

impl Traffic {
    /// Starts the street, with every trip that is under way put as far along as it has got.
    pub fn new(world: &World) -> Self {
        Self::without(world, BTreeSet::new())
    }

    pub(crate) fn without(world: &World, withheld: BTreeSet<PersonId>) -> Self {
        let mut traffic = Self {
            street: Street::new(world.map(), world.now()),
            followed: None,
            patrols: Patrols::default(),
            withheld,
        };
        traffic.sync(world);
        traffic
    }

    /// Takes up whatever is new in the world. It starts afresh if time has passed without it.
    pub fn sync(&mut self, world: &World) {
        let present = Some((world.now(), world.map().revision()));
        if self.street.minute() != world.now() {
            *self = Self::new(world);
        } else if std::mem::replace(&mut self.followed, present) != present {
            let seen = world.households().residents().filter(|it| !self.withheld.contains(it));
            let people = seen.filter_map(|person| world.passage(person));
            let trucks = world.businesses().open().flat_map(|(id, it)| world.deliveries(id, it));
            let patrols = Vec::from_iter(self.patrols.passages(world, &self.street));
            self.street.sync_trips(
                world.map(),
                &world.content.travel,
                people.chain(trucks).chain(patrols),
            );
            self.street.set_signal_power(|tile| world.land().powers_signals_at(tile));
        }
    }

    /// Advances by 1/30 s, and the world by a minute whenever that completes one. Returns whether
    /// it did.
    pub fn step(&mut self, world: &mut World) -> bool {
        let is_minute_over = self.step_street(world);
        if is_minute_over {
            world.advance(Span::MINUTE);
            self.sync(world);
        }
        is_minute_over
    }

    /// The street's share of a [`step`](Self::step).
    pub fn step_street(&mut self, world: &World) -> bool {
        self.street.step(world.map(), &world.content.travel)
    }
}

impl World {
    /// What a business takes in, and what it sends out of town, going by its last month.
    pub fn loads_of(&self, id: BusinessId) -> impl Iterator<Item = Delivery> {
        let business = &self.businesses()[id];
        let blueprint = self.blueprint(id);
        let is_new = business.books.is_empty();
        let bought = business.purchases.iter().map(|it| (it.good, it.seller));
        // Until it has suppliers, it stocks up from outside.
        let stocked =
            blueprint.inputs.iter().filter(move |_| is_new).map(|(good, _)| (*good, None));
        let sent = blueprint.sells.filter(|_| business.last_month().exports > Cents::ZERO);
        let taken_in =
            bought.chain(stocked).map(move |(good, from)| Delivery { good, from, to: Some(id) });
        taken_in.chain(sent.map(|good| Delivery { good, from: Some(id), to: None }))
    }

    fn passage(&self, person: PersonId) -> Option<StreetTrip> {
        let trip = self.activity(person).filter(|it| self.now() < it.arrives)?;
        let errand = MoverPurpose::Person(person);
        let way = way_of(trip.mode)?;
        // The homeless have no door to leave by or go to.
        let leaves_town = matches!(way, TravelMode::Car | TravelMode::Scooter | TravelMode::Train);
        let passage = StreetTrip {
            errand,
            way,
            from: trip.from,
            to: trip.building,
            departs: trip.departs,
            arrives: trip.arrives,
        };
        (leaves_town || trip.from.and(trip.building).is_some()).then_some(passage)
    }

    /// The trucks that are on their way now with a business's loads.
    fn deliveries(&self, id: BusinessId, business: &Business) -> impl Iterator<Item = StreetTrip> {
        let now = self.now();
        self.loads_of(id).filter_map(move |load| {
            let habit =
                business.key.with(load.good.0.into()).with(load.from.map_or(-1, |it| it.0.into()));
            let departs = self.content.travel.truck_departure(habit, now)?;
            let outside = self.content.travel.quay_for(self.map(), business.building);
            let [from, to] = [load.from, load.to]
                .map(|end| end.map(|it| self.businesses()[it].building).or(outside));
            let arrives = departs + self.map().time_by_truck(from, to)?;
            let passage = StreetTrip {
                errand: MoverPurpose::Delivery(load),
                way: TravelMode::Car,
                from,
                to,
                departs,
                arrives,
            };
            (now < arrives && from != to).then_some(passage)
        })
    }
}
