//! A builder for tests: one street, the people whom a test names, and events that it forces.

use std::ops::Deref;
use std::sync::{Arc, LazyLock};

use kinstead_economy::Purpose;
use kinstead_world_grid::Works;

use crate::systems::events::happenings;
use crate::systems::housing::vacancies;
use crate::systems::minds::{decisions, goals};
use crate::*;

static DATA: LazyLock<Data> = LazyLock::new(|| Data::load(None).unwrap());

const SIZE: i16 = 32;
const STREET: i16 = 16;

pub(super) struct Stage {
    pub(super) world: World,
    /// How many lots along the street are taken.
    lots: i16,
}

impl Stage {
    /// Flat land with one street across it, and nobody on it.
    pub(super) fn new() -> Self {
        let mut map = Map::from_terrain(Grid::from_fn(SIZE, |_| Terrain::Meadow));
        let street = Works::Road {
            from: Tile::new(0, STREET),
            to: Tile::new(SIZE - 1, STREET),
            paving: Paving::STREET,
        };
        map.apply_construction(street, Minute(0));
        Self { world: World::on_map(Arc::clone(DATA.content()), map), lots: 0 }
    }

    /// An empty house, which no newcomer is offered.
    pub(super) fn house(&mut self) -> BuildingId {
        let at = self.next_lot();
        self.house_at(at)
    }

    fn house_at(&mut self, at: Tile) -> BuildingId {
        let works = Works::Building { at, used_as: BuildingUse::Home(HomeForm::House) };
        let now = self.now();
        let house = self.world.state.edit().map.apply_construction(works, now).unwrap();
        self.world.run(|town| vacancies::relist(town, house));
        house
    }

    /// A household of these sexes and ages, in a house of its own. Children come last, oldest first.
    pub(super) fn household<const N: usize>(&mut self, members: [(Sex, u8); N]) -> [PersonId; N] {
        self.house();
        self.arrive(members, false)
    }

    /// The same, with the first two married.
    pub(super) fn family<const N: usize>(&mut self, members: [(Sex, u8); N]) -> [PersonId; N] {
        self.house();
        self.arrive(members, true)
    }

    /// People who take any empty house, and are homeless if there is none.
    pub(super) fn arrive<const N: usize>(
        &mut self,
        members: [(Sex, u8); N],
        married: bool,
    ) -> [PersonId; N] {
        let first = self.people().persons().len();
        let described = |(sex, age)| NewFamilyMember {
            given: "Sam".into(),
            sex,
            age,
            looks: Looks { skin: 50, hair: 50, eyes: 50, curl: 50, height: 50 },
            traits: Traits { sociability: 50, ambition: 50, temper: 50, daring: 50 },
        };
        let members = members.map(described).into();
        self.execute(&Command::CreateFamily(NewFamily {
            surname: "Staged".into(),
            members,
            married,
            key: None,
            drawn_to: None,
            means: Default::default(),
        }));
        std::array::from_fn(|at| PersonId((first + at) as u32))
    }

    /// Builds a business, which the keenest resident who is able founds.
    pub(super) fn business(&mut self, trade: &str) -> BusinessId {
        let at = self.next_lot();
        self.execute(&Command::BuildWorkplace { at, trade: Some(trade.into()) });
        self.business_in(self.map().building_at(at).unwrap()).unwrap()
    }

    /// Gives someone the skills of a lifetime in the first job of a trade.
    pub(super) fn train(&mut self, person: PersonId, trade: &str) {
        let trades = &DATA.content().businesses;
        let job = trades.blueprints[trades.blueprint_names.find(trade).unwrap()].first_job();
        self.world.run(|town| systems::work::schools::imagine_career(town, person, job));
    }

    pub(super) fn set_savings(&mut self, person: PersonId, dollars: i64) {
        let account = Account::Person(person);
        let gift = Cents::dollars(dollars) - self.ledger().balance(account);
        self.world.state.edit().ledger.transfer(Account::Outside, account, gift, Purpose::Fortune);
    }

    pub(super) fn savings(&self, person: PersonId) -> Cents {
        self.ledger().balance(Account::Person(person))
    }

    /// Makes an event happen now to this cast, whatever its conditions and odds. Returns its entry,
    /// unless one of its effects was impossible.
    pub(super) fn force(&mut self, event: &str, cast: &[PersonId]) -> Option<Seq> {
        let kind = kind(event);
        let event = DATA.content().events.events().iter().find(|it| it.kind == kind).unwrap();
        let seq = self.log().next_seq();
        let entry = Entry::new(self.now(), kind, cast);
        self.world.run(|town| happenings::make_happen(town, event, entry));
        self.world.flush();
        self.log().get(seq).map(|_| seq)
    }

    /// Brings up the decision that an event is an option of, and lets it be settled. Returns the entry
    /// for what was chosen, if that was the event.
    pub(super) fn consider(&mut self, event: &str, cast: &[PersonId]) -> Option<Seq> {
        let (first, occasion) = (self.log().next_seq(), Entry::new(self.now(), kind(event), cast));
        self.world.run(|town| decisions::bring_up(town, &occasion));
        self.world.advance(Span::DAY * 3);
        let (seq, _) = self
            .log()
            .since(first)
            .find(|(_, it)| it.kind == kind(event) && *it.people == *cast)?;
        Some(seq)
    }

