//! How well each service does its work, and whom it fails.

use kinstead_civic::Service;
use kinstead_daily_life::{JourneyMode, Location};
use kinstead_foundation::{BuildingId, BusinessId, JobId, PersonId, Seq, Span};
use kinstead_government::{Department, GovernmentRules, Lever};

use crate::{State, tile_to_site};

/// No service counts as more than twice what is needed.
const BEST: f32 = 200.0;

/// Who would answer a fire, and how soon.
#[derive(Clone, Debug)]
pub struct Turnout {
    /// With none, it is left to the county's brigade.
    pub station: Option<BusinessId>,
    pub crew: Vec<PersonId>,
    pub takes: Span,
}

impl State {
    /// The department whose funding pays a business's staff.
    pub fn funder_of(&self, business: BusinessId) -> Option<Department> {
        let department = self.content.departments[self.businesses[business].blueprint];
        department.filter(|_| self.blueprint(business).sells.is_none())
    }

    /// The open businesses that do a department's work, public or not.
    pub fn providers_of(&self, department: Department) -> impl Iterator<Item = BusinessId> {
        let open = self.businesses.open();
        open.filter(move |(_, it)| self.content.departments[it.blueprint] == Some(department))
            .map(|(id, _)| id)
    }

    /// The positions that a business has at a size, with its funding as it stands.
    pub fn positions_at(&self, business: BusinessId, size: u8) -> Vec<(JobId, usize)> {
        let funding = self.funder_of(business).map_or(100, |it| self.government.funding(it));
        GovernmentRules::funded_positions(self.blueprint(business).positions(size), funding)
    }

    pub fn first_job(&self, business: BusinessId) -> JobId {
        self.blueprint(business).first_job()
    }

    /// The turn of a position in its first job that nobody holds.
    pub fn vacant_turn(&self, business: BusinessId) -> Option<u16> {
        let job = self.first_job(business);
        self.workforce
            .positions(business)
            .iter()
            .find(|it| it.job == job && it.holder.is_none())
            .map(|it| it.turn)
    }

    /// Those who do a business's first job: its teachers, doctors or officers.
    pub fn practitioners(&self, business: BusinessId) -> impl Iterator<Item = PersonId> {
        let job = self.first_job(business);
        let positions = self.workforce.positions(business).iter();
        positions.filter(move |it| it.job == job).filter_map(|it| Some(it.holder?.0))
    }

    /// Those of them who are there this minute, while it is working.
    pub fn on_duty(&self, business: BusinessId) -> impl Iterator<Item = PersonId> {
        self.practitioners(business)
            .filter(move |it| self.is_at(*it, business) && !self.is_shut(business))
    }

    pub fn is_at(&self, person: PersonId, business: BusinessId) -> bool {
        let life = self.daily_life.resident(person);
        life.is_some_and(|it| it.activity.is_in(Location::Business(business), self.now()))
    }

    /// What a department can do for a home, in per cent of what is needed. The homeless get what the town does on average.
    pub fn standard(&self, department: Department, home: Option<BuildingId>) -> f32 {
        let rules = &self.content.government;
        let funded = f32::from(self.government.funding(department));
        let standard = match department {
            Department::Schools => self.school_for(home).map_or(0.0, |it| self.teaching_at(it)),
            Department::Health => {
                let list = |it: BusinessId| match self.funder_of(it) {
                    Some(_) => rules.health.list_of_a_public_doctor.0,
                    None => rules.health.list_of_a_private_doctor.0,
                };
                let lists = self.surgeries_for(home).map(|it| list(it) * self.hands_at(it));
                100.0 * lists.fold(0.0, |all, it| all + it)
                    / self.households.resident_count().max(1) as f32
            }
            Department::Police => self.strength(Service::Police, home),
            Department::Fire => self.strength(Service::Fire, home),
            Department::Water => self.strength(Service::Water, home),
            Department::Parks => {
                let near = home.map_or(0, |it| self.land().parks_near(self.map[it].tile));
                rules.parks.standard_by_parks_near.at(near as f32) * funded / 100.0
            }
            Department::Roads => 100.0 - self.government.road_wear,
        };
        standard.clamp(0.0, BEST)
    }

    /// What those in a home miss of a service, from 0 to 100.
    pub fn shortfall_at(&self, department: Department, home: Option<BuildingId>) -> f32 {
        self.shortfall_of(department, self.standard(department, home))
    }

    /// The same for one person. Schools fail only those who have a pupil at home.
    pub fn shortfall_for(&self, department: Department, person: PersonId) -> f32 {
        if department != Department::Schools {
            return self.shortfall_at(department, self.households.home_of(person));
        }
        let members = self.households.members_with(person).iter();
        let worst = members.filter_map(|it| self.teaching_of(*it)).reduce(f32::min);
        worst.map_or(0.0, |it| self.shortfall_of(department, it))
    }

    /// The standard of a pupil's teaching. It is 0 with no seat, and `None` for anyone but a pupil.
    pub fn teaching_of(&self, person: PersonId) -> Option<f32> {
        Some(self.schools.pupil(person)?.school.map_or(0.0, |it| self.teaching_at(it)))
    }