    /// Gives the first of a cast a goal, whatever they think of it.
    pub(super) fn give_goal(&mut self, goal: &str, cast: &[PersonId]) -> Seq {
        let goal = self.content().events.state_names.find(goal).unwrap();
        let (seq, entry) =
            (self.log().next_seq(), Entry::new(self.now(), kind("formed_goal"), cast));
        self.world.run(|town| goals::form(town, entry.about(About::Goal(goal))));
        self.world.flush();
        seq
    }

    pub(super) fn is_in(&self, state: &str, person: PersonId) -> bool {
        self.active_states()
            .get(person, self.content().events.state_names.find(state).unwrap())
            .is_some()
    }

    /// The ids of an entry's decisive reasons.
    pub(super) fn decisive(&self, seq: Seq) -> Vec<&str> {
        let reasons =
            self.log()[seq].deliberation().unwrap().reasons.iter().filter(|it| it.is_decisive);
        reasons
            .map(|it| &*self.content().minds.consideration(it.consideration).unwrap().id)
            .collect()
    }

    /// Whether one entry leads back to another by causes alone.
    pub(super) fn leads_to(&self, seq: Seq, origin: Seq) -> bool {
        seq == origin || self.log()[seq].causes.iter().any(|it| self.leads_to(*it, origin))
    }

    /// A bakery with its owner, and her neighbour, who could work there.
    pub(super) fn bakery_and_baker(&mut self) -> [PersonId; 2] {
        let [owner] = self.household([(Sex::Female, 40)]);
        self.train(owner, "bakery");
        self.set_savings(owner, 200_000);
        self.business("bakery");
        self.house_at(self.map()[self.home_of(owner).unwrap()].tile.offset([1, 0]));
        let [baker] = self.arrive([(Sex::Male, 30)], false);
        self.train(baker, "bakery");
        [owner, baker]
    }

    /// A copy, in which things can go another way.
    pub(super) fn branch(&self) -> Self {
        Self { world: self.world.clone(), lots: self.lots }
    }

    pub(super) fn execute(&mut self, command: &Command) -> Seq {
        self.world.execute(command).unwrap()
    }

    /// Gives an order, and lets the minute pass in which it takes effect.
    pub(super) fn order(
        &mut self,
        person: PersonId,
        action: &str,
        with: Option<PersonId>,
    ) -> Result<(), Refusal> {
        let (who, with) = (self.person_ref(person), with.map(|it| self.person_ref(it)));
        self.world.execute(&Command::Order { who, action: action.into(), with, item: None })?;
        self.world.advance(Span::MINUTE);
        Ok(())
    }

    /// Lets minutes pass until something holds, which it must within a fortnight.
    #[track_caller]
    pub(super) fn wait_until(&mut self, holds: impl Fn(&Self) -> bool) {
        let deadline = self.now() + Span::DAY * 14;
        while !holds(self) {
            assert!(self.now() < deadline, "it did not happen");
            self.world.advance(Span::MINUTE);
        }
    }

    /// Lets days pass until something holds, which it must within a span.
    #[track_caller]
    pub(super) fn wait_for(&mut self, span: Span, holds: impl Fn(&Self) -> bool) {
        let deadline = self.now() + span;
        while !holds(self) {
            assert!(self.now() < deadline, "it did not happen");
            self.world.advance(Span::DAY);
        }
    }

    /// Lets time pass until it is this hour, and all of these people are at home and awake.
    #[track_caller]
    pub(super) fn wait_at_home(&mut self, hour: u16, people: &[PersonId]) {
        self.wait_until(|stage| {
            let is_in = |person: &PersonId| {
                let life = stage.daily_life().resident(*person).unwrap();
                life.activity.is_in(Location::Home(life.household()), stage.now())
                    && !life.is_asleep(&stage.content().daily, stage.now())
            };
            stage.now().time_of_day() / 60 == hour && people.iter().all(is_in)
        });
    }

    /// The id of what someone is doing, or on the way to do.
    pub(super) fn doing(&self, person: PersonId) -> &str {
        self.content().daily.names.name(self.activity(person).unwrap().action)
    }

    pub(super) fn bulldoze(&mut self, building: BuildingId) -> Seq {
        self.execute(&Command::Bulldoze { at: self.map()[building].tile })
    }

    pub(super) fn home_of(&self, person: PersonId) -> Option<BuildingId> {
        self.households().home_of(person)
    }

    /// The latest entry of a kind that names someone.
    pub(super) fn latest(&self, kind_name: &str, person: PersonId) -> Option<(Seq, &Entry)> {
        let entries = self.log().of(person).iter().map(|seq| (*seq, &self.log()[*seq]));
        entries.rev().find(|(_, entry)| entry.kind == kind(kind_name))
    }

    /// The causes of the latest entry of a kind that names someone.
    #[track_caller]
    pub(super) fn causes(&self, kind: &str, person: PersonId) -> &[Seq] {
        &self.latest(kind, person).expect("there is such an entry").1.causes
    }

    fn next_lot(&mut self) -> Tile {
        self.lots += 1;
        Tile::new(2 * self.lots, STREET + 1)
    }
}

impl Deref for Stage {
    type Target = World;

    fn deref(&self) -> &World {
        &self.world
    }
}

fn kind(name: &str) -> KindId {
    DATA.content().events.kind_names.find(name).unwrap()
}