    /// A school's standard, by how many pupils each teacher has.
    pub fn teaching_at(&self, school: BusinessId) -> f32 {
        let taught = self.content.government.schools.usual_class.0 * self.hands_at(school);
        (100.0 * taught / self.schools.seats_taken(school).max(1) as f32).min(BEST)
    }

    /// The acts that have left a department short: a cut in its funding, and the loss of a building.
    pub fn causes_of_shortfall(&self, department: Department) -> Vec<Seq> {
        let cut = self.government.act_on(Lever::Funding(department));
        let cut = cut.filter(|_| self.government.funding(department) < 100);
        self.government.closures.get(&department).copied().into_iter().chain(cut).collect()
    }

    /// The act that has raised a department's funding above the usual.
    pub fn cause_of_plenty(&self, department: Department) -> Option<Seq> {
        self.government
            .act_on(Lever::Funding(department))
            .filter(|_| self.government.funding(department) > 100)
    }

    /// The surgeries that have power, and a road from a home.
    pub fn surgeries_for(&self, home: Option<BuildingId>) -> impl Iterator<Item = BusinessId> {
        self.indexes.surgeries.iter().copied().filter(move |it| {
            let at = self.businesses[*it].building;
            !self.is_dark(at) && home.is_none_or(|home| self.map.are_joined(home, at))
        })
    }

    /// The station that covers someone's home. For the homeless it is any.
    pub fn police_station_for(&self, person: PersonId) -> Option<BusinessId> {
        match self.households.home_of(person) {
            Some(home) => self.provider_for(Service::Police, home),
            None => self.providers_of(Department::Police).next(),
        }
    }

    /// The soonest that a crew could be at a building. One that is off duty must first come in from home.
    pub fn turnout(&self, to: BuildingId) -> Turnout {
        let rules = &self.content.government.fire;
        let (router, minutes) = (self.router(), |it: usize| Span(it as i64));
        let from = |station: BusinessId| {
            let ends = [self.businesses[station].building, to];
            let drive =
                router.journey(ends, Some(JourneyMode::Drive), router.outdoors(self.now()).1)?;
            let (crew, mustering) = match Vec::from_iter(self.on_duty(station)) {
                crew if crew.is_empty() => {
                    let on_call = self.practitioners(station).filter(|it| !self.is_housebound(*it));
                    (on_call.collect(), rules.minutes_from_home.0)
                }
                crew => (crew, rules.minutes_to_turn_out.0),
            };
            (!crew.is_empty()).then(|| Turnout {
                station: Some(station),
                crew,
                takes: Span(mustering as i64 + drive.duration.0),
            })
        };
        let county = Turnout {
            station: None,
            crew: Vec::new(),
            takes: minutes(rules.minutes_from_the_county.0),
        };
        let stations = self.providers_of(Department::Fire).filter(|it| !self.is_shut(*it));
        stations
            .filter_map(from)
            .fold(county, |best, it| if it.takes < best.takes { it } else { best })
    }

    /// How many teachers' or doctors' work its staff can do. The others are no use without one.
    fn hands_at(&self, business: BusinessId) -> f32 {
        let qualified = self.practitioners(business).count();
        let others =
            if qualified > 0 { self.workforce.staff(business).count() - qualified } else { 0 };
        qualified as f32 + others as f32 * self.content.government.other_staff_count_as.0
    }

    fn shortfall_of(&self, department: Department, standard: f32) -> f32 {
        self.content.government.shortfall(department, standard, self.households.resident_count())
    }

    /// The nearest school, if it has a seat or no child is waiting for one.
    fn school_for(&self, home: Option<BuildingId>) -> Option<BusinessId> {
        let tiles = |it: BusinessId| {
            home.map_or(Some(0), |home| self.map.road_distance(home, self.businesses[it].building))
        };
        let has_a_seat = |it: &BusinessId| {
            self.census.latest().unschooled == 0
                || self.schools.seats_taken(*it) < self.school_seats(*it)
        };
        let schools = self.indexes.schools.iter().copied().filter(has_a_seat);
        schools.filter_map(|it| Some((tiles(it)?, it))).min().map(|(_, it)| it)
    }

    fn provider_for(&self, service: Service, home: BuildingId) -> Option<BusinessId> {
        self.civic.network().provider(tile_to_site(self.map[home].tile), service)?.business
    }

    /// A home that the town hall has yet to survey is taken to be like any other.
    fn strength(&self, service: Service, home: Option<BuildingId>) -> f32 {
        let network = self.civic.network();
        let spot =
            home.map(|it| tile_to_site(self.map[it].tile)).filter(|it| network.at(*it).is_some());
        let Some(spot) = spot else { return 100.0 * self.civic.cover(service) };
        let provider = network
            .provider(spot, service)
            .filter(|it| it.building.is_none_or(|it| !self.is_dark(it)));
        provider.map_or(0.0, |it| 100.0 * self.civic.strength_of(&self.content.civic, it))
    }
}
